// usage: cost_model fit TIMES     prints the rates that fit the times best, and the model's losses
//        cost_model time TIMES    prints the file again, with the times of the GPU present
#include <fmt/ranges.h>

#include <bit>

#include "benchmarks/cost_model_times.hpp"
#include "runtime/dispatch/launcher.hpp"
#include "runtime/driver/discover.hpp"
#include "tuner/measure/compile/precompiled.hpp"
#include "tuner/measure/testbed.hpp"
#include "tuner/workload/spread.hpp"

namespace segattn::tuner {
namespace {

using RateList = std::array<double, sizeof(Rates) / sizeof(double)>;

// Errors that all configs of a cell share change no choice, so they count less. So do outliers, and the slower configs.
double error_on(const TimedCell& timed, std::size_t spread, const Lengths& lengths, const Rates& rates) {
  constexpr double kSharedShare = 0.8;
  constexpr double kUsualError = 0.02;
  const Target target = h100(timed.cell.layer);
  std::vector<std::pair<double, double>> errors;  // with their weights
  double shared = 0;
  double weights = 0;
  for (const TimedCell::Entry& entry : timed.entries) {
    if (spread >= entry.times.size()) continue;
    const double time = CostModel(target, entry.config, {}, rates).time(lengths, entry.config.main.segments);
    const auto [error, weight] =
        errors.emplace_back(std::log(time / entry.times[spread]), std::pow(lag_of(entry, timed), -4));
    shared += error * weight;
    weights += weight;
  }
  double sum = 0;
  for (const auto& [error, weight] : errors)
    sum += weight * std::hypot(kUsualError, error - (kSharedShare * shared / weights));
  return sum / weights;
}

// What the model's choice loses. Configs that it finds nearly as good count in part, which keeps this smooth.
double regret(const TimedCell& timed, const LikelyLengths& likely, const Rates& rates) {
  constexpr double kSharpness = 50;
  constexpr double kMostLoss = 0.3;
  const Target target = h100(timed.cell.layer);
  double sum = 0;
  double weights = 0;
  for (const TimedCell::Entry& entry : timed.entries) {
    const double time = CostModel(target, entry.config, {}, rates).weighted_time(likely, entry.config.main.segments);
    const double weight = std::pow(time / timed.entries.front().times[0], -kSharpness);
    sum += weight * std::min(std::log(lag_of(entry, timed)), kMostLoss);
    weights += weight;
  }
  return sum / weights;
}

// The errors keep the rates near what they stand for, so that they hold for other layers too.
double misfit(const std::vector<TimedCell>& cells, const Rates& rates) {
  constexpr double kWeightOfErrors = 0.5;
  double sum = 0;
  for (const TimedCell& timed : cells) {
    if (timed.held_out) continue;
    const LikelyLengths likely = likely_lengths(timed.cell.shape);
    std::size_t spreads = 0;
    double errors = 0;
    for (const std::optional<Lengths>& lengths : {std::optional(likely.uniform), likely.others[0], likely.others[1]}) {
      if (lengths) errors += error_on(timed, spreads++, *lengths, rates);
    }
    // Few cells are long, since those take long to time, but an engine spends its time in them.
    const double weight = std::pow(std::clamp(timed.entries.front().times[0], 30.0, 500.0), 0.4);
    sum += weight * (regret(timed, likely, rates) + (kWeightOfErrors * errors / static_cast<double>(spreads)));
  }
  return sum;
}

// Changes one rate at a time, from today's on, in ever smaller steps.
void fit_rates(const std::vector<TimedCell>& cells) {
  constexpr double kWorthAChange = 1e-4;
  auto rates = std::bit_cast<RateList>(kFittedRates);
  double least = misfit(cells, kFittedRates);
  for (const double step : {1.5, 1.2, 1.07, 1.02}) {
    for (double before = HUGE_VAL; least < before;) {
      before = least;
      for (std::size_t trial = 0; trial < 2 * rates.size(); ++trial) {
        RateList changed = rates;
        changed.at(trial / 2) *= trial % 2 == 0 ? step : 1 / step;
        const double error = misfit(cells, std::bit_cast<Rates>(changed));
        if (error < least * (1 - kWorthAChange)) std::tie(least, rates) = std::tie(error, changed);
      }
    }
  }
  fmt::print("{:.3g}\n", fmt::join(rates, ", "));
  for (const bool held_out : {false, true}) {
    fmt::print("{} layers: {}\n", held_out ? "held-out" : "fitted",
               describe(model_losses(cells, held_out, std::bit_cast<Rates>(rates))));
  }
}

void time_again(const std::vector<TimedCell>& cells) {
  const std::optional<DeviceInfo> gpu = find_device("", -1);
  if (!gpu) fail(ErrorCode::unavailable, "there is no GPU");
  const Arch& arch = require_arch(gpu->arch);
  const std::unique_ptr<Device> device = open_device(*gpu);
  const std::unique_ptr<Compiler> compiler = open_compiler(arch.vendor);
  Precompiled compiled(*compiler);
  for (const TimedCell& timed : cells) {
    for (const auto& entry : timed.entries) compiled.want(arch, timed.cell.layer, entry.config);
  }
  compiled.compile_wanted();
  Testbed testbed(*device, std::size_t{256} << 20);
  for (TimedCell timed : cells) {
    Launcher launcher(*device, compiled, timed.cell.layer);
    for (std::size_t index = 0; const Spread spread : spreads_of(timed.cell)) {
      testbed.load(make_workload(timed.cell, spread));
      for (TimedCell::Entry& entry : timed.entries) {
        launcher.load(entry.config);
        const Subject subject = subject_of(launcher, entry.config, timed.cell.shape);
        entry.times.resize(index + 1);
        entry.times[index] = testbed.time(subject, {.min_replays = 2, .max_replays = 3, .budget_us = 1000}).median;
      }
      ++index;
    }
    std::ranges::sort(timed.entries, {}, [](const TimedCell::Entry& entry) { return weighted_time(entry.times); });
    fmt::print("{}", timed.heading);
    for (const auto& entry : timed.entries) fmt::print("{} : {:.4g}\n", entry.text, fmt::join(entry.times, " "));
  }
}

}  // namespace
}  // namespace segattn::tuner

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): `error` is asked only of a failure
  using namespace segattn;
  const std::vector<std::string> words(arguments + 1, arguments + count);
  const Status status = guarded([&] {
    if (words.size() != 2 || (words[0] != "fit" && words[0] != "time"))
      fail(ErrorCode::invalid_argument, "usage: cost_model fit|time TIMES");
    (words[0] == "fit" ? tuner::fit_rates : tuner::time_again)(tuner::read_timed_cells(words[1]));
    return Status();
  });
  if (!status) static_cast<void>(std::fputs((status.error().message + '\n').c_str(), stderr));
  return status ? 0 : 1;
}
