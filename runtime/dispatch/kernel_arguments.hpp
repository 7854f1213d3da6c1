#pragma once

#include <cstdint>

#include "kernels/spec/arguments.hpp"
#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/driver/device.hpp"
#include "segattn/batch.hpp"

namespace segattn {

kernel::Divisor make_divisor(int value);

// All that does not depend on the launch.
kernel::AttentionArguments batch_arguments(const Layer& layer, const Batch& batch);

// Adds what does.
void set_launch(kernel::AttentionArguments& arguments, const LaunchPlan& plan, int key_tiles,
                const Workspace& workspace);

kernel::ResultMergeArguments result_merge_arguments(const Layer& layer, const Merge& merge);

// What one copy by TMA may take.
struct Box {
  int most_keys = 0;
  int key_width = 0;  // in bytes
  int value_width = 0;
};

// Describes K and V for TMA, where their pages allow copies of at least 8 keys.
void map_caches(kernel::HopperArguments& arguments, const Device& device, const Layer& layer, Box box);

struct MergeCall {
  kernel::MergeArguments arguments{};
  std::uint32_t workgroups = 0;
};

MergeCall merge_call(const kernel::AttentionArguments& attention, const LaunchPlan& plan, int dim, int compute_units);

}  // namespace segattn
