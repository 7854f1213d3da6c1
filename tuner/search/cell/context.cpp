#include "tuner/search/cell/context.hpp"

#include <algorithm>

#include "tuner/support/parallel.hpp"
#include "tuner/support/progress.hpp"

namespace segattn::tuner {
namespace {

constexpr double kHurriedShare = 0.15;  // of a budget

// The next cell of a group.
struct Cursor {
  const CellGroup* group = nullptr;
  std::size_t next = 0;
  std::set<std::string> awaited{};

  [[nodiscard]] std::size_t turn() const { return group->turns[next]; }
};

// Moves those whose variants are built, or all.
void wake(std::vector<Cursor>& waiting, std::map<std::size_t, Cursor>& ready, const BuildQueue& builds, bool all) {
  const auto is_pending = [&](const std::string& name) { return builds.is_pending(name); };
  std::erase_if(waiting, [&](const Cursor& cursor) {
    return (all || std::ranges::none_of(cursor.awaited, is_pending)) && ready.emplace(cursor.turn(), cursor).second;
  });
}

}  // namespace

Effort& Effort::operator+=(const Effort& other) {
  builds += other.builds;
  emulated += other.emulated;
  checks += other.checks;
  retimings += other.retimings;
  disturbed += other.disturbed;
  screened += other.screened;
  waiting += other.waiting;
  std::ranges::transform(steps, other.steps, steps.begin(), std::plus());
  return *this;
}

SearchContext::SearchContext(const Machine& machine, const SearchOptions& given)
    : setup(machine.setup),
      options(given),
      store(given.store, setup),
      builds(setup, store, usable_cores() / given.sharers),
      quarantine(store.results()),  // all are read, so that a bad one is refused before any work
      timer(machine, given.budget, given.patience, given.traced) {}

Target SearchContext::target(const Cell& cell) const {
  return {.arch = setup.arch, .compute_units = setup.compute_units, .layer = cell.layer};
}

Effort SearchContext::effort() const {
  Effort all = done;
  all.builds = builds.built();
  all.emulated = builds.emulated();
  all.steps = timer.spent();
  return all;
}

void SearchContext::require_builds(const Layer& layer, std::span<const Config> configs,
                                   const std::function<bool(const Config&)>& will_run) {
  std::set<std::string> awaited;
  for (const Config& config : configs) {
    builds.expect(layer, config);
    builds.need(layer, config, will_run(config), awaited);
  }
  if (!awaited.empty() && !hurried) throw AwaitsBuilds(std::move(awaited));
}

void SearchContext::work_through(const std::vector<CellGroup>& groups, const std::string& task, const Visit& visit) {
  const Budget& budget = options.budget;
  std::map<std::size_t, Cursor> ready;  // by turn
  std::vector<Cursor> waiting;
  std::size_t cells = 0;
  for (const CellGroup& group : groups) {
    ready[group.turns.front()] = {.group = &group};
    cells += group.cells.size();
  }
  // Without a GPU, compiling is all the work.
  Progress progress(options.label + task, timed() ? cells : builds.pending(), budget);
  for (std::size_t seen = builds.built(); !ready.empty() || !waiting.empty();) {
    budget.throw_if_spent();
    const Clock::time_point start = Clock::now();
    builds.collect(Seconds(ready.empty() ? 0.1 : 0), budget);
    if (ready.empty()) done.waiting += Clock::now() - start;
    hurried = budget.ends() && budget.left() < kHurriedShare * budget.length();
    if (builds.built() > seen || hurried) wake(waiting, ready, builds, hurried);
    for (; !timed() && seen < builds.built(); ++seen) progress.advance();
    seen = builds.built();
    progress.show_if_due();
    if (ready.empty()) continue;

    Cursor cursor = std::move(ready.extract(ready.begin()).mapped());
    const std::span<const Cell> members = cursor.group->cells;
    const std::size_t trials_before = done.trials();
    try {
      visit(members[cursor.next], members.first(cursor.next));
    } catch (const AwaitsBuilds& awaits) {
      cursor.awaited = awaits.names;
      waiting.push_back(std::move(cursor));
      continue;
    } catch (const CellFailure& failure) {
      problems[members[cursor.next]].insert(failure.what());
    }
    if (timed()) progress.advance(done.trials() > trials_before);
    if (++cursor.next < members.size()) ready[cursor.turn()] = cursor;
  }
}

}  // namespace segattn::tuner
