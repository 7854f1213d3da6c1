#pragma once

#include "kernels/basics.hpp"

namespace segattn::kernel {

struct Request {
  int index;
  int first_token;
  int query_len;  // 0 if it is not this launch's
  int seq_len;
};

// One tile of rows against one range of keys. A request's rows are its (query, head of the group) pairs, in that order.
struct Work {
  int request;
  int kv_head;
  int first_token;     // of the request
  int first_position;  // of the request's first query among its keys
  int first_row;
  int rows;
  int key_begin;
  int key_end;
  int slot;         // where the partial result goes; -1 if the keys were not cut
  int counts_sink;  // a sink belongs to the first piece alone
};

// A launch that overlaps is released only when the other has waited for the caller's kernels. It waits for that other
// at its end, so that what follows can rely on both.
SEGATTN_DEVICE void begin_launch(const AttentionArguments& args) {
  if (!args.overlaps) await_previous_kernel();
  release_next_kernel();
}

SEGATTN_DEVICE void end_launch(const AttentionArguments& args) {
  if (args.overlaps) await_previous_kernel();
}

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

// The keys that a request's query sees by its position. Neither end ever falls as the position rises.
class Sight {
 public:
  Sight() = default;
  SEGATTN_DEVICE Sight(const AttentionArguments& args, int request) : keys_ahead_(args.keys_ahead) {
    if constexpr (kSpec.features.causal_per_request) {
      keys_ahead_ = args.causal[smaller(request, args.batch - 1)] ? 0 : kUnbounded;
    }
  }

  static SEGATTN_DEVICE int first(const AttentionArguments& args, int position) {
    const int in_window = position - args.keys_behind;
    return kChunked ? larger(in_window, chunk_start(args, position)) : in_window;
  }

  SEGATTN_DEVICE int last(const AttentionArguments& args, int position) const {
    const int ahead = position + keys_ahead_;
    return kChunked ? smaller(ahead, chunk_start(args, position) + args.chunk.value - 1) : ahead;
  }

 private:
  static constexpr bool kChunked = kSpec.features.chunked;

  static SEGATTN_DEVICE int chunk_start(const AttentionArguments& args, int position) {
    // Branch-free, or ptxas loses sight of what is the same in all lanes. Negative positions are in chunk -1.
    return (divide(larger(position, 0), args.chunk) + (position >> 31)) * args.chunk.value;
  }

  int keys_ahead_;
};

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
  work.key_begin = larger(Sight::first(args, first), 0);
  work.key_end = larger(smaller(Sight(args, request.index).last(args, last) + 1, request.seq_len), work.key_begin);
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

struct RowPlace {
  int query;  // within the request
  int head;
};

// Rows past the last stand in for the last, so that they read valid memory. They are never stored.
SEGATTN_DEVICE RowPlace place_row(const AttentionArguments& args, const Work& work, int row) {
  const Quotient place = split(work.first_row + smaller(row, work.rows - 1), args.group);
  return {place.whole, (work.kv_head * args.group.value) + place.rest};
}

SEGATTN_DEVICE char* row_address(const RowsView& view, int token, int head) {
  return view.data + (token * view.token_stride) + (head * view.head_stride);
}

}  // namespace segattn::kernel
