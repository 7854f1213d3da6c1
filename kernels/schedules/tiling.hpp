#pragma once

#include "kernels/features/sight.hpp"

// From requests to work items, for every schedule.
namespace segattn::kernel {

struct Request {
  int index;
  int first_token;
  int query_len;  // 0 if it is not this launch's
  int seq_len;
};

// Beyond these lie rows that are not the caller's, or no block table or mask.
SEGATTN_DEVICE bool fits_tensors(const Bounds& bounds, int end_token, int seq_len) {
  return end_token <= bounds.tokens && seq_len <= bounds.seq_len;
}

SEGATTN_DEVICE Request read_request(const AttentionArguments& args, int index) {
  // Reading the last request again is cheaper than a branch, and keeps the loads of a scan in flight together.
  const int held = smaller(index, args.batch - 1);
  const int first_token = args.query_start_loc[held];
  const int end_token = args.query_start_loc[held + 1];
  const int seq_len = args.seq_lens[held];
  const int query_len = end_token - first_token;
  const bool served = index < args.batch && query_len >= args.dealing.min_query_len &&
                      query_len <= args.dealing.max_query_len && fits_tensors(args.bounds, end_token, seq_len);
  return {index, first_token, served ? query_len : 0, seq_len};
}

SEGATTN_DEVICE int row_tiles(const AttentionArguments& args, const Request& request) {
  return divide_up(request.query_len * args.group.value, kTileRows);
}

// The rows from `first_row` on, with all the keys that any of them sees.
SEGATTN_DEVICE Work whole_tile(const AttentionArguments& args, const Request& request, int first_row, int kv_head) {
  Work work;
  work.request = request.index;
  work.kv_head = kv_head;
  work.first_token = request.first_token;
  work.first_position = request.seq_len - request.query_len;
  work.first_row = first_row;
  work.rows = smaller(kTileRows, (request.query_len * args.group.value) - first_row);
  const int first = work.first_position + divide(first_row, args.group);
  const int last = work.first_position + divide(larger(first_row + work.rows - 1, 0), args.group);
  work.key_begin = larger(Sight::first_key(args, first), 0);
  work.key_end = larger(smaller(Sight(args, request.index).last_key(args, last) + 1, request.seq_len), work.key_begin);
  work.slot = -1;
  work.counts_sink = 1;
  return work;
}

SEGATTN_DEVICE int key_tiles(const Work& work) { return divide_up(work.key_end - work.key_begin, kTileKeys); }

// Whether the request is known to have no other row tile, which would read the same keys.
SEGATTN_DEVICE bool reads_keys_once(const AttentionArguments& args, const Work& work) {
  return args.dealing.tiles_per_request == 1 || wave_uniform(work.first_row + work.rows) < kTileRows;
}

// Narrows the work to the key tiles [begin, end).
SEGATTN_DEVICE void cut(Work& work, int begin, int end) {
  const int origin = work.key_begin;
  work.key_begin = smaller(origin + (begin * kTileKeys), work.key_end);
  work.key_end = smaller(origin + (end * kTileKeys), work.key_end);
}

}  // namespace segattn::kernel
