#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "runtime/compile/entry_points.hpp"
#include "runtime/compile/program.hpp"
#include "runtime/loader/shared_library.hpp"

namespace segattn {

// What AMD's code object manager, the LLVM under hipRTC, knows of targets and code objects.
class Comgr {
 public:
  explicit Comgr(const SharedLibrary& library);

  // Such as "gfx1201".
  [[nodiscard]] std::vector<std::string> targets() const;

  // Of the code object's one kernel.
  [[nodiscard]] Resources resources(std::string_view code_object) const;

 private:
  class Owned;
  [[nodiscard]] std::string field(const Owned& map, const char* key) const;

#define SEGATTN_MEMBER(member, name, ...) std::add_pointer_t<__VA_ARGS__> member##_ = nullptr;
  SEGATTN_COMGR_ENTRY_POINTS(SEGATTN_MEMBER)
#undef SEGATTN_MEMBER
};

}  // namespace segattn
