#include "tests/kernels/random_config.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "runtime/dispatch/chooser.hpp"
#include "runtime/support/names.hpp"
#include "tuner/measure/precompiled.hpp"
#include "tuner/search/candidates.hpp"

namespace segattn::test {
namespace {

using tuner::Random;

constexpr int kTries = 20000;
constexpr std::array kDims{64, 128, 256};

template <class SomeLaunch, class Visit>
void for_each_member(SomeLaunch& launch, const Visit& visit) {
  for_each_knob(launch.knobs, visit);
  for_each_launch_knob(launch, visit);
}

int draw(Random& random, const std::set<int>& values) {
  return *std::next(values.begin(), static_cast<std::ptrdiff_t>(random.below(values.size())));
}

// A knob that `preferred` has values for takes one of them, in `tenths` of the draws.
Launch draw_launch(Random& random, const KnobValues& values, const KnobValues& preferred, std::size_t tenths) {
  Launch launch;
  for_each_member(launch, [&]<class T>(const char* name, T& knob) {
    const bool prefer = preferred.contains(name) && !preferred.at(name).empty() && random.below(10) < tenths;
    knob = static_cast<T>(draw(random, (prefer ? preferred : values).at(name)));
  });
  if (launch.knobs.schedule == Schedule::balanced) launch.segments = 1;
  return launch;
}

// Every dozen turns have each dim with each cache format.
Layer layer_of_turn(std::size_t turn) {
  constexpr std::array kCaches{Format::bf16, Format::fp8_e4m3, Format::fp16, Format::fp8_e4m3fnuz};
  const Format cache = kCaches[turn % kCaches.size()];
  const Format dtype = turn / kCaches.size() % 2 == 0 ? Format::bf16 : Format::fp16;
  return {.query_heads = 4,
          .kv_heads = 1,
          .dim = kDims[turn % kDims.size()],
          .dtype = is_fp8(cache) ? dtype : cache,
          .cache = cache};
}

// Few draws are valid, and fewer for some loops and schedules than for others, so those two are not left to chance.
std::optional<Build> draw_build(Random& random, const Arch& arch, std::size_t turn, KnobValues values,
                                const KnobValues& missing) {
  const KnobValues all = values;
  for (const char* name : {"loop", "schedule"}) values[name] = {draw(random, values.at(name))};
  Build build{.layer = layer_of_turn(turn)};
  const auto search = [&](Launch& launch, const KnobValues& from, const KnobValues& preferred) {
    for (int attempt = 0; attempt < kTries; ++attempt) {
      launch = draw_launch(random, from, preferred, 10 - (attempt * 10 / kTries));
      if (!config_problem(arch, build.layer, build.config)) return true;
    }
    return false;
  };
  if (!search(build.config.main, values, missing)) return std::nullopt;
  if (random.below(3) == 0 && !search(build.config.short_queries.emplace(), all, {{"tile_rows", {16, 32}}})) {
    build.config.short_queries.reset();
  }
  return build;
}

// What the tuner uses, in cells from one short decode to long mixed batches.
KnobValues candidate_values(const Arch& arch) {
  constexpr auto kShapes = std::to_array<Shape>({{1, 1, 1, 128},  // NOLINT(modernize-use-designated-initializers)
                                                 {1, 1, 1, 131072},
                                                 {128, 128, 1, 2048},
                                                 {8, 64, 8, 8192},
                                                 {4, 64, 16, 32768},
                                                 {1, 256, 256, 32768},
                                                 {2, 16384, 8192, 8192},
                                                 {48, 559, 512, 32768}});
  KnobValues values;
  for (std::size_t turn = 0; turn < 12; ++turn) {
    Layer layer = layer_of_turn(turn);
    layer.kv_heads = 8;
    layer.query_heads = turn < 6 ? 32 : 64;
    for (const Shape& shape : kShapes) {
      const Target target{.arch = &arch, .compute_units = arch.compute_units, .layer = layer};
      for (const Config& config : tuner::candidates(target, shape)) {
        add_values(config.main, values);
        if (config.short_queries) add_values(*config.short_queries, values);
      }
    }
  }
  return values;
}

// Asks the runtime about a grid of tiles that is wider than its rules, so that no list here can fall behind them.
void add_valid_tiles(const Arch& arch, const Layer& layer, KnobValues& values) {
  std::vector<Knobs> grid{Knobs{}};
  const auto vary = [&]<class T>(T Knobs::* knob, std::initializer_list<T> range) {
    std::vector<Knobs> wider;
    for (Knobs knobs : grid) {
      for (const T value : range) {
        knobs.*knob = value;
        wider.push_back(knobs);
      }
    }
    grid = std::move(wider);
  };
  vary(&Knobs::loop, {MainLoop::portable, MainLoop::hopper});
  vary(&Knobs::tile_rows, {16, 32, 48, 64, 96, 128, 192, 256, 512});
  vary(&Knobs::tile_keys, {16, 32, 48, 64, 80, 96, 112, 128, 160, 176, 192, 256, 512});
  vary(&Knobs::waves, {1, 2, 4, 6, 8, 12, 16});
  vary(&Knobs::key_split, {1, 2, 4, 8, 16});
  vary(&Knobs::column_split, {1, 2, 4, 8});
  vary(&Knobs::stages, {1, 2, 3, 4, 5, 6, 8});
  for (const Knobs& knobs : grid) {
    if (!variant_problem(make_variant(arch, layer, knobs))) add_values({.knobs = knobs}, values);
  }
}

}  // namespace

void add_values(const Launch& launch, KnobValues& values) {
  for_each_member(launch, [&](const char* name, auto knob) { values[name].insert(static_cast<int>(knob)); });
}

KnobValues knob_values(const Arch& arch) {
  KnobValues values = candidate_values(arch);
  add_valid_tiles(arch, {.dim = 64, .cache = Format::fp8_e4m3}, values);
  add_valid_tiles(arch, {.dim = 128}, values);
  values["schedule"].insert({static_cast<int>(Schedule::segments), static_cast<int>(Schedule::balanced)});
  values["occupancy"].insert({1, 2, 3, 4});
  values["workgroups_per_cu"].insert({0, 1, 2, 3, 4});
  values["segments"] = {1, 2, 3, 7, 16, 33, *values.at("segments").rbegin()};
  return values;
}

std::vector<Build> random_builds(const Arch& arch, const KnobValues& values, std::size_t count, std::uint64_t seed) {
  Random random(seed);
  KnobValues missing = values;
  const auto all_met = [&] {
    return std::ranges::all_of(missing, [](const auto& knob) { return knob.second.empty(); });
  };
  std::vector<Build> builds;
  for (std::size_t turn = 0; (builds.size() < count || !all_met()) && turn < count + 50; ++turn) {
    const std::optional<Build> build = draw_build(random, arch, turn, values, missing);
    if (!build) continue;
    std::size_t met = 0;
    for_each_member(build->config.main,
                    [&](const char* name, auto knob) { met += missing[name].erase(static_cast<int>(knob)); });
    if (met > 0 || builds.size() < count) builds.push_back(*build);
  }
  return builds;
}

std::vector<Build> shipped_builds(const Arch& arch) {
  std::vector<Build> builds;
  std::set<std::string> seen;
  for (const Row& row : builtin_table(arch).rows) {
    const auto add = [&](const Launch& launch) {
      if (!seen.insert(variant_name(make_variant(arch, row.layer, launch.knobs))).second) return;
      builds.push_back({.layer = row.layer, .config = {.main = launch}});
    };
    add(row.config.main);
    if (row.config.short_queries) add(*row.config.short_queries);
  }
  return builds;
}

}  // namespace segattn::test
