#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

#include "runtime/support/failure.hpp"

// A worker is a fork of its parent, so plain values cross as their bytes, pointers to static data included.
namespace segattn::tuner {
namespace message {

template <class T>
  requires std::is_trivially_copyable_v<T>
void put(std::string& bytes, const T& value) {
  bytes.resize(bytes.size() + sizeof value);
  std::memcpy(&bytes[bytes.size() - sizeof value], &value, sizeof value);
}

inline void put(std::string& bytes, const std::string& text) {
  put(bytes, text.size());
  bytes += text;
}

inline std::string_view take_bytes(std::string_view& bytes, std::size_t count) {
  if (count > bytes.size()) fail(ErrorCode::internal, "a worker's message is cut short");
  const std::string_view taken = bytes.substr(0, count);
  bytes.remove_prefix(count);
  return taken;
}

template <class T>
  requires std::is_trivially_copyable_v<T>
void take(std::string_view& bytes, T& value) {
  const std::string_view taken = take_bytes(bytes, sizeof value);
  std::memcpy(&value, taken.data(), taken.size());
}

inline void take(std::string_view& bytes, std::string& text) {
  std::size_t size = 0;
  take(bytes, size);
  text = take_bytes(bytes, size);
}

}  // namespace message

template <class... Values>
std::string pack(const Values&... values) {
  std::string bytes;
  (message::put(bytes, values), ...);
  return bytes;
}

template <class... Values>
void unpack(std::string_view bytes, Values&... values) {
  (message::take(bytes, values), ...);
}

}  // namespace segattn::tuner
