#pragma once

#include "kernels/schedules/tiling.hpp"

// Lays the requests end to end, each as long as `Length` says. Every wave scans for itself, a request in each lane.
namespace segattn::kernel {

template <class Length>
class RequestScan {
 public:
  RequestScan() = default;
  SEGATTN_DEVICE RequestScan(int index, int start) : index_(index), start_(start) {}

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

// Each lane adds up a run of neighbouring requests. That gives the whole length, and the run in which a scan for any
// position can start.
template <class Length>
class LaneTotals {
 public:
  SEGATTN_DEVICE LaneTotals(const AttentionArguments& args, const Length& measure)
      : each_(divide_up(args.batch, kWaveSize)) {
    const int first = lane_index() * each_;
    SEGATTN_ROLLED
    for (int step = 0; step < each_; step += 2) {
      const Request one = read_request(args, first + step);
      const Request other = read_request(args, step + 1 < each_ ? first + step + 1 : args.batch);
      own_ += measure.of(args, one) + measure.of(args, other);
    }
    end_ = running_total(own_);
  }

  SEGATTN_DEVICE int total() const { return broadcast(end_, kWaveSize - 1); }

  SEGATTN_DEVICE RequestScan<Length> scan_from(int position) const {
    const int lane = smaller(count_lanes(ballot(end_ <= position)), kWaveSize - 1);
    return {lane * each_, broadcast(end_ - own_, lane)};
  }

 private:
  int each_;
  int own_ = 0;
  int end_;
};

// The first wave speaks for the workgroup. All its lanes store the same, since a branch on the lane would make the
// compiler keep the whole schedule in vector registers.
SEGATTN_DEVICE void write_record(const AttentionArguments& args, int index, const MergeRecord& record) {
  if (wave_uniform(thread_index()) == 0 && index < args.partials.record_count) args.partials.records[index] = record;
}

}  // namespace segattn::kernel
