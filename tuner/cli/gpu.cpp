#include "tuner/cli/gpu.hpp"

#include "runtime/driver/discover.hpp"
#include "runtime/support/failure.hpp"

namespace segattn::tuner {

DeviceInfo require_gpu(std::string_view arch, int index, std::string_view advice) {
  if (!arch.empty()) arch = require_arch(arch).name;
  if (const auto found = find_device(arch, index)) return *found;
  fail(ErrorCode::unavailable, "this machine has no {}{}GPU (`segattn-tune doctor` shows what it has); {}", arch,
       arch.empty() ? "" : " ", advice);
}

}  // namespace segattn::tuner
