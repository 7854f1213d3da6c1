#pragma once

#include "kernels/features/sight.hpp"

// From requests to work items, for every schedule.
namespace segattn::kernel {

struct Request {
  int index;
  int first_token;
  int query_len;  // 0 if it is not this launch's
  int seq_len;
  Sharing sharing;
};

// Beyond these lie rows that are not the caller's, or no block table or mask.
SEGATTN_DEVICE bool fits_tensors(const Bounds& bounds, int end_token, int seq_len) {
  return end_token <= bounds.tokens && seq_len <= bounds.seq_len;
}

struct Extent {
  int first_token;
  int end_token;
  int seq_len;
};

SEGATTN_DEVICE Extent read_extent(const AttentionArguments& args, int request) {
  const int each = args.bounds.query_len;
  Extent extent{request * each, (request + 1) * each, args.bounds.seq_len};
  if (!kUnpaged || args.query_start_loc != nullptr) {
    extent.first_token = args.query_start_loc[request];
    extent.end_token = args.query_start_loc[request + 1];
  }
  if (!kUnpaged || args.seq_lens != nullptr) {
    extent.seq_len = args.seq_lens[request];
  } else if (args.key_start_loc != nullptr) {
    extent.seq_len = args.key_start_loc[request + 1] - args.key_start_loc[request];
  }
  return extent;
}

SEGATTN_DEVICE Request read_request(const AttentionArguments& args, int index) {
  // Reading the last request again is cheaper than a branch, and keeps the loads of a scan in flight together.
  const auto [first_token, end_token, seq_len] = read_extent(args, smaller(index, args.batch - 1));
  const int query_len = end_token - first_token;
  const bool served = index < args.batch && query_len >= args.dealing.min_query_len &&
                      query_len <= args.dealing.max_query_len && fits_tensors(args.bounds, end_token, seq_len);
  Sharing sharing = kSharesPrefixes ? args.shared.requests[smaller(index, args.batch - 1)] : Sharing{};
  if (index >= args.batch) sharing.members = 0;
  return {index, first_token, served ? query_len : 0, seq_len, sharing};
}

// Under top_keys a query shares its keys with no other, and its rows are padded to whole tiles.
SEGATTN_DEVICE int padded_rows(const AttentionArguments& args, const Request& request) {
  return request.query_len * (kTopKeys ? args.dealing.query_rows : args.group).value;
}

SEGATTN_DEVICE int row_tiles(const AttentionArguments& args, const Request& request) {
  return divide_up(padded_rows(args, request), kTileRows);
}

// The tile from this one of the padded rows on, with all the keys that any of its rows sees.
SEGATTN_DEVICE Work whole_tile(const AttentionArguments& args, const Request& request, int padded_row, int kv_head) {
  Work work{.request = request.index,
            .kv_head = kv_head,
            .first_token = request.first_token,
            .first_position = request.seq_len - request.query_len,
            .first_row = padded_row,
            .rows = smaller(kTileRows, padded_rows(args, request) - padded_row),
            .slot = -1,
            .counts_sink = 1};
  if constexpr (kTopKeys) {
    const Quotient place = split(padded_row, args.dealing.query_rows);
    work.first_row = (place.whole * args.group.value) + place.rest;
    work.rows = smaller(work.rows, args.group.value - place.rest);
  }
  const Sight sight(args, request.index);
  const int first = work.first_position + divide(work.first_row, args.group);
  const int last = work.first_position + divide(larger(work.first_row + work.rows - 1, 0), args.group);
  work.first_seen = work.key_begin = larger(sight.first_key(args, first), 0);
  work.key_end = larger(smaller(sight.last_key(args, last) + 1, request.seq_len), work.key_begin);
  work.last_seen = work.key_end - 1;
  if constexpr (kSharesPrefixes) work.key_begin = request.sharing.keys;
  if constexpr (kTopKeys) {
    work.key_end = work.key_begin < work.key_end ? args.top_keys : 0;
    work.key_begin = 0;
  } else if constexpr (kInvariant) {
    work.key_begin &= -kTileKeys;  // so that a key is in the same step, and the same place of it, for every tile
  }
  return work;
}

SEGATTN_DEVICE int key_tiles(const Work& work) { return divide_up(work.key_end - work.key_begin, kTileKeys); }

// Whether the request is known to have no other row tile, which would read the same keys. Two tiles of MLA or of a
// shared prefix count as one, since they walk side by side.
SEGATTN_DEVICE bool reads_keys_once(const AttentionArguments& args, const Work& work) {
  const Dealing& dealing = args.dealing;
  const bool is_pair = kSpec.features.v_in_k && dealing.tiles_per_request == 2;
  const int most_group_rows = args.batch * dealing.short_line.query_len * args.group.value;
  const bool is_small_group = most_group_rows <= 2 * group_tile_rows(kSpec);
  const bool is_known = kSharesPrefixes && work.of_group ? is_small_group : dealing.tiles_per_request == 1 || is_pair;
  return is_known || wave_uniform(work.first_row + work.rows) < kTileRows;
}

// Narrows the work to the key tiles [begin, end).
SEGATTN_DEVICE void cut(Work& work, int begin, int end) {
  const int origin = work.key_begin;
  work.key_begin = smaller(origin + (begin * kTileKeys), work.key_end);
  work.key_end = smaller(origin + (end * kTileKeys), work.key_end);
}

}  // namespace segattn::kernel
