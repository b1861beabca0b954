#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include "cli/game_source.hpp"
#include "cli/long_run.hpp"
#include "support/io/errors.hpp"

namespace minesweeper::cli {
namespace {

/// How many parts each thread may finish while an earlier, slow one is still in work. It bounds the memory.
constexpr std::size_t parts_ahead = 16;

/// Three stages: take a part, read it and work on its games, take in the results. Only the second runs in parallel.
class GameWalk {
 public:
  GameWalk(const GameSource& source, const GameWork& work, const WalkOptions& options, const Console& console)
      : source_(source), work_(work), options_(options), console_(console), progress_(console) {}

  WalkOutcome run() {
    using tbb::filter_mode;
    const auto next = [this](tbb::flow_control& flow) { return next_part(flow); };
    const auto work = [this](std::size_t part) { return work_on(part); };
    const auto take = [this](const WorkedPart& part) { take_in(part); };
    const auto taking = tbb::make_filter<void, std::size_t>(filter_mode::serial_in_order, next);
    const auto working = tbb::make_filter<std::size_t, WorkedPart>(filter_mode::parallel, work);
    const auto recording = tbb::make_filter<WorkedPart, void>(filter_mode::serial_in_order, take);
    tbb::parallel_pipeline(parts_ahead * options_.threads, taking & working & recording);
    outcome_.is_partial = options_.is_interrupted();
    return outcome_;
  }

 private:
  struct WorkedPart {
    std::vector<std::string> complaints;
    std::vector<TakeResult> results;
    bool is_bad = false;
  };

  std::size_t next_part(tbb::flow_control& flow) {
    if (started_ == source_.parts || options_.is_interrupted()) {
      flow.stop();
    }
    return started_++;
  }

  [[nodiscard]] std::vector<NamedGame> games_of(std::size_t index, WorkedPart& part) const {
    const Warn warn = [&part](const std::string& flaw) { part.complaints.push_back("warning: " + flaw); };
    try {
      return source_.read(index, warn);
    } catch (const io::InputError& error) {
      part.complaints.emplace_back(error.what());
      part.is_bad = true;
    }
    return {};
  }

  [[nodiscard]] WorkedPart work_on(std::size_t index) const {
    WorkedPart part;
    const std::vector<NamedGame> games = games_of(index, part);
    for (auto game = games.begin(); game != games.end() && !options_.is_interrupted(); ++game) {
      part.results.push_back(work_(*game));
    }
    return part;
  }

  void take_in(const WorkedPart& part) {
    for (const std::string& complaint : part.complaints) {
      progress_.wipe();
      console_.complain(complaint);
    }
    for (const TakeResult& take : part.results) {
      take();
    }
    outcome_.bad_parts += static_cast<int>(part.is_bad);
    show_progress(++finished_);
  }

  void show_progress(std::size_t done) {
    if (options_.shows_progress) {
      progress_.show_bar(done, source_.parts);
    }
  }

  const GameSource& source_;
  const GameWork& work_;
  const WalkOptions& options_;
  const Console& console_;
  ProgressLine progress_;
  std::size_t started_ = 0;
  std::size_t finished_ = 0;
  WalkOutcome outcome_;
};

}  // namespace

Exit WalkOutcome::exit_code() const { return bad_parts > 0 && !is_partial ? Exit::bad_input : exit_of_run(is_partial); }

WalkOutcome walk_games(const GameSource& source, const GameWork& work, const WalkOptions& options,
                       const Console& console) {
  const tbb::global_control permit(tbb::global_control::max_allowed_parallelism, options.threads);
  GameWalk walk(source, work, options, console);
  return tbb::task_arena(options.threads).execute([&walk] { return walk.run(); });
}

}  // namespace minesweeper::cli
