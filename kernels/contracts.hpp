#pragma once

#include "kernels/arch/contract.hpp"
#include "kernels/schedules/segment_walk.hpp"

// What attention.hpp asks of the parts that the program has included.
namespace segattn::kernel {

// Deals work items to a workgroup. All its threads get the same.
template <class S>
concept IsSchedule = requires(const AttentionArguments& args, S schedule, Work& work) {
  S(args);
  { schedule.next(args, work) } -> Is<bool>;
};

using Items = Choice<kInvariant, SegmentWalk<Schedule>, Schedule>::Type;

// The first kSchedulingThreads `run` through the schedule's items. Any others `follow` them.
template <class L>
concept IsMainLoop = L::kSchedulingThreads <= kThreads && requires(const L::Arguments& args, char* shared, L loop) {
  L(shared);  // by all threads, and without touching global memory
  { L::takes_schedule() } -> Is<bool>;
  loop.run(args, Items(args));
  loop.follow(args);
};

static_assert(IsSchedule<Schedule> && IsSchedule<Items>);
static_assert(IsMainLoop<MainLoop>);

}  // namespace segattn::kernel
