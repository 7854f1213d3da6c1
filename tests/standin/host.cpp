#include "tests/standin/host.hpp"

#include <sstream>

#include "runtime/support/environment.hpp"

namespace segattn::standin {
namespace {

[[noreturn]] void spoil(Capture& capture, const char* complaint) {
  capture.invalidated = true;
  throw Refusal(capture_unsupported, complaint);
}

}  // namespace

Host::Host() {
  std::istringstream list(
      environment_variable("SEGATTN_STANDIN_GPUS").value_or("+gfx1036,gfx1200,gfx1201:sramecc-:xnack-,gfx1030"));
  for (std::string description; std::getline(list, description, ',');) {
    if (!description.empty()) gpus.emplace_back(description);
  }
}

Gpu& Host::gpu(int index) {
  require(!gpus.empty(), no_device, "the host has no GPU");
  require(index >= 0 && std::cmp_less(index, gpus.size()), invalid_device, "there is no such GPU");
  return gpus[index];
}

void Host::submit(Gpu& gpu, void* stream, Command command) {
  if (stream == nullptr) {
    for (auto& [handle, owned] : streams) {
      auto& [owner, other] = owned;
      if (owner == &gpu && other.blocking && other.capture) spoil(*other.capture, "the null stream during a capture");
    }
  } else if (auto& capture = streams.get(gpu, stream).capture) {
    require(!capture->invalidated, capture_invalidated, "the capture was spoilt");
    capture->commands.push_back(std::move(command));
    return;
  }
  gpu.enqueue(std::move(command));
}

void Host::forbid_capture(int threads_mode) {
  if (threads_mode == kCaptureRelaxed) return;
  for (auto& [handle, owned] : streams) {
    auto& capture = owned.second.capture;
    if (!capture || capture->mode == kCaptureRelaxed) continue;
    if (capture->mode == kCaptureGlobal || capture->thread == std::this_thread::get_id()) {
      spoil(*capture, "the call is not allowed during a capture");
    }
  }
}

}  // namespace segattn::standin
