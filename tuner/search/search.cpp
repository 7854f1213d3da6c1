#include "tuner/search/search.hpp"

#include <algorithm>

#include "tuner/search/search_run.hpp"
#include "tuner/support/message.hpp"
#include "tuner/support/progress.hpp"
#include "tuner/support/worker.hpp"

namespace segattn::tuner {
namespace {

// Gives each GPU's process a part of one stage. Returns whether any of them had that stage to do, and takes those
// that fail out of `machines`.
bool share_out_stage(std::vector<Machine>& machines, const std::vector<Cell>& cells, const SearchOptions& options,
                     int stage, Effort& effort) {
  const auto handler = [&](std::string_view request) {
    std::size_t index = 0;
    unpack(request, index);
    SearchOptions own = options;
    own.sharers = machines.size();
    own.label = fmt::format("GPU {}: ", machines[index].index);
    const Shard part = options.shard.value_or(Shard()).part(index, machines.size());
    const Findings findings =
        SearchRun(machines[index], cells, own, {.first_stage = stage, .last_stage = stage, .shard = part}).run();
    if (findings.failure) std::rethrow_exception(findings.failure);
    return pack(findings.effort, findings.finished && std::cmp_equal(findings.rounds.size(), stage));
  };
  constexpr Seconds kNoLimit{1e8};  // each process has the budget, and limits of its own
  WorkerPool processes(handler, machines.size(), kNoLimit);
  for (std::size_t index = 0; index < machines.size(); ++index) processes.start(index, pack(index));
  bool reached = false;
  std::set<int> dropped;
  while (!processes.idle()) {
    const auto done = processes.next_reply(kNoLimit, Budget());
    if (!done) continue;
    const auto& [index, reply] = *done;
    if (reply.ending != Ending::answered) {
      say(fmt::format("GPU {} has dropped out: {}", machines[index].index, reply.text));
      dropped.insert(machines[index].index);
      continue;
    }
    Effort of_one;
    bool had_it = false;
    unpack(reply.text, of_one, had_it);
    effort += of_one;
    reached |= had_it;
  }
  std::erase_if(machines, [&](const Machine& machine) { return dropped.contains(machine.index); });
  return reached;
}

}  // namespace

std::vector<Cell> Findings::failed() const {
  std::vector<Cell> cells;
  std::ranges::copy_if(planned, std::back_inserter(cells), [&](const Cell& cell) {
    const auto found = results.cell_results.find(cell);
    return found == results.cell_results.end() ? problems.contains(cell) : found->second.ranked.empty();
  });
  return cells;
}

Findings search(std::span<const Machine> machines, const std::vector<Cell>& cells, const SearchOptions& options) {
  Assignment assignment{.last_stage = options.shard ? 0 : kLastStage, .shard = options.shard.value_or(Shard())};
  Effort shared_out;
  std::vector<Machine> working(machines.begin(), machines.end());
  if (machines.size() > 1) {
    Store(options.store, machines[0].setup).results();  // a bad one is refused once, and not by each process
    try {
      for (int stage = 0; stage <= assignment.last_stage && working.size() > 1;) {
        const std::size_t before = working.size();
        const bool reached = share_out_stage(working, cells, options, stage, shared_out);
        if (working.size() < before) continue;  // the others share out what is left of it
        if (!reached) break;
        ++stage;
      }
    } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): the store has all that they found
    }
    if (!options.shard) assignment.first_stage = kLastStage + 1;
  }
  Findings findings = SearchRun(working.empty() ? machines[0] : working[0], cells, options, assignment).run();
  findings.effort += shared_out;
  return findings;
}

}  // namespace segattn::tuner
