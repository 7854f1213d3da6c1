#pragma once

#include "kernels/schedules/prefix_groups.hpp"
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
  // What it costs to start and finish a tile, beside its keys. A producer that converts tiles drains its ring each
  // time.
  static constexpr int kStartUnits = kSpec.feed == Feed::producer && converts_tiles(kSpec) ? 3 : 1;

  // A request's tiles all count as long as its middle one. They are taken from both ends in turn, which makes that
  // true of every two under a causal mask.
  static SEGATTN_DEVICE int tile_units(const AttentionArguments& args, const Request& request) {
    if (request.query_len == 0) return 1;
    const int middle_row = larger(padded_rows(args, request) - kTileRows, 0) / 2;
    return kStartUnits + larger(key_tiles(whole_tile(args, request, middle_row, 0)) >> args.dealing.unit_shift, 1);
  }

  // In how many rounds a team takes these row tiles of all KV heads.
  static SEGATTN_DEVICE int rounds_for(const AttentionArguments& args, int tiles) {
    return divide((tiles * args.kv_heads.value) + args.dealing.team.value - 1, args.dealing.team);
  }

  // A stretch of the line, in which all rounds are equally long.
  struct Stretch {
    int tiles;
    int units;

    SEGATTN_DEVICE int length(const AttentionArguments& args) const { return rounds_for(args, tiles) * units; }
  };

  // An empty request is visited if it has a record to clear.
  static SEGATTN_DEVICE Stretch own_stretch(const AttentionArguments& args, const Request& request) {
    const int recorded = request.index < args.batch ? 1 : 0;
    return {args.dealing.records_by_request ? recorded : row_tiles(args, request), tile_units(args, request)};
  }

  static SEGATTN_DEVICE Stretch group_stretch(const AttentionArguments& args, const Request& request) {
    if constexpr (!kSharesPrefixes) return {0, 0};
    return {divide_up(group_rows(args, request), kGroupTileRows),
            kStartUnits + larger(divide_up(request.sharing.keys, kTileKeys) >> args.dealing.unit_shift, 1)};
  }

  struct Units {
    static SEGATTN_DEVICE int of(const AttentionArguments& args, const Request& request) {
      return own_stretch(args, request).length(args) + group_stretch(args, request).length(args);
    }
  };

  SEGATTN_DEVICE bool take(const AttentionArguments& args, const Request& request, Work& work) {
    const Dealing& dealing = args.dealing;
    const Stretch own = own_stretch(args, request);
    const bool of_group = kSharesPrefixes && position_ >= scan_.start() + own.length(args);
    const auto [tiles, units] = of_group ? group_stretch(args, request) : own;
    const int start = scan_.start() + (of_group ? own.length(args) : 0);
    const u32 rank = (position_ - start) / static_cast<u32>(units);
    const int item_start = start + static_cast<int>(rank * units);
    const int begin = position_ - item_start;
    const int end = smaller(end_ - item_start, units);
    position_ = item_start + end;

    const u32 round = rank % 2 == 0 ? rounds_for(args, tiles) - 1 - (rank / 2) : rank / 2;
    const u32 seat = (round * dealing.team.value) + split(workgroup_index(), dealing.team).rest;
    const auto kv_head = static_cast<int>(tiles == 1 ? seat : seat / tiles);
    const int tile = static_cast<int>(seat) - (kv_head * tiles);
    if (kv_head >= args.kv_heads.value) return false;
    work = of_group ? group_tile(args, request, tile, kv_head) : whole_tile(args, request, tile * kTileRows, kv_head);

    constexpr int kSlotStep = kSharesPrefixes ? kGroupTileRows : 1;
    const bool whole = begin == 0 && end == units && request.sharing.keys == 0;
    if (!whole) {
      const int first_slot =
          kSharesPrefixes ? first_piece_slot(args, request, work) : dealing.workgroups + workgroup_index();
      work.slot = begin == 0 ? first_slot : workgroup_index() * kSlotStep;
      if (begin > 0) work.counts_sink = 0;
      const int real = key_tiles(work);
      cut(work, key_tile_at(begin, units, real), key_tile_at(end, units, real));
    }
    if (begin == 0 && (!whole || dealing.records_by_request)) {
      const int owner = of_group ? args.batch + request.sharing.place + tile : request.index;
      write_record(args, dealing.records_by_request ? (owner * args.kv_heads.value) + kv_head : workgroup_index(),
                   {1 + divide_up(units - end, share_), work.slot, (workgroup_index() + dealing.team.value) * kSlotStep,
                    dealing.team.value * kSlotStep, work.first_token, work.first_row, work.rows, kv_head});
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
