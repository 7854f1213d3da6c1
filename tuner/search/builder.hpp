#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "runtime/dispatch/variant.hpp"
#include "tuner/search/trial.hpp"
#include "tuner/workers/pool.hpp"

namespace segattn::tuner {

enum class Emulate { no, yes };

// Workers that compile variants of one vendor into the disk cache. Their requests are packed variants.
WorkerPool make_builders(Emulate emulate, std::size_t workers);
Build build_from(const Reply& reply);

// Uses them on all cores, and passes on each result with its index.
void build_variants(std::span<const Variant> variants, Emulate emulate, const Budget& budget,
                    const std::function<void(std::size_t, const Build&)>& on_built);

// Of a reply that is no answer. Fails if the fault lies with the machine and not with the candidate.
Outcome outcome_of(const Reply& reply);

}  // namespace segattn::tuner
