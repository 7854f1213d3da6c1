#pragma once

#include "kernels/schedules/tiling.hpp"

// Finds the requests whose block tables begin alike. A workgroup looks after one request. Those with as many queries,
// and the same block at one probed key, are a group. Its first member compares the whole tables.
namespace segattn::kernel {

constexpr int kMostMembers = 64;
constexpr int kSearchWaves = kPrefixSearchThreads / kWaveSize;

struct Search {
  i64 marks[kMostSharingRequests];  // -1 for a request that can share nothing
  int members[kMostMembers];
  int common_keys[kSearchWaves];
};

SEGATTN_DEVICE const int* table_of(const AttentionArguments& args, int request) {
  return args.block_table + (request * args.block_table_stride);
}

// That all of the request's queries see.
SEGATTN_DEVICE int context_keys(const Request& request) {
  return request.query_len > 0 ? request.seq_len - request.query_len : 0;
}

SEGATTN_DEVICE i64 mark_of(const AttentionArguments& args, int index) {
  const u32 block = table_of(args, index)[divide(kFewestSharedKeys - 1, args.page)];
  const Request request = read_request(args, index);
  return context_keys(request) >= kFewestSharedKeys ? (static_cast<i64>(request.query_len) << 32) + block : -1;
}

struct Standing {
  int place;  // in the order of marks, and then of requests
  int rank;   // among those with its mark
  int alike;
};

// Also lists the members of the group that this workgroup's request would lead.
SEGATTN_DEVICE Standing find_standing(const AttentionArguments& args, Search& search) {
  const int own = workgroup_index();
  const i64 own_mark = search.marks[own];
  const LaneMask lower_lanes = (LaneMask{1} << lane_index()) - 1;
  Standing standing{};
  int later = 0;
  for (int index = lane_index(); index - lane_index() < args.batch; index += kWaveSize) {
    const i64 mark = index < args.batch ? search.marks[index] : own_mark + 1;
    const LaneMask from_own = ballot(mark == own_mark && index >= own);
    const int seat = later + count_lanes(from_own & lower_lanes);
    if (mark == own_mark && index >= own && seat < kMostMembers && thread_index() < kWaveSize)
      search.members[seat] = index;
    later += count_lanes(from_own);
    standing.rank += count_lanes(ballot(mark == own_mark && index < own));
    standing.place += count_lanes(ballot(mark < own_mark));
  }
  return {standing.place + standing.rank, standing.rank, standing.rank + later};
}

// Of at most `keys`. A wave compares two tables.
SEGATTN_DEVICE int common_keys(const AttentionArguments& args, int member, int keys) {
  constexpr int kInFlight = 16;
  keys = smaller(keys, wave_uniform(context_keys(read_request(args, member))));
  const int last_page = divide(keys - 1, args.page);
  const int* own = table_of(args, workgroup_index());
  const int* other = table_of(args, member);
  for (int first = 0; keys > 0 && first <= last_page; first += kInFlight * kWaveSize) {
    bool differs[kInFlight];
    SEGATTN_UNROLL
    for (int step = 0; step < kInFlight; ++step) {
      const int page = smaller(first + (step * kWaveSize) + lane_index(), last_page);
      differs[step] = own[page] != other[page];
    }
    SEGATTN_UNROLL
    for (int step = 0; step < kInFlight; ++step) {
      if (const LaneMask lanes = ballot(differs[step]))
        return (first + (step * kWaveSize) + lowest_lane(lanes)) * args.page.value;
    }
  }
  return keys;
}

SEGATTN_DEVICE void form_group(const AttentionArguments& args, Search& search, int place, int members) {
  const Request first = read_request(args, workgroup_index());
  const int wave = wave_uniform(thread_index() / kWaveSize);
  int keys = wave_uniform(context_keys(first));
  for (int seat = 1 + wave; seat < members; seat += kSearchWaves)
    keys = common_keys(args, wave_uniform(search.members[seat]), keys);
  search.common_keys[wave] = keys;
  workgroup_barrier();
  const int seat = thread_index();
  if (seat >= members) return;
  SEGATTN_UNROLL
  for (const int of_wave : search.common_keys) keys = smaller(keys, of_wave);
  const int member = search.members[seat];
  const Sharing sharing{keys, seat == 0 ? members : 0, place, seat * first.query_len * args.group.value};
  args.shared.requests[member] = members > 1 && keys >= kFewestSharedKeys ? sharing : Sharing{};
  int* tokens = args.shared.tokens + (place * args.dealing.max_query_len) + (seat * first.query_len);
  for (int query = 0; query < first.query_len; ++query) tokens[query] = args.query_start_loc[member] + query;
}

SEGATTN_KERNEL(kPrefixSearchThreads, 1) void segattn_kernel(const AttentionArguments args) {
  __shared__ Search search;
  await_previous_kernel();
  release_next_kernel();
  for (int index = thread_index(); index < args.batch; index += kPrefixSearchThreads)
    search.marks[index] = mark_of(args, index);
  workgroup_barrier();
  const Standing standing = find_standing(args, search);
  if (search.marks[workgroup_index()] < 0 || standing.alike == 1) {
    if (thread_index() == 0) args.shared.requests[workgroup_index()] = {};
  } else if (standing.rank % kMostMembers == 0) {
    workgroup_barrier();
    form_group(args, search, standing.place, smaller(standing.alike - standing.rank, kMostMembers));
  }
}

}  // namespace segattn::kernel
