#pragma once

#include <string>
#include <vector>

#include "runtime/dispatch/built_variants.hpp"
#include "runtime/dispatch/chooser.hpp"

namespace segattn {

// Why the caller's tables, or some of their rows for this layer, are unused or stale. `chooser` is of the same tables
// and target. Each note begins with a table's name. Rows with digests of their code are compared with `built`.
std::vector<std::string> table_notes(const TableSet& tables, const Chooser& chooser, const Target& target,
                                     const Shape& limits, const BuiltVariants* built = nullptr);

}  // namespace segattn
