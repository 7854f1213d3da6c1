#pragma once

#include "kernels/schedules/tiling.hpp"

// Finds the requests whose block tables begin alike. A workgroup looks after one request. Those with as many queries,
// and the same block at one probed key, are a group. Its first member compares the whole tables.
namespace segattn::kernel {

constexpr int kMostMembers = 64;
constexpr int kSearchWaves = kPrefixSearchThreads / kWaveSize;

struct Standing {
  int place;  // in the order of marks, and then of requests
  int rank;   // among those with its mark
  int alike;
};

struct Search {
  i64 marks[kMostSharingRequests];         // -1 for a request that can share nothing
  int context_keys[kMostSharingRequests];  // that all of its queries see
  Standing standing;
  int members[kMostMembers];
  int common_keys[kSearchWaves];
};

SEGATTN_DEVICE const int* table_of(const AttentionArguments& args, int request) {
  return args.block_table + (request * args.block_table_stride);
}

SEGATTN_DEVICE void mark(const AttentionArguments& args, Search& search, int index) {
  const u32 block = table_of(args, index)[divide(kFewestSharedKeys - 1, args.page)];
  const Request request = read_request(args, index);
  const int keys = search.context_keys[index] = request.query_len > 0 ? request.seq_len - request.query_len : 0;
  search.marks[index] = keys >= kFewestSharedKeys ? (static_cast<i64>(request.query_len) << 32) + block : -1;
}

// By one wave. Also lists the members of the group that this workgroup's request would lead.
SEGATTN_DEVICE Standing find_standing(const AttentionArguments& args, Search& search) {
  const int own = workgroup_index();
  const i64 own_mark = search.marks[own];
  const LaneMask lower_lanes = (LaneMask{1} << lane_index()) - 1;
  Standing standing{};
  int later = 0;
  for (int index = lane_index(); index - lane_index() < args.batch; index += kWaveSize) {
    const i64 other = index < args.batch ? search.marks[index] : own_mark + 1;
    const LaneMask from_own = ballot(other == own_mark && index >= own);
    const int seat = later + count_lanes(from_own & lower_lanes);
    if (other == own_mark && index >= own && seat < kMostMembers) search.members[seat] = index;
    later += count_lanes(from_own);
    standing.rank += count_lanes(ballot(other == own_mark && index < own));
    standing.place += count_lanes(ballot(other < own_mark));
  }
  return {standing.place + standing.rank, standing.rank, standing.rank + later};
}

// Of at most `keys`. A wave compares two tables, and each lane answers for its own pages.
SEGATTN_DEVICE int common_keys(const AttentionArguments& args, int member, int keys) {
  constexpr int kInFlight = 16;
  const int last_page = divide(keys - 1, args.page);
  const int* own = table_of(args, workgroup_index());
  const int* other = table_of(args, member);
  int common_pages = last_page + 1;
  for (int first = 0; first <= last_page && ballot(common_pages <= last_page) == 0; first += kInFlight * kWaveSize) {
    const int page = first + lane_index();
    int differences[kInFlight];
    int any = 0;
    SEGATTN_UNROLL
    for (int step = 0; step < kInFlight; ++step) {
      const bool exists = step * kWaveSize <= last_page - page;
      const int ours = exists ? (own + page)[step * kWaveSize] : 0;
      const int theirs = exists ? (other + page)[step * kWaveSize] : 0;
      any |= differences[step] = ours ^ theirs;
    }
    if (any == 0) continue;
    SEGATTN_UNROLL
    for (int step = kInFlight - 1; step >= 0; --step) {
      if (differences[step] != 0) common_pages = page + (step * kWaveSize);
    }
  }
  return common_pages > last_page ? keys : common_pages * args.page.value;
}

SEGATTN_DEVICE void form_group(const AttentionArguments& args, Search& search, int place, int members) {
  const Request first = read_request(args, workgroup_index());
  const int wave = wave_uniform(thread_index() / kWaveSize);
  const int seat = thread_index();
  const int member = search.members[smaller(seat, members - 1)];
  const int first_token = args.query_start_loc[member];
  int keys = search.context_keys[workgroup_index()];
  for (int other = 1 + wave; other < members; other += kSearchWaves) {
    const int request = wave_uniform(search.members[other]);
    const int most = smaller(search.context_keys[workgroup_index()], search.context_keys[request]);
    keys = smaller(keys, common_keys(args, request, most));
  }
  for (int distance = 1; distance < kWaveSize; distance *= 2) keys = smaller(keys, from_other_lane(keys, distance));
  search.common_keys[wave] = keys;
  workgroup_barrier();
  if (seat >= members) return;
  SEGATTN_UNROLL
  for (const int of_wave : search.common_keys) keys = smaller(keys, of_wave);
  const Sharing sharing{keys, seat == 0 ? members : 0, place, seat * first.query_len * args.group.value};
  args.shared.requests[member] = members > 1 && keys >= kFewestSharedKeys ? sharing : Sharing{};
  int* tokens = args.shared.tokens + (place * args.dealing.max_query_len) + (seat * first.query_len);
  for (int query = 0; query < first.query_len; ++query) tokens[query] = first_token + query;
}

SEGATTN_KERNEL(kPrefixSearchThreads, 8 * 32 / kWaveSize) void segattn_kernel(const AttentionArguments args) {
  __shared__ Search search;
  await_previous_kernel();
  release_next_kernel();
  SEGATTN_ROLLED
  for (int index = thread_index(); index < args.batch; index += kPrefixSearchThreads) mark(args, search, index);
  workgroup_barrier();
  if (thread_index() < kWaveSize) search.standing = find_standing(args, search);
  workgroup_barrier();
  const Standing standing = search.standing;
  if (search.marks[workgroup_index()] < 0 || standing.alike == 1) {
    if (thread_index() == 0) args.shared.requests[workgroup_index()] = {};
  } else if (standing.rank % kMostMembers == 0) {
    form_group(args, search, standing.place, smaller(standing.alike - standing.rank, kMostMembers));
  }
}

}  // namespace segattn::kernel
