#pragma once

#include <string>
#include <vector>

#include "tuner/store/tuned_row.hpp"
#include "tuner/workload/suite.hpp"

// What a card must get right before it is tuned.
namespace segattn::tuner {

struct CheckedBatch {
  SuiteEntry entry;
  std::string line;  // of a suite, with which `bench` repeats it
};

// One config on a few small batches of one layer.
struct Check {
  Layer layer;
  Config config;
  std::vector<CheckedBatch> batches;
};

// Small layers that together have every format and feature, as objects of a suite's keys.
std::vector<Json> feature_layers();

// The same notation for a layer, with few heads, and with features that leave a trace in a small batch.
Json small_layer(Layer layer);

// The selector's tiles under both schedules for each of `layers`, and each variant of `rows`. The lengths are random,
// and the same in every run.
std::vector<Check> draw_checks(const Setup& setup, const std::vector<Json>& layers, const std::vector<TunedRow>& rows);

}  // namespace segattn::tuner
