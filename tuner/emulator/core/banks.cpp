#include "tuner/emulator/core/banks.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace segattn::emulator {
namespace {

constexpr U32 kBanks = 32;

U32 words_spanned(U32 address, int bytes) { return ((address % 4) + bytes + 3) / 4; }

bool banks_are_distinct(std::span<const U32> addresses, U32 active, int bytes) {
  U32 taken = 0;
  for (; active != 0; active &= active - 1) {
    const U32 address = addresses[std::countr_zero(active)];
    const U32 banks = std::rotl((1U << words_spanned(address, bytes)) - 1, static_cast<int>(address / 4 % kBanks));
    if ((taken & banks) != 0) return false;
    taken |= banks;
  }
  return true;
}

// Lanes that want the same word share a pass.
U32 most_words_in_a_bank(std::span<const U32> addresses, U32 active, int bytes) {
  std::array<std::array<U32, kLanes>, kBanks> words;
  std::array<U32, kBanks> sizes{};
  for (; active != 0; active &= active - 1) {
    const U32 address = addresses[std::countr_zero(active)];
    for (U32 word = address / 4; word < (address / 4) + words_spanned(address, bytes); ++word) {
      U32* const first = words[word % kBanks].data();
      U32& size = sizes[word % kBanks];
      if (std::find(first, first + size, word) == first + size) first[size++] = word;
    }
  }
  return std::ranges::max(sizes);
}

U32 bank_conflicts(const std::array<U32, kLanes>& addresses, U32 active_lanes, int lane_bytes) {
  const U32 group = kBanks * 4 / std::bit_ceil(static_cast<U32>(std::max(lane_bytes, 4)));
  U32 conflicts = 0;
  for (U32 first = 0; first < kLanes; first += group) {
    const auto some = std::span(addresses).subspan(first, group);
    const U32 active = bit_field(active_lanes, first, group);
    if (!banks_are_distinct(some, active, lane_bytes)) conflicts += most_words_in_a_bank(some, active, lane_bytes) - 1;
  }
  return conflicts;
}

// CDNA serves four lanes together with the four whose numbers differ by xor 20.
U32 paired_bank_conflicts(const std::array<U32, kLanes>& addresses, U32 active_lanes) {
  std::array<U32, kLanes> in_passes;
  U32 active = 0;
  for (U32 place = 0; place < kLanes; ++place) {
    const U32 lane = ((place / 8 * 4) + (place % 4)) ^ ((place & 4) != 0 ? 20 : 0);
    in_passes[place] = addresses[lane];
    active |= ((active_lanes >> lane) & 1) << place;
  }
  return bank_conflicts(in_passes, active, 16);
}

}  // namespace

U32 Banks::conflicts(const std::array<U32, kLanes>& addresses, U32 active_lanes, int lane_bytes, bool in_pairs) {
  // Moving all addresses by whole words changes nothing.
  Pattern pattern{.active_lanes = active_lanes, .lane_bytes = lane_bytes};
  const U32 origin = addresses[std::countr_zero(active_lanes) % kLanes] & ~3U;
  U32 hash = active_lanes + lane_bytes;
  for (U32 lane = 0; lane < kLanes; ++lane) {
    pattern.offsets[lane] = addresses[lane] - origin;
    hash += pattern.offsets[lane] ^ lane;
  }
  Known& known = known_[in_pairs ? 1 : 0][(hash * 0x9e3779b1U) >> (32 - kHashBits)];
  if (known.pattern != pattern) {
    known = {.pattern = pattern,
             .conflicts = in_pairs ? paired_bank_conflicts(addresses, active_lanes)
                                   : bank_conflicts(addresses, active_lanes, lane_bytes)};
  }
  return known.conflicts;
}

}  // namespace segattn::emulator
