#include "tuner/contribution/gain.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

#include "tuner/measure/gpu/timer.hpp"
#include "tuner/search/ranking/losses.hpp"
#include "tuner/support/progress.hpp"
#include "tuner/support/random.hpp"

namespace segattn::tuner {
namespace {

// Nothing if one of the two fails.
std::optional<double> gain_in_cell(Timer& timer, const Cell& cell, const std::array<Config, 2>& configs) {
  if (configs[0] == configs[1]) return 1;
  const auto passed = [](const Trial& trial) { return trial.outcome == Outcome::passed; };
  const auto is_right = [&](const Config& config) { return passed(timer.run_trial(cell, Spread::uniform, config, 0)); };
  if (!std::ranges::all_of(configs, is_right)) return std::nullopt;
  std::map<Spread, Timing> old_times;
  std::map<Spread, Timing> new_times;
  for (const Spread spread : spreads_of(cell)) {
    const std::vector<Trial> trials = timer.time_together(Step::retime, cell, spread, configs);
    if (!std::ranges::all_of(trials, passed)) return std::nullopt;
    old_times[spread] = trials[0].timing;
    new_times[spread] = trials[1].timing;
  }
  return weighted_time(old_times).median / weighted_time(new_times).median;
}

}  // namespace

bool is_from(const Setup& setup, const TunedRow& row) {
  const auto facts = [](const Setup& of) {
    return std::tie(of.source, of.device, of.compute_units, of.compiler, of.source_hash);
  };
  return facts(setup) == facts(row.setup);
}

std::vector<double> measure_gains(const Machine& machine, const std::vector<TunedRow>& before,
                                  const std::vector<TunedRow>& after) {
  constexpr std::size_t kSampledCells = 60;
  constexpr Seconds kLongest{180};
  constexpr Seconds kPatience{5};
  std::vector<const TunedRow*> rows;
  for (const TunedRow& row : after) {
    // A row between the cells is there because the table lost, so it would bias the sample.
    if (is_from(machine.setup, row) && !row.between) rows.push_back(&row);
  }
  Random(1).shuffle(std::span(rows));
  rows.resize(std::min(rows.size(), kSampledCells));

  const Budget budget(kLongest);
  Timer timer(machine, budget, kPatience, {});
  TableChoices earlier(machine.setup, as_only_table(*machine.setup.arch, before));
  Progress progress("timing the gain", rows.size(), budget);
  std::vector<double> gains;
  for (const TunedRow* row : rows) {
    try {
      budget.throw_if_spent();
      const std::optional<double> gain = gain_in_cell(timer, row->cell, {earlier.choose(row->cell), row->config});
      if (gain) gains.push_back(*gain);
    } catch (const CellFailure& failure) {
      say(fmt::format("{}: {}", describe(row->cell), failure.what()));
    } catch (const Failure& failure) {  // the GPU is lost
      say(failure.what());
      break;
    } catch (const OutOfTime&) {
      break;
    }
    progress.advance();
  }
  std::ranges::sort(gains);
  return gains;
}

}  // namespace segattn::tuner
