#pragma once

#include <algorithm>
#include <cmath>

namespace segattn {

// The times of a launch's items in their order: the prompts' tiles, which get steadily shorter, and then the decodes.
// The functions say when the last of `seats` workgroups has finished.
struct SortedItems {
  double prompts = 0;
  double first = 0;
  double fall = 0;  // from the first to the prompts' last
  double decodes = 0;
  double decode = 0;

  // By the hardware: whole rounds. Decodes take the seats that those leave, and then rounds of their own.
  [[nodiscard]] double dealt_as_freed(double seats) const {
    const double rounds = std::ceil(prompts / seats);
    const double whole = std::floor(prompts / seats);
    const double fallen = rounds > 1 ? fall * whole * seats / prompts : 0;
    const double of_prompts = (whole * (first - (fallen / 2))) + ((rounds - whole) * (first - fallen));
    if (decodes == 0) return of_prompts;
    const double spare = std::max((of_prompts * seats) - (prompts * (first - (fall / 2))), 0.0) / decode;
    return of_prompts + (std::ceil(std::max(decodes - std::floor(spare), 0.0) / seats) * decode);
  }

  // As persistent workgroups take them. The busiest sits at an end, or has the last item of a kind.
  [[nodiscard]] double dealt_back_and_forth(double seats) const {
    const double period = 2 * seats;
    const auto from = [&](double item) {
      const double own_prompts = std::max(std::ceil((prompts - item) / period), 0.0);
      const double own = std::max(std::ceil((prompts + decodes - item) / period), 0.0);
      const double middle = item + ((own_prompts - 1) * seats);
      return (own_prompts * (first - (fall * middle / std::max(prompts, 1.0)))) + ((own - own_prompts) * decode);
    };
    const auto seat_with = [&](double item) {
      const double place = item - (period * std::floor(item / period));
      return from(place) + from(period - 1 - place);
    };
    return std::max({seat_with(0), seat_with(seats - 1), seat_with(prompts - 1), seat_with(prompts + decodes - 1)});
  }
};

}  // namespace segattn
