#pragma once

#include "kernels/schedules/prefix_groups.hpp"
#include "kernels/schedules/request_scan.hpp"

namespace segattn::kernel {

// Stream-K. All tiles' keys are laid end to end, and each team of workgroups takes an equal share of that line. A
// team's members walk the same tokens together: for neighbouring row tiles, which share them through the cache, or for
// neighbouring KV heads, which lie side by side in memory.
//
// Decodes wait for memory and prompts for the matrix units, so a batch that has both lays out two lines. Every
// workgroup takes a share of each, which needs no guess at their paces. Half of them take the decodes first, so the two
// overlap.
//
// Only a share's first and last tile can be cut, so workgroup w needs two slots in each line: w for the tile that it
// takes over, and workgroups + w for the one that it leaves unfinished.
class Schedule {
 public:
  SEGATTN_DEVICE explicit Schedule(const AttentionArguments& args) {
    if constexpr (!kHasShortLine) enter(args);
  }

  SEGATTN_DEVICE bool next(const AttentionArguments& args, Work& work) {
    while (true) {
      Request request;
      while (position_ < end_ && scan_.seek(args, position_, request, line(args))) {
        if (take(args, request, work)) return true;
      }
      if (!kHasShortLine || entered_ == (args.dealing.short_line.query_len > 0 ? 2 : 1)) return false;
      ++entered_;
      enter(args);
    }
  }

 private:
  static constexpr bool kHasShortLine = has_short_line(kSpec);
  // What it costs to start and finish a tile, beside its keys. A producer that converts tiles drains its ring each
  // time, and MLA's queries and results are larger than a tile of keys.
  static constexpr int kStartUnits =
      kSpec.feed == Feed::producer && (converts_tiles(kSpec) || kSpec.features.v_in_k) ? 3 : 1;

  // A request's tiles all count as long as its middle one. They are taken from both ends in turn, which makes that
  // true of every two under a causal mask.
  static SEGATTN_DEVICE int tile_units(const AttentionArguments& args, const Request& request) {
    if (request.query_len == 0) return 1;
    const int middle_row = larger(padded_rows(args, request) - kTileRows, 0) / 2;
    return kStartUnits + larger(key_tiles(whole_tile(args, request, middle_row, 0)) >> args.dealing.unit_shift, 1);
  }

  // A request's part of a line, in which all rounds are equally long.
  struct Stretch {
    int tiles;  // of each KV head
    int units;
    int rounds;
    bool of_group;
  };

  // A short request's own keys lie in the short line. The prefix of the group that it leads lies in the other.
  struct Line {
    int number;  // a bool would go to scratch under LLVM 22

    static SEGATTN_DEVICE Line short_if(bool condition) { return {condition ? 1 : 0}; }
    SEGATTN_DEVICE bool is_short() const { return number != 0; }

    SEGATTN_DEVICE Divisor team(const Dealing& dealing) const {
      const Divisor& other = dealing.short_line.team;
      return {is_short() ? other.value : dealing.team.value, is_short() ? other.multiplier : dealing.team.multiplier,
              is_short() ? other.shift : dealing.team.shift};
    }
    SEGATTN_DEVICE int first_record(const Dealing& dealing) const {
      return is_short() ? dealing.short_line.first_record : 0;
    }
    SEGATTN_DEVICE bool records_by_request(const Dealing& dealing) const {
      return is_short() ? kSharesPrefixes : dealing.records_by_request != 0;
    }
    SEGATTN_DEVICE int slot(const Dealing& dealing, int index) const {
      const ShortLine& line = dealing.short_line;
      return is_short() ? line.first_slot + (index * line.slot_rows) : index * dealing.slot_rows;
    }

    SEGATTN_DEVICE Request own_part(const Dealing& dealing, Request request) const {
      if (kHasShortLine && (request.query_len <= dealing.short_line.query_len) != is_short()) request.query_len = 0;
      return request;
    }

