#include "cli/long_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "formats/layouts/layouts.hpp"
#include "minesweeper/domain/rule_error.hpp"
#include "report/runs/run_report.hpp"
#include "support/io/errors.hpp"

namespace minesweeper::cli {
namespace {

/// The layouts of --boards, each with its start.
class BoardsFile {
 public:
  BoardsFile(const std::string& path, std::optional<Square> start) : start_(start), fields_(io::open_stream(path)) {}

  std::optional<arena::GivenBoard> next() {
    std::optional<Field> field = fields_.next();
    if (!field) {
      return std::nullopt;
    }
    const Square start = start_of(*field);
    return arena::GivenBoard{std::move(field->layout), start};
  }

 private:
  [[nodiscard]] Square start_of(const Field& field) const {
    const Square start = start_.value_or(field.start.value_or(Square{}));
    try {
      static_cast<void>(field.layout.grid().checked_spot(start));
    } catch (const RuleError& error) {
      throw io::InputError(fields_.place(), std::string("the start ") + error.what());
    }
    return start;
  }

  std::optional<Square> start_;
  FieldStream fields_;
};

}  // namespace

RunOptions::RunOptions(CLI::App& command, const std::string& default_games)
    : command_(command), setup_(command, FirstClick::safe) {
  add_seed(command, seed_);
  command.add_option("--games", games_, "How many games to deal. Default: " + default_games)
      ->option_text("N")
      ->transform(number(1, arena::most_games));
  as_input(command.add_option("--boards", boards_,
                              "Play each layout in this file of grids as it is, in place of dealt ones"));
  program::add_pair(command, "--shard", "K/N", shard_,
                    "Play only the Kth of N parts of the run; `merge` joins their JSON summaries");
  command.add_option("--threads", threads_, "Games played at once; it changes no result. Default: every core")
      ->option_text("N")
      ->transform(number(1, 1024));
  as_output(command.add_option("--results", results_, "Write a line of JSON for each game, in order"));
  add_json(command, json_);
}

arena::Schedule RunOptions::schedule(std::uint64_t default_games) const {
  return boards_ ? given_schedule(*boards_) : dealt_schedule(default_games);
}

arena::Shard RunOptions::shard() const {
  const auto [part, count] = shard_.value_or(program::Pair(1, 1));
  if (part < 1 || part > count) {
    refuse_value(command_, "--shard", "K/N with K from 1 to N");
  }
  return {static_cast<std::uint64_t>(part), static_cast<std::uint64_t>(count)};
}

arena::Schedule RunOptions::given_schedule(const std::string& path) const {
  setup_.refuse_dealing_beside("--boards");
  refuse_together(command_, "--boards", {"--games"}, "every layout in the file is played once");
  const arena::Shard part = shard();
  return arena::Schedule([file = std::make_shared<BoardsFile>(path, setup_.start())] { return file->next(); }, part);
}

arena::Schedule RunOptions::dealt_schedule(std::uint64_t default_games) const {
  if (shard().count > 1 && !gives_any(command_, {"--seed"})) {
    throw UsageError("--shard needs --seed, so that all shards are parts of one run");
  }
  return {setup_.setup(), seed_, games_.value_or(default_games), shard()};
}

RunProgress::RunProgress(const arena::Plan& plan, const Console& console)
    : line_(console), planned_(plan.games == arena::most_games ? 0 : plan.shard.share_of(plan.games)) {}

void RunProgress::count_game(bool won) {
  ++played_;
  wins_ += won ? 1 : 0;
  if (line_.is_due()) {
    line_.show(arena::progress_line(played_, planned_, wins_, line_.seconds()));
  }
}

void ProgressLine::wipe() {
  if (shown_width_ > 0) {
    show("");
  }
}

void ProgressLine::show(const std::string& line) {
  due_ = Clock::now() + std::chrono::milliseconds(200);
  const std::string padding(shown_width_ - std::min(shown_width_, line.size()), ' ');
  console_.err << '\r' + line + padding + '\r' << std::flush;
  shown_width_ = line.size();
}

void ProgressLine::show_bar(std::size_t done, std::size_t all) {
  if (is_due()) {
    show(arena::progress_bar(done, all, fmt::format("{} of {}", done, all), seconds()));
  }
}

void RunFile::finish(bool partial, const Console& console) {
  if (!file_) {
    return;
  }
  if (partial) {
    console.complain(path_ + " was not written, as the run was interrupted");
  } else {
    file_->commit();
  }
}

}  // namespace minesweeper::cli
