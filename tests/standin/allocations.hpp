#pragma once

#include <cstddef>

namespace segattn::standin {

// The calling thread's calls of operator new so far, but for those from within the stand-in.
std::size_t allocations();

}  // namespace segattn::standin
