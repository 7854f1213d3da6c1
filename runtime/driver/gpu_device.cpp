// A Device over HIP or CUDA.
#include <utility>

#include "runtime/compile/sgpr_guard.hpp"
#include "runtime/driver/context.hpp"
#include "runtime/support/failure.hpp"

namespace segattn {
namespace {

struct GpuKernel final : Kernel {
  explicit GpuKernel(const Context& context) : loaded(context, context.api().unload_module) {}

  std::string image;  // HIP may read a module's image as late as its first launch
  DriverObject loaded;
  void* function = nullptr;
};

// While it lives, the calling thread may load modules without spoiling a graph's capture.
class RelaxedCapture {
 public:
  explicit RelaxedCapture(const Driver& driver) : driver_(&driver) {
    driver.check(driver.api().exchange_capture_mode(&mode_), "relax the thread's capture mode");
  }
  RelaxedCapture(const RelaxedCapture&) = delete;
  RelaxedCapture& operator=(const RelaxedCapture&) = delete;
  ~RelaxedCapture() { driver_->api().exchange_capture_mode(&mode_); }

 private:
  const Driver* driver_;
  int mode_ = kCaptureRelaxed;
};

class GpuDevice final : public Device {
 public:
  GpuDevice(std::unique_ptr<Driver> driver, int index)
      : info_(driver->describe(index)), context_(std::move(driver), index) {}

  [[nodiscard]] const DeviceInfo& info() const override { return info_; }

  void* allocate(std::size_t bytes) override {
    void* memory = nullptr;
    if (bytes == 0) return memory;
    const Current current(context_);
    const int result = api().allocate(&memory, bytes);
    if (result != kDriverSuccess) driver().report(result, fmt::format("allocate {} bytes on {}", bytes, info_.name));
    return memory;
  }

  void release(void* memory) noexcept override { context_.destroy(api().release, memory); }

  void upload(void* to, const void* from, std::size_t bytes) override {
    transfer(api().upload, to, from, bytes, "copy to the GPU");
  }
  void download(void* to, const void* from, std::size_t bytes) override {
    transfer(api().download, to, from, bytes, "copy from the GPU");
  }
  void copy(void* to, const void* from, std::size_t bytes) override {
    transfer(api().copy, to, from, bytes, "copy on the GPU");
  }
  void fill(void* to, std::uint8_t value, std::size_t bytes) override {
    transfer(api().fill, to, value, bytes, "fill GPU memory");
  }

  std::unique_ptr<Kernel> load(const CodeObject& code, std::uint32_t dynamic_shared_bytes) override {
    if (is_unguarded(info_.arch, code.bytes)) fail(ErrorCode::unavailable, "a code object {}", kUnguarded);
    const Current current(context_);
    const RelaxedCapture relaxed(driver());
    auto kernel = std::make_unique<GpuKernel>(context_);
    kernel->image = code.bytes;
    driver().check(api().load_module(kernel->loaded.out(), kernel->image.data()), "load a code object");
    driver().check(api().get_function(&kernel->function, kernel->loaded.get(), kEntryPoint), "find its kernel");
    driver().allow_shared_bytes(kernel->function, dynamic_shared_bytes);
    return kernel;
  }

  void launch(const Kernel& kernel, const KernelCall& call, Stream stream) override {
    // NOLINTBEGIN(cppcoreguidelines-pro-type-*): the kernel is this device's, and the drivers only read the argument
    void* function = static_cast<const GpuKernel&>(kernel).function;
    void* argument = const_cast<std::byte*>(call.argument.data());
    // NOLINTEND(cppcoreguidelines-pro-type-*)
    const Current current(context_);
    if (const int result = driver().launch(function, call, &argument, stream); result != kDriverSuccess) {
      driver().report(result, fmt::format("launch {} workgroups of {} threads with {} bytes of dynamic shared memory",
                                          call.workgroups, call.threads, call.dynamic_shared_bytes));
    }
  }

  bool map_tensor(const TiledTensor& tensor, void* map) const override {
    const Current current(context_);
    return driver().map_tensor(tensor, map);
  }

  void synchronize() override {
    const Current current(context_);
    driver().check(api().synchronize(), "finish the launches");
  }

  std::unique_ptr<Graph> capture(const std::function<void(Stream)>& enqueue) override {
    return capture_graph(context_, enqueue);
  }

  std::optional<std::uint64_t> capture_of(Stream stream) override {
    if (stream == nullptr) return std::nullopt;  // it cannot be captured, and older HIP refuses the question
    const Current current(context_);
    int status = 0;
    unsigned long long id = 0;
    driver().check(api().capture_info(stream, &status, &id), "ask whether the stream is being captured");
    return status == kCaptureActive ? std::optional<std::uint64_t>(id) : std::nullopt;
  }

  void call_host(const HostCall& call, Stream stream) override {
    const Current current(context_);
    driver().check(api().launch_host_function(stream, call.function, call.data), "add a host call to the stream");
  }

 private:
  [[nodiscard]] const Driver& driver() const { return context_.driver(); }
  [[nodiscard]] const DriverApi& api() const { return context_.api(); }

  // The drivers' copies and fills may return before the GPU has done them.
  template <class From>
  void transfer(int (*call)(void*, From, std::size_t), void* to, From from, std::size_t bytes,
                std::string_view action) {
    if (bytes == 0) return;
    const Current current(context_);
    driver().check(call(to, from, bytes), action);
    driver().check(api().synchronize(), action);
  }

  DeviceInfo info_;
  Context context_;
};

}  // namespace

std::unique_ptr<Device> open_gpu(std::unique_ptr<Driver> driver, int index) {
  if (const int count = driver->device_count(); index < 0 || index >= count) {
    fail(ErrorCode::unavailable, "there is no GPU {}: the driver counts {}, from 0", index, count);
  }
  return std::make_unique<GpuDevice>(std::move(driver), index);
}

}  // namespace segattn
