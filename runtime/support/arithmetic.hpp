#pragma once

#include <concepts>

namespace segattn {

template <std::integral A, std::integral B>
constexpr auto ceil_div(A value, B divisor) {
  return (value / divisor) + (value % divisor != 0 ? 1 : 0);
}

template <std::integral A, std::integral B>
constexpr auto round_up(A value, B multiple) {
  return ceil_div(value, multiple) * multiple;
}

}  // namespace segattn