    SEGATTN_DEVICE Stretch stretch(const AttentionArguments& args, const Request& request) const {
      const Request own = own_part(args.dealing, request);
      // An empty request is visited if it has a record to clear.
      const int recorded = request.index < args.batch ? 1 : 0;
      Stretch stretch{.tiles = records_by_request(args.dealing) ? recorded : row_tiles(args, own),
                      .units = tile_units(args, own)};
      if (kSharesPrefixes && !is_short() && request.sharing.members > 0) {
        stretch = {
            .tiles = divide_up(group_rows(args, request), kGroupTileRows),
            .units = kStartUnits + larger(divide_up(request.sharing.keys, kTileKeys) >> args.dealing.unit_shift, 1),
            .of_group = true};
      }
      const Divisor members = team(args.dealing);
      stretch.rounds = divide((stretch.tiles * args.kv_heads.value) + members.value - 1, members);
      return stretch;
    }

    SEGATTN_DEVICE int of(const AttentionArguments& args, const Request& request) const {
      const Stretch part = stretch(args, request);
      return part.rounds * part.units;
    }
  };

  SEGATTN_DEVICE Line line(const AttentionArguments& args) const {
    const bool takes_short_first = workgroup_index() >= args.dealing.short_line.first_workgroup;
    return Line::short_if(kHasShortLine && takes_short_first == (entered_ == 1));
  }

  SEGATTN_DEVICE void enter(const AttentionArguments& args) {
    const Line line = this->line(args);
    const Divisor team = line.team(args.dealing);
    const LaneTotals<Line> totals(args, line);
    const int total = totals.total();
    share_ = larger(divide_up(total, divide(args.dealing.workgroups, team)), args.dealing.min_share + kStartUnits);
    position_ = divide(workgroup_index(), team) * share_;
    end_ = smaller(position_ + share_, total);
    scan_ = totals.scan_from(position_);
    if (!line.records_by_request(args.dealing))
      write_record(args, line.first_record(args.dealing) + workgroup_index(), {});
  }

  SEGATTN_DEVICE bool take(const AttentionArguments& args, const Request& request, Work& work) {
    const Dealing& dealing = args.dealing;
    const Line line = this->line(args);
    const Divisor team = line.team(dealing);
    const auto [tiles, units, rounds, of_group] = line.stretch(args, request);
    const u32 rank = (position_ - scan_.start()) / static_cast<u32>(units);
    const int item_start = scan_.start() + static_cast<int>(rank * units);
    const int begin = position_ - item_start;
    const int end = smaller(end_ - item_start, units);
    position_ = item_start + end;

    const u32 round = rank % 2 == 0 ? rounds - 1 - (rank / 2) : rank / 2;
    const u32 seat = (round * team.value) + split(workgroup_index(), team).rest;
    const auto kv_head = static_cast<int>(tiles == 1 ? seat : seat / tiles);
    const int tile = static_cast<int>(seat) - (kv_head * tiles);
    if (kv_head >= args.kv_heads.value) return false;
    work = of_group ? group_tile(args, request, tile, kv_head)
                    : whole_tile(args, line.own_part(dealing, request), tile * kTileRows, kv_head);

    const bool by_request = of_group || line.records_by_request(dealing);
    const bool whole = begin == 0 && end == units && request.sharing.keys == 0;
    if (!whole) {
      work.slot = line.slot(dealing, (begin == 0 ? dealing.workgroups : 0) + workgroup_index());
      if (kSharesPrefixes && by_request && begin == 0) work.slot = first_piece_slot(args, request, work);
      if (begin > 0) work.counts_sink = 0;
      const int real = key_tiles(work);
      cut(work, key_tile_at(begin, units, real), key_tile_at(end, units, real));
    }
    if (begin == 0 && (!whole || by_request)) {
      const int owner = of_group ? args.batch + request.sharing.place + tile : request.index;
      const int index = by_request ? (owner * args.kv_heads.value) + kv_head : workgroup_index();
      write_record(args, Line::short_if(line.is_short() || of_group).first_record(dealing) + index,
                   {1 + divide_up(units - end, share_), work.slot, line.slot(dealing, workgroup_index() + team.value),
                    line.slot(dealing, team.value) - line.slot(dealing, 0), work.first_token, work.first_row, work.rows,
                    kv_head});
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

  RequestScan<Line> scan_;
  int entered_ = 0;  // lines
  int share_ = 0;
  int position_ = 0;
  int end_ = 0;
};

}  // namespace segattn::kernel
