#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "segattn/config.hpp"
#include "segattn/layer.hpp"

// The names that enumerators and knobs have in files, messages and generated code.
namespace segattn {

constexpr auto enumerator_names(Format /*tag*/) {
  return std::to_array<std::string_view>({"fp16", "bf16", "fp32", "fp8_e4m3", "fp8_e4m3fnuz", "q4_0", "q4_1", "q5_0",
                                          "q5_1", "q8_0", "fp8_e5m2", "iq4_nl"});
}
constexpr auto enumerator_names(MainLoop /*tag*/) {
  return std::to_array<std::string_view>({"portable", "hopper", "dot"});
}
constexpr auto enumerator_names(Alibi /*tag*/) { return std::to_array<std::string_view>({"none", "distance", "mask"}); }
constexpr auto enumerator_names(MaskKind /*tag*/) {
  return std::to_array<std::string_view>({"none", "bits", "tree", "additive"});
}
constexpr auto enumerator_names(Spans /*tag*/) { return std::to_array<std::string_view>({"none", "whole", "ahead"}); }
constexpr auto enumerator_names(Schedule /*tag*/) {
  return std::to_array<std::string_view>({"segments", "balanced", "shared"});
}
constexpr auto enumerator_names(Source /*tag*/) {
  return std::to_array<std::string_view>({"measured", "estimated", "heuristic"});
}

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  constexpr auto kNames = enumerator_names(Enum{});
  const auto index = static_cast<std::size_t>(value);
  return index < kNames.size() ? kNames[index] : "unknown";
}

template <class Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
  constexpr auto kNames = enumerator_names(Enum{});
  for (std::size_t index = 0; index < kNames.size(); ++index) {
    if (kNames[index] == name) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

// Calls visit(name, member) for each member of a Knobs, in the order of their declaration. docs/kernels.md lists the
// other places that a new knob needs.
template <class SomeKnobs, class Visit>
constexpr void for_each_knob(SomeKnobs& knobs, const Visit& visit) {
  visit("loop", knobs.loop);
  visit("schedule", knobs.schedule);
  visit("tile_rows", knobs.tile_rows);
  visit("tile_keys", knobs.tile_keys);
  visit("waves", knobs.waves);
  visit("key_split", knobs.key_split);
  visit("column_split", knobs.column_split);
  visit("dim_split", knobs.dim_split);
  visit("stages", knobs.stages);
  visit("occupancy", knobs.occupancy);
}

// The same for the other members of a Launch.
template <class SomeLaunch, class Visit>
constexpr void for_each_launch_knob(SomeLaunch& launch, const Visit& visit) {
  visit("segments", launch.segments);
  visit("workgroups_per_cu", launch.workgroups_per_cu);
}

template <class SomeLaunch, class Visit>
constexpr void for_each_launch_member(SomeLaunch& launch, const Visit& visit) {
  for_each_knob(launch.knobs, visit);
  for_each_launch_knob(launch, visit);
}

}  // namespace segattn
