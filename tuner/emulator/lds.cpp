#include "tuner/emulator/lds.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "runtime/support/failure.hpp"

namespace segattn::emulator {
namespace {

constexpr U32 kBanks = 32;

U32 words_spanned(U32 address, int bytes) { return ((address % 4) + bytes + 3) / 4; }

// Lanes with one address count as one.
bool banks_are_distinct(std::span<const U32> addresses, U32 active, int bytes) {
  std::array<U32, kBanks> starting_at;
  U32 starts = 0;
  U32 taken = 0;
  for (; active != 0; active &= active - 1) {
    const U32 address = addresses[std::countr_zero(active)];
    const U32 first = address / 4 % kBanks;
    const U32 banks = std::rotl((1U << words_spanned(address, bytes)) - 1, static_cast<int>(first));
    if ((taken & banks) != 0 && (((starts >> first) & 1) == 0 || starting_at[first] != address)) return false;
    starting_at[first] = address;
    starts |= 1U << first;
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

}  // namespace

void Lds::reset(std::size_t bytes) {
  bytes_.assign(bytes, 0xff);
  reader_.assign(bytes, kNobody);
  writer_.assign(bytes, kNobody);
}

void Lds::pass_barrier() {
  if (bytes_.empty()) return;
  std::memset(reader_.data(), kNobody, reader_.size());
  std::memset(writer_.data(), kNobody, writer_.size());
}

void Lds::report_range(U32 address, int bytes) const {
  fail(ErrorCode::device_failed, "access outside LDS: {} bytes at {}, of {}", bytes, address, bytes_.size());
}

void Lds::report_race(U32 address, int bytes, U8 wave, const char* verb) const {
  const std::span writers(&writer_[address], bytes);
  const bool written = std::ranges::min(writers) < wave;
  const std::span marks = written ? writers : std::span(&reader_[address], bytes);
  const auto other = std::ranges::min_element(marks);
  fail(ErrorCode::device_failed, "LDS race: it {} byte {}, which wave {} {} with no barrier between", verb,
       address + (other - marks.begin()), int{*other}, written ? "wrote" : "read");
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

}  // namespace segattn::emulator
