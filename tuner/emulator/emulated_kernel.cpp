#include "tuner/emulator/emulated_kernel.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "runtime/support/arithmetic.hpp"
#include "runtime/support/failure.hpp"
#include "tuner/emulator/disassembler.hpp"
#include "tuner/emulator/sgpr_hazards.hpp"
#include "tuner/emulator/workgroup.hpp"

namespace segattn::emulator {
namespace {

constexpr U32 kMaxThreads = 1024;

// Bits of the descriptor's properties. All but the last ask for user registers, in this order.
constexpr U16 kScratchBuffer = 1 << 0;
constexpr U16 kDispatchPointer = 1 << 1;
constexpr U16 kArgumentPointer = 1 << 3;
constexpr U16 kDispatchId = 1 << 4;
constexpr U16 kFlatScratch = 1 << 5;
constexpr U16 kWave32 = 1 << 10;

// Round to nearest, keep subnormals, and let fp16 overflow to infinity.
constexpr U32 kFloatModeBits = 0xffU << 12 | 1U << 26;
constexpr U32 kFloatMode = 0xf0U << 12;
// Before gfx12, also clamp a NaN to 0 and heed signalling NaNs.
constexpr U32 kClampAndIeee = 1U << 21 | 1U << 23;

// What follows a kernel's own arguments, from code object version 5 on.
struct HiddenArguments {
  std::array<U32, 3> workgroups{};
  std::array<U16, 3> threads{};
  std::array<U16, 23> remainders_and_offsets{};
  U16 dimensions = 1;
  std::array<U16, 27> unused{};
  U32 dynamic_lds_bytes = 0;
  std::array<U32, 33> more_unused{};
};
static_assert(sizeof(HiddenArguments) == 256 && offsetof(HiddenArguments, dynamic_lds_bytes) == 120);

// The start of hsa_kernel_dispatch_packet_t.
struct DispatchPacket {
  std::array<U16, 2> header{};
  std::array<U16, 4> threads{};
  std::array<U32, 3> work_items{};
  U32 scratch_bytes = 0;
  U32 lds_bytes = 0;
};

void check_modes(Generation generation, const KernelDescriptor& descriptor) {
  constexpr U16 kKnown = kScratchBuffer | kDispatchPointer | kArgumentPointer | kDispatchId | kFlatScratch;
  if ((descriptor.properties & ~kKnown) != (is_cdna(generation) ? 0 : kWave32) || descriptor.preloaded_arguments != 0) {
    fail(ErrorCode::unsupported,
         "emulator: the kernel's properties {:#x} ask for wave64 on RDNA, a queue, a dynamic stack or preloaded "
         "arguments",
         descriptor.properties);
  }
  const U32 older = generation == Generation::rdna4 ? 0 : kClampAndIeee;
  if ((descriptor.rsrc1 & (kFloatModeBits | older)) != (kFloatMode | older)) {
    fail(ErrorCode::unsupported,
         "emulator: the kernel flushes subnormals, or has another float mode that is not known");
  }
}

}  // namespace

EmulatedKernel::EmulatedKernel(const Arch& arch, Memory& memory, std::string_view code_object)
    : arch_(&arch),
      generation_(generation_of(arch)),
      memory_(&memory),
      image_(load_image(code_object, arch.name, kEntryPoint)),
      code_(memory, image_.bytes.size()) {
  check_modes(generation_, image_.descriptor);
  code_.write(0, image_.bytes.data(), image_.bytes.size());
  std::vector<Line> lines;
  for (const Extent& function : image_.functions) {
    const std::string_view code = std::string_view(image_.bytes).substr(function.address, function.size);
    std::ranges::move(disassemble(arch.name, code, function.address), std::back_inserter(lines));
  }
  program_ = decode_program(generation_, lines);
  if (generation_ == Generation::rdna4) check_sgpr_hazards(program_);
}

void EmulatedKernel::check(const KernelCall& call) const {
  if (call.workgroups == 0 || call.threads == 0 || call.threads > kMaxThreads) {
    fail(ErrorCode::device_failed, "emulator: cannot launch {} workgroups of {} threads", call.workgroups,
         call.threads);
  }
  const U64 lds_bytes = U64{image_.descriptor.lds_bytes} + call.dynamic_shared_bytes;
  if (std::cmp_greater(lds_bytes, arch_->shared_bytes_per_workgroup)) {
    fail(ErrorCode::device_failed, "emulator: the launch needs {} bytes of LDS, and a workgroup gets at most {}",
         lds_bytes, arch_->shared_bytes_per_workgroup);
  }
  const U64 given = call.argument.size();
  const U64 declared = image_.descriptor.argument_bytes;
  if (declared != round_up(given, U64{4}) && declared != round_up(given, U64{8}) + sizeof(HiddenArguments)) {
    fail(ErrorCode::device_failed, "emulator: the launch passes {} bytes of arguments, and the kernel declares {}",
         given, declared);
  }
}

void EmulatedKernel::run(const KernelCall& call, Counts& counts) const {
  check(call);
  const KernelDescriptor& descriptor = image_.descriptor;
  const auto threads = static_cast<U16>(call.threads);
  const U32 lds_bytes = descriptor.lds_bytes + call.dynamic_shared_bytes;

  // The segment is aligned to 16 bytes, so the compiler may widen a load up to there.
  const ScopedAllocation arguments(*memory_, round_up(descriptor.argument_bytes, 16U));
  arguments.write(0, call.argument.data(), call.argument.size());
  if (const U64 offset = round_up(call.argument.size(), U64{8}); descriptor.argument_bytes > offset) {
    const HiddenArguments hidden{.workgroups = {call.workgroups, 1, 1},
                                 .threads = {threads, 1, 1},
                                 .dynamic_lds_bytes = call.dynamic_shared_bytes};
    arguments.write(offset, &hidden, sizeof hidden);
  }
  const DispatchPacket packet{.threads = {threads, 1, 1},
                              .work_items = {call.workgroups * call.threads, 1, 1},
                              .scratch_bytes = descriptor.scratch_bytes,
                              .lds_bytes = lds_bytes};
  const ScopedAllocation dispatch(*memory_, sizeof packet);
  dispatch.write(0, &packet, sizeof packet);

  WorkgroupSetup setup{.generation = generation_,
                       .program = program_,
                       .entry = instruction_at(program_, image_.entry),
                       .code_address = code_.address(),
                       .threads = call.threads,
                       .lds_bytes = lds_bytes,
                       .scratch_bytes = descriptor.scratch_bytes,
                       .rsrc2 = descriptor.rsrc2};
  const auto pass_if = [&](U16 property, U64 value) {
    if ((descriptor.properties & property) == 0) return;
    setup.user_registers.push_back(static_cast<U32>(value));
    setup.user_registers.push_back(static_cast<U32>(value >> 32));
  };
  pass_if(kScratchBuffer, kScratchBase);
  pass_if(kScratchBuffer, 0);  // the resource's size and format
  pass_if(kDispatchPointer, dispatch.address());
  pass_if(kArgumentPointer, arguments.address());
  pass_if(kDispatchId, counts.launches);
  pass_if(kFlatScratch, kScratchBase);

  ++counts.launches;
  Workgroup workgroup(std::move(setup), *memory_, counts);
  for (U32 id = 0; id < call.workgroups; ++id) {
    workgroup.start(id);
    workgroup.run();
  }
}

}  // namespace segattn::emulator
