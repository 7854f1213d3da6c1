#pragma once

namespace segattn::tuner {

// Returns 1 if a GPU of a known arch lacks its compiler, or if there is no compiler at all.
int run_doctor();

}  // namespace segattn::tuner
