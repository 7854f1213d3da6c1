#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace segattn {

enum class ErrorCode {
  invalid_argument,  // the call can never succeed as it is
  unsupported,       // a valid request that segattn has no kernel for
  workspace_too_small,
  unavailable,  // a library, device or file is missing
  compile_failed,
  device_failed,  // the driver reported an error
  internal,
};

struct Error {
  ErrorCode code = ErrorCode::internal;
  std::string message;
};

// True on success. Success allocates nothing, and asking it for its error throws.
class [[nodiscard]] Status {
 public:
  Status() = default;
  explicit Status(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return !error_.has_value(); }
  [[nodiscard]] const Error& error() const { return error_.value(); }  // NOLINT(bugprone-unchecked-optional-access)

 private:
  std::optional<Error> error_;
};

// A value, or the reason why there is none. Asking for the one that it does not hold throws.
template <class T>
class [[nodiscard]] Result {
 public:
  explicit Result(T value) : state_(std::move(value)) {}
  explicit Result(Error error) : state_(std::move(error)) {}

  explicit operator bool() const { return std::holds_alternative<T>(state_); }
  [[nodiscard]] const Error& error() const { return std::get<Error>(state_); }

  T& operator*() & { return std::get<T>(state_); }
  const T& operator*() const& { return std::get<T>(state_); }
  T&& operator*() && { return std::get<T>(std::move(state_)); }
  T* operator->() { return &std::get<T>(state_); }
  const T* operator->() const { return &std::get<T>(state_); }

 private:
  std::variant<T, Error> state_;
};

}  // namespace segattn
