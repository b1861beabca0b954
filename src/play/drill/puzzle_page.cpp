#include <array>

#include "play/drill/drill_app.hpp"
#include "play/drill/phrases.hpp"
#include "play/widgets/board_panel.hpp"
#include "support/io/printable.hpp"

namespace minesweeper::play {
namespace {

/// A right answer's square.
Cell look_of_answer(Goal goal) {
  const std::array by_goal{theme::risk(0), theme::risk(1), theme::wrong_flag, theme::guess};
  return by_goal.at(static_cast<std::size_t>(goal));
}

Text source_of(const Moment& moment) {
  return moment.mistake ? say::puzzle_source(moment.move, io::printable(moment.game)) : Text{};
}

std::vector<Shortcut> with_help(std::vector<Shortcut> shortcuts) {
  shortcuts.push_back({U'?', say::help()});
  shortcuts.push_back({U'q', say::quit()});
  return shortcuts;
}

/// Asks the question. After a miss it shows the proof, a passage at a time; after a right answer, on request.
class PuzzlePage : public Page {
 public:
  explicit PuzzlePage(Drill& drill) : drill_(drill), sitting_(drill.sitting()), active_(drill.active()) {
    bind_cursor(active_.viewport);
    bind_scrolling(active_.viewport);
    bind(U" \n", [this] { confirm(); });
    bind(U"fF", [this] { flag(); });
    bind(U"g", [this] { give_up(); });
    bind_after_answer(U'i', [this] { turn(1); });
    bind_after_answer(U'u', [this] { turn(active_.proof.place() > 1 ? -1 : 0); });
    bind_after_answer(U'n', [this] { drill_.go_on(); });
    bind({U'?', keys::escape}, [this] { drill_.open_page(DrillPage::help); });
  }

  void draw(Canvas& canvas) const override {
    static constexpr std::array faces{"(o_o)", "(o_o)", "\\(^o^)/", "(x_x)", "(-_-)"};
    const View& view = active_.view;
    const Marks lit = marks();
    const std::function look_of = [&](Square square) { return lit.look_of(square, plain_look(view, square)); };
    canvas.draw_banner(say::drill(), say::puzzles_to_go(sitting_.to_go()));
    BoardPanel panel(canvas, active_.viewport);
    panel.draw_status(view.mine_count() - view.flag_count(), faces.at(static_cast<std::size_t>(active_.stage)),
                      say::drill_score(sitting_.score().first_time, sitting_.score().missed()));
    panel.draw_squares(view.size(), look_of);
    panel.draw_cursor();
    panel.draw_caption(active_.is_answered() ? verdict() : question());
    canvas.draw_shortcuts(active_.is_answered() ? shortcuts_after_answer() : shortcuts_to_answer());
  }

  void click(const Gesture& click) override {
    if (!scroll_by_wheel(click.button, active_.viewport) && is_asking()) {
      click_board(click);
    }
  }

  void collect() override {
    if (drill_.collect() && active_.stage != Stage::solved) {
      turn(1);
    }
  }

  [[nodiscard]] std::optional<Millis> next_change() const override {
    return active_.check.is_pending() ? std::optional(Animation::frame) : std::nullopt;
  }

 private:
  [[nodiscard]] bool is_asking() const { return active_.stage == Stage::asking; }
  [[nodiscard]] const Puzzle& puzzle() const { return sitting_.puzzle(); }
  [[nodiscard]] Square answer_square() const { return active_.choice.value_or(puzzle().moment.key); }
  [[nodiscard]] bool asks_about_flags() const { return puzzle().goal() == Goal::mine || puzzle().goal() == Goal::flag; }
  [[nodiscard]] bool is_amid_proof() const { return active_.proof.has_begun() && !active_.proof.is_at_end(); }

  void bind_after_answer(Key key, const std::function<void()>& handler) {
    bind({key}, [this, handler] {
      if (active_.is_answered()) {
        handler();
      }
    });
  }

