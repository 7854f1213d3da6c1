#pragma once

#include <unistd.h>

#include <cstdlib>
#include <functional>
#include <utility>

#include "runtime/support/failure.hpp"
#include "tuner/measure/forwarding_device.hpp"

namespace segattn::tuner {

enum class Defect { none, write_half, write_nothing, crash, hang, fault, run_out_of_memory, jitter };

// The defect of one launch that is not captured.
using Script = std::function<Defect(bool is_victim)>;

// Another device, but for one code object, the victim, whose launches play a defect and seem ten times as fast.
class FaultyDevice final : public ForwardingDevice {
 public:
  static constexpr double kLaunchUs = 20;

  FaultyDevice(std::unique_ptr<Device> inner, CodeObject victim, Defect defect, Script script = {})
      : ForwardingDevice(*inner),
        inner_(std::move(inner)),
        victim_code_(std::move(victim)),
        defect_(defect),
        script_(std::move(script)) {}

  std::unique_ptr<Kernel> load(const CodeObject& code, std::uint32_t dynamic_shared_bytes) override {
    std::unique_ptr<Kernel> kernel = inner_->load(code, dynamic_shared_bytes);
    if (code.bytes == victim_code_.bytes) victim_ = kernel.get();
    return kernel;
  }

  void launch(const Kernel& kernel, const KernelCall& call, Stream stream) override {
    if (stream == this) {
      captured_us_ += &kernel == victim_ ? kLaunchUs / 10 : kLaunchUs;
      return;
    }
    Defect defect = &kernel == victim_ ? defect_ : Defect::none;
    if (script_) defect = script_(&kernel == victim_);
    if (defect == Defect::crash) std::abort();
    if (defect == Defect::hang) pause();
    if (defect == Defect::fault) fail(ErrorCode::device_failed, "an illegal address");
    if (defect == Defect::run_out_of_memory) fail(ErrorCode::device_failed, "out of memory");
    KernelCall played = call;
    if (defect == Defect::write_half) played.workgroups /= 2;
    if (defect != Defect::write_nothing) inner_->launch(kernel, played, stream);
  }

  std::unique_ptr<Graph> capture(const std::function<void(Stream)>& enqueue) override {
    enqueue(this);
    return std::make_unique<FixedGraph>(std::exchange(captured_us_, 0), defect_ == Defect::jitter ? 1.2 : 1);
  }

 private:
  class FixedGraph final : public Graph {
   public:
    FixedGraph(double microseconds, double jitter) : microseconds_(microseconds), jitter_(jitter) {}
    double replay() override { return microseconds_ * (++replays_ % 2 == 0 ? jitter_ : 1); }

   private:
    double microseconds_;
    double jitter_;
    int replays_ = 0;
  };

  std::unique_ptr<Device> inner_;
  CodeObject victim_code_;
  Defect defect_;
  Script script_;  // in place of that, if there is one
  const Kernel* victim_ = nullptr;
  double captured_us_ = 0;
};

}  // namespace segattn::tuner
