#pragma once

#include "kernels/schedules/request_scan.hpp"

namespace segattn::kernel {

// Stream-K. All tiles' keys are laid end to end, and each team of workgroups takes an equal share of that line. A
// team's members walk the same tokens together: for neighbouring row tiles, which share them through the cache, or for
// neighbouring KV heads, which lie side by side in memory.
//
// Only a share's first and last tile can be cut, so workgroup w needs two slots: w for the tile that it takes over, and
// workgroups + w for the one that it leaves unfinished.
class Schedule {
 public:
  SEGATTN_DEVICE explicit Schedule(const AttentionArguments& args) {
    const int total = total_length<Units>(args);
    const int teams = divide(args.dealing.workgroups, args.dealing.team);
    share_ = larger(divide_up(total, teams), args.dealing.min_share + kStartUnits);
    position_ = divide(workgroup_index(), args.dealing.team) * share_;
    end_ = smaller(position_ + share_, total);
    if (!args.dealing.records_by_request) write_record(args, workgroup_index(), {});
  }

  SEGATTN_DEVICE bool next(const AttentionArguments& args, Work& work) {
    Request request;
    while (position_ < end_ && scan_.seek(args, position_, request)) {
      if (take(args, request, work)) return true;
    }
    return false;
  }

 private:
  // What it costs to start and finish a tile, beside its keys. A producer that widens fp8 drains its ring each time.
  static constexpr int kStartUnits = kSpec.feed == Feed::producer && is_fp8(kKeyElement) ? 3 : 1;

  // A request's tiles all count as long as its middle one. They are taken from both ends in turn, which makes that
  // true of every two under a causal mask.
  static SEGATTN_DEVICE int tile_units(const AttentionArguments& args, const Request& request) {
    if (request.query_len == 0) return 1;
    const int middle_row = larger(padded_rows(args, request) - kTileRows, 0) / 2;
    return kStartUnits + larger(key_tiles(whole_tile(args, request, middle_row, 0)) >> args.dealing.unit_shift, 1);
  }

  // In how many steps a team covers the row tiles. An empty request is visited if it has a record to clear.
  static SEGATTN_DEVICE int tile_rounds(const AttentionArguments& args, const Request& request) {
    if (args.dealing.records_by_request) return request.index < args.batch ? 1 : 0;
    return divide(row_tiles(args, request) + args.dealing.team_tiles.value - 1, args.dealing.team_tiles);
  }

  struct Units {
    static SEGATTN_DEVICE int of(const AttentionArguments& args, const Request& request) {
      return tile_rounds(args, request) * divide(args.kv_heads.value, args.dealing.team_heads) *
             tile_units(args, request);
    }
  };

  SEGATTN_DEVICE bool take(const AttentionArguments& args, const Request& request, Work& work) {
    const Dealing& dealing = args.dealing;
    const int units = tile_units(args, request);
    const u32 tiles = tile_rounds(args, request);
    const u32 item = (position_ - scan_.start()) / static_cast<u32>(units);
    const int item_start = scan_.start() + static_cast<int>(item * units);
    const int begin = position_ - item_start;
    const int end = smaller(end_ - item_start, units);
    position_ = item_start + end;

    const u32 head_round = tiles == 1 ? item : item / tiles;
    const u32 rank = item - (head_round * tiles);
    const int tile_round = static_cast<int>(rank % 2 == 0 ? tiles - 1 - (rank / 2) : rank / 2);
    const Quotient member = split(split(workgroup_index(), dealing.team).rest, dealing.team_heads);
    const int tile = (tile_round * dealing.team_tiles.value) + member.whole;
    const int kv_head = (static_cast<int>(head_round) * dealing.team_heads.value) + member.rest;
    work = whole_tile(args, request, tile * kTileRows, kv_head);

    const bool whole = begin == 0 && end == units;
    if (!whole) {
      work.slot = workgroup_index() + (begin == 0 ? dealing.workgroups : 0);
      work.counts_sink = begin == 0 ? 1 : 0;
      const int real = key_tiles(work);
      cut(work, key_tile_at(begin, units, real), key_tile_at(end, units, real));
    }
    if (begin == 0 && (!whole || dealing.records_by_request)) {
      const int record =
          dealing.records_by_request ? (request.index * args.kv_heads.value) + kv_head : workgroup_index();
      const int pieces = 1 + divide_up(units - end, share_);
      write_record(args, record,
                   {pieces, work.slot, workgroup_index() + dealing.team.value, dealing.team.value, work.first_token,
                    work.first_row, work.rows, kv_head});
    }
    return work.rows > 0;
  }

  // Neighbours must agree on their border, so it is one function of the unit, whichever side asks.
  static SEGATTN_DEVICE int key_tile_at(int unit, int units, int real) {
    const float fraction =
        static_cast<float>(larger(unit - kStartUnits, 0)) * reciprocal(static_cast<float>(units - kStartUnits));
    const int nearest = wave_uniform(static_cast<int>(multiply_add(fraction, static_cast<float>(real), 0.5F)));
    return unit == units ? real : smaller(nearest, real);
  }

  RequestScan<Units> scan_;
  int share_;
  int position_;
  int end_;
};

}  // namespace segattn::kernel
