#pragma once

#include <nanobind/nanobind.h>

#include <array>
#include <cstddef>

#include "python/native/tensor.hpp"
#include "runtime/support/failure.hpp"

// The fields of a segattn._call.Call, in their order.
// clang-format off
#define SEGATTN_CALL_FIELDS(X) \
  X(query) X(key) X(value) X(output) X(lse) X(heads_first) X(key_format) X(value_format) X(q_scale) X(k_scale) \
  X(v_scale) X(block_table) X(query_start_loc) X(key_start_loc) X(seq_lens) X(max_query_len) X(max_seq_len) X(scale) \
  X(causal) X(causal_flags) X(window) X(window_right) X(chunk) X(softcap) X(sinks) X(alibi_slopes) \
  X(alibi_scales_mask) X(mask) X(tree_mask) X(spans) X(spans_ahead) X(key_indices) X(output_scale) X(invariant) \
  X(shared_prefixes) X(limits) X(use_tables) X(config) X(workspace)
// clang-format on

namespace segattn::python {

#define SEGATTN_ENUMERATOR(name) name,
enum class Field { SEGATTN_CALL_FIELDS(SEGATTN_ENUMERATOR) };
#undef SEGATTN_ENUMERATOR

#define SEGATTN_NAME(name) #name,
inline constexpr std::array kFieldNames{SEGATTN_CALL_FIELDS(SEGATTN_NAME)};
#undef SEGATTN_NAME

constexpr const char* field_name(Field field) { return kFieldNames.at(static_cast<std::size_t>(field)); }

// Hands out a Call's fields, each checked for its type and device.
class Fields {
 public:
  explicit Fields(const nanobind::tuple& fields)
      : objects_(objects_of(fields)), query_(object(Field::query), "query"), heads_first_(flag(Field::heads_first)) {
    if (heads_first_ && query_.rank() == 4) query_.put_tokens_first();
  }

  [[nodiscard]] const Tensor& query() const { return query_; }
  [[nodiscard]] bool has(Field field) const { return !object(field).is_none(); }

  [[nodiscard]] Tensor tensor(Field field) const { return tensor_beside(query_, object(field), field_name(field)); }

  // One that is [batch, tokens, heads, ...] if it has `dense_rank` axes, whichever order the caller has.
  [[nodiscard]] Tensor by_token(Field field, int dense_rank, const char* name = nullptr) const {
    Tensor found = tensor_beside(query_, object(field), name != nullptr ? name : field_name(field));
    if (heads_first_ && found.rank() == dense_rank) found.put_tokens_first();
    return found;
  }

  template <class T>
  [[nodiscard]] T value(Field field, const char* wanted) const {
    T found{};
    if (nanobind::try_cast(object(field), found)) return found;
    throw nanobind::type_error(
        fmt::format("{} must be {}, and is {}", field_name(field), wanted, nanobind::repr(object(field)).c_str())
            .c_str());
  }

  [[nodiscard]] int integer(Field field) const { return value<int>(field, "an int of 32 bits"); }
  [[nodiscard]] float number(Field field) const { return value<float>(field, "a float"); }
  [[nodiscard]] bool flag(Field field) const { return value<bool>(field, "a bool"); }

 private:
  using Objects = std::array<nanobind::handle, kFieldNames.size()>;

  static Objects objects_of(const nanobind::tuple& fields) {
    Objects objects;
    if (fields.size() != objects.size()) fail(ErrorCode::internal, "a call has {} fields", fields.size());
    for (std::size_t index = 0; nanobind::handle& one : objects) one = fields[index++];
    return objects;
  }

  [[nodiscard]] nanobind::handle object(Field field) const { return objects_.at(static_cast<std::size_t>(field)); }

  Objects objects_;
  Tensor query_;
  bool heads_first_;
};

}  // namespace segattn::python
