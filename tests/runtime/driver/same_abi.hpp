#pragma once

#include <cstddef>
#include <type_traits>

namespace segattn {

// Whether our declaration is passed as the vendor's is. Our void* stands for a handle or a 64-bit device address, and
// our int for an enum. What a pointer points to must agree too.
template <class Ours, class Theirs>
struct SameAbi {
  static constexpr bool matches() {
    if constexpr (std::is_same_v<Ours, int> && std::is_enum_v<Theirs>) {
      return sizeof(Theirs) == sizeof(int);
    } else if constexpr (std::is_same_v<Ours, unsigned long long>) {
      return std::is_unsigned_v<Theirs> && sizeof(Theirs) == sizeof(Ours);  // CUDA's cuuint64_t is unsigned long
    } else if constexpr (std::is_class_v<Ours> && std::is_class_v<Theirs>) {
      return sizeof(Ours) == sizeof(Theirs) && alignof(Ours) == alignof(Theirs);
    } else {
      return std::is_same_v<Ours, Theirs>;
    }
  }
};

template <class Ours, class Theirs>
constexpr bool kSameAbi = SameAbi<std::remove_const_t<Ours>, std::remove_const_t<Theirs>>::matches();

template <class Ours, class Theirs>
struct SameAbi<Ours*, Theirs*> {
  static constexpr bool matches() {
    // A handle points to an incomplete struct. A pointer to anything else is no handle.
    if constexpr (std::is_void_v<Ours>) {
      return std::is_void_v<Theirs> || std::is_class_v<Theirs>;
    } else {
      return kSameAbi<Ours, Theirs>;
    }
  }
};

template <class Ours>
struct SameAbi<Ours*, unsigned long long> {
  static constexpr bool matches() { return std::is_void_v<Ours> && sizeof(void*) == sizeof(unsigned long long); }
};

template <class OurResult, class... Ours, class TheirResult, class... Theirs>
struct SameAbi<OurResult(Ours...), TheirResult(Theirs...)> {
  static constexpr bool matches() {
    if constexpr (sizeof...(Ours) == sizeof...(Theirs)) {
      return kSameAbi<OurResult, TheirResult> && (kSameAbi<Ours, Theirs> && ...);
    } else {
      return false;
    }
  }
};

}  // namespace segattn

// For two structs that are named Ours and Theirs where it is used.
#define SEGATTN_EXPECT_SAME_MEMBER(ours, theirs)             \
  EXPECT_EQ(offsetof(Ours, ours), offsetof(Theirs, theirs)); \
  EXPECT_EQ(sizeof(Ours::ours), sizeof(Theirs::theirs))
