#include "tuner/cli/bench_line.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "tuner/support/json.hpp"

namespace segattn::tuner {
namespace {

double hundredths(double value) { return std::round(value * 100) / 100; }

struct Rates {
  double gigabytes_per_second = 0;
  double teraflops = 0;
};

Rates rates_of(const Workload& workload, const Timing& timing) {
  const Work work = least_work(workload);
  return {.gigabytes_per_second = work.bytes / timing.median / 1e3, .teraflops = work.flop / timing.median / 1e6};
}

}  // namespace

std::string bench_json(const BenchLine& line, const DeviceInfo& device) {
  Json object = {{"name", line.entry->name}, {"us", nullptr}, {"status", line.status}};
  if (const auto& timing = line.timing) {
    const Rates rates = rates_of(line.entry->workload, *timing);
    object.update({{"us", hundredths(timing->median)},
                   {"low_us", hundredths(timing->low)},
                   {"high_us", hundredths(timing->high)},
                   {"gb_per_s", hundredths(rates.gigabytes_per_second)},
                   {"tflops", hundredths(rates.teraflops)},
                   {"vector_registers", line.vector_registers},
                   {"spills", line.spills}});
  } else {
    object["error"] = line.error;
  }
  if (!line.entry->kind.empty()) object["kind"] = line.entry->kind;
  object.update(
      {{"source", line.source}, {"config", config_to_json(line.config)}, {"device", device.name}, {"version", 1}});
  return to_line(object);
}

std::string bench_text(const BenchLine& line) {
  const std::string config = fmt::format("{}: {}", line.source, config_summary(line.config));
  if (!line.timing) return fmt::format("{:<24} {}: {} ({})", line.entry->name, line.status, line.error, config);
  const Rates rates = rates_of(line.entry->workload, *line.timing);
  return fmt::format("{:<24} {:9.2f} us {:6.0f} GB/s {:6.1f} TFLOP/s  {}{}", line.entry->name, line.timing->median,
                     rates.gigabytes_per_second, rates.teraflops, config, line.spills ? " (spills)" : "");
}

std::string config_summary(const Config& config) {
  const Json defaults = config_to_json({});
  const auto summarize_launch = [&](const Launch& launch) {
    const Json knobs = config_to_json({.main = launch});
    std::string text;
    for (const auto& knob : knobs.items()) {
      if (knob.value() == defaults.at(knob.key())) continue;
      text += fmt::format("{}{}={}", text.empty() ? "" : " ", knob.key(),
                          knob.value().is_string() ? knob.value().get<std::string>() : knob.value().dump());
    }
    return text.empty() ? "defaults" : text;
  };
  if (!config.short_queries) return summarize_launch(config.main);
  return fmt::format("{}; short queries: {}", summarize_launch(config.main), summarize_launch(*config.short_queries));
}

}  // namespace segattn::tuner
