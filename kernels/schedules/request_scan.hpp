#pragma once

#include "kernels/schedules/tiling.hpp"

// Lays the requests end to end, each as long as `Length` says. Every wave scans for itself, a request in each lane.
namespace segattn::kernel {

SEGATTN_DEVICE int running_total(int value) {
  // Unrolled, its lane numbers would be hoisted, and hold registers all through the main loop.
  SEGATTN_ROLLED
  for (int distance = 1; distance < kWaveSize; distance *= 2) {
    const int before = from_lane(value, (lane_index() - distance) & (kWaveSize - 1));
    if (lane_index() >= distance) value += before;
  }
  return value;
}

template <class Length>
SEGATTN_DEVICE int total_length(const AttentionArguments& args, const Length& length = {}) {
  constexpr int kInFlight = 4;
  // Every workgroup's first load waits for this, so small batches skip the wide loop.
  int total = length.of(args, read_request(args, lane_index()));
  for (int first = kWaveSize; first < args.batch; first += kInFlight * kWaveSize) {
    SEGATTN_UNROLL
    for (int step = 0; step < kInFlight; ++step) {
      total += length.of(args, read_request(args, first + (step * kWaveSize) + lane_index()));
    }
  }
  return broadcast(running_total(total), kWaveSize - 1);
}

template <class Length>
class RequestScan {
 public:
  // Finds the request that covers `position`, which may never decrease. False past the end.
  SEGATTN_DEVICE bool seek(const AttentionArguments& args, int position, Request& found, const Length& measure = {}) {
    while (index_ < args.batch) {
      const Request request = read_request(args, index_ + lane_index());
      const int length = measure.of(args, request);
      const int end = start_ + running_total(length);
      if (const LaneMask beyond = ballot(end > position)) {
        const int lane = lowest_lane(beyond);
        index_ += lane;
        start_ = broadcast(end - length, lane);
        found = {index_, broadcast(request.first_token, lane), broadcast(request.query_len, lane),
                 broadcast(request.seq_len, lane)};
        if constexpr (kSharesPrefixes) {
          found.sharing = {broadcast(request.sharing.keys, lane), broadcast(request.sharing.members, lane),
                           broadcast(request.sharing.place, lane)};
        }
        return true;
      }
      index_ += kWaveSize;
      start_ = broadcast(end, kWaveSize - 1);
    }
    return false;
  }

  // Of the request that was found last.
  SEGATTN_DEVICE int start() const { return start_; }

 private:
  int index_ = 0;
  int start_ = 0;
};

// The first wave speaks for the workgroup. All its lanes store the same, since a branch on the lane would make the
// compiler keep the whole schedule in vector registers.
SEGATTN_DEVICE void write_record(const AttentionArguments& args, int index, const MergeRecord& record) {
  if (wave_uniform(thread_index()) == 0 && index < args.partials.record_count) args.partials.records[index] = record;
}

}  // namespace segattn::kernel
