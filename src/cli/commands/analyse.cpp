#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/analysis.hpp"
#include "cli/input_file.hpp"
#include "cli/narrator.hpp"
#include "cli/position_options.hpp"
#include "formats/files.hpp"
#include "report/analysis/analysis_report.hpp"
#include "report/analysis/question.hpp"
#include "support/io/errors.hpp"
#include "support/io/output.hpp"

namespace minesweeper::cli {
namespace {

/// --cut and --density.
class NoTotalOptions {
 public:
  explicit NoTotalOptions(CLI::App& command) : command_(command) {
    command
        .add_option_function<std::string>(
            "--cut", [this](const std::string& sides) { read_cut(sides); },
            "The board goes on, unseen, beyond these sides: any of top,right,bottom,left, or all")
        ->option_text("SIDES");
    command
        .add_option_function<std::string>(
            "--density", [this](const std::string& share) { read_density(share); },
            "With no total, estimate risks at this share of mines, as 0.15 or 15% (default 20%)")
        ->option_text("SHARE");
  }

  [[nodiscard]] const NoTotal& given() const { return given_; }

 private:
  void read_cut(const std::string& sides) {
    const std::optional<Cut> cut = cut_in(sides);
    if (!cut) {
      refuse_value(command_, "--cut", std::string(cut_values));
    }
    given_.cut = *cut;
  }

  void read_density(const std::string& share) {
    const std::optional<double> density = density_in(share);
    if (!density) {
      refuse_value(command_, "--density", std::string(density_values));
    }
    given_.density = *density;
  }

  const CLI::App& command_;
  NoTotal given_;
};

class AnalyseCommand {
 public:
  explicit AnalyseCommand(CLI::App& command)
      : command_(command),
        reading_(command, "The total of mines, flagged ones included, in place of the file's if it has one"),
        why_(command, "--why", "Explain this square alone, with every proof that it rests on"),
        color_(command),
        no_total_(command) {
    as_input(command.add_option(
                 "FILE", path_,
                 "A position: a screenshot (PNG or JPEG), .mine, an ?analysis= link, .board, a printed or typed board; "
                 "- is standard input"))
        ->required();
    command.add_option("--proofs", proofs_, "Print this many proofs of safe squares, and of mines (default 10)")
        ->option_text("N")
        ->transform(number());
    command.add_option("--guesses", guesses_, "Rank this many guesses, from 1 to 100 (default 5)")
        ->option_text("N")
        ->transform(number(1, 100));
    as_output(
        command.add_option("--svg", svg_, "Also draw the risks as a picture; - writes only that, to standard output"));
    add_strength(command, strength_);
    add_language(command, language_);
    add_json(command, json_);
    add_examples(command,
                 {{"minesweeper analyse game.mine", "Is there a safe square here?"},
                  {"minesweeper analyse shot.png --language es", "The same for a screenshot, in Spanish."},
                  {"minesweeper analyse game.mine --why 3,4", "Why is this square safe, or how risky is it?"},
                  {"minesweeper analyse typed.txt --mines 10 --svg risks.svg", "Draw a position that you typed."},
                  {"minesweeper analyse part.txt --cut top,left", "What holds in this part of a larger board?"}});
  }

  [[nodiscard]] Exit run(const Console& console) const {
    const io::File file = read_input(path_, console);
    const std::vector<SavedPosition> positions = reading_.positions(file);
    // All are answered before any is printed, so that a bad one leaves standard output empty.
    console.out << (positions.size() == 1 ? answer_to(positions.front(), {file.name}, console)
                                          : answers_to(positions, file.name, console));
    return Exit::done;
  }

 private:
  [[nodiscard]] std::string answers_to(const std::vector<SavedPosition>& positions, const std::string& file_name,
                                       const Console& console) const {
    check_several(positions.size(), file_name);
    std::string answers;
    for (std::size_t index = 0; index < positions.size(); ++index) {
      answers += heading_of(index, positions);
      answers += answer_to(positions[index], {file_name, positions[index].line}, console);
    }
    return answers;
  }

  void check_several(std::size_t count, const std::string& file_name) const {
    if (svg_) {
      throw UsageError("--svg draws one position, and this file holds " + std::to_string(count));
    }
    check_position_count(count, file_name);
  }

  [[nodiscard]] std::string heading_of(std::size_t index, const std::vector<SavedPosition>& positions) const {
    const std::string heading = position_heading(index, positions.size(), positions[index].line).in(language_);
    return json_ ? "" : (index > 0 ? "\n" : "") + heading + "\n\n";
  }

  /// All that goes to standard output for one position. It also writes the picture, if one is asked for.
  [[nodiscard]] std::string answer_to(const SavedPosition& position, const io::Place& place,
                                      const Console& console) const {
    const Analysis analysis = analysis_of(position, place);
    warn_of_unused_density(analysis, console);
    if (svg_ && svg_ != "-") {
      io::write_file(*svg_, analysis_svg(analysis, language_));
    }
    return output(analysis, console);
  }

  [[nodiscard]] Analysis analysis_of(const SavedPosition& position, const io::Place& place) const {
    const Question question{position.view, reading_.total_of(position), no_total_.given()};
    return question.answer({strength_, guesses_, why_.square()}, place, language_);
  }

  void warn_of_unused_density(const Analysis& analysis, const Console& console) const {
    if (!analysis.no_total() && gives_any(command_, {"--density"})) {
      console.complain("--density is not used, for the total of mines is known");
    }
  }

  [[nodiscard]] std::string output(const Analysis& analysis, const Console& console) const {
    if (svg_ == "-") {
      refuse_together(command_, "--svg", {"--json"}, "with -, both would go to standard output");
      return analysis_svg(analysis, language_);
    }
    return json_ ? analysis_json(analysis, language_)
                 : analysis_text(analysis, {color_.is_on(console), proofs_, language_, text_width(console)});
  }

  const CLI::App& command_;
  PositionOptions reading_;
  SquareOption why_;
  program::ColorOption color_;
  NoTotalOptions no_total_;
  std::string path_;
  std::uint64_t proofs_ = AnalysisLook{}.proofs;
  int guesses_ = AnalysisOptions{}.guesses;
  std::optional<std::string> svg_;
  Strength strength_{};
  Language language_{};
  bool json_ = false;
};

}  // namespace

void add_analyse(program::Shell& shell) {
  shell.add_command<AnalyseCommand>("analyse", "Find the safe squares and the risks in a position").alias("analyze");
}

}  // namespace minesweeper::cli
