#pragma once

#include <optional>

#include "segattn/layer.hpp"

namespace segattn {

enum class MainLoop {
  portable,  // WMMA, MFMA or mma.sync
  hopper,    // wgmma, fed by a warpgroup that only loads
  dot,       // packed dot products, for GPUs with no matrix unit
};

enum class Schedule {
  segments,  // each row tile's keys are cut into a fixed number of segments
  balanced,  // stream-K: the device deals equal shares of key tiles to the workgroups
  shared,    // the same for short queries, which read the prefixes that they share together; see Layer::shared_prefixes
};

// What is compiled into a variant.
struct Knobs {
  MainLoop loop = MainLoop::portable;
  Schedule schedule = Schedule::segments;
  int tile_rows = 16;    // (query, head) pairs in a tile
  int tile_keys = 64;    // keys in one step of the main loop
  int waves = 4;         // that compute
  int key_split = 1;     // waves that share a tile's keys between them
  int column_split = 1;  // waves that share V's columns between them
  int dim_split = 1;     // 1, or column_split if those waves share out the first product's dims too
  int stages = 2;        // key tiles in the pipeline
  int occupancy = 1;     // waves on each SIMD that the compiler must leave registers for

  bool operator==(const Knobs&) const = default;
};

struct Launch {
  Knobs knobs{};
  int segments = 1;           // for Schedule::segments
  int workgroups_per_cu = 0;  // workgroups loop over the work; 0, for Schedule::segments, starts one for each item

  bool operator==(const Launch&) const = default;
};

struct Config {
  Launch main{};
  // In a mixed batch, takes from `main` the requests whose rows fit into one of its tiles.
  std::optional<Launch> short_queries{};

  bool operator==(const Config&) const = default;
};

enum class Source { measured, estimated, heuristic };

struct Choice {
  // `measured` only for the very config that its row was timed with. One that was adapted to the shape is `estimated`.
  Source source = Source::heuristic;
  Config config{};
  // The row that served, unless the source is the heuristic.
  int table = -1;     // an index into Report::tables
  int line = 0;       // of the table's JSONL file, from 1; in a generated header, the row's index plus 1
  Shape row_shape{};  // what it was tuned for
};

}  // namespace segattn
