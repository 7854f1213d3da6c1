#pragma once

#include "kernels/hopper_consumer.hpp"
#include "kernels/hopper_producer.hpp"
#include "kernels/unserved.hpp"

// The main loop on wgmma. The program includes the family and a schedule before it.
namespace segattn::kernel {

SEGATTN_KERNEL(kThreads, 1) void segattn_kernel(const AttentionArguments args) {
  SEGATTN_SHARED(memory, shared_bytes(kSpec));
  const SharedState shared(memory);
  shared.initialise();
  begin_launch(args);
  // With one consumer, every thread has all the registers that it can address.
  if (wave_uniform(thread_index() / kWarpgroupThreads) == 0) {
    if constexpr (kConsumers > 1) give_up_registers<producer_registers(kSpec)>();
    Producer(shared).run(args);
    mark_unserved_requests<kWarpgroupThreads>(args);
    end_launch(args);
  } else {
    if constexpr (kConsumers > 1) claim_registers<consumer_registers(kSpec)>();
    Consumer(shared).run(args);
  }
}

}  // namespace segattn::kernel
