#pragma once

#include "kernels/features/hooks.hpp"
#include "kernels/formats/numbers.hpp"

namespace segattn::kernel {

// One more logit for each head, with no value. Whether a batch has them is a test of a pointer at the end of a tile.
class Sinks : public Feature {
 public:
  static constexpr bool kOn = true;

  static SEGATTN_DEVICE float finish_row(const Rows& rows, int slot, RowWeight& weight) {
    if (rows.args.sinks == nullptr || !counts(rows, slot)) return 1;
    const float sink = read_sink(rows.args, rows.place(slot).head) * kLog2E;
    // The greater gets a weight of exactly one, however the compiler fuses this difference.
    const float lead = weight.maximum - sink;
    const float lesser = power_of_two(-magnitude(lead));
    const float factor = lead > 0 ? 1 : lesser;
    weight = {greater(weight.maximum, sink), (weight.total * factor) + (lead > 0 ? lesser : 1)};
    return factor;
  }

 private:
  // A tile's first segment depends on its other rows, so under invariance a sink goes with its query's own key.
  static SEGATTN_DEVICE bool counts(const Rows& rows, int slot) {
    const Work& work = rows.work;
    const int position = work.first_position + rows.place(slot).query;
    if (!kInvariant || kTopKeys || position < 0) return work.counts_sink != 0;
    return static_cast<u32>(position - work.key_begin) < static_cast<u32>(work.key_end - work.key_begin);
  }

  static SEGATTN_DEVICE float read_sink(const AttentionArguments& args, int head) {
    if (args.sinks_element == Element::fp32) return static_cast<const float*>(args.sinks)[head];
    const u32 bits = static_cast<const u16*>(args.sinks)[head];
    return args.sinks_element == Element::fp16 ? unpack<Element::fp16>(bits).low : unpack<Element::bf16>(bits).low;
  }
};

}  // namespace segattn::kernel
