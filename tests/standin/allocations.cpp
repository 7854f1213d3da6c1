#include "tests/standin/allocations.hpp"

#include <cstdlib>
#include <new>

#include "tests/standin/hip.hpp"

namespace segattn::standin {
namespace {

std::size_t& allocation_count() {
  thread_local std::size_t count = 0;
  return count;
}

}  // namespace

std::size_t allocations() { return allocation_count(); }

}  // namespace segattn::standin

// NOLINTBEGIN(cppcoreguidelines-no-malloc, readability-inconsistent-declaration-parameter-name)
void* operator new(std::size_t bytes, const std::nothrow_t&) noexcept {
  if (!segattn::standin::is_in_call()) ++segattn::standin::allocation_count();
  return std::malloc(bytes > 0 ? bytes : 1);
}
void* operator new(std::size_t bytes) {
  if (void* memory = operator new(bytes, std::nothrow)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }
// NOLINTEND(cppcoreguidelines-no-malloc, readability-inconsistent-declaration-parameter-name)
