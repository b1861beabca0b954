#include "solver/proof/explanation.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "solver/proof/grounds.hpp"
#include "solver/proof/prover.hpp"

namespace minesweeper {
namespace {

/// Proofs from one number or two cost no work, so these are all that it allows.
constexpr proof::Budget no_search{.each_question = 0, .in_all = 0};
constexpr proof::Budget with_search{.each_question = 4'000'000, .in_all = 16'000'000};

// How far from a square its proof is looked for, which keeps the cost apart from the board's size. Most proofs lie
// within a few squares, and a search takes in the whole of an Expert board.
constexpr int reach_of_a_glance = 6;
constexpr int reach_of_a_search = 34;

// How many proofs of safe squares are compared.
constexpr int most_glanced_rivals = 24;
constexpr int most_searched_rivals = 3;

/// That of one mine, and a number that it satisfies.
constexpr int least_effort = 2;
/// That of a mine from two numbers, and a number that it satisfies.
constexpr int least_deep_effort = 5;

/// Which mines later proofs may rest on. A mine from several numbers may lead the long way round to a square that has
/// a short proof of its own, so a shallow trail builds only on those from one number.
enum class Trail { shallow, deep };

struct TrailPlan {
  Trail kind = Trail::deep;
  proof::Budget budget = with_search;
  Square start{};
  /// After so many it looks on from the last proof, which is quicker on a large board.
  std::size_t proofs_near_start = 1000;
};

class ProofTrail {
 public:
  ProofTrail(const View& view, std::span<const Spot> numbers, const ProofScope& scope, const TrailPlan& plan)
      : total_(view.mine_count()), has_total_(scope.has_total), prover_(view, plan.budget, numbers), plan_(plan) {
    prover_.keep_to(scope);
  }

  Explanation first_proofs(std::size_t limit) && {
    reach([&](const Proof&) { return proofs_.size() >= limit; });
    proofs_.resize(std::min(proofs_.size(), limit));
    return std::move(proofs_);
  }

  /// Each call gives the next. Empty when there is none.
  Explanation next_safe_proof() {
    return reach([](const Proof& proof) { return !proof.mined; })
               ? proof::grounds_of(proofs_.back().squares, proofs_, total_)
               : Explanation();
  }

  Explanation proof_of(const std::vector<Square>& squares) {
    std::set<Square> unproved(squares.begin(), squares.end());
    const auto settles_the_last = [&](const Proof& proof) {
      return proof::strike_off(unproved, proof.squares) && unproved.empty();
    };
    return reach(settles_the_last) ? proof::grounds_of(squares, proofs_, total_) : Explanation();
  }

 private:
  bool reach(const std::function<bool(const Proof&)>& is_goal) {
    while (std::optional<Proof> proof = prover_.simplest(focus())) {
      take(proofs_.emplace_back(with_all_its_mines(std::move(*proof))));
      if (is_goal(proofs_.back())) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] Square focus() const {
    return proofs_.size() > plan_.proofs_near_start ? proofs_.back().squares.front() : plan_.start;
  }

  /// A proof that cites the total rests on every mine accepted before it.
  [[nodiscard]] Proof with_all_its_mines(Proof proof) const {
    if (proof.depth == Depth::count) {
      proof.known_mines.assign(mines_.begin(), mines_.end());
    }
    return proof;
  }

  void take(const Proof& proof) {
    if (plan_.kind == Trail::deep || proof.depth == Depth::clue) {
      accept(proof);
    } else {
      prover_.keep_to({.has_total = has_total_, .unseen = proof.squares});
    }
  }

  void accept(const Proof& proof) {
    prover_.accept(proof);
    if (proof.mined) {
      mines_.insert(proof.squares.begin(), proof.squares.end());
    }
  }

  int total_;
  bool has_total_;
  Prover prover_;
  TrailPlan plan_;
  Explanation proofs_;
  std::set<Square> mines_;
};

Explanation easier_of(Explanation first, Explanation second) {
  return second.empty() || effort_of(first) <= effort_of(second) ? std::move(first) : std::move(second);
}

template <class Find>
Explanation easier_of_both_trails(Find find) {
  Explanation shallow = find(Trail::shallow);
  if (shallow.empty()) {
    return find(Trail::deep);
  }
  return effort_of(shallow) <= least_deep_effort ? shallow : easier_of(shallow, find(Trail::deep));
}

Explanation easiest_on(ProofTrail trail, int most_rivals) {
  Explanation easiest = trail.next_safe_proof();
  for (int rivals = 1; rivals < most_rivals && effort_of(easiest) > least_effort; ++rivals) {
    easiest = easier_of(std::move(easiest), trail.next_safe_proof());
  }
  return easiest;
}

std::vector<Spot> numbers_within(int reach, Square centre, const View& view) {
  const Square first{std::max(centre.row - reach, 0), std::max(centre.column - reach, 0)};
  const Size size{std::min(centre.row + reach + 1, view.size().rows) - first.row,
                  std::min(centre.column + reach + 1, view.size().columns) - first.column};
  std::vector<Spot> numbers;
  for (const Square offset : squares_of(size)) {
    if (const Square square{first.row + offset.row, first.column + offset.column}; view.is_open(square)) {
      numbers.push_back(view.grid().spot(square));
    }
  }
  return numbers;
}

/// A search from each square itself may succeed where its whole component is too long or tangled to sweep.
Explanation direct_proofs_of(const View& view, const std::vector<Square>& squares, const ProofScope& scope) {
  Prover prover(view, with_search);
  prover.keep_to(scope);
  Explanation proofs;
  for (const Square square : squares) {
    std::optional<Proof> proof = prover.prove(square);
    if (!proof) {
      return {};
    }
    proofs.push_back(std::move(*proof));
  }
  return proof::grounds_of(squares, proofs, view.mine_count());
}

Explanation searched_proof_of(const View& view, const std::vector<Square>& squares, const ProofScope& scope) {
  const Square near = squares.front();
  const Explanation proofs =
      ProofTrail(view, numbers_within(reach_of_a_search, near, view), scope, {.start = near}).proof_of(squares);
  return proofs.empty() ? direct_proofs_of(view, squares, scope) : proofs;
}

}  // namespace

int effort_of(const Explanation& proofs) {
  int effort = 0;
  for (const Proof& proof : proofs) {
    const int things = static_cast<int>(proof.clues.size()) + (proof.depth == Depth::count ? 2 : 0);
    effort += things * things;
  }
  return effort;
}

Explanation explain_position(const View& view, std::size_t limit, const ProofScope& scope) {
  return ProofTrail(view, view.opened(), scope, {.proofs_near_start = 0}).first_proofs(limit);
}

Explanation whole_proof_of(const View& view, const std::vector<Square>& squares, const ProofScope& scope) {
  const Square near = squares.front();
  const std::vector<Spot> numbers = numbers_within(reach_of_a_glance, near, view);
  const Explanation glanced = easier_of_both_trails([&](Trail kind) {
    return ProofTrail(view, numbers, scope, {kind, no_search, near}).proof_of(squares);
  });
  return glanced.empty() ? searched_proof_of(view, squares, scope) : glanced;
}

Explanation easiest_safe_proof(const View& view, Square near) {
  const Explanation glanced = easier_of_both_trails([&](Trail kind) {
    return easiest_on({view, view.opened(), {}, {kind, no_search, near}}, most_glanced_rivals);
  });
  return glanced.empty() ? easiest_on({view, view.opened(), {}, {.start = near}}, most_searched_rivals) : glanced;
}

}  // namespace minesweeper
