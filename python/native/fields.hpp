#pragma once

#include <nanobind/nanobind.h>

#include <cstddef>

#include "python/native/tensor.hpp"
#include "runtime/support/failure.hpp"

namespace segattn::python {

// Hands out the fields of a segattn._call.Call in their order, each checked for its type and device.
class Fields {
 public:
  explicit Fields(const nanobind::tuple& fields) : fields_(&fields), query_(next(), "query") {}

  [[nodiscard]] const Tensor& query() const { return query_; }

  nanobind::handle next() { return (*fields_)[position_++]; }

  Tensor tensor(nanobind::handle object, const char* name) const {
    const Tensor found(object, name);
    if (found.device() != query_.device()) {
      fail(ErrorCode::invalid_argument, "{} is on GPU {}, and query on GPU {}", name, found.device().device_id,
           query_.device().device_id);
    }
    return found;
  }

  Tensor next_tensor(const char* name) { return tensor(next(), name); }

  template <class T>
  T next_value(const char* name, const char* wanted) {
    const nanobind::handle object = next();
    T value{};
    if (nanobind::try_cast(object, value)) return value;
    throw nanobind::type_error(
        fmt::format("{} must be {}, and is {}", name, wanted, nanobind::repr(object).c_str()).c_str());
  }

  int next_int(const char* name) { return next_value<int>(name, "an int of 32 bits"); }
  float next_float(const char* name) { return next_value<float>(name, "a float"); }
  bool next_flag(const char* name) { return next_value<bool>(name, "a bool"); }

 private:
  const nanobind::tuple* fields_;
  std::size_t position_ = 0;
  Tensor query_;
};

}  // namespace segattn::python
