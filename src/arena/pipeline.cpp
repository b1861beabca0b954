#include "arena/pipeline.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace minesweeper::arena {
namespace {

/// A smaller game counts as this many squares, or a batch of tiny games would hold thousands of results.
constexpr int least_squares = 128;

/// Three stages: take tickets, play them, enter the results. Only the second runs in parallel.
class Pipeline {
 public:
  Pipeline(Schedule& schedule, const Crew& crew, const StopFlag& stop, const std::function<Table()>& new_table)
      : schedule_(schedule), crew_(crew), stop_(stop), new_table_(new_table), tables_(crew.threads) {}

  bool run() {
    using tbb::filter_mode;
    tbb::parallel_pipeline(
        static_cast<std::size_t>(crew_.threads) * crew_.lead,
        tbb::make_filter<void, Tickets>(filter_mode::serial_in_order, [this](tbb::flow_control& flow) {
          return take(flow);
        }) & tbb::make_filter<Tickets, Played>(filter_mode::parallel, [this](Tickets tickets) {
          return play(std::move(tickets));
        }) & tbb::make_filter<Played, void>(filter_mode::serial_in_order, [this](const Played& games) {
          enter(games);
        }));
    return unbroken_ && !stop_.is_raised();
  }

 private:
  using Tickets = std::vector<Ticket>;

  struct Played {
    std::vector<Entry> entries;
    bool whole = true;
  };

  Tickets take(tbb::flow_control& flow) {
    Tickets tickets;
    for (int squares = 0; wants_more(squares);) {
      squares += take_one(tickets);
    }
    if (tickets.empty()) {
      flow.stop();
    }
    return tickets;
  }

  [[nodiscard]] bool wants_more(int squares) const {
    return squares < crew_.batch_squares && !exhausted_ && !stop_.is_raised();
  }

  int take_one(Tickets& tickets) {
    std::optional<Ticket> ticket = next_ticket();
    exhausted_ = !ticket;
    return ticket ? std::max(least_squares, tickets.emplace_back(std::move(*ticket)).area) : 0;
  }

  // Ctrl-C also ends a program that pipes boards to us, perhaps in the middle of one.
  std::optional<Ticket> next_ticket() {
    try {
      return schedule_.next();
    } catch (const std::exception&) {
      if (!stop_.is_raised()) {
        throw;
      }
    }
    return std::nullopt;
  }

  Played play(Tickets tickets) {
    Played played;
    played.entries.reserve(tickets.size());
    try {
      for (Ticket& ticket : tickets) {
        played.entries.push_back(own_table()(schedule_.game_of(std::move(ticket))));
      }
    } catch (const Stopped&) {
      played.whole = false;
    }
    return played;
  }

  Table& own_table() {
    Table& table = tables_.at(tbb::this_task_arena::current_thread_index());
    if (!table) {
      table = new_table_();
    }
    return table;
  }

  void enter(const Played& played) {
    if (unbroken_) {
      for (const Entry& entry : played.entries) {
        entry();
      }
      unbroken_ = played.whole;
    }
  }

  Schedule& schedule_;
  Crew crew_;
  const StopFlag& stop_;
  const std::function<Table()>& new_table_;
  std::vector<Table> tables_;
  bool exhausted_ = false;
  bool unbroken_ = true;
};

}  // namespace

int default_threads() { return tbb::info::default_concurrency(); }

bool play_in_order(Schedule& schedule, const Crew& crew, const StopFlag& stop,
                   const std::function<Table()>& new_table) {
  // Without this, TBB would grant no more threads than there are cores.
  const tbb::global_control permit(tbb::global_control::max_allowed_parallelism, crew.threads);
  Pipeline pipeline(schedule, crew, stop, new_table);
  return tbb::task_arena(crew.threads).execute([&pipeline] { return pipeline.run(); });
}

}  // namespace minesweeper::arena
