// A Graph over HIP or CUDA, timed by events.
#include <atomic>
#include <chrono>
#include <thread>

#include "runtime/driver/context.hpp"

namespace segattn {
namespace {

// Holds a stream until the host has queued all that is to be timed. Otherwise the GPU would pass the first event and
// then idle, on the clock, while the host launches the graph.
struct Gate {
  std::atomic<bool> open = true;

  // The driver calls it. It gives up soon, since under a debugger or a sanitizer the host may wait for the stream.
  static void wait(void* gate) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(1);
    while (!static_cast<Gate*>(gate)->open && std::chrono::steady_clock::now() < deadline) std::this_thread::yield();
  }
};

class GpuGraph final : public Graph {
 public:
  GpuGraph(const Context& context, const std::function<void(Stream)>& enqueue)
      : context_(&context),
        stream_(context, api().destroy_stream),
        start_(context, api().destroy_event),
        stop_(context, api().destroy_event),
        graph_(context, api().destroy_graph),
        instance_(context, api().destroy_instance) {
    const Current current(context);
    check(api().create_stream(stream_.out(), kStreamNonBlocking), "create a stream");
    const unsigned flags = context.driver().timing_event_flags();
    check(api().create_event(start_.out(), flags), "create an event");
    check(api().create_event(stop_.out(), flags), "create an event");
    record(enqueue);
    check(api().instantiate(instance_.out(), graph_.get(), 0), "instantiate a graph");
    check(api().upload_graph(instance_.get(), stream_.get()), "upload a graph");
  }

  double replay() override {
    const Current current(*context_);
    check(api().synchronize(), "finish the launches before a graph");
    gate_.open = false;
    const int queued = queue_replay();
    gate_.open = true;
    const int finished = api().synchronize();  // even after an error, so that the driver is done with the gate
    check(queued, "launch a graph");
    check(finished, "finish a graph");
    float milliseconds = 0;
    check(api().elapsed_time(&milliseconds, start_.get(), stop_.get()), "time a graph");
    return 1e3 * milliseconds;
  }

 private:
  [[nodiscard]] const DriverApi& api() const { return context_->api(); }
  void check(int result, std::string_view action) const { context_->driver().check(result, action); }

  void record(const std::function<void(Stream)>& enqueue) {
    check(api().begin_capture(stream_.get(), kCaptureThreadLocal), "begin a capture");
    try {
      enqueue(stream_.get());
    } catch (...) {
      api().end_capture(stream_.get(), graph_.out());  // or this thread could never allocate again
      throw;
    }
    check(api().end_capture(stream_.get(), graph_.out()), "end a capture");
  }

  int queue_replay() {
    int result = api().launch_host_function(stream_.get(), &Gate::wait, &gate_);
    if (result == kDriverSuccess) result = api().record_event(start_.get(), stream_.get());
    if (result == kDriverSuccess) result = api().launch_graph(instance_.get(), stream_.get());
    if (result == kDriverSuccess) result = api().record_event(stop_.get(), stream_.get());
    return result;
  }

  const Context* context_;
  Gate gate_;
  DriverObject stream_;
  DriverObject start_;
  DriverObject stop_;
  DriverObject graph_;
  DriverObject instance_;
};

}  // namespace

std::unique_ptr<Graph> capture_graph(const Context& context, const std::function<void(Stream)>& enqueue) {
  return std::make_unique<GpuGraph>(context, enqueue);
}

}  // namespace segattn
