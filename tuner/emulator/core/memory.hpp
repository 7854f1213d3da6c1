#pragma once

#include <cstddef>
#include <map>
#include <memory>

#include "tuner/emulator/core/counts.hpp"
#include "tuner/emulator/core/numbers.hpp"

namespace segattn::emulator {

struct Unmap {
  std::size_t bytes = 0;
  void operator()(std::byte* pages) const;
};

struct Allocation {
  U64 address = 0;
  U64 size = 0;
  std::unique_ptr<std::byte, Unmap> pages;
  Traffic traffic;

  [[nodiscard]] bool holds(U64 first, U64 bytes) const { return bytes <= size && first - address <= size - bytes; }
  [[nodiscard]] std::byte* at(U64 first) const { return pages.get() + (first - address); }
};

// Global memory. No address is used twice in a process, so a stale pointer, or another device's, finds nothing.
class Memory {
 public:
  U64 allocate(U64 bytes);
  void release(U64 address) { allocations_.erase(address); }

  // Fails unless one allocation holds all the bytes.
  Allocation& find(U64 address, U64 bytes);
  std::byte* at(U64 address, U64 bytes) { return find(address, bytes).at(address); }

  void reset_traffic();

 private:
  std::map<U64, Allocation> allocations_;
};

// An allocation that the emulator makes for itself.
class ScopedAllocation {
 public:
  ScopedAllocation(Memory& memory, U64 bytes) : memory_(&memory), address_(memory.allocate(bytes)) {}
  ScopedAllocation(const ScopedAllocation&) = delete;
  ScopedAllocation& operator=(const ScopedAllocation&) = delete;
  ~ScopedAllocation() { memory_->release(address_); }

  [[nodiscard]] U64 address() const { return address_; }
  void write(U64 offset, const void* from, std::size_t bytes) const;

 private:
  Memory* memory_;
  U64 address_;
};

}  // namespace segattn::emulator
