#pragma once

#include <dlpack/dlpack.h>
#include <nanobind/nanobind.h>

#include <cstddef>
#include <cstdint>
#include <memory>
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
inline constexpr DLDataType kInt32{kDLInt, 32, 1};
inline constexpr DLDataType kFloat16{kDLFloat, 16, 1};
inline constexpr DLDataType kFloat32{kDLFloat, 32, 1};
inline constexpr DLDataType kBool{kDLBool, 8, 1};

// A framework's tensor on a GPU. It owns nothing, and holds only while the GIL does. Errors give its name.
class Tensor {
 public:
  Tensor(nanobind::handle object, const char* name);

  [[nodiscard]] const char* name() const { return name_; }
  [[nodiscard]] int rank() const { return view_.ndim; }
  [[nodiscard]] std::int64_t size(int axis) const { return view_.shape[place(axis)]; }
  [[nodiscard]] std::int64_t stride(int axis) const { return view_.strides[place(axis)]; }
  [[nodiscard]] DLDevice device() const { return view_.device; }
  [[nodiscard]] DLDataType type() const { return view_.dtype; }
  [[nodiscard]] const DLPackExchangeAPI& framework() const { return *framework_; }
  template <class T = void>
  [[nodiscard]] T* data() const {
    return reinterpret_cast<T*>(static_cast<std::byte*>(view_.data) + view_.byte_offset);
  }

  // Fails for a type that is none of segattn's formats.
  [[nodiscard]] Format format() const;
  [[nodiscard]] std::string describe_sizes() const;

  // The size of an axis, and a stride that is 0 for an axis with one element, where frameworks leave anything.
  [[nodiscard]] int extent(int axis) const;
  [[nodiscard]] std::int64_t used_stride(int axis) const { return size(axis) > 1 ? stride(axis) : 0; }

  // Turns [batch, heads, tokens, ...] into [batch, tokens, heads, ...]. Errors still give the caller's order.
  void put_tokens_first() { heads_first_ = true; }

  // `axes` is for the error. `require_rows` also wants the last axis contiguous.
  void require_rank(int rank, const char* axes) const;
  void require_rows(int rank, const char* axes) const;
  void require_fit(bool fits, const Tensor& other) const;
  void require_type(DLDataType type, const char* type_name) const;

 private:
  [[nodiscard]] int place(int axis) const { return heads_first_ && (axis == 1 || axis == 2) ? 3 - axis : axis; }

  bool heads_first_ = false;
  const char* name_;
  const DLPackExchangeAPI* framework_;
  DLTensor view_{.device = {kDLCPU, 0}};
};

// Fails unless it is on the GPU of `beside`.
Tensor tensor_beside(const Tensor& beside, nanobind::handle object, const char* name);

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
