#include "tuner/diff/resources.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace segattn::tuner {
namespace {

constexpr std::array kNamedCounts{
    std::pair("matrix instructions", &StepCounts::matrix), std::pair("other instructions", &StepCounts::other),
    std::pair("LDS bytes", &StepCounts::shared_bytes), std::pair("global bytes", &StepCounts::global_bytes)};

void add_spills(const Resources& from, const Resources& to, std::vector<std::string>& losses) {
  if (to.spilled_registers <= from.spilled_registers && to.scratch_bytes <= from.scratch_bytes) return;
  losses.push_back(fmt::format("spills {} registers to {} bytes of scratch", to.spilled_registers, to.scratch_bytes));
}

void add_variants_losses(const Footprint& from, const Footprint& to, std::vector<std::string>& losses) {
  if (to.resident_workgroups < from.resident_workgroups) {
    losses.push_back(fmt::format("resident workgroups {} -> {}", from.resident_workgroups, to.resident_workgroups));
  }
  if (from.step == StepCounts()) return;  // never counted
  for (const auto& [name, count] : kNamedCounts) {
    if (to.step.*count <= from.step.*count * kCountTolerance) continue;
    losses.push_back(fmt::format("{} {} -> {}", name, from.step.*count, to.step.*count));
  }
}

}  // namespace

std::string resource_loss(const TunedRow& before, const Config& config, std::span<const Footprint> footprints) {
  const std::vector<Launch> was = launches_of(before.config);
  const std::vector<Launch> is = launches_of(config);
  std::vector<std::string> losses;
  for (std::size_t at = 0; at < is.size(); ++at) {
    const auto same = static_cast<std::size_t>(std::ranges::find(was, is[at].knobs, &Launch::knobs) - was.begin());
    const std::size_t counterpart = same < was.size() ? same : at;
    add_spills(counterpart < was.size() ? before.footprints[counterpart].resources : Resources(),
               footprints[at].resources, losses);
    // The rest compares only within one variant, since tiles differ in size.
    if (same < was.size()) add_variants_losses(before.footprints[same], footprints[at], losses);
  }
  std::string text;
  for (const std::string& loss : losses) text += (text.empty() ? "" : ", ") + loss;
  return text;
}

}  // namespace segattn::tuner
