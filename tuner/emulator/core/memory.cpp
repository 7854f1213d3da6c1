#include "tuner/emulator/core/memory.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <atomic>
#include <cstring>

#include "runtime/support/arithmetic.hpp"
#include "runtime/support/failure.hpp"

namespace segattn::emulator {
namespace {

constexpr U64 kGap = U64{16} << 20;  // between allocations, so that an overrun does not land in a neighbour
constexpr U64 kLargestPoisoned = U64{16} << 20;
constexpr U64 kLargest = U64{1} << 40;

U64 reserve_addresses(U64 bytes) {
  static std::atomic<U64> next{U64{1} << 45};
  return next.fetch_add(round_up(bytes, kGap) + kGap);
}

}  // namespace

void Unmap::operator()(std::byte* pages) const { munmap(pages, bytes); }

U64 Memory::allocate(U64 bytes) {
  const std::size_t mapped = std::max<U64>(bytes, 1);
  void* pages = bytes > kLargest
                    ? MAP_FAILED
                    : mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (pages == MAP_FAILED) fail(ErrorCode::device_failed, "emulator: out of memory allocating {} bytes", bytes);
  if (bytes <= kLargestPoisoned) std::memset(pages, 0xff, bytes);
  const U64 address = reserve_addresses(bytes);
  allocations_[address] = {.address = address, .size = bytes, .pages{static_cast<std::byte*>(pages), Unmap{mapped}}};
  return address;
}

Allocation& Memory::find(U64 address, U64 bytes) {
  auto found = allocations_.upper_bound(address);
  if (found != allocations_.begin()) {
    Allocation& below = (--found)->second;
    if (below.holds(address, bytes)) return below;
    if (address - below.address < below.size + (kGap / 2)) {
      fail(ErrorCode::device_failed, "access outside an allocation: {} bytes at offset {} of one of {} bytes", bytes,
           address - below.address, below.size);
    }
  }
  fail(ErrorCode::device_failed, "access outside an allocation: {} bytes at {:#x}", bytes, address);
}

void Memory::reset_traffic() {
  for (auto& [address, allocation] : allocations_) allocation.traffic = {};
}

void ScopedAllocation::write(U64 offset, const void* from, std::size_t bytes) const {
  if (bytes > 0) std::memcpy(memory_->at(address_ + offset, bytes), from, bytes);
}

}  // namespace segattn::emulator
