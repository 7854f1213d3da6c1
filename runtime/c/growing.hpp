#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <span>
#include <string_view>

#include "runtime/support/failure.hpp"
#include "segattn/segattn.h"

// The structs of segattn.h that carry their size. The caller's may be older and shorter than ours, or newer and longer.
namespace segattn::c {

struct Origin {
  std::string_view name;
  std::size_t size;  // in the first release, so it never changes
};

constexpr Origin origin(const segattn_layer* /*tag*/) { return {"segattn_layer", 72}; }
constexpr Origin origin(const segattn_options* /*tag*/) { return {"segattn_options", 48}; }
constexpr Origin origin(const segattn_batch* /*tag*/) { return {"segattn_batch", 288}; }
constexpr Origin origin(const segattn_merge_args* /*tag*/) { return {"segattn_merge_args", 160}; }
constexpr Origin origin(const segattn_choice* /*tag*/) { return {"segattn_choice", 40}; }
constexpr Origin origin(const segattn_report* /*tag*/) { return {"segattn_report", 24}; }

// A greater size is taken for one that was never set, and is not followed.
inline constexpr std::size_t kMostStructBytes = 4096;

template <class T>
T& non_null(T* pointer, std::string_view name) {
  if (pointer == nullptr) fail(ErrorCode::invalid_argument, "{} is null", name);
  return *pointer;
}

template <class Struct>
std::size_t callers_size(const Struct* given) {
  const auto [name, first_size] = origin(given);
  const std::size_t size = non_null(given, name).struct_size;
  if (size < first_size || size > kMostStructBytes || size % alignof(Struct) != 0) {
    fail(ErrorCode::invalid_argument, "struct_size is {}, and must be sizeof({})", size, name);
  }
  return size;
}

// Fields that the caller does not know are zero. Those that we do not know must be, since they would be ignored.
template <class Struct>
Struct copy_in(const Struct* given) {
  const std::span bytes(reinterpret_cast<const char*>(given), callers_size(given));
  const std::size_t shared = std::min(bytes.size(), sizeof(Struct));
  if (std::ranges::any_of(bytes.subspan(shared), [](char byte) { return byte != 0; })) {
    fail(ErrorCode::unsupported, "a field of {} is set that segattn {} does not have; a newer release may",
         origin(given).name, segattn_version());
  }
  Struct known{};
  std::memcpy(&known, bytes.data(), shared);
  return known;
}

// Fields that we do not know become zero.
template <class Struct>
void copy_out(Struct known, Struct* wanted) {
  known.struct_size = callers_size(wanted);
  std::memset(wanted, 0, known.struct_size);
  std::memcpy(wanted, &known, std::min(known.struct_size, sizeof(Struct)));
}

}  // namespace segattn::c
