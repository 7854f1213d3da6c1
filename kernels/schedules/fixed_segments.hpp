#pragma once

#include "kernels/schedules/request_scan.hpp"

namespace segattn::kernel {

// What an invariant layer has for stream-K: each fixed segment of each tile is an item, and the merge folds them in
// their order. If the workspace cannot hold them all, a tile's first item takes several, which gives the same bits.
// Items are ordered by request, segment, row tile and KV head.
class Schedule {
 public:
  SEGATTN_DEVICE explicit Schedule(const AttentionArguments& args) : item_(workgroup_index()) {
    const int slots = divide(args.dealing.items, args.kv_heads);
    // Each request's count is cut off, so that the sum stays an int.
    places_.most_pieces = smaller(slots, kUnbounded / (args.batch * args.dealing.tiles_per_request));
    if (LaneTotals<Places>(args, places_).total() > slots) places_.most_pieces = args.dealing.segments.value;
    places_.most_pieces = larger(places_.most_pieces, 1);
  }

  SEGATTN_DEVICE bool next(const AttentionArguments& args, Work& work) {
    Request request;
    while (scan_.seek(args, divide(item_, args.kv_heads), request, places_)) {
      const bool found = take(args, request, work);
      item_ += args.dealing.workgroups;
      if (found) return true;
    }
    return false;
  }

 private:
  struct Segments {
    int first;
    int count;
  };

  static SEGATTN_DEVICE Segments segments_of(const AttentionArguments& args, const Request& request) {
    if (request.query_len == 0) return {0, 1};
    const int first = fixed_segment(whole_tile(args, request, 0, 0).key_begin);
    const int last_key = larger((kTopKeys ? args.top_keys : request.seq_len) - 1, 0);
    return {first, fixed_segment(last_key) - first + 1};
  }

  // A tile that a request lacks is visited too, since it has a record to clear.
  struct Places {
    int most_pieces;

    SEGATTN_DEVICE int of(const AttentionArguments& args, const Request& request) const {
      const int pieces = smaller(segments_of(args, request).count, most_pieces);
      return request.index < args.batch ? args.dealing.tiles_per_request * pieces : 0;
    }
  };

  SEGATTN_DEVICE bool take(const AttentionArguments& args, const Request& request, Work& work) const {
    const Quotient by_head = split(item_, args.kv_heads);
    const auto [piece, tile] = split(by_head.whole - scan_.start(), args.dealing.section_tiles);
    const Segments segments = segments_of(args, request);
    const int pieces = smaller(segments.count, places_.most_pieces);
    work = whole_tile(args, request, tile * kTileRows, by_head.rest);
    if (piece == 0) {
      const int step = args.dealing.tiles_per_request * args.kv_heads.value;
      write_record(args, (request.index * step) + (tile * args.kv_heads.value) + by_head.rest,
                   {pieces, item_, item_ + step, step, work.first_token, work.first_row, work.rows, work.kv_head});
    }
    if (pieces > 1) {
      const int last = segments.first + segments.count - pieces + piece;
      if (piece > 0) work.key_begin = larger(work.key_begin, fixed_segment_start(last));
      work.key_end = larger(smaller(work.key_end, fixed_segment_start(last + 1)), work.key_begin);
      work.slot = item_;
      work.counts_sink = piece == 0 ? 1 : 0;
    }
    return work.rows > 0;
  }

  RequestScan<Places> scan_;
  Places places_;
  int item_;
};

}  // namespace segattn::kernel
