#include "tuner/store/t4.hpp"

#include <fmt/chrono.h>

#include <nlohmann/json.hpp>

#include "runtime/compile/digest.hpp"
#include "tuner/store/sqlite/schema.hpp"
#include "tuner/store/trial.hpp"
#include "tuner/support/json.hpp"
#include "tuner/workload/spread.hpp"

namespace segattn::tuner {
namespace {

const char* t4_invalidity(Outcome outcome) {
  if (outcome == Outcome::passed) return "correct";
  if (outcome == Outcome::does_not_compile) return "compile";
  if (outcome == Outcome::wrong) return "correctness";
  if (outcome == Outcome::hung) return "timeout";
  return outcome == Outcome::faulted || outcome == Outcome::crashed ? "runtime" : "constraints";
}

// Tuners take each parameter for one number or word.
Json t4_configuration(const Json& config) {
  Json flat = Json::object();
  for (const auto& [name, value] : config.items()) {
    if (value.is_object()) {
      for (const auto& [knob, inner] : value.items()) flat[fmt::format("{}.{}", name, knob)] = inner;
    } else {
      flat[name] = value;
    }
  }
  return flat;
}

std::string t4_timestamp(std::int64_t microseconds) {
  constexpr std::int64_t kMillion = 1'000'000;
  const std::time_t seconds = microseconds / kMillion;
  return fmt::format("{:%Y-%m-%d %H:%M:%S}.{:06}+00:00", fmt::gmtime(seconds), microseconds % kMillion);
}

Json t4_result(const Statement& trial) {
  const auto outcome = enum_named<Outcome>(trial.text(2), "outcome");
  Json measurements = Json::array();
  const auto add = [&](const char* name, const Json& value, const char* unit) {
    measurements.push_back({{"name", name}, {"value", value}, {"unit", unit}});
  };
  if (outcome == Outcome::passed && trial.real(4) > 0) {
    for (int column = 4; const char* name : {"time", "time_low", "time_high"}) {
      add(name, trial.real(column++) / 1000, "ms");
    }
    add("disturbed", trial.integer(7), "");
  }
  if (!trial.text(8).empty()) add("rematch", trial.text(8), "");
  if (!trial.text(3).empty()) add("detail", trial.text(3), "");
  return {{"timestamp", t4_timestamp(trial.integer(1))},
          {"configuration", t4_configuration(parse_json(trial.text(0), "config"))},
          {"times", Json::object()},  // the store has neither single samples nor the time spent on compiling
          {"invalidity", t4_invalidity(outcome)},
          {"correctness", outcome == Outcome::passed ? 1 : 0},
          {"measurements", measurements},
          {"objectives", Json::array({"time"})}};
}

Json t4_results(Database& database, const Statement& problem) {
  Statement trial = database.query(
      "SELECT configs.config, recorded, outcome, detail, median_us, low_us, high_us, disturbed, rematch FROM trials "
      "JOIN configs ON id = trials.config WHERE (cell, setup, spread) = (?, ?, ?) AND detail != ? "
      "ORDER BY recorded, rematch, configs.config",
      {problem.integer(0), problem.integer(1), problem.text(2), kNotChecked});
  Json results = Json::array();
  while (trial.next()) results.push_back(t4_result(trial));
  return results;
}

Json t4_metadata(const Statement& problem) {
  return {{"timeunit", "milliseconds"},
          {"arch", problem.text(3)},
          {"device", problem.text(4)},
          {"compute_units", problem.integer(5)},
          {"compiler", problem.text(6)},
          {"source_hash", problem.text(7)},
          {"layer", parse_json(problem.text(8), "layer")},
          {"batch", problem.integer(9)},
          {"query_len", problem.integer(10)},
          {"seq_len", problem.integer(11)},
          {"tokens", problem.integer(12)},
          {"spread", problem.text(2)}};
}

// Of numbers and known names alone, since a store may come from anyone.
std::string t4_file_name(const Statement& problem, const Json& metadata) {
  const std::string spread = problem.text(2);
  const std::string identity = to_line(metadata);
  return fmt::format("{}-b{}-q{}-s{}-{}-{:.16}.json", require_arch(problem.text(3)).name, problem.integer(9),
                     problem.integer(10), problem.integer(11),
                     name_of(enum_named<Spread>(spread.substr(0, spread.find(' ')), "spread")),
                     digest(std::array<std::string_view, 1>{identity}));
}

}  // namespace

ExportedCounts export_t4(const std::filesystem::path& store, const std::filesystem::path& folder) {
  Database database = read_store(store);
  Statement problem = database.query(
      "SELECT cell, setup, spread, arch, device, compute_units, compiler, source_hash, layer, batch, query_len, "
      "seq_len, tokens FROM (SELECT DISTINCT cell, setup, spread FROM trials WHERE detail != ?) JOIN setups ON "
      "setups.id = setup "
      "JOIN cells ON cells.id = cell WHERE source = 'measured'",
      {kNotChecked});
  ExportedCounts counts;
  while (problem.next()) {
    Json file{{"schema_version", "1.0.0"}};
    const std::string name = at_place(store.string(), [&] {
      file["metadata"] = t4_metadata(problem);
      file["results"] = t4_results(database, problem);
      return t4_file_name(problem, file["metadata"]);
    });
    write_atomically(folder / name, to_line(file) + '\n');
    ++counts.files;
    counts.trials += file["results"].size();
  }
  if (counts.files == 0) {
    fail(ErrorCode::invalid_argument, "{}: the store has no measured trials, and an estimate is no time",
         store.string());
  }
  return counts;
}

}  // namespace segattn::tuner
