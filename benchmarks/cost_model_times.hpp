#pragma once

#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "runtime/dispatch/cost_model.hpp"
#include "runtime/formats/json_fields.hpp"
#include "tuner/search/ranking/losses.hpp"
#include "tuner/workload/layer_notation.hpp"

// Reads cost_model_times.txt, and holds the cost model against it.
namespace segattn::tuner {

struct TimedCell {
  struct Entry {
    std::string text;  // of the config
    Config config;
    std::vector<double> times;  // on uniform lengths, and perhaps on the other spreads
  };

  std::string heading;  // the file's lines before its configs
  Cell cell;
  bool held_out = false;
  std::vector<Entry> entries{};
};

inline Launch read_launch(std::istream& words) {
  Launch launch;
  Knobs& knobs = launch.knobs;
  std::string loop;
  std::string schedule;
  words >> loop >> schedule >> knobs.tile_rows >> knobs.tile_keys >> knobs.waves >> knobs.key_split >>
      knobs.column_split >> knobs.dim_split >> knobs.stages >> knobs.occupancy >> launch.segments >>
      launch.workgroups_per_cu;
  knobs.loop = enum_named<MainLoop>(loop, "loop");
  knobs.schedule = enum_named<Schedule>(schedule, "schedule");
  return launch;
}

inline std::vector<TimedCell> read_timed_cells(const std::string& path) {
  std::ifstream file(path);
  std::vector<TimedCell> cells;
  TimedCell next;
  for (std::string line, word; std::getline(file, line);) {
    std::istringstream words(line);
    if (const std::size_t colon = line.find(" : "); colon != std::string::npos && !cells.empty()) {
      auto& entry = cells.back().entries.emplace_back(line.substr(0, colon), Config{.main = read_launch(words)});
      while (words >> word && word == "+") entry.config.short_queries = read_launch(words);
      for (double time = 0; words >> time;) entry.times.push_back(time);
      continue;
    }
    next.heading += line + '\n';
    words >> word;
    if (word == "fitted" || word == "held-out") {
      next.held_out = word != "fitted";
      next.cell.layer = with_layer_keys({}, Json::parse(words));
    } else if (word == "cell") {
      Shape& shape = next.cell.shape;
      words >> shape.batch >> shape.tokens >> shape.max_query_len >> shape.max_seq_len;
      cells.push_back(next);
      next.heading.clear();
    }
  }
  if (cells.empty()) fail(ErrorCode::invalid_argument, "{} has no cells", path);
  return cells;
}

inline Target h100(const Layer& layer) {
  return {.arch = &require_arch("sm_90"), .compute_units = 132, .layer = layer};
}

inline double weighted_time(const std::vector<double>& times) {
  return times.size() == 1 ? times[0] : std::cbrt(times[0] * times[0] * std::sqrt(times[1] * times.back()));
}

// A config's time over that of the cell's best, on the spreads that it has.
inline double lag_of(const TimedCell::Entry& entry, const TimedCell& timed) {
  const std::vector<double>& best = timed.entries.front().times;
  return weighted_time(entry.times) / (entry.times.size() == 1 ? best[0] : weighted_time(best));
}

// Of the config that the model would take in each cell, against the best.
inline Losses model_losses(const std::vector<TimedCell>& cells, bool held_out, const Rates& rates) {
  std::vector<double> ratios;
  for (const TimedCell& timed : cells) {
    if (timed.held_out != held_out) continue;
    const Target target = h100(timed.cell.layer);
    const auto taken = std::ranges::min_element(timed.entries, {}, [&](const TimedCell::Entry& entry) {
      return CostModel(target, entry.config, {}, rates)
          .weighted_time(likely_lengths(timed.cell.shape), entry.config.main.segments);
    });
    ratios.push_back(lag_of(*taken, timed));
  }
  return summarize_losses(ratios);
}

}  // namespace segattn::tuner
