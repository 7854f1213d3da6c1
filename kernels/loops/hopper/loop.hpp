#pragma once

#include "kernels/loops/hopper/column_consumer.hpp"
#include "kernels/loops/hopper/consumer.hpp"
#include "kernels/loops/hopper/producer.hpp"

// The main loop on wgmma. One warpgroup takes the schedule and copies, and the others compute what it sends.
namespace segattn::kernel {

class MainLoop {
 public:
  using Arguments = HopperArguments;
  static constexpr int kSchedulingThreads = kWarpgroupThreads;

  SEGATTN_DEVICE explicit MainLoop(char* shared) : shared_(shared) { shared_.initialise(); }

  static SEGATTN_DEVICE bool takes_schedule() {
    if (wave_uniform(thread_index() / kWarpgroupThreads) != 0) return false;
    // With one consumer, every thread has all the registers that it can address.
    if constexpr (kConsumers > 1) give_up_registers<producer_registers(kSpec)>();
    return true;
  }

  SEGATTN_DEVICE void follow(const AttentionArguments& args) const {
    if constexpr (kConsumers > 1) claim_registers<consumer_registers(kSpec)>();
    Choice<kValuesInKeys, ColumnConsumer, Consumer>::Type(shared_).run(args);
  }

  template <class Items>
  SEGATTN_DEVICE void run(const Arguments& args, Items schedule) const {
    Producer(shared_).run(args, schedule);
  }

 private:
  SharedState shared_;
};

}  // namespace segattn::kernel
