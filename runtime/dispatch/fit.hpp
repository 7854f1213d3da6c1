#pragma once

#include <cstddef>
#include <span>

#include "runtime/dispatch/target.hpp"
#include "segattn/config.hpp"

// The one step between a row's or the selector's config and its launch. Nothing here allocates.
namespace segattn {

inline constexpr std::size_t kMostCandidates = 12;

struct Candidate {
  Config config;
  double octaves = 0;  // how far what is known of it lies from the shape, in doublings of a length
};

struct Fitted {
  std::size_t candidate = 0;
  Config config;
};

// The candidate that the cost model likes best on this shape and device, with the number of split-K segments that
// suits it. To beat a nearer one, it must be ahead by as much as the model may be wrong on this arch.
Fitted fit(const Target& target, const Shape& shape, std::span<const Candidate> candidates);

// Another shape's config, with the segments that suit this one.
Config with_segments(const Target& target, const Shape& shape, Config config);

}  // namespace segattn
