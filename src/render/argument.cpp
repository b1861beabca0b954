#include "render/argument.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <span>

#include "minesweeper/domain/neighbourhood.hpp"
#include "render/refutation.hpp"

namespace minesweeper {
namespace {

// Past these an argument is harder to follow than the bare list of its numbers.
constexpr std::size_t most_shares = 4;
constexpr std::size_t most_steps = 8;
// These bound the search for one.
constexpr std::size_t most_demands = 24;
constexpr std::size_t most_suppositions = 8;

int size_as_int(const auto& range) { return static_cast<int>(range.size()); }

class Arguer {
 public:
  Arguer(const View& view, const Decision& decision)
      : view_(view),
        decision_(decision),
        mined_(decision.move.action == Action::flag),
        known_mines_(decision.known_mines.begin(), decision.known_mines.end()) {
    std::ranges::transform(decision.reason.clues, std::back_inserter(demands_),
                           [this](Square clue) { return demand_of(clue); });
    std::ranges::for_each(demands_,
                          [this](const Demand& clue) { reach_.insert(clue.squares.begin(), clue.squares.end()); });
    if (is_counted()) {
      demands_.push_back(total());
    }
  }

  [[nodiscard]] Reasoning simplest() const {
    for (const auto attempt : std::array{&Arguer::by_shares, &Arguer::by_total, &Arguer::by_refutation}) {
      if (auto argument = (this->*attempt)()) {
        return *argument;
      }
    }
    return {Shape::enumeration, mined_};
  }

 private:
  [[nodiscard]] const std::vector<Square>& targets() const { return decision_.move.squares; }
  [[nodiscard]] bool is_counted() const { return decision_.reason.kind == ReasonKind::count; }

  [[nodiscard]] Demand demand_of(Square clue) const {
    Demand demand{clue, view_.number(clue), view_.number(clue), {}};
    std::ranges::copy_if(Neighbourhood(view_.size(), clue), std::back_inserter(demand.squares),
                         [this](Square square) { return view_.is_covered(square); });
    demand.missing -= static_cast<int>(
        std::erase_if(demand.squares, [this](Square square) { return known_mines_.contains(square); }));
    return demand;
  }

  [[nodiscard]] Demand total() const {
    std::set<Square> touched = reach_;
    touched.insert(targets().begin(), targets().end());
    const int unknown = view_.size().area() - view_.open_count() - (view_.mine_count() - decision_.mines_left);
    return {std::nullopt,
            view_.mine_count(),
            decision_.mines_left,
            {touched.begin(), touched.end()},
            unknown - size_as_int(touched)};
  }

  [[nodiscard]] Share share_of(const Demand& source, const Demand& focus) const {
    Share share{source, {}, source.missing};
    std::ranges::set_intersection(source.squares, focus.squares, std::back_inserter(share.squares));
    share.mines -= mined_ ? 0 : source.room() - size_as_int(share.squares);
    return share;
  }

  [[nodiscard]] Reasoning around(const Demand& focus) const {
    Reasoning argument{Shape::shares, mined_, focus};
    for (const Demand& other : demands_) {
      if (other.square != focus.square) {
        argument.shares.push_back(share_of(other, focus));
      }
    }
    std::erase_if(argument.shares, [this](const Share& share) { return says_nothing(share); });
    return argument;
  }

  [[nodiscard]] bool says_nothing(const Share& share) const {
    return mined_ ? share.squares.empty() : share.mines <= 0;
  }

  /// Whether the shares leave no choice for the focus's other squares, and the targets are among those.
  [[nodiscard]] bool settles(const Reasoning& argument) const {
    std::set<Square> rest(argument.focus.squares.begin(), argument.focus.squares.end());
    int mines = argument.focus.missing;
    int shared = 0;
    for (const Share& share : argument.shares) {
      std::ranges::for_each(share.squares, [&](Square square) { rest.erase(square); });
      mines -= share.mines;
      shared += size_as_int(share.squares);
    }
    return std::ranges::all_of(targets(), [&](Square square) { return rest.contains(square); }) &&
           leaves_no_choice(argument.focus, mines, size_as_int(rest), shared);
  }

  /// Mines that satisfy a number must not be counted twice, so for safety the shares may not overlap.
  [[nodiscard]] bool leaves_no_choice(const Demand& focus, int mines, int rest, int shared) const {
    if (mined_) {
      return mines == rest + focus.elsewhere;
    }
    return mines == 0 && rest + shared == size_as_int(focus.squares);
  }

  [[nodiscard]] std::optional<Reasoning> by_shares() const {
    const auto focus = std::ranges::find_if(demands_, [this](const Demand& demand) { return is_focus(demand); });
    if (focus == demands_.end()) {
      return std::nullopt;
    }
    Reasoning argument = around(*focus);
    argument.shape = argument.shares.empty() ? Shape::alone : Shape::shares;
    return argument;
  }

  /// Where the total takes part, it is the only focus that reads well.
  [[nodiscard]] bool is_focus(const Demand& demand) const {
    return demands_.size() <= most_shares + 1 && demand.square.has_value() != is_counted() && settles(around(demand));
  }

  [[nodiscard]] std::optional<Reasoning> by_total() const {
    if (std::ranges::any_of(targets(), [this](Square square) { return reach_.contains(square); })) {
      return std::nullopt;
    }
    Demand beyond = total();
    std::erase_if(beyond.squares, [this](Square square) { return reach_.contains(square); });
    return Reasoning{Shape::total, mined_, beyond};
  }

  [[nodiscard]] std::vector<Refutation> short_refutations() const {
    std::vector<Refutation> found;
    for (const Square square : std::span(targets()).first(std::min(targets().size(), most_suppositions))) {
      if (auto refutation = refute(demands_, square, !mined_)) {
        found.push_back(*refutation);
      }
    }
    std::erase_if(found, [](const Refutation& refutation) { return refutation.steps.size() > most_steps; });
    return found;
  }

  [[nodiscard]] std::optional<Reasoning> by_refutation() const {
    const auto found = demands_.size() <= most_demands ? short_refutations() : std::vector<Refutation>();
    if (found.empty()) {
      return std::nullopt;
    }
    const auto length = [](const Refutation& refutation) { return refutation.steps.size(); };
    return Reasoning{Shape::refutation, mined_, {}, {}, *std::ranges::min_element(found, {}, length)};
  }

  const View& view_;
  const Decision& decision_;
  bool mined_;
  std::set<Square> known_mines_;
  std::vector<Demand> demands_;
  /// The unknown squares that the numbers touch.
  std::set<Square> reach_;
};

}  // namespace

Reasoning argue(const View& view, const Decision& decision) { return Arguer(view, decision).simplest(); }

}  // namespace minesweeper
