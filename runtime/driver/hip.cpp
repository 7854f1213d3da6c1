#include <algorithm>

#include "runtime/driver/driver.hpp"
#include "runtime/loader/libraries.hpp"
#include "runtime/support/failure.hpp"

namespace segattn {
namespace {

std::string text_of(const std::array<char, 256>& field) { return {field.begin(), std::ranges::find(field, '\0')}; }

// HIP counts the WGPs of RDNA, whose archs are those with four digits.
int cus_per_multiprocessor(std::string_view name) {
  if (const Arch* arch = find_arch(name)) return arch->cus_per_multiprocessor;
  return name.size() == std::string_view("gfx1030").size() ? 2 : 1;
}

// HIP has its names from libdrm's list, and every card that the list lacks gets the same one, or none. Times are kept
// by the name, so it must tell such cards apart. An integrated GPU's memory is a setting, and tells nothing.
std::string telling_name(const DeviceInfo& info) {
  if (!info.name.empty() && info.name != "AMD Radeon Graphics") return info.name;
  const std::string memory = fmt::format(", {:.0f} GiB", static_cast<double>(info.memory_bytes) / (1U << 30U));
  return fmt::format("AMD {} ({} CUs{})", info.arch, info.compute_units, info.integrated ? "" : memory);
}

class Hip final : public Driver {
 public:
  explicit Hip(const SharedLibrary& library) : Driver(library, Vendor::amd) {
#define SEGATTN_BIND(member, name, ...) library.bind(member##_, #name);
    SEGATTN_HIP_ENTRY_POINTS(SEGATTN_BIND)
#undef SEGATTN_BIND
    initialize();
  }

  [[nodiscard]] DeviceInfo describe(int index) const override {
    hip::DeviceProperties found{};
    check(properties_(&found, index), "read a GPU's properties");
    const std::string arch_with_features = text_of(found.arch);
    const std::string arch = arch_with_features.substr(0, arch_with_features.find(':'));
    DeviceInfo info{.index = index,
                    .name = text_of(found.name),
                    .arch = arch,
                    .compute_units = found.multiprocessors * cus_per_multiprocessor(arch),
                    .memory_bytes = found.total_memory,
                    .integrated = found.integrated != 0};
    info.name = telling_name(info);
    return info;
  }

  [[nodiscard]] int current_index() const override {
    int index = 0;
    check(get_device_(&index), "get the current GPU");
    return index;
  }

  [[nodiscard]] Binding retain(int index) const override { return {.device = index}; }
  void release(const Binding& /*binding*/) const noexcept override {}

  int bind(const Binding& wanted, Binding& previous) const noexcept override {
    const int result = get_device_(&previous.device);
    return result != kDriverSuccess || previous == wanted ? result : set_device_(wanted.device);
  }

  // Otherwise an event writes back and empties the caches, and that is timed too.
  [[nodiscard]] unsigned timing_event_flags() const override { return hip::kEventDisableSystemFence; }

  // All of the LDS is open to a launch without asking.
  void allow_shared_bytes(void* /*function*/, std::uint32_t /*dynamic_shared_bytes*/) const override {}

 private:
  [[nodiscard]] std::string explain(int result) const override {
    take_last_error_();  // or the engine's next hipGetLastError would report it a second time
    const char* text = error_string_(result);
    return fmt::format("{} (HIP error {})", text != nullptr ? text : "unknown error", result);
  }

#define SEGATTN_MEMBER(member, name, ...) std::add_pointer_t<__VA_ARGS__> member##_ = nullptr;
  SEGATTN_HIP_ENTRY_POINTS(SEGATTN_MEMBER)
#undef SEGATTN_MEMBER
};

}  // namespace

std::unique_ptr<Driver> open_hip() { return std::make_unique<Hip>(open_library(Library::hip)); }

}  // namespace segattn
