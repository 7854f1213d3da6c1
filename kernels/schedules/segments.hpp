#pragma once

#include "kernels/schedules/request_scan.hpp"

namespace segattn::kernel {

// Cuts every tile's keys into the same number of segments. Items are ordered by request, row tile, segment and KV head,
// so that workgroups that run together read the same pages. Equal prompts go by sections of KV heads, and others by
// sections of requests.
class Schedule {
 public:
  SEGATTN_DEVICE explicit Schedule(const AttentionArguments& /*args*/) {}

  SEGATTN_DEVICE bool next(const AttentionArguments& args, Work& work) {
    const Dealing& dealing = args.dealing;
    while (true) {
      // Causal tiles get shorter along the order, so dealing back and forth evens out the workgroups' loads.
      const int seat = round_ % 2 == 0 ? workgroup_index() : dealing.workgroups - 1 - workgroup_index();
      const int item = (round_++ * dealing.workgroups) + seat;
      if (item >= dealing.items) return false;
      if (take(args, item, work)) return true;
    }
  }

 private:
  struct RowTiles {
    static SEGATTN_DEVICE int of(const AttentionArguments& args, const Request& request) {
      return row_tiles(args, request);
    }
  };

  // Persistent workgroups end together only if the lengths fall steadily, so unequal prompts are sorted together: first
  // all their tiles with the highest number, then all with the next. A lane takes a request.
  static SEGATTN_DEVICE void sort_section(const AttentionArguments& args, Request& request, int& rank) {
    const int members = args.dealing.section_requests;
    const Request own = read_request(args, (request.index & -members) + lane_index());
    const int tiles = lane_index() < members ? row_tiles(args, own) : 0;
    const int place = rank + wave_total(own.index < request.index ? tiles : 0);
    const auto tiles_from = [&](int tile) { return wave_total(larger(tiles - tile, 0)); };
    int tile = 0;
    for (int end = tiles_from(0); end - tile > 1;) {
      const int middle = (tile + end) / 2;
      const bool reaches = tiles_from(middle) > place;
      tile = reaches ? middle : tile;
      end = reaches ? end : middle;
    }
    const LaneMask up_to_own = ballot(tiles > tile) & ((LaneMask{2} << lane_index()) - 1);
    const int lane = lowest_lane(ballot(count_lanes(up_to_own) > place - tiles_from(tile + 1)));
    request = {broadcast(own.index, lane), broadcast(own.first_token, lane), broadcast(own.query_len, lane),
               broadcast(own.seq_len, lane)};
    rank = broadcast(tiles, lane) - 1 - tile;
  }

  SEGATTN_DEVICE bool find_tile(const AttentionArguments& args, int position, int kv_head, Work& work) {
    const Dealing& dealing = args.dealing;
    Request request;
    int rank = 0;
    if (dealing.tiles_per_request > 0) {
      int index = position;
      if (dealing.tiles_per_request > 1) {
        const int heads = args.kv_heads.value;
        const Quotient place = split((position * heads) + kv_head, dealing.section_tiles);
        const int first = place.whole * dealing.section_heads;
        const u32 members = smaller(dealing.section_heads, (args.batch * heads) - first);
        rank = static_cast<int>(place.rest / members);
        const Quotient head = split(first + place.rest - (rank * static_cast<int>(members)), args.kv_heads);
        index = head.whole;
        kv_head = head.rest;
        // Every other section runs from short to long, since a jump in length would unbalance its round.
        if ((dealing.last_section - place.whole) % 2 != 0) rank = dealing.tiles_per_request - 1 - rank;
      }
      request = read_request(args, index);
      request = {index, wave_uniform(request.first_token), wave_uniform(request.query_len),
                 wave_uniform(request.seq_len)};
    } else {
      if (!scan_.seek(args, position, request)) return false;
      rank = position - scan_.start();
      if (kTileRows > kShortRows && dealing.section_requests > 1) sort_section(args, request, rank);
    }
    const int tile = row_tiles(args, request) - 1 - rank;  // the longest first
    if (tile < 0) return false;
    work = whole_tile(args, request, tile * kTileRows, kv_head);
    return true;
  }

  SEGATTN_DEVICE bool take(const AttentionArguments& args, int item, Work& work) {
    const int heads = args.kv_heads.value;
    const Quotient by_head = split(item, args.kv_heads);
    const Quotient by_segment = split(by_head.whole, args.dealing.segments);
    const int segment = by_segment.rest;
    const int record = (by_segment.whole * heads) + by_head.rest;
    if (!find_tile(args, by_segment.whole, by_head.rest, work)) {
      if (segment == 0) write_record(args, record, {});
      return false;
    }
    if (args.dealing.segments.value == 1) return true;

    const int tiles = key_tiles(work);
    const int share =
        larger(divide(tiles + args.dealing.segments.value - 1, args.dealing.segments), args.dealing.min_share);
    if (segment == 0) {
      write_record(args, record,
                   {divide_up(tiles, share), item, item + heads, heads, work.first_token, work.first_row, work.rows,
                    work.kv_head});
    } else if (segment * share >= tiles) {
      return false;
    }
    if (tiles > share) {
      cut(work, segment * share, (segment + 1) * share);
      work.slot = item;
      work.counts_sink = segment == 0 ? 1 : 0;
    }
    return true;
  }

  RequestScan<RowTiles> scan_;
  int round_ = 0;
};

}  // namespace segattn::kernel
