#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "segattn/config.hpp"

namespace segattn {

// A model's layers run one shape after each other, so the last answer is kept. A thread that meets another here goes
// without it, and never waits.
class LastChoice {
 public:
  template <class Choose>
  Choice get(const Shape& shape, const Choose& choose) {
    if (busy_.test_and_set(std::memory_order_acquire)) return choose(shape);
    const auto release = [](std::atomic_flag* flag) { flag->clear(std::memory_order_release); };
    const std::unique_ptr<std::atomic_flag, decltype(release)> held(&busy_, release);
    if (shape_ != shape) choice_ = choose(shape);
    shape_ = shape;
    return choice_;
  }

 private:
  std::atomic_flag busy_;
  std::optional<Shape> shape_;
  Choice choice_;
};

}  // namespace segattn
