#pragma once

#include "python/native/call.hpp"
#include "python/native/fields.hpp"

// The steps of read_call, in their order.
namespace segattn::python {

// Queries, output and log-sum-exp, and the requests that they belong to.
void read_queries(const Fields& fields, Call& call);
// Keys and values, their formats and scales, and where each request's lie.
void read_keys(const Fields& fields, Call& call);
// Which keys a query sees, and what becomes of its logits.
void read_features(const Fields& fields, Call& call);

// Of a scale that is one value or [kv_heads], perhaps expanded to more axes.
std::int64_t head_stride_of(const Tensor& scale, int kv_heads);

}  // namespace segattn::python
