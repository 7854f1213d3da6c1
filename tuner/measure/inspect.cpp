#include "tuner/measure/inspect.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

#include "tuner/measure/number_format.hpp"

namespace segattn::tuner {
namespace {

std::optional<std::size_t> find_not_finite(std::span<const std::uint16_t> codes, Format dtype) {
  const auto exponent = static_cast<std::uint16_t>(encode(std::numeric_limits<float>::infinity(), dtype));
  const auto not_finite = [exponent](std::uint16_t code) { return (code & exponent) == exponent; };
  std::uint16_t any = 0;  // a loop without an exit is vectorised
  for (const std::uint16_t code : codes) any |= not_finite(code) ? 1 : 0;
  if (any == 0) return std::nullopt;
  return std::ranges::find_if(codes, not_finite) - codes.begin();
}

}  // namespace

bool canary_lives(Device& device, const std::byte* memory) {
  std::array<std::uint8_t, kCanaryBytes> canary{};
  device.download(canary.data(), memory, canary.size());
  return std::ranges::all_of(canary, [](std::uint8_t byte) { return byte == kPoison; });
}

Verdict inspect_output(Device& device, const std::byte* out, const Layer& layer, const Sample& sample) {
  if (sample.rows.empty()) return {.right = true, .detail = "nothing to compute"};
  const auto dim = static_cast<std::size_t>(layer.dim);
  const std::size_t token_elements = layer.query_heads * dim;
  std::vector<std::uint16_t> codes;
  auto row = sample.rows.begin();
  auto worst_row = row;
  double worst = 0;
  for (const TokenSpan& stripe : sample.stripes) {
    codes.resize(stripe.count * token_elements);
    device.download(codes.data(), out + (stripe.first * token_elements * sizeof codes[0]),
                    codes.size() * sizeof codes[0]);
    if (const auto at = find_not_finite(codes, layer.dtype)) {
      return {.detail = fmt::format("token {}, head {}, element {} {}", stripe.first + (*at / token_elements),
                                    *at % token_elements / dim, *at % dim,
                                    codes[*at] == kPoison * 0x101 ? "was not written" : "is not finite")};
    }
    for (; row != sample.rows.end() && row->token < stripe.first + stripe.count; ++row) {
      const std::span got(&codes[((row->token - stripe.first) * token_elements) + (row->head * dim)], dim);
      if (const double error = row_error(decode_all(std::as_bytes(got), layer.dtype), row->want); error > worst) {
        worst = error;
        worst_row = row;
      }
    }
  }
  const double tolerance = row_tolerance(layer.dtype);
  return {.right = worst <= tolerance,
          .detail = fmt::format("worst of {} rows {:.2f}% (token {}, head {}; limit {:.1f}%)", sample.rows.size(),
                                100 * worst, worst_row->token, worst_row->head, 100 * tolerance)};
}

}  // namespace segattn::tuner
