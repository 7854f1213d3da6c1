#include "runtime/dispatch/kernel_arguments.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "runtime/dispatch/kernel_spec.hpp"
#include "runtime/support/arithmetic.hpp"
#include "runtime/validate/validate.hpp"

namespace segattn {
namespace {

template <class Pointer>
kernel::RowsView rows_view(const TokenTensor<Pointer>& tensor, Format format, int query_len = 1) {
  const int bytes = element_bytes(format);
  const bool apart = tensor.request_stride.has_value();
  // The kernels have one view for what they read and for what they write.
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast)
  return {.data = const_cast<char*>(reinterpret_cast<const char*>(tensor.data)),
          .token_stride = tensor.token_stride * bytes,
          .head_stride = tensor.head_stride * bytes,
          .request_gap = apart ? (*tensor.request_stride - (query_len * tensor.token_stride)) * bytes : 0,
          .request_tokens = make_divisor(apart ? query_len : 1)};
}

kernel::ScaleView scale_view(const CacheTensor& tensor) {
  return {.data = tensor.scale,
          .block_stride = tensor.scale_block_stride,
          .token_stride = tensor.scale_token_stride,
          .head_stride = tensor.scale_head_stride};
}

kernel::MaskView mask_view(const MaskTensor& mask, MaskKind kind) {
  const int bytes = mask_element_bytes(kind);
  return {.data = static_cast<const char*>(mask.data),
          .request_stride = mask.request_stride.value_or(0) * bytes,
          .first_token_stride = mask.request_stride ? 0 : mask.token_stride * bytes,
          .query_stride = mask.token_stride * bytes,
          .head_stride = mask.head_stride * bytes};
}

kernel::CacheView cache_view(const CacheTensor& tensor, Format format) {
  const int bytes = element_bytes(format);
  return {.data = static_cast<const char*>(tensor.data),
          .block_stride = tensor.block_stride * bytes,
          .head_stride = tensor.head_stride * bytes,
          .token_stride = static_cast<kernel::u32>(tensor.token_stride * bytes)};
}

int reach_of(int window) { return window < 0 ? kernel::kUnbounded : std::min(window, kernel::kUnbounded); }

// No plan depends on the keys' bound, so a request is served as far as its block table and mask reach.
kernel::Bounds bounds_of(const Layer& layer, const Batch& batch) {
  const Shape& shape = batch.shape;
  if (layer.page == kUnpaged) return {shape.tokens, shape.max_query_len, shape.max_seq_len};
  const bool masks_all_keys = layer.mask != MaskKind::none && layer.mask != MaskKind::tree;
  std::int64_t keys = std::min<std::int64_t>(batch.block_table_stride, kMaxSeqLen) * layer.page;
  if (shape.batch == 1) keys = std::max<std::int64_t>(keys, shape.max_seq_len);  // a lone row's stride may be anything
  return {.tokens = shape.tokens,
          .query_len = shape.max_query_len,
          .seq_len = static_cast<int>(std::min<std::int64_t>(keys, masks_all_keys ? shape.max_seq_len : kMaxSeqLen))};
}

}  // namespace

// Granlund and Montgomery's round-up method, with the multiplier's 33rd bit left implied.
kernel::Divisor make_divisor(int value) {
  const auto divisor = static_cast<std::uint64_t>(value);
  const auto shift = static_cast<kernel::u32>(std::bit_width(divisor - 1));
  const std::uint64_t excess = (std::uint64_t{1} << shift) - divisor;
  const std::uint64_t multiplier = excess == 0 ? 1 : ((excess << 32U) / divisor) + 1;
  return {.value = value, .multiplier = static_cast<kernel::u32>(multiplier), .shift = shift};
}

