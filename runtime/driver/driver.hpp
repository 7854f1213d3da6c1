#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>

#include "runtime/driver/device.hpp"
#include "runtime/driver/entry_points.hpp"
#include "runtime/loader/shared_library.hpp"
#include "runtime/support/arch.hpp"

namespace segattn {

// The calls that HIP and CUDA share.
struct DriverApi {
  DriverApi(const SharedLibrary& library, Vendor vendor);

#define SEGATTN_MEMBER(member, hip, cuda, ...) std::add_pointer_t<__VA_ARGS__> member = nullptr;
  SEGATTN_DRIVER_ENTRY_POINTS(SEGATTN_MEMBER)
#undef SEGATTN_MEMBER
};

// What a thread's calls go to: a device in HIP, a context in CUDA.
struct Binding {
  int device = 0;
  void* context = nullptr;

  bool operator==(const Binding&) const = default;
};

// An initialized HIP or CUDA. The virtual functions are all that differs between them.
class Driver {
 public:
  Driver(const SharedLibrary& library, Vendor vendor) : api_(library, vendor) {}
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;
  virtual ~Driver() = default;

  [[nodiscard]] const DriverApi& api() const { return api_; }
  [[nodiscard]] int device_count() const;

  // Fails with ErrorCode::device_failed: "cannot `action`: the driver's reason".
  void check(int result, std::string_view action) const {
    if (result != kDriverSuccess) report(result, action);
  }
  [[noreturn]] void report(int result, std::string_view action) const;

  [[nodiscard]] virtual DeviceInfo describe(int index) const = 0;
  [[nodiscard]] virtual int current_index() const = 0;

  [[nodiscard]] virtual Binding retain(int index) const = 0;
  virtual void release(const Binding& binding) const noexcept = 0;
  // Binds the calling thread, unless it is bound so already. Returns the driver's result.
  virtual int bind(const Binding& wanted, Binding& previous) const noexcept = 0;

  // For events that only take times.
  [[nodiscard]] virtual unsigned timing_event_flags() const { return 0; }

  virtual void allow_shared_bytes(void* function, std::uint32_t dynamic_shared_bytes) const = 0;
  // Returns the driver's result.
  virtual int launch(void* function, const KernelCall& call, void** arguments, Stream stream) const;
  virtual bool map_tensor(const TiledTensor& /*tensor*/, void* /*map*/) const { return false; }

 protected:
  // Fails with ErrorCode::unavailable, as it does on a host without a GPU.
  void initialize() const;

 private:
  [[nodiscard]] virtual std::string explain(int result) const = 0;

  DriverApi api_;
};

// These fail with ErrorCode::unavailable and the reason.
std::unique_ptr<Driver> open_hip();
std::unique_ptr<Driver> open_cuda();
inline std::unique_ptr<Driver> open_driver(Vendor vendor) { return vendor == Vendor::amd ? open_hip() : open_cuda(); }

// Fails if the driver has no GPU at `index`.
std::unique_ptr<Device> open_gpu(std::unique_ptr<Driver> driver, int index);

}  // namespace segattn
