#include "tuner/search/machine.hpp"

#include "runtime/compile/compiler.hpp"
#include "runtime/dispatch/variant.hpp"
#include "runtime/driver/discover.hpp"
#include "tuner/emulator/emulated_device.hpp"
#include "tuner/workers/message.hpp"
#include "tuner/workers/worker.hpp"

namespace segattn::tuner {
namespace {

std::string ask_worker(std::string_view operation, const std::function<std::string()>& body) {
  constexpr Seconds kLimit{120};
  Worker worker([&](std::string_view /*request*/) { return body(); });
  return answer_or_fail(worker.call("", kLimit, Budget()), operation);
}

std::optional<DeviceInfo> look_for_device(std::string_view arch, int index) {
  const std::string answer = ask_worker("look for a GPU", [&] {
    const std::optional<DeviceInfo> gpu = find_device(arch, index);
    return gpu ? pack(gpu->index, gpu->name, gpu->arch, gpu->compute_units, gpu->memory_bytes, gpu->integrated) : "";
  });
  if (answer.empty()) return std::nullopt;
  DeviceInfo gpu;
  unpack(answer, gpu.index, gpu.name, gpu.arch, gpu.compute_units, gpu.memory_bytes, gpu.integrated);
  return gpu;
}

Machine machine_without_gpu(std::string_view name, bool require_device) {
  if (name.empty()) fail(ErrorCode::invalid_argument, "no GPU was found; --arch gfx1201 makes an estimate without one");
  const Arch& arch = require_arch(name);
  if (require_device) fail(ErrorCode::unavailable, "no {} GPU was found, and --require-device was given", arch.name);
  if (!emulator::can_emulate(arch)) {
    fail(ErrorCode::unavailable, "no {} GPU was found, and its kernels cannot be checked without one", arch.name);
  }
  return {.setup = {.arch = &arch,
                    .source = Source::estimated,
                    .device = fmt::format("cost model of {}", arch.example),
                    .compute_units = arch.compute_units}};
}

Machine machine_with(const DeviceInfo& gpu) {
  return {.setup = {.arch = &require_arch(gpu.arch),
                    .source = Source::measured,
                    .device = gpu.name,
                    .compute_units = gpu.compute_units},
          .memory_bytes = gpu.memory_bytes,
          .open_device = [gpu] { return open_device(gpu); }};
}

}  // namespace

std::string compiler_identity(Vendor vendor) {
  return ask_worker("open the compiler", [&] { return open_compiler(vendor)->identity(); });
}

Machine find_machine(std::string_view arch, int device, bool require_device) {
  if (!arch.empty()) arch = require_arch(arch).name;
  const std::optional<DeviceInfo> gpu = look_for_device(arch, device);
  Machine machine = gpu ? machine_with(*gpu) : machine_without_gpu(arch, require_device);
  machine.setup.compiler = compiler_identity(machine.setup.arch->vendor);
  machine.setup.source_hash = kernel_source_hash();
  return machine;
}

}  // namespace segattn::tuner