kernel::AttentionArguments batch_arguments(const Layer& layer, const Batch& batch) {
  const int query_len = batch.shape.max_query_len;
  return {.q = rows_view(batch.q, layer.dtype, query_len),
          .out = rows_view(batch.out, layer.output_format(), query_len),
          .k = cache_view(batch.k, layer.key_format()),
          .v = cache_view(layer.v_in_k ? batch.k : batch.v, layer.value_format()),
          .block_table = batch.block_table,
          .block_table_stride = batch.block_table_stride,
          .query_start_loc = batch.query_start_loc,
          .seq_lens = batch.seq_lens,
          .sinks = batch.sinks,
          .page = make_divisor(std::max(layer.page, 1)),
          .group = make_divisor(layer.group()),
          .kv_heads = make_divisor(layer.kv_heads),
          .batch = batch.shape.batch,
          .bounds = bounds_of(layer, batch),
          .keys_behind = reach_of(layer.window),
          .keys_ahead = layer.causal && !layer.causal_per_request ? 0 : reach_of(layer.window_right),
          .sm_scale = batch.sm_scale,
          .sinks_element = to_element(batch.sinks_format),
          .output_scale = batch.output_scale,
          .q_scale = {.data = batch.q_scale, .head_stride = batch.q_scale_stride},
          .k_scale = scale_view(batch.k),
          .v_scale = scale_view(layer.v_in_k ? batch.k : batch.v),
          .causal = batch.causal,
          .alibi_slopes = batch.alibi_slopes,
          .mask = mask_view(batch.mask, layer.mask),
          .lse = rows_view(batch.lse, Format::fp32, query_len),
          .chunk = make_divisor(std::max(layer.chunk, 1)),
          .softcap = layer.softcap,
          .key_start_loc = batch.key_start_loc,
          .key_indices = batch.key_indices.data,
          .key_indices_stride = batch.key_indices.token_stride,
          .top_keys = layer.top_keys,
          .span_count = batch.spans.count,
          .spans = batch.spans.data};
}

kernel::ResultMergeArguments result_merge_arguments(const Layer& layer, const Merge& merge) {
  const auto view = [&](const auto& result) {
    return kernel::ResultView{.out = rows_view(result.out, layer.output_format()),
                              .lse = rows_view(result.lse, Format::fp32)};
  };
  return {.first = view(merge.first),
          .second = view(merge.second),
          .merged = view(merge.merged),
          .heads = make_divisor(layer.query_heads),
          .rows = merge.tokens * layer.query_heads};
}

void set_launch(kernel::AttentionArguments& arguments, const LaunchPlan& plan, int key_tiles,
                const Workspace& workspace) {
  const ShortLinePlan& line = plan.short_line;
  const auto most_units = static_cast<std::uint64_t>(plan.tiles * key_tiles);
  arguments.dealing = {.min_query_len = plan.min_query_len,
                       .max_query_len = plan.max_query_len,
                       .tiles_per_request = plan.tiles_per_request,
                       .min_share = plan.min_share,
                       .workgroups = plan.workgroups,
                       .query_rows = make_divisor(plan.query_rows),
                       .items = plan.items,
                       .segments = make_divisor(plan.segments),
                       .section_heads = plan.section_heads,
                       .section_tiles = make_divisor(plan.section_heads * std::max(plan.tiles_per_request, 1)),
                       .last_section = ((arguments.batch * arguments.kv_heads.value) - 1) / plan.section_heads,
                       .section_requests = plan.section_requests,
                       .team = make_divisor(plan.team),
                       .unit_shift = static_cast<int>(std::bit_width(most_units >> 30U)),
                       .records_by_request = plan.records_by_request ? 1 : 0,
                       .slot_rows = std::max(plan.slot_rows, plan.group_tile_rows),
                       .short_line = {.query_len = line.query_len,
                                      .team = make_divisor(line.team),
                                      .first_workgroup = line.first_workgroup,
                                      .first_record = plan.merge_records,
                                      .first_slot = line.first_slot,
                                      .slot_rows = line.slot_rows}};
  auto* memory = static_cast<std::byte*>(workspace.data);
  const bool shares = plan.group_tile_rows > 0;
  auto* sharing = shares ? reinterpret_cast<kernel::Sharing*>(memory + plan.sharing_offset) : nullptr;
  arguments.shared = {.requests = sharing,
                      .tokens = shares ? reinterpret_cast<int*>(sharing + arguments.batch) : nullptr};
  arguments.partials = {
      .records = reinterpret_cast<kernel::MergeRecord*>(memory),
      .weights = reinterpret_cast<kernel::RowWeight*>(memory + plan.weights_offset),
      .values = reinterpret_cast<float*>(memory + plan.values_offset),
      .scales = plan.scales_offset > 0 ? reinterpret_cast<float*>(memory + plan.scales_offset) : nullptr,
      .record_count = static_cast<int>(plan.weights_offset / sizeof(kernel::MergeRecord)),
      .slot_rows = plan.slots_are_rows ? 1 : plan.slot_rows,
      .carried = reinterpret_cast<char*>(memory + plan.carried_offset)};
}

