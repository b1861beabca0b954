#include <algorithm>
#include <iterator>
#include <variant>

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "report/bench_text.hpp"
#include "report/match_text.hpp"
#include "report/run_json.hpp"
#include "report/summary_file.hpp"

namespace minesweeper::cli {
namespace {

using StoredSummaries = std::vector<arena::StoredSummary>;

/// Checked to be one whole run, and in the order of its shards.
StoredSummaries read_shards(const Arguments& arguments) {
  StoredSummaries shards;
  for (const std::string& path : arguments.texts("FILE")) {
    std::ranges::move(arena::read_summaries(io::read_file(path)), std::back_inserter(shards));
  }
  std::vector<arena::Part> parts;
  std::ranges::transform(shards, std::back_inserter(parts), &arena::StoredSummary::part);
  arena::check_parts(parts);
  std::ranges::sort(shards, {}, [](const arena::StoredSummary& shard) { return shard.part.plan.shard.number; });
  return shards;
}

template <class Summary>
std::string merged_report(Summary whole, const StoredSummaries& shards, bool as_json) {
  for (auto shard = shards.begin() + 1; shard != shards.end(); ++shard) {
    whole += std::get<Summary>(shard->summary);
  }
  whole.plan.shard = {};
  return as_json ? summary_json(whole, shards.front().program) : summary_text(whole);
}

Exit run_merge(const Arguments& arguments, Console& console) {
  const StoredSummaries shards = read_shards(arguments);
  console.out << std::visit([&](const auto& first) { return merged_report(first, shards, arguments.has("--json")); },
                            shards.front().summary);
  return Exit::done;
}

}  // namespace

Command merge_command() {
  return {{"merge",
           "Join the shards of a bench or arena run",
           {{{"FILE", "", "The JSON summaries of all the shards, one or more to a file", true}, json_option()}},
           {{"minesweeper merge part*.json", "The summary that one unbroken run would have given."}}},
          run_merge};
}

}  // namespace minesweeper::cli
