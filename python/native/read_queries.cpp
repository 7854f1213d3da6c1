#include <algorithm>

#include "python/native/readers.hpp"
#include "runtime/validate/validate.hpp"

namespace segattn::python {
namespace {

// `tensor` has the axes of `query`, or all but its last.
template <class Pointer>
TokenTensor<Pointer> rows_like(const Tensor& tensor, const Tensor& query) {
  const int heads = query.rank() - 2;
  for (int axis = 0; axis <= heads; ++axis) tensor.require_fit(tensor.size(axis) == query.size(axis), query);
  return {.data = static_cast<Pointer>(tensor.data()),
          .token_stride = tensor.used_stride(heads - 1),
          .head_stride = tensor.used_stride(heads),
          .request_stride = query.rank() == 4 ? std::optional(tensor.used_stride(0)) : std::nullopt};
}

void read_dense_requests(const Tensor& query, Shape& shape) {
  shape.batch = query.extent(0);
  shape.max_query_len = query.extent(1);
  const std::int64_t tokens = std::int64_t{shape.batch} * shape.max_query_len;
  require_range("tokens", tokens, 0, kMaxTokens);
  shape.tokens = static_cast<int>(tokens);
}

void read_packed_requests(const Fields& fields, Batch& batch) {
  const Tensor starts = fields.tensor(Field::query_start_loc);
  starts.require_rows(1, "[requests + 1]");
  starts.require_type(kInt32, "int32");
  require_range("the length of query_start_loc", starts.size(0), 1, kMaxRequests + 1);
  batch.query_start_loc = starts.data<const std::int32_t>();
  Shape& shape = batch.shape;
  shape.batch = starts.extent(0) - 1;
  shape.tokens = fields.query().extent(0);
  shape.max_query_len = shape.tokens;
  const int bound = fields.has(Field::max_query_len) ? fields.integer(Field::max_query_len) : 0;
  if (bound != 0) shape.max_query_len = std::min(bound, shape.tokens);  // as in vLLM, 0 is no bound
}

}  // namespace

std::int64_t head_stride_of(const Tensor& scale, int kv_heads) {
  scale.require_type(kFloat32, "float32");
  const int last = scale.rank() - 1;
  for (int axis = 0; axis <= last; ++axis) {
    if (scale.size(axis) > 0 && (scale.used_stride(axis) == 0 || (axis == last && scale.size(axis) == kv_heads)))
      continue;
    fail(ErrorCode::unsupported, "{} is {}, and must hold one value{}", scale.name(), scale.describe_sizes(),
         kv_heads > 1 ? fmt::format(", or one for each of the {} KV heads", kv_heads) : "");
  }
  return last < 0 ? 0 : scale.used_stride(last);
}

void read_queries(const Fields& fields, Call& call) {
  const Tensor& query = fields.query();
  const bool packed = fields.has(Field::query_start_loc);
  const int rank = packed ? 3 : 4;
  const char* axes = packed ? "[tokens, heads, dim]" : "of four axes, since there is no query_start_loc";
  query.require_rows(rank, axes);
  const Tensor output = fields.by_token(Field::output, 4);
  output.require_rows(rank, axes);
  call.key.layer = {.query_heads = query.extent(rank - 2),
                    .dim = query.extent(rank - 1),
                    .dtype = query.format(),
                    .v_dim = output.extent(rank - 1),
                    .output = output.format(),
                    .lse = fields.has(Field::lse)};
  call.batch.q = rows_like<const void*>(query, query);
  call.batch.out = rows_like<void*>(output, query);
  packed ? read_packed_requests(fields, call.batch) : read_dense_requests(query, call.batch.shape);
  if (!call.key.layer.lse) return;
  const Tensor lse = packed ? fields.tensor(Field::lse) : fields.by_token(Field::lse, 3);
  lse.require_rank(rank - 1, "like query without its last axis");
  lse.require_type(kFloat32, "float32");
  call.batch.lse = rows_like<float*>(lse, query);
}

}  // namespace segattn::python
