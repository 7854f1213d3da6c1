#include "tuner/contribution/checks.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <set>

#include "runtime/dispatch/selector_config.hpp"
#include "tuner/measure/compile/precompiled.hpp"
#include "tuner/support/json.hpp"
#include "tuner/support/random.hpp"
#include "tuner/workload/layer_notation.hpp"

namespace segattn::tuner {
namespace {

// A decode, a mixed batch and a prefill, for which the selector is asked.
constexpr std::array<Shape, 3> kTypicalShapes{{{.batch = 1, .tokens = 1, .max_query_len = 1, .max_seq_len = 8192},
                                               {.batch = 16, .tokens = 527, .max_query_len = 512, .max_seq_len = 8192},
                                               {.batch = 1, .tokens = 512, .max_query_len = 512, .max_seq_len = 512}}};

Config under_other_schedule(Config config, const Layer& layer) {
  Launch& launch = config.main;
  const bool was_balanced = launch.knobs.schedule == Schedule::balanced;
  launch.knobs.schedule = was_balanced ? Schedule::segments : Schedule::balanced;
  launch.segments = was_balanced && !layer.invariant ? 3 : 1;
  launch.workgroups_per_cu = 1;
  return config;
}

class CheckDrawer {
 public:
  explicit CheckDrawer(const Setup& setup) : setup_(&setup) {}

  // Passes over a config that is not valid, or that brings no variant which is new to `seen`.
  void add(const Json& keys, const Config& config, std::set<std::string>& seen) {
    Check check{.layer = with_layer_keys({}, keys), .config = config};
    if (config_problem(*setup_->arch, check.layer, config)) return;
    const std::size_t known = seen.size();
    for (const Variant& variant : variants_of(*setup_->arch, check.layer, config)) seen.insert(variant_name(variant));
    if (seen.size() == known) return;

    const Knobs& knobs = config.main.knobs;
    const int tile = std::max(knobs.tile_rows / check.layer.group(), 1);  // in queries
    const int pipeline = knobs.tile_keys * knobs.stages;                  // in keys
    const auto add_batch = [&](const char* kind, Json requests, int padding = 0) {
      check.batches.push_back(batch(keys, kind, std::move(requests), padding));
    };
    add_batch("decode", {request(1, 4 * pipeline, 6 * pipeline), request(1, 0, 0), request(1, 1, pipeline)});
    add_batch("ragged",
              {request(3, 0, 9), request(0, 1, 40), request(random_.between(2, 16), pipeline, 3 * pipeline),
               request(random_.between(2, 16), 0, pipeline)},
              5);
    add_batch("mixed", {request(1, 0, 2 * pipeline), request(random_.between(tile + 1, 2 * tile), 1, 2 * pipeline),
                        request(1, 0, pipeline)});
    add_batch("prefill", Json::array({request(random_.between(2 * tile, 3 * tile) + 17, 0, 0)}));
    // Some faults show only where workgroups share a multiprocessor.
    Json crowd = Json::array();
    for (int unit = 0; unit < setup_->compute_units; ++unit) crowd.push_back(request(1, 0, pipeline));
    add_batch("crowd", std::move(crowd));
    if (check.layer.mask != MaskKind::none) {
      Json noted = keys;
      noted["why"] = "It was checked under a mask with holes, for which bench takes a causal one.";
      check.batches.push_back(batch(noted, "holes", {request(tile + 3, pipeline, 3 * pipeline), request(1, 9, 99)}, 0));
      check.batches.back().entry.workload.extras.mask = MaskPattern::holes;
    }
    checks.push_back(std::move(check));
  }

  std::vector<Check> checks;

 private:
  // With so many keys before the queries' own.
  Json request(int queries, int fewest, int most) { return {queries, queries + random_.between(fewest, most)}; }

  [[nodiscard]] CheckedBatch batch(const Json& keys, const char* kind, Json requests, int padding) const {
    Json line{{"name", fmt::format("{}-{}", kind, checks.size() + 1)}};
    line.update(keys);
    if (keys.value("causal", Json()) == "per_request") {
      Json& flags = line["causal"] = Json::array();
      while (flags.size() < requests.size()) flags.push_back(flags.size() % 2 == 0);
    }
    line["requests"] = std::move(requests);
    if (padding > 0) line["padding"] = padding;
    return {.entry = suite_entry_from_json(line), .line = to_line(line)};
  }

  const Setup* setup_;
  Random random_{1};
};

}  // namespace

std::vector<Check> draw_checks(const Setup& setup, const std::vector<Json>& layers, const std::vector<TunedRow>& rows) {
  CheckDrawer drawer(setup);
  for (const Json& keys : layers) {
    std::set<std::string> seen;  // for each layer, since a page size or a window makes no variant of its own
    const Target target{.arch = setup.arch, .compute_units = setup.compute_units, .layer = with_layer_keys({}, keys)};
    for (const Shape& shape : kTypicalShapes) {
      const Config config = fitted_selector(target, shape);
      drawer.add(keys, config, seen);
      drawer.add(keys, under_other_schedule(config, target.layer), seen);
    }
  }
  std::set<std::string> seen;
  for (const TunedRow& row : rows) drawer.add(small_layer(row.cell.layer), row.config, seen);
  return std::move(drawer.checks);
}

}  // namespace segattn::tuner
