#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "segattn/config.hpp"
#include "segattn/layer.hpp"

namespace segattn {

// The newest version of a table's two forms, JSONL and header, that this release knows.
inline constexpr int kTableVersion = 1;

// The winner of one cell.
struct Row {
  Layer layer{};
  Shape shape{};
  Source source = Source::estimated;
  int compute_units = 0;  // of the device that it was tuned for
  Config config{};
  std::uint64_t source_hash = 0;  // of the kernel source that it was tuned for
  // On one SM or WGP, of `main` and of `short_queries` as they were compiled for tuning; 0 if that is not known.
  std::array<int, 2> resident_workgroups{};
  // Of the same launches' machine code, and of the name of its compiler. The row is stale if that compiler now makes
  // other code. Where they are 0, it is stale if the library has other kernel source.
  std::array<std::uint64_t, 2> code_digests{};
  std::uint64_t compiler_hash = 0;
};

// What a generated header defines.
struct Table {
  std::string_view arch{};
  std::span<const Row> rows{};
  int version = 1;
};

}  // namespace segattn
