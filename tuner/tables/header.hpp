#pragma once

#include <string>
#include <vector>

#include "tuner/store/tuned_row.hpp"

namespace segattn::tuner {

// C++ that defines segattn::tables::ARCH. It depends on its arguments alone.
std::string table_to_header(const Arch& arch, const std::vector<TunedRow>& rows);

}  // namespace segattn::tuner
