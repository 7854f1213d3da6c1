#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <random>
#include <span>
#include <utility>

namespace segattn::tuner {

// The standard fixes its engines' output but not its distributions', and a seed must mean the same with every library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::size_t below(std::size_t bound) { return engine_() % bound; }
  int between(int low, int high) { return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1)); }

  // Box and Muller's method.
  void fill_normal(std::span<float> values, float deviation) {
    for (std::size_t index = 0; index < values.size(); index += 2) {
      const std::uint64_t bits = engine_();
      const float radius = deviation * std::sqrt(-2 * std::log(static_cast<float>((bits >> 40U) + 1) * 0x1p-24F));
      const float angle = static_cast<float>(bits & 0xFFFFFFU) * 0x1p-23F * std::numbers::pi_v<float>;
      values[index] = radius * std::cos(angle);
      if (index + 1 < values.size()) values[index + 1] = radius * std::sin(angle);
    }
  }

  template <class T>
  void shuffle(std::span<T> items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace segattn::tuner