void map_caches(kernel::HopperArguments& arguments, const Device& device, const Layer& layer, Box box) {
  // A long page usually holds a whole request. Where a box would cross a page's end, the kernel takes other means.
  const bool long_pages = layer.page == kUnpaged || layer.page >= 32 * box.most_keys;
  const int keys = long_pages ? box.most_keys : std::gcd(layer.page, box.most_keys);
  const bool of_blocks = is_block_format(layer.key_format());
  const auto map = [&](const kernel::CacheView& cache, int bytes, int width, kernel::TensorMap& to) {
    constexpr std::uint64_t kAnySize = 1U << 31U;
    // Rows of blocks start anywhere in a chunk, so the heads get no axis of their own.
    const auto head_stride = static_cast<std::uint64_t>(cache.head_stride);
    const std::uint64_t row = bytes + (of_blocks ? (layer.kv_heads - 1) * head_stride : 0);
    return row < kAnySize &&
           device.map_tensor({.data = cache.data,
                              .sizes = {row / 2, kAnySize, kAnySize, kAnySize},
                              .strides = {cache.token_stride, of_blocks ? cache.token_stride : head_stride,
                                          static_cast<std::uint64_t>(cache.block_stride)},
                              .box = {static_cast<std::uint32_t>(width / 2), static_cast<std::uint32_t>(keys), 1, 1},
                              .swizzled = !of_blocks},
                             &to);
  };
  const bool mapped = box.most_keys > 0 && keys % 8 == 0 &&
                      map(arguments.k, row_bytes(layer.key_format(), layer.dim), box.key_width, arguments.k_map) &&
                      (layer.v_in_k || map(arguments.v, row_bytes(layer.value_format(), layer.value_dim()),
                                           box.value_width, arguments.v_map));
  arguments.box_keys = mapped ? keys : 0;
}

MergeCall merge_call(const kernel::AttentionArguments& attention, const LaunchPlan& plan, int dim, int compute_units) {
  std::uint32_t workgroups = 0;
  const auto section = [&](int first_record, int records, int rows) {
    // More lanes shorten the longest merge, until the threads no longer fit beside the attention kernel.
    const bool packed = attention.partials.scales != nullptr;
    const std::int64_t runs = std::int64_t{records} * rows * (dim / kernel::run_columns(packed));
    const bool are_resident = runs <= std::int64_t{compute_units} * 16 * kernel::kMergeThreads;
    const int thread_runs = are_resident ? 1 : kernel::most_merged_runs(dim, packed);
    int lanes_log2 = 0;
    while (lanes_log2 < 4 && kernel::kMergePiecesPerStep << lanes_log2 < plan.max_pieces &&
           runs << (lanes_log2 + 1) <= std::int64_t{compute_units} * (packed ? 6 : 2) * kernel::kMergeThreads) {
      ++lanes_log2;
    }
    workgroups += static_cast<std::uint32_t>(ceil_div(runs / thread_runs << lanes_log2, kernel::kMergeThreads));
    return kernel::MergeSection{.first_record = first_record,
                                .records = records,
                                .rows = make_divisor(std::max(rows, 1)),
                                .piece_lanes_log2 = lanes_log2,
                                .runs = thread_runs};
  };
  const ShortLinePlan& line = plan.short_line;
  // A group's records are reached through its members'.
  const bool has_long = plan.max_query_len > line.query_len;
  // Stream-K's last team leaves no tile unfinished.
  const int idle_records = plan.slots_are_rows && !plan.records_by_request ? plan.team : 0;
  const kernel::MergeSection main = section(0, has_long ? plan.merge_records - idle_records : 0, plan.slot_rows);
  const auto main_workgroups = static_cast<int>(workgroups);
  // Beside prompts, short requests usually have one query.
  const kernel::MergeSection short_line =
      section(plan.merge_records, line.records, has_long ? attention.group.value : line.slot_rows);
  return {.arguments = {.out = attention.out,
                        .lse = attention.lse,
                        .partials = attention.partials,
                        .group = attention.group,
                        .main = main,
                        .short_line = short_line,
                        .main_workgroups = main_workgroups,
                        .sharing = attention.shared.requests,
                        .kv_heads = attention.kv_heads,
                        .group_tile_rows = make_divisor(std::max(plan.group_tile_rows, 1))},
          .workgroups = workgroups};
}

}  // namespace segattn
