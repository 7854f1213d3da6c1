#pragma once

#include <atomic>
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
    if (shape_ != shape) choice_ = choose(shape);
    shape_ = shape;
    const Choice choice = choice_;
    busy_.clear(std::memory_order_release);
    return choice;
  }

 private:
  std::atomic_flag busy_;
  std::optional<Shape> shape_;
  Choice choice_;
};

}  // namespace segattn
