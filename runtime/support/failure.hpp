#pragma once

#include <fmt/core.h>

#include <exception>
#include <stdexcept>
#include <string>
#include <utility>

#include "segattn/status.hpp"

namespace segattn {

// How errors travel inside the project. Public calls turn it into an Error with `guarded`.
class Failure : public std::runtime_error {
 public:
  Failure(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}
  [[nodiscard]] ErrorCode code() const { return code_; }

 private:
  ErrorCode code_;
};

template <class... Args>
[[noreturn]] void fail(ErrorCode code, fmt::format_string<Args...> format, Args&&... args) {
  throw Failure(code, fmt::format(format, std::forward<Args>(args)...));
}

// Returns what `body` returns, a Status or a Result, or what it threw as one.
template <class Body>
auto guarded(const Body& body) -> decltype(body()) {
  using Outcome = decltype(body());
  try {
    return body();
  } catch (const Failure& failure) {
    return Outcome(Error{.code = failure.code(), .message = failure.what()});
  } catch (const std::exception& exception) {
    return Outcome(Error{.code = ErrorCode::internal, .message = exception.what()});
  }
}

template <class T>
T value_or_throw(Result<T> result) {
  if (!result) throw Failure(result.error().code, result.error().message);
  return std::move(*result);
}

}  // namespace segattn
