#pragma once

#include "kernels/arch/nvidia_tiles.hpp"

// What sm_90a adds: barriers in shared memory, warpgroups with their own register counts, and wgmma.
namespace segattn::kernel {

constexpr int kWarpgroupThreads = 128;

struct Barrier {
  u64 state;

  SEGATTN_DEVICE void expect(int arrivals) {
    asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(shared_address(this)), "r"(arrivals) : "memory");
  }

  // It must be before the next `expect`.
  SEGATTN_DEVICE void retire() {
    asm volatile("mbarrier.inval.shared.b64 [%0];" ::"r"(shared_address(this)) : "memory");
  }

  SEGATTN_DEVICE void arrive() {
    asm volatile("mbarrier.arrive.shared.b64 _, [%0];" ::"r"(shared_address(this)) : "memory");
  }

  SEGATTN_DEVICE void arrive_for_wave() {
    __syncwarp();
    if (lane_index() == 0) arrive();
  }

  // Arrives once this thread's copies so far have landed.
  SEGATTN_DEVICE void arrive_after_copies() {
    asm volatile("cp.async.mbarrier.arrive.noinc.shared.b64 [%0];" ::"r"(shared_address(this)) : "memory");
  }

  // The phase then also waits for this many bytes of copies by TMA. One lane speaks for the wave.
  SEGATTN_DEVICE void expect_bytes(u32 bytes) {
    asm volatile("{ .reg .pred one; elect.sync _|one, -1; @one mbarrier.expect_tx.shared.b64 [%0], %1; }" ::"r"(
                     shared_address(this)),
                 "r"(bytes)
                 : "memory");
  }

  // Waits for the end of a phase of this parity. On a new barrier, parity 1 passes at once.
  SEGATTN_DEVICE void await(u32 parity) {
    asm volatile(
        "{ .reg .pred done;\n"
        "again: mbarrier.try_wait.parity.shared.b64 done, [%0], %1;\n"
        "@!done bra again; }" ::"r"(shared_address(this)),
        "r"(parity)
        : "memory");
  }
};

// Of a cache, as the host has mapped it.
struct BoxOrigin {
  int dim;
  int token;
  int head;
  int block;
};

// For the whole wave.
SEGATTN_DEVICE void copy_box(u32 to, const TensorMap& map, const BoxOrigin& from, Barrier& landed, u64 policy) {
  asm volatile(
      "{ .reg .pred one; elect.sync _|one, -1;"
      " @one cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint"
      " [%0], [%1, {%2, %3, %4, %5}], [%6], %7; }" ::"r"(to),
      "l"(&map), "r"(from.dim), "r"(from.token), "r"(from.head), "r"(from.block), "r"(shared_address(&landed)),
      "l"(policy)
      : "memory");
}

SEGATTN_DEVICE void prefetch_map(const TensorMap& map) { asm volatile("prefetch.tensormap [%0];" ::"l"(&map)); }

// Barrier 0 is the whole workgroup's.
SEGATTN_DEVICE void warpgroup_barrier(int warpgroup) {
  asm volatile("bar.sync %0, %1;" ::"r"(1 + warpgroup), "n"(kWarpgroupThreads) : "memory");
}

// Whether the condition holds in any thread of the first warpgroup, all of which call it.
SEGATTN_DEVICE bool any_in_first_warpgroup(bool condition) {
  u32 any = 0;
  asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; bar.red.or.pred p, 15, %2, p; selp.u32 %0, 1, 0, p; }"
               : "=r"(any)
               : "r"(condition ? 1 : 0), "n"(kWarpgroupThreads)
               : "memory");
  return ballot(any != 0) != 0;  // so that ptxas knows that all lanes agree
}

template <int kRegisters>
SEGATTN_DEVICE void give_up_registers() {
  asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(kRegisters));
}

template <int kRegisters>
SEGATTN_DEVICE void claim_registers() {
  asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(kRegisters));
}

SEGATTN_DEVICE Chunk load_shared(u32 from) {
  Chunk c;
  asm volatile("ld.shared.v4.b32 {%0, %1, %2, %3}, [%4];"
               : "=r"(c[0]), "=r"(c[1]), "=r"(c[2]), "=r"(c[3])
               : "r"(from)
               : "memory");
  return c;
}

SEGATTN_DEVICE void store_shared(u32 to, const Chunk& c) {
  asm volatile("st.shared.v4.b32 [%0], {%1, %2, %3, %4};" ::"r"(to), "r"(c[0]), "r"(c[1]), "r"(c[2]), "r"(c[3])
               : "memory");
}

SEGATTN_DEVICE void store_matrices(u32 row, const Chunk& f) {
  asm volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1, %2, %3, %4};" ::"r"(row), "r"(f[0]), "r"(f[1]),
               "r"(f[2]), "r"(f[3])
               : "memory");
}

// wgmma reads shared memory by another path than the one that stores write it by. Copies that complete on a barrier
// need no such fence, and FlashAttention-3 has none for them either.
SEGATTN_DEVICE void publish_to_products() { asm volatile("fence.proxy.async.shared::cta;" ::: "memory"); }

}  // namespace segattn::kernel
