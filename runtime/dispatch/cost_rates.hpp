#pragma once

// The constants of the cost model. Times are microseconds of an H100's SM. Other GPUs' follow from their lanes, matrix
// rate and bandwidth.
namespace segattn {

struct LoopRates {
  double score;          // of the softmax
  double byte;           // of K and V, on its way to the products
  double widened_value;  // from fp8
  double step;           // of the Hopper loop, or of each wave of the others
  double item;
  double empty_item;      // a segment that finds no keys left
  double stored_value;    // of an item's result
  double start;           // of a workgroup
  double lead_in;         // before its first loads, which no reading of memory hides
  double unrolled_score;  // of a wave's step, whose code it first has to fetch
  double overlap;         // of computing and reading, beyond that of two independent waits
  double reread_byte;     // a multiple of a byte's time at the card's bandwidth
  double ragged_load;     // the share of the mean load that joins the longest item, if the hardware deals them
  double idle_row;        // the share of its work that a row costs when no query fills it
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
  double uneven_share;  // how far the fall of a request's tiles makes stream-K's slowest share lag
  double merge;
  double merged_piece;
  double merged_row;   // that may have been cut
  double merged_byte;  // these three are multiples of a byte's time at the card's bandwidth
  double read_byte;
  double drifted_byte;  // that is read again, once persistent workgroups have drifted apart
  double staged_byte;   // of a pipeline, which is filled before the first step
  double last_round;    // the share of the overlap that its empty seats lose
  double fullest_tile;  // how far it sets the pace of a request's other tiles
  double joined_block;  // of rows, in a wave that has split an item's keys with another
  // Of the Hopper loop.
  double own_products;   // the share of a warpgroup's products that its own softmax waits for
  double ring_latency;   // which its stages share
  double filling_steps;  // that an item takes to fill and to drain the pipeline
  double late_queries;   // of a short item whose three warpgroups have no registers for their queries
};

// benchmarks/cost_model.cpp fits them to benchmarks/cost_model_times.txt.
extern const Rates kFittedRates;

// A fit of fewer terms to an H100's times, which charges a step's instructions as such, as the emulator's counts do.
// kFittedRates put most of a step down to latency, which would hide what those counts tell apart.
extern const Rates kAmdRates;

}  // namespace segattn