  void click_board(const Gesture& click) {
    const std::optional<Square> square = active_.viewport.square_at(click.pressed);
    if (square && square == active_.viewport.square_at(click.released)) {
      click_square(click.button, *square);
    }
  }

  void click_square(terminal::Button button, Square square) {
    active_.viewport.point_at(square);
    if (button == terminal::Button::left) {
      drill_.answer();
    } else if (button == terminal::Button::right) {
      flag();
    }
  }

  void confirm() {
    if (is_asking()) {
      drill_.answer();
    } else {
      press(is_amid_proof() ? U'i' : U'n');
    }
  }

  void flag() {
    if (is_asking()) {
      flag_or_answer(active_.viewport.cursor());
    }
  }

  void flag_or_answer(Square square) {
    if (asks_about_flags()) {
      drill_.answer();
    } else {
      active_.view.set_flag(square, !active_.view.is_flagged(square));
    }
  }

  void give_up() {
    if (is_asking()) {
      drill_.give_up();
    }
  }

  void turn(int by) {
    active_.proof.turn(by);
    scroll_to(active_.proof.passage().lights, answer_square(), active_.viewport);
  }

  [[nodiscard]] Marks marks() const {
    Marks lit(active_.view);
    if (active_.stage == Stage::solved && !active_.proof.has_begun()) {
      lit.add({answer_square()}, look_of_answer(puzzle().goal()));
    }
    lit.add(active_.proof.passage().lights);
    return lit;
  }

  [[nodiscard]] Text guidance() const {
    if (!is_asking()) {
      return say::checking();
    }
    return sitting_.score().answered() == 0 ? say::how_to_answer() : Text{};
  }

  [[nodiscard]] Caption question() const {
    const Text headline =
        sitting_.was_missed() ? say::once_more() : say::puzzle_number(sitting_.number(), sitting_.size());
    const Text notices = drill_.desk().notices();
    return {headline, theme::status, joined({puzzle().question(), notices.empty() ? guidance() : notices}, "\n")};
  }

  [[nodiscard]] Text proof_words() const {
    return active_.proof.has_begun() ? active_.proof.passage().words
                                     : joined({source_of(puzzle().moment), say::after_right_answer()}, "\n");
  }

  [[nodiscard]] Text place_in_proof() const {
    const Bookmark& proof = active_.proof;
    return proof.has_begun() && proof.size() > 1 ? say::proof_step(proof.place(), proof.size()) : Text{};
  }

  [[nodiscard]] Caption verdict() const {
    static constexpr std::array headlines{say::right_answer, say::wrong_answer, say::shown_answer};
    static constexpr std::array styles{theme::won, theme::lost, theme::face};
    const std::size_t kind = static_cast<std::size_t>(active_.stage) - static_cast<std::size_t>(Stage::solved);
    const Text headline = joined({headlines.at(kind)(answer_square()), place_in_proof()});
    return {headline, styles.at(kind), joined({proof_words(), drill_.desk().notices()}, "\n")};
  }

  [[nodiscard]] static std::vector<Shortcut> shortcuts_to_answer() {
    return with_help({{keys::enter, say::answer()}, {U'f', say::flag()}, {U'g', say::show_me()}});
  }

  [[nodiscard]] std::vector<Shortcut> shortcuts_after_answer() const {
    if (is_amid_proof()) {
      return with_help({{keys::enter, say::next_step()}, {U'u', say::previous_step()}, {U'n', say::skip_proof()}});
    }
    const Shortcut proof =
        active_.proof.has_begun() ? Shortcut{U'u', say::previous_step()} : Shortcut{U'i', say::why()};
    return with_help({{keys::enter, say::next_puzzle()}, proof});
  }

  Drill& drill_;
  const Sitting& sitting_;
  ActivePuzzle& active_;
};

}  // namespace

std::unique_ptr<Page> puzzle_page(Drill& drill) { return std::make_unique<PuzzlePage>(drill); }

}  // namespace minesweeper::play
