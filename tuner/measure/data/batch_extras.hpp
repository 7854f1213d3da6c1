#pragma once

#include "tuner/measure/data/batch_file.hpp"

namespace segattn::tuner {

// Checks the optional tensors of a batch whose workload is valid, and turns them into what the runtime takes.
void settle_extras(BatchFile& batch);

}  // namespace segattn::tuner
