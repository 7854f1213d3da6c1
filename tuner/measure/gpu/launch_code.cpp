#include "tuner/measure/gpu/launch_code.hpp"

namespace segattn::tuner {

std::string launch_code_hash() {
  return
#include "launch_code.inc"
      ;
}

}  // namespace segattn::tuner
