#include <algorithm>

#include "runtime/driver/driver.hpp"
#include "runtime/loader/libraries.hpp"
#include "runtime/support/failure.hpp"

namespace segattn {
namespace {

// Works in each device's primary context, which is the one that the CUDA runtime and PyTorch use.
class Cuda final : public Driver {
 public:
  explicit Cuda(const SharedLibrary& library) : Driver(library, Vendor::nvidia) {
#define SEGATTN_BIND(member, name, ...) library.bind(member##_, #name);
    SEGATTN_CUDA_ENTRY_POINTS(SEGATTN_BIND)
#undef SEGATTN_BIND
    initialize();
  }

  [[nodiscard]] DeviceInfo describe(int index) const override {
    const int device = device_at(index);
    const auto attribute = [&](int which) {
      int value = 0;
      check(device_attribute_(&value, which, device), "read a GPU's attribute");
      return value;
    };
    std::array<char, 256> name{};
    check(device_name_(name.data(), static_cast<int>(name.size()) - 1, device), "read a GPU's name");
    std::size_t memory_bytes = 0;
    check(device_memory_(&memory_bytes, device), "read a GPU's memory size");
    return {.index = index,
            .name = name.data(),
            .arch = fmt::format("sm_{}{}", attribute(cuda::kCapabilityMajor), attribute(cuda::kCapabilityMinor)),
            .compute_units = attribute(cuda::kMultiprocessorCount),
            .memory_bytes = memory_bytes,
            .integrated = attribute(cuda::kIntegrated) != 0};
  }

  [[nodiscard]] int current_index() const override {
    void* context = nullptr;
    check(get_context_(&context), "get the current context");
    if (context == nullptr) return 0;  // as the CUDA runtime has it
    int device = 0;
    check(context_device_(&device), "get the current GPU");
    int index = 0;
    while (device_at(index) != device) ++index;
    return index;
  }

  [[nodiscard]] Binding retain(int index) const override {
    Binding binding{.device = device_at(index)};
    check(retain_context_(&binding.context, binding.device), "retain the primary context");
    return binding;
  }

  void release(const Binding& binding) const noexcept override { release_context_(binding.device); }

  int bind(const Binding& wanted, Binding& previous) const noexcept override {
    previous.device = wanted.device;
    const int result = get_context_(&previous.context);
    return result != kDriverSuccess || previous == wanted ? result : set_context_(wanted.context);
  }

  void allow_shared_bytes(void* function, std::uint32_t dynamic_shared_bytes) const override {
    if (dynamic_shared_bytes > 0) {
      check(set_function_attribute_(function, cuda::kMaxDynamicSharedBytes, static_cast<int>(dynamic_shared_bytes)),
            fmt::format("give a kernel {} bytes of shared memory", dynamic_shared_bytes));
    }
    // Occupancy is worked out for the largest carve-out, and an SM must drain before it changes to another.
    check(set_function_attribute_(function, cuda::kPreferredSharedCarveout, cuda::kCarveoutMaxShared),
          "set a kernel's shared memory carve-out");
  }

  int launch(void* function, const KernelCall& call, void** arguments, Stream stream) const override {
    if (!call.dependent) return Driver::launch(function, call, arguments, stream);
    cuda::LaunchAttribute overlap{.id = cuda::kProgrammaticStreamSerialization, .value = {1}};
    const cuda::LaunchConfig config{.grid = {call.workgroups, 1, 1},
                                    .block = {call.threads, 1, 1},
                                    .shared_bytes = call.dynamic_shared_bytes,
                                    .stream = stream,
                                    .attributes = &overlap,
                                    .attribute_count = 1};
    return launch_with_attributes_(&config, function, arguments, nullptr);
  }

  bool map_tensor(const TiledTensor& tensor, void* map) const override {
    // The driver would refuse these too, but a caller's compute-sanitizer counts that as an error.
    const auto is_unfit = [](std::uint64_t stride) { return stride % 16 != 0 || stride >> 40U != 0; };
    if (reinterpret_cast<std::uintptr_t>(tensor.data) % 16 != 0 || std::ranges::any_of(tensor.strides, is_unfit))
      return false;
    constexpr std::array<std::uint32_t, 4> kSteps{1, 1, 1, 1};
    void* data = const_cast<void*>(tensor.data);  // NOLINT(cppcoreguidelines-pro-type-const-cast): it is only noted
    const int swizzle = tensor.swizzled ? cuda::kTensorSwizzle128 : 0;
    return encode_tensor_map_(map, cuda::kTensorOf16Bits, 4, data, tensor.sizes.data(), tensor.strides.data(),
                              tensor.box.data(), kSteps.data(), 0, swizzle, cuda::kTensorPromotion128,
                              0) == kDriverSuccess;
  }

 private:
  [[nodiscard]] int device_at(int index) const {
    int device = 0;
    check(get_device_(&device, index), "find a GPU");
    return device;
  }

  [[nodiscard]] std::string explain(int result) const override {
    const char* text = nullptr;
    error_string_(result, &text);
    return fmt::format("{} (CUDA error {})", text != nullptr ? text : "unknown error", result);
  }

#define SEGATTN_MEMBER(member, name, ...) std::add_pointer_t<__VA_ARGS__> member##_ = nullptr;
  SEGATTN_CUDA_ENTRY_POINTS(SEGATTN_MEMBER)
#undef SEGATTN_MEMBER
};

}  // namespace

std::unique_ptr<Driver> open_cuda() { return std::make_unique<Cuda>(open_library(Library::cuda)); }

}  // namespace segattn
