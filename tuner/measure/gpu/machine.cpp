#include "tuner/measure/gpu/machine.hpp"

#include <algorithm>
#include <charconv>

#include "runtime/compile/compiler.hpp"
#include "runtime/dispatch/variant.hpp"
#include "runtime/driver/discover.hpp"
#include "tuner/emulator/emulated_device.hpp"
#include "tuner/support/message.hpp"
#include "tuner/support/worker.hpp"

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
          .open_device = [gpu] { return open_device(gpu); },
          .index = gpu.index};
}

Machine with_compiler(Machine machine) {
  machine.setup.compiler = compiler_identity(machine.setup.arch->vendor);
  machine.setup.source_hash = kernel_source_hash();
  return machine;
}

std::vector<int> parse_indices(std::string_view list) {
  std::vector<int> indices;
  for (std::size_t from = 0; from <= list.size();) {
    const std::string_view digits = list.substr(from, list.find(',', from) - from);
    int index = -1;
    const bool whole =
        std::from_chars(digits.data(), digits.data() + digits.size(), index).ptr == digits.data() + digits.size();
    if (!whole || index < 0 || std::ranges::count(indices, index) > 0) {
      fail(ErrorCode::invalid_argument, "'{}' names no GPUs; write all, or distinct indices such as 0,2", list);
    }
    indices.push_back(index);
    from += digits.size() + 1;
  }
  return indices;
}

std::vector<int> indices_of_kind(const Setup& setup) {
  return parse_indices(ask_worker("list the GPUs", [&] {
    std::string list;
    for (const DeviceInfo& gpu : list_devices(setup.arch->vendor)) {
      if (gpu.name != setup.device || gpu.compute_units != setup.compute_units) continue;
      list += fmt::format("{}{}", list.empty() ? "" : ",", gpu.index);
    }
    return list;
  }));
}

}  // namespace

std::string compiler_identity(Vendor vendor) {
  return ask_worker("open the compiler", [&] { return open_compiler(vendor)->identity(); });
}

Machine find_machine(std::string_view arch, int device, bool require_device) {
  if (!arch.empty()) arch = require_arch(arch).name;
  const std::optional<DeviceInfo> gpu = look_for_device(arch, device);
  return with_compiler(gpu ? machine_with(*gpu) : machine_without_gpu(arch, require_device));
}

std::optional<Machine> find_gpu_machine(const Arch& arch) {
  const std::optional<DeviceInfo> gpu = look_for_device(arch.name, -1);
  return gpu ? std::optional(with_compiler(machine_with(*gpu))) : std::nullopt;
}

std::vector<Machine> find_machines(std::string_view arch, std::string_view devices) {
  std::vector<int> indices = devices == "all" ? std::vector<int>() : parse_indices(devices);
  const Machine first = find_machine(arch, indices.empty() ? -1 : indices.front(), true);
  if (indices.empty()) indices = indices_of_kind(first.setup);
  std::vector<Machine> machines;
  for (const int index : indices) {
    const Machine& machine = machines.emplace_back(find_machine(first.setup.arch->name, index, true));
    if (machine.setup.device == first.setup.device && machine.setup.compute_units == first.setup.compute_units)
      continue;
    fail(ErrorCode::invalid_argument,
         "GPU {} is a {} and GPU {} a {}, whose times cannot be mixed; tune each kind by itself", first.index,
         first.setup.device, index, machine.setup.device);
  }
  return machines;
}

DeviceInfo require_gpu(std::string_view arch, int index, std::string_view advice) {
  if (!arch.empty()) arch = require_arch(arch).name;
  if (const auto found = find_device(arch, index)) return *found;
  fail(ErrorCode::unavailable, "this machine has no {}{}GPU (`segattn-tune doctor` shows what it has); {}", arch,
       arch.empty() ? "" : " ", advice);
}

}  // namespace segattn::tuner
