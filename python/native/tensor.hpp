#pragma once

#include <dlpack/dlpack.h>
#include <nanobind/nanobind.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "segattn/batch.hpp"

// Beside DLPack's own types, where lookup finds them.
inline bool operator==(DLDevice left, DLDevice right) {
  return left.device_type == right.device_type && left.device_id == right.device_id;
}
inline bool operator==(DLDataType left, DLDataType right) {
  return left.code == right.code && left.bits == right.bits && left.lanes == right.lanes;
}

namespace segattn::python {

inline constexpr DLDataType kByte{kDLUInt, 8, 1};

// A framework's tensor on a GPU. It owns nothing, and holds only while the GIL does. Errors give its name.
class Tensor {
 public:
  Tensor(nanobind::handle object, const char* name);

  [[nodiscard]] const char* name() const { return name_; }
  [[nodiscard]] int rank() const { return view_.ndim; }
  [[nodiscard]] std::int64_t size(int axis) const { return view_.shape[axis]; }
  [[nodiscard]] std::int64_t stride(int axis) const { return view_.strides[axis]; }
  [[nodiscard]] DLDevice device() const { return view_.device; }
  [[nodiscard]] DLDataType type() const { return view_.dtype; }
  [[nodiscard]] const DLPackExchangeAPI& framework() const { return *framework_; }
  template <class T = void>
  [[nodiscard]] T* data() const {
    return reinterpret_cast<T*>(static_cast<std::byte*>(view_.data) + view_.byte_offset);
  }

  // Empty for a type that is none of segattn's formats.
  [[nodiscard]] std::optional<Format> format() const;
  [[nodiscard]] std::string describe_sizes() const;

  // The last axis must be contiguous too. `axes` is for the error.
  void require_rank(int rank, const char* axes) const;
  void require_type(DLDataType type, const char* type_name) const;

 private:
  const char* name_;
  const DLPackExchangeAPI* framework_;
  DLTensor view_{.device = {kDLCPU, 0}};
};

Stream current_stream(const DLPackExchangeAPI& framework, DLDevice device);

// Memory from the framework's own allocator, which orders its reuse on the current stream and knows of graph capture.
class Scratch {
 public:
  Scratch(const DLPackExchangeAPI& framework, DLDevice device, std::size_t bytes);
  [[nodiscard]] Workspace workspace() const;

 private:
  struct Release {
    void operator()(DLManagedTensorVersioned* tensor) const;
  };
  std::unique_ptr<DLManagedTensorVersioned, Release> memory_;
};

}  // namespace segattn::python
