#pragma once

#include "kernels/spec/elements.hpp"

// What the host passes to the kernels. Both compile this file, and device code can include no standard header.
namespace segattn::kernel {

using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned int;
using u64 = unsigned long long;
using i64 = long long;

// Further than any two tokens are apart, and small enough to be added to a position.
constexpr int kUnbounded = 1 << 29;

// For 0 <= n < 2^31, n / value is (high_word(n * multiplier) + n) >> shift.
struct Divisor {
  int value;
  u32 multiplier;
  u32 shift;
};

// Strides are in bytes, where the data has no type.
struct RowsView {
  char* data;
  i64 token_stride;
  i64 head_stride;
  // Of unpaged layers, whose requests may lie further apart than their tokens need.
  i64 request_gap;
  Divisor request_tokens;
};

struct ScaleView {
  const float* data;
  i64 block_stride;
  i64 token_stride;
  i64 head_stride;
};

struct CacheView {
  const char* data;
  i64 block_stride;
  i64 head_stride;
  u32 token_stride;
};

// A row starts at request * request_stride + first_token * first_token_stride + query * query_stride + head *
// head_stride.
struct MaskView {
  const char* data;
  i64 request_stride;
  i64 first_token_stride;
  i64 query_stride;
  i64 head_stride;
};

// Tells the merge kernel where the pieces of one tile are.
struct alignas(16) MergeRecord {
  int pieces;  // below 2 if there is nothing to merge
  int first_slot;
  int second_slot;
  int slot_step;  // from the second piece on
  int first_token;
  int first_row;
  int rows;
  int kv_head;
};

// A row's weights sum to total * 2^maximum.
struct alignas(8) RowWeight {
  float maximum;
  float total;
};

// The workspace.
struct Partials {
  MergeRecord* records;
  RowWeight* weights;  // [slots, slot_rows]
  float* values;       // [slots, slot_rows, v_dim], already normalised
  float* scales;       // if not null, the values are fp16, and these are [slots, slot_rows, 2]: of each half of a row
  int record_count;    // 0 if no merge follows
  int slot_rows;       // 1 under stream-K, whose slots differ in their rows
  char* carried;       // under invariance, for each workgroup, the result of its tile's segments so far
};

// Stream-K deals the short requests of a batch out apart from the rest. Their records and slots follow the others.
struct ShortLine {
  int query_len;  // 0 if there is no such line
  Divisor team;
  int first_workgroup;  // that takes this line before the other
  int first_record;
  int first_slot;
  int slot_rows;
};

struct Dealing {
  int min_query_len;  // requests outside these bounds belong to another launch
  int max_query_len;
  int tiles_per_request;  // if positive, every request is given this many, and no search is needed
  int min_share;          // key tiles, or units, below which a cut is not worth its merge
  int workgroups;
  Divisor query_rows;  // under top_keys: the group, padded to whole tiles
  // The segments schedule. For that of fixed segments, the slots that there are, and how many that is for each tile.
  int items;
  Divisor segments;
  int section_heads;  // KV heads of requests, whose tiles are sorted by length together; their keys fit in the last
                      // cache
  Divisor section_tiles;
  int last_section;
  int section_requests;  // the same for unequal prompts; a power of two, and at most 32
  // The balanced schedule.
  Divisor team;    // workgroups that walk the same tokens
  int unit_shift;  // a unit of work is 2^unit_shift key tiles, so that the total fits an int
  int records_by_request;
  int slot_rows;
  ShortLine short_line;
};

// Requests with the same prefix form a group. Their rows, one after another, are those of one more request, whose keys
// are that prefix.
struct alignas(16) Sharing {
  int keys;       // of the prefix; 0 if the request shares none
  int members;    // 0 but for a group's first request
  int place;      // of that request, in an order of the batch in which a group's members are neighbours
  int first_row;  // of this request, among the group's
};

struct SharedPrefixes {
  Sharing* requests;  // null if none were looked for
  int* tokens;        // of a group's queries, from its place times ShortLine::query_len on
};

constexpr int kFewestSharedKeys = 512;
constexpr int kMostSharingRequests = 1024;
constexpr int kPrefixSearchThreads = 512;

// What a request must keep within to be served.
struct Bounds {
  int tokens;
  int query_len;
  int seq_len;
};

struct AttentionArguments {
  RowsView q;
  RowsView out;
  CacheView k;
  CacheView v;
  const int* block_table;
  i64 block_table_stride;
  const int* query_start_loc;
  const int* seq_lens;
  const void* sinks;
  Partials partials;
  Dealing dealing;
  Divisor page;
  Divisor group;
  Divisor kv_heads;
  int batch;
  Bounds bounds;
  int keys_behind;  // that a query sees before its own
  int keys_ahead;   // and after it
  float sm_scale;
  Element sinks_element;
  int overlaps;  // the launch before it is of the same batch, and writes nothing that this one touches
  const float* output_scale;
  // Read only by the variants that have the feature.
  ScaleView q_scale;
  ScaleView k_scale;
  ScaleView v_scale;
  const bool* causal;
  const float* alibi_slopes;
  MaskView mask;
  RowsView lse;
  Divisor chunk;
  float softcap;
  const int* key_start_loc;
  const int* key_indices;
  i64 key_indices_stride;
  int top_keys;
  int span_count;
  const int* spans;
  SharedPrefixes shared;
};

// The driver's description of K or V for the tensor memory accelerator (TMA).
struct alignas(64) TensorMap {
  u64 opaque[16];  // NOLINT(modernize-avoid-c-arrays): device code has no std::array
};

struct HopperArguments : AttentionArguments {
  int box_keys;  // that one copy takes; 0 if there are no maps
  TensorMap k_map;
  TensorMap v_map;
};

// The records of one line, and how the threads share them out.
struct MergeSection {
  int first_record;
  int records;
  Divisor rows;          // of a record, that are merged at one time
  int piece_lanes_log2;  // lanes that share the pieces of one run of columns
  int runs;              // that a thread takes
};

struct MergeArguments {
  RowsView out;
  RowsView lse;
  Partials partials;
  Divisor group;
  MergeSection main;
  MergeSection short_line;
  int main_workgroups;
  // Of shared prefixes, whose records follow the short line's.
  const Sharing* sharing;
  Divisor kv_heads;
  Divisor group_tile_rows;
};

struct ResultView {
  RowsView out;
  RowsView lse;
};

struct ResultMergeArguments {
  ResultView first;
  ResultView second;
  ResultView merged;
  Divisor heads;
  int rows;
};

// Small and thrifty with registers, so that it fits beside the attention kernel and waits there, already launched.
constexpr int kMergeThreads = 128;
constexpr int kMergeWavesPerSimd = 8;  // of 32 lanes
constexpr int kMergePiecesPerStep = 6;
// A run of columns is one chunk of a partial result.
SEGATTN_CONSTEXPR int run_columns(bool packed) { return packed ? 8 : 4; }
SEGATTN_CONSTEXPR int most_merged_runs(int value_dim, bool packed) {
  return value_dim % 16 == 0 ? 16 / run_columns(packed) : 1;
}

}  // namespace segattn::kernel
