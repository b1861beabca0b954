#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "play/pages/page.hpp"
#include "play/widgets/board_panel.hpp"
#include "play/widgets/theme.hpp"
#include "play/words/phrases.hpp"
#include "render/decision_text.hpp"

namespace minesweeper::play {
namespace {

bool is_opening(const Step& step) { return step.effect == Effect::played && opens_squares(step.action); }

std::vector<std::size_t> opening_steps(const Record& record) {
  std::vector<std::size_t> indexes;
  for (std::size_t index = 0; index < record.steps.size(); ++index) {
    if (is_opening(record.steps[index])) {
      indexes.push_back(index);
    }
  }
  return indexes;
}

/// What the engine says of one move.
struct Notes {
  std::optional<Odds> odds{};
  Commentary commentary{};
};

Notes notes_on(const Game& game, std::size_t step) {
  const Game before = game.before(step);
  return {before.has_begun() ? std::optional(Odds(before.view())) : std::nullopt, annotate_step(game, step)};
}

int guess_before(const Game& game, int later_move) {
  const std::vector<std::size_t> moves = opening_steps(game.record());
  int move = later_move - 1;
  while (move > 0 && !was_risky(game, moves.at(move))) {
    --move;
  }
  return move;
}

/// Steps through a finished game. Each move that opened something is shown on the board before it, with the risks as
/// they stood and what `review` says of it. The proof of that is read a passage at a time.
class ReviewPage : public Page {
 public:
  explicit ReviewPage(Session& session)
      : background_(session.background()),
        active_(session.active()),
        game_(std::make_shared<Game>(active_.game)),
        record_(active_.game.record()),
        moves_(opening_steps(record_)),
        before_(active_.game) {
    bind({keys::left, keys::up}, [this] { show(move_ - 1); });
    bind({keys::right, keys::down, U' '}, [this] { show(move_ + 1); });
    bind({keys::home}, [this] { show(0); });
    bind({keys::end}, [this] { show(last_move()); });
    bind(U"g", [this] { seek_previous_guess(); });
    bind(U"i", [this] { turn(1); });
    bind(U"u", [this] { turn(-1); });
    bind({keys::escape, U'v'}, [&session] { session.open_page(PageName::game); });
    bind(U"n", [&session] { session.play_again(); });
    bind_scrolling(active_.viewport);
    show(last_move());
  }

  void draw(Canvas& canvas) const override {
    if (bookmark_.has_begun()) {
      draw_passage(canvas);
    } else {
      draw_move(canvas);
    }
  }

  void collect() override {
    if (const std::optional<int> move = guess_.take()) {
      show(*move);
    }
    collect_notes();
    ask_for_notes();
  }

  [[nodiscard]] std::optional<Millis> next_change() const override {
    return is_waiting() ? std::optional(Animation::frame) : std::nullopt;
  }

 private:
  [[nodiscard]] bool is_waiting() const { return notes_.is_pending() || guess_.is_pending(); }

  void draw_move(Canvas& canvas) const {
    BoardLayers layers(before_, odds_, no_animation_);
    layers.mark(commentary_);
    const Text move = move_text({step().action, {step().square}});
    draw_board(canvas, layers,
               {say::reviewed_move(move_ + 1, last_move() + 1, seconds_of(step().at), move), theme::status,
                joined({is_waiting() ? say::judging() : commentary_.remark, say::risk_legend()}, "\n")});
    std::vector<Shortcut> shortcuts{{keys::left, say::earlier()},
                                    {keys::right, say::later()},
                                    {U'g', say::earlier_guess()},
                                    {keys::escape, say::back()}};
    if (bookmark_.size() > 0) {
      shortcuts.insert(shortcuts.begin(), {U'i', say::why()});
    }
    canvas.draw_shortcuts(shortcuts);
  }

  void draw_passage(Canvas& canvas) const {
    const Passage passage = bookmark_.passage();
    BoardLayers layers(before_, odds_, no_animation_);
    layers.mark(passage.lights);
    draw_board(canvas, layers,
               {say::why_headline(move_ + 1, bookmark_.place(), bookmark_.size()), theme::status, passage.words});
    canvas.draw_shortcuts({{U'i', say::next_step()},
                           {U'u', say::previous_step()},
                           {keys::left, say::earlier()},
                           {keys::right, say::later()},
                           {keys::escape, say::back()}});
  }

  void draw_board(Canvas& canvas, const BoardLayers& layers, const Caption& caption) const {
    BoardPanel panel(canvas, active_.viewport);
    panel.draw_game(layers, "(o_O)");
    panel.draw_cursor();
    panel.draw_caption(caption);
  }

  void show(int move) {
    move_ = std::clamp(move, 0, last_move());
    before_ = active_.game.before(moves_.at(move_));
    odds_.reset();
    commentary_ = {};
    bookmark_ = {};
    guess_.cancel();
    is_noted_ = false;
    active_.viewport.go_to(step().square);
  }

  // One job runs at a time, however fast the keys come.
  void ask_for_notes() {
    if (!is_noted_ && !notes_.is_pending()) {
      notes_.start(background_, [game = game_, step = moves_.at(move_)] { return notes_on(*game, step); });
      is_noted_ = true;
      collect_notes();
    }
  }

  void collect_notes() {
    std::optional<Notes> notes = notes_.take();
    if (notes && is_noted_) {
      odds_ = std::move(notes->odds);
      commentary_ = std::move(notes->commentary);
      bookmark_ = Bookmark(commentary_.passages);
    }
  }

  void seek_previous_guess() {
    if (!guess_.is_pending()) {
      guess_.start(background_, [game = game_, move = move_] { return guess_before(*game, move); });
    }
  }

  /// After the last passage comes the move again.
  void turn(int by) {
    bookmark_.turn(by > 0 && bookmark_.is_at_end() ? -bookmark_.size() : by);
    scroll_to(bookmark_.passage().lights, step().square, active_.viewport);
  }

  [[nodiscard]] const Step& step() const { return record_.steps.at(moves_.at(move_)); }
  [[nodiscard]] int last_move() const { return static_cast<int>(moves_.size()) - 1; }

  Background& background_;
  ActiveGame& active_;
  /// A copy for the jobs, which may outlive the page.
  std::shared_ptr<const Game> game_;
  const Record& record_;
  /// The indexes of the steps that open or chord.
  std::vector<std::size_t> moves_;
  int move_ = 0;
  Game before_;
  Task<int> guess_;
  Task<Notes> notes_;
  /// The notes that were asked for last are those of the move on show.
  bool is_noted_ = false;
  std::optional<Odds> odds_;
  Commentary commentary_;
  Bookmark bookmark_;
  Animation no_animation_;
};

}  // namespace

std::unique_ptr<Page> review_page(Session& session) { return std::make_unique<ReviewPage>(session); }

}  // namespace minesweeper::play
