#pragma once

#include <array>
#include <optional>

#include "runtime/dispatch/target.hpp"
#include "runtime/dispatch/variant.hpp"
#include "segattn/config.hpp"

// Predicts a config's time, for the dispatcher and the tuner alike. It ranks configs, and is never shown as a time.
// Nothing here allocates.
namespace segattn {

// Requests that are much alike.
struct Requests {
  double count = 0;
  double query_len = 1;
  double mean_keys = 0;
  double most_keys = 0;
};

// A batch's real lengths. Only a mixed batch has the second kind.
struct Lengths {
  Requests longest;
  Requests decodes;
};

// The lengths that a shape may stand for, which are the tuner's spreads: uniform, skewed and loose.
struct LikelyLengths {
  Lengths uniform;
  std::array<std::optional<Lengths>, 2> others;
};

LikelyLengths likely_lengths(const Shape& shape);

// In microseconds of an H100's SM. Other GPUs' follow from their lanes, matrix rate and bandwidth.
struct LoopRates {
  double score;          // of the softmax
  double byte;           // of K and V, on its way to the products
  double widened_value;  // from fp8
  double step;           // of the Hopper loop, or of each wave of the others
  double item;
  double stored_value;  // of an item's result
  double start;         // of a workgroup
};

struct Rates {
  LoopRates hopper;
  LoopRates portable;
  double decoded_value;  // from one of ggml's blocks
  double load_latency;   // which the stages of a pipeline share
  double step_latency;
  double exposed_work;  // the share of a step's work that a lone workgroup's waves cannot overlap
  double launch;
  double second_launch;
  double launch_overlap;  // the share of the first launch's idle time that the second fills
  double balancing;
  double merge;
  double merged_piece;
  double merged_byte;  // these three are multiples of a byte's time at the card's bandwidth
  double read_byte;
  double reread_byte;
  double ragged_load;  // the share of the mean load that joins the longest item, where items differ
  double joined_wave;  // that has split an item's keys with another
  // Of the Hopper loop.
  double own_products;   // the share of a warpgroup's products that its own softmax waits for
  double ring_latency;   // which its stages share
  double filling_steps;  // that an item takes to fill and to drain the pipeline
  double late_queries;   // of a short item whose three warpgroups have no registers for their queries
};

// benchmarks/cost_model.cpp fits them to benchmarks/cost_model_times.txt.
extern const Rates kFittedRates;

// What one workgroup executes for one key tile, as the emulator counts it. Instructions count once for each wave.
struct StepCounts {
  double matrix = 0;  // products of 16 x 16 x 16
  double other = 0;   // other vector instructions, those for memory included
  double shared_bytes = 0;
  double global_bytes = 0;

  bool operator==(const StepCounts&) const = default;
};

// Of a CU's time, if nothing ever waits.
double counted_step_us(const Variant& variant, const StepCounts& step);

// The rate that the arch's example card cannot pass with this main loop. Only WMMA's loops have such a bound.
std::optional<double> bound_teraflops(const Variant& variant, const StepCounts& step);

// What is known of a variant once it is built. The model guesses whatever is 0.
struct Compiled {
  int resident_workgroups = 0;  // on an SM or a WGP
  double step_us = 0;           // of a CU's time, for a full tile's step
};

class CostModel {
 public:
  // `compiled` is of the main launch and of the one for short queries.
  CostModel(const Target& target, const Config& config, const std::array<Compiled, 2>& compiled = {});
  CostModel(const Target& target, const Config& config, const std::array<Compiled, 2>& compiled, const Rates& rates);

  // With that many segments in the main launch.
  [[nodiscard]] double time(const Lengths& lengths, int segments) const;

  // The geometric mean by which the tuner chooses too, in which uniform lengths weigh two thirds.
  [[nodiscard]] double weighted_time(const LikelyLengths& lengths, int segments) const;

 private:
  const Target* target_;
  const Rates* rates_;
  Config config_;
  std::array<Compiled, 2> compiled_;
};

}  // namespace segattn
