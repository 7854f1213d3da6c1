#include "python/native/tensor.hpp"

#include <fmt/ranges.h>

#include <array>
#include <limits>
#include <utility>
#include <vector>

#include "runtime/support/failure.hpp"
#include "runtime/validate/validate.hpp"

namespace segattn::python {
namespace {

namespace nb = nanobind;

constexpr auto kFormatsOfTypes =
    std::to_array<std::pair<DLDataType, Format>>({{{kDLBfloat, 16, 1}, Format::bf16},
                                                  {{kDLFloat, 16, 1}, Format::fp16},
                                                  {{kDLFloat, 32, 1}, Format::fp32},
                                                  {{kDLFloat8_e4m3fn, 8, 1}, Format::fp8_e4m3},
                                                  {{kDLFloat8_e5m2, 8, 1}, Format::fp8_e5m2},
                                                  {{kDLFloat8_e4m3fnuz, 8, 1}, Format::fp8_e4m3fnuz}});

const DLPackExchangeAPI* published_exchange(nb::handle type) {
  constexpr const char* kCapsuleName = "dlpack_exchange_api";
  const nb::object capsule = nb::getattr(type, "__dlpack_c_exchange_api__", nb::none());
  if (PyCapsule_IsValid(capsule.ptr(), kCapsuleName) == 0) return nullptr;
  const auto* header = static_cast<const DLPackExchangeAPIHeader*>(PyCapsule_GetPointer(capsule.ptr(), kCapsuleName));
  while (header != nullptr && header->version.major != DLPACK_MAJOR_VERSION) header = header->prev_api;
  const auto* table = reinterpret_cast<const DLPackExchangeAPI*>(header);
  return table != nullptr && table->dltensor_from_py_object_no_sync != nullptr ? table : nullptr;
}

const DLPackExchangeAPI& exchange_for(nb::handle object, const char* name) {
  // The GIL guards it. The types are kept alive, so that no other takes an address over.
  static std::vector<std::pair<PyObject*, const DLPackExchangeAPI*>> known;
  const nb::handle type = object.type();
  for (const auto& [seen, table] : known) {
    if (seen == type.ptr()) return *table;
  }
  const DLPackExchangeAPI* table = published_exchange(type);
  if (table == nullptr) {
    throw nb::type_error(
        fmt::format("{} must be a tensor of PyTorch 2.10 or later, and is {}", name, nb::type_name(type).c_str())
            .c_str());
  }
  known.emplace_back(type.inc_ref().ptr(), table);
  return *table;
}

}  // namespace

Tensor::Tensor(nb::handle object, const char* name) : name_(name), framework_(&exchange_for(object, name)) {
  if (framework_->dltensor_from_py_object_no_sync(object.ptr(), &view_) != 0) throw nb::python_error();
  if (view_.device.device_type != kDLCUDA && view_.device.device_type != kDLROCM) {
    fail(ErrorCode::invalid_argument, "{} is not on a GPU", name);
  }
}

Format Tensor::format() const {
  for (const auto& [type, format] : kFormatsOfTypes) {
    if (type == view_.dtype) return format;
  }
  fail(ErrorCode::unsupported, "the dtype of {} is none of float16, bfloat16, float32, float8_e4m3 and float8_e5m2",
       name_);
}

int Tensor::extent(int axis) const {
  require_range(name_, size(axis), 0, std::numeric_limits<int>::max());
  return static_cast<int>(size(axis));
}

std::string Tensor::describe_sizes() const {
  return fmt::format("[{}]", fmt::join(view_.shape, view_.shape + view_.ndim, ", "));
}

void Tensor::require_rank(int rank, const char* axes) const {
  if (view_.ndim != rank) fail(ErrorCode::invalid_argument, "{} is {}, and must be {}", name_, describe_sizes(), axes);
}

void Tensor::require_rows(int rank, const char* axes) const {
  require_rank(rank, axes);
  if (size(rank - 1) > 1 && stride(rank - 1) != 1) {
    fail(ErrorCode::invalid_argument, "the last axis of {} has a stride of {}, and must be contiguous", name_,
         stride(rank - 1));
  }
}

void Tensor::require_fit(bool fits, const Tensor& other) const {
  if (fits) return;
  fail(ErrorCode::invalid_argument, "{} is {}, which does not fit {}, which is {}", name_, describe_sizes(),
       other.name(), other.describe_sizes());
}

void Tensor::require_type(DLDataType type, const char* type_name) const {
  if (view_.dtype != type) fail(ErrorCode::invalid_argument, "the dtype of {} must be {}", name_, type_name);
}

Tensor tensor_beside(const Tensor& beside, nb::handle object, const char* name) {
  const Tensor found(object, name);
  if (found.device() != beside.device()) {
    fail(ErrorCode::invalid_argument, "{} is on GPU {}, and {} on GPU {}", name, found.device().device_id,
         beside.name(), beside.device().device_id);
  }
  return found;
}

Stream current_stream(const DLPackExchangeAPI& framework, DLDevice device) {
  Stream stream = nullptr;
  if (framework.current_work_stream(device.device_type, device.device_id, &stream) != 0) throw nb::python_error();
  return stream;
}

Scratch::Scratch(const DLPackExchangeAPI& framework, DLDevice device, std::size_t bytes) {
  auto size = static_cast<std::int64_t>(bytes);
  DLTensor prototype{.device = device, .ndim = 1, .dtype = kByte, .shape = &size};
  std::string error;
  const auto keep = [](void* text, const char* /*kind*/, const char* message) {
    *static_cast<std::string*>(text) = message;
  };
  DLManagedTensorVersioned* allocated = nullptr;
  if (framework.managed_tensor_allocator(&prototype, &allocated, &error, keep) != 0) {
    fail(ErrorCode::device_failed, "could not allocate a workspace of {} bytes: {}", bytes, error);
  }
  memory_.reset(allocated);
}

Workspace Scratch::workspace() const {
  const DLTensor& tensor = memory_->dl_tensor;
  return {.data = static_cast<std::byte*>(tensor.data) + tensor.byte_offset,
          .bytes = static_cast<std::size_t>(*tensor.shape)};
}

void Scratch::Release::operator()(DLManagedTensorVersioned* tensor) const {
  if (tensor->deleter != nullptr) tensor->deleter(tensor);
}

}  // namespace segattn::python
