#pragma once

#include <memory>
#include <utility>

#include "runtime/driver/driver.hpp"

namespace segattn {

// A hold on one GPU of a driver.
class Context {
 public:
  Context(std::unique_ptr<Driver> driver, int index) : driver_(std::move(driver)), binding_(driver_->retain(index)) {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context() { driver_->release(binding_); }

  [[nodiscard]] const Driver& driver() const { return *driver_; }
  [[nodiscard]] const DriverApi& api() const { return driver_->api(); }
  [[nodiscard]] const Binding& binding() const { return binding_; }

  // Destroys an object of this GPU. Errors are dropped: after a fault, every call has one.
  void destroy(int (*destructor)(void*), void* object) const noexcept {
    Binding previous;
    if (object == nullptr || driver_->bind(binding_, previous) != kDriverSuccess) return;
    destructor(object);
    restore(previous);
  }

  void restore(const Binding& previous) const noexcept {
    Binding ours;
    if (previous != binding_) driver_->bind(previous, ours);
  }

 private:
  std::unique_ptr<Driver> driver_;
  Binding binding_;
};

// While it lives, the calling thread's calls go to the context's GPU. Then they go where they went before.
class Current {
 public:
  explicit Current(const Context& context) : context_(&context) {
    context.driver().check(context.driver().bind(context.binding(), previous_), "make the GPU current");
  }
  Current(const Current&) = delete;
  Current& operator=(const Current&) = delete;
  ~Current() { context_->restore(previous_); }

 private:
  const Context* context_;
  Binding previous_;
};

// Owns a module, stream, event or graph, which the driver writes to out().
class DriverObject {
 public:
  DriverObject(const Context& context, int (*destructor)(void*)) : context_(&context), destructor_(destructor) {}
  DriverObject(const DriverObject&) = delete;
  DriverObject& operator=(const DriverObject&) = delete;
  ~DriverObject() { context_->destroy(destructor_, object_); }

  [[nodiscard]] void* get() const { return object_; }
  void** out() { return &object_; }

 private:
  const Context* context_;
  int (*destructor_)(void*);
  void* object_ = nullptr;
};

std::unique_ptr<Graph> capture_graph(const Context& context, const std::function<void(Stream)>& enqueue);

}  // namespace segattn
