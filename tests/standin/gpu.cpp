#include "tests/standin/gpu.hpp"

#include <elf.h>

#include <cstdlib>
#include <cstring>
#include <utility>

#include "runtime/compile/digest.hpp"
#include "runtime/support/environment.hpp"
#include "runtime/support/failure.hpp"

namespace segattn::standin {
namespace {

// As in HIP, the image's own header says how long it is.
std::string_view whole_file(const void* image) {
  require(image != nullptr, invalid_value, "the image is null");
  require(std::strncmp(static_cast<const char*>(image), ELFMAG, SELFMAG) == 0, invalid_image, "it is no ELF file");
  Elf64_Ehdr header;
  std::memcpy(&header, image, sizeof header);
  return {static_cast<const char*>(image), header.e_shoff + (std::size_t{header.e_shnum} * header.e_shentsize)};
}

// The first value of `key` in the MessagePack metadata, which is below 2^16 for the keys that are asked for.
unsigned metadata_number(std::string_view file, std::string_view key) {
  const std::size_t found = file.find(static_cast<char>(0xa0 + key.size()) + std::string(key));
  require(found != std::string_view::npos, invalid_image, "its metadata are incomplete");
  const auto byte = [&](std::size_t index) {
    return static_cast<std::uint8_t>(file.at(found + 1 + key.size() + index));
  };
  if (byte(0) == 0xcd) return (byte(1) * 256U) + byte(2);
  return byte(0) == 0xcc ? byte(1) : byte(0);
}

std::string fault_for(const Module& module) {
  const std::string fault = environment_variable("SEGATTN_STANDIN_FAULT").value_or("");
  const std::size_t colon = fault.find(':');
  if (colon != std::string::npos && fault.substr(colon + 1) != module.digest) return "";
  return fault.substr(0, colon);
}

}  // namespace

Gpu::Gpu(std::string_view description)
    : integrated_(description.starts_with('+')), arch_(description.substr(integrated_ ? 1 : 0)) {
  const Arch* arch = find_arch(arch_);
  if (arch != nullptr && emulator::can_emulate(*arch)) emulated_ = std::make_unique<emulator::EmulatedDevice>(*arch);
}

hip::DeviceProperties Gpu::properties() const {
  const Arch* arch = find_arch(arch_);
  hip::DeviceProperties found{};
  const std::string name = fmt::format("stand-in for {} (emulated)", arch_.substr(0, arch_.find(':')));
  environment_variable("SEGATTN_STANDIN_NAME").value_or(name).copy(found.name.data(), 255);
  arch_.copy(found.arch.data(), 255);
  found.total_memory = kMemoryBytes;
  found.multiprocessors = arch != nullptr ? arch->compute_units / arch->cus_per_multiprocessor : 1;
  found.integrated = integrated_ ? 1 : 0;
  return found;
}

emulator::EmulatedDevice& Gpu::emulated() {
  require(emulated_ != nullptr, not_supported, "the emulator cannot play this GPU");
  if (fault_) throw Refusal(illegal_address, *fault_);
  return *emulated_;
}

void* Gpu::allocate(std::size_t bytes) {
  if (bytes == 0) return nullptr;
  require(bytes <= free_bytes_, out_of_memory, "out of memory");
  void* memory = emulated().allocate(bytes);
  allocations_[static_cast<const std::byte*>(memory)] = bytes;
  free_bytes_ -= bytes;
  return memory;
}

void Gpu::release(void* memory) {
  const auto found = allocations_.find(static_cast<const std::byte*>(memory));
  require(found != allocations_.end(), invalid_value, "the pointer is no allocation of the current GPU");
  finish();
  emulated().release(memory);
  free_bytes_ += found->second;
  allocations_.erase(found);
}

void Gpu::require_memory(const void* first, std::size_t bytes) const {
  auto found = allocations_.upper_bound(static_cast<const std::byte*>(first));
  require(found != allocations_.begin(), invalid_value, "the memory is not the current GPU's");
  --found;
  const auto offset = reinterpret_cast<std::uintptr_t>(first) - reinterpret_cast<std::uintptr_t>(found->first);
  require(bytes <= found->second && offset <= found->second - bytes, invalid_value, "it passes an allocation's end");
}

Module Gpu::load(const void* image) {
  const std::string_view file = whole_file(image);
  require(emulated_ != nullptr, no_binary_for_gpu, "the code object is for another arch");
  try {
    return {.kernel = emulated().load({.bytes = std::string(file)}, 0),
            .digest = digest({&file, 1}),
            .argument_bytes = metadata_number(file, ".size"),
            .max_threads = metadata_number(file, ".max_flat_workgroup_size")};
  } catch (const Failure& failure) {
    throw Refusal(no_binary_for_gpu, failure.what());
  }
}

Command Gpu::launch_command(const Module& module, KernelCall call) {
  emulated();
  require(call.workgroups > 0 && call.threads > 0 && call.threads <= 1024, invalid_value, "an empty or oversized grid");
  require(std::uint64_t{call.workgroups} * call.threads <= UINT32_MAX, invalid_value, "2^32 threads or more");
  require(call.dynamic_shared_bytes <= 64 << 10, invalid_value, "too much LDS");
  require(call.threads <= module.max_threads, launch_failure, "more threads than the kernel's launch bounds");
  require(call.argument.size() == module.argument_bytes, invalid_value, "the argument has the wrong size");

  const std::string fault = fault_for(module);
  require(fault != "refuse", launch_failure, "the launch failed, as SEGATTN_STANDIN_FAULT asks");
  if (fault == "abort") return [] { std::abort(); };
  if (fault == "crash") {
    return [] { fail(ErrorCode::device_failed, "the kernel faulted, as SEGATTN_STANDIN_FAULT asks"); };
  }
  require(fault.empty() || fault == "half" || fault == "none", invalid_value, "SEGATTN_STANDIN_FAULT is not known");
  if (!fault.empty()) call.workgroups = fault == "half" ? call.workgroups / 2 : 0;

  return [this, call, loaded = std::weak_ptr(module.kernel),
          argument = std::vector(call.argument.begin(), call.argument.end())]() mutable {
    const auto kernel = loaded.lock();
    if (!kernel) fail(ErrorCode::device_failed, "the kernel's module was unloaded before it ran");
    call.argument = argument;
    if (call.workgroups > 0) emulated_->launch(*kernel, call, nullptr);
  };
}

void Gpu::finish() {
  try {
    for (const Command& command : std::exchange(queue_, {})) command();
  } catch (const Failure& failure) {
    fault_ = failure.what();
  }
  if (fault_) throw Refusal(illegal_address, *fault_);
}

double Gpu::nanoseconds() const {
  if (!emulated_) return 0;
  const emulator::Counts& counts = emulated_->counts();
  // Not rounded, so that equal work takes equal time whatever ran before it.
  return static_cast<double>((2000 * counts.launches) + counts.instructions + (15 * counts.matrix)) +
         (static_cast<double>(counts.global.bytes_read + counts.global.bytes_written) / 64);
}

}  // namespace segattn::standin
