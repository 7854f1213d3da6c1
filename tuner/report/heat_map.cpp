#include "tuner/report/heat_map.hpp"

#include <fmt/core.h>

#include <bit>
#include <cstdint>
#include <map>
#include <set>
#include <tuple>

namespace segattn::tuner {
namespace {

struct MapLine {
  bool mixed = false;
  int query_len = 0;
  int batch = 0;
  int tokens = 0;

  auto operator<=>(const MapLine&) const = default;
};

MapLine map_line_of(const Shape& shape) {
  return {.mixed = shape.tokens != std::int64_t{shape.batch} * shape.max_query_len,
          .query_len = shape.max_query_len,
          .batch = shape.batch,
          .tokens = shape.tokens};
}

std::string octave_label(unsigned keys) {
  if (keys >= 1U << 20U) return fmt::format("{}M", keys >> 20U);
  return keys >= 1U << 10U ? fmt::format("{}k", keys >> 10U) : std::to_string(keys);
}

Html line_labels(const MapLine& line, bool first) {
  const std::string batch = line.mixed ? fmt::format("{} ({})", line.batch, line.tokens) : std::to_string(line.batch);
  return Html::element("th", first ? std::to_string(line.query_len) : "", {{"scope", "row"}}) +
         Html::element("th", batch, {{"scope", "row"}});
}

}  // namespace

Html heat_map(const Html& caption, std::span<const Patch> patches) {
  std::set<unsigned> octaves;
  std::map<MapLine, std::map<unsigned, Html>> lines;
  for (const Patch& patch : patches) {
    const auto keys = static_cast<unsigned>(patch.shape.max_seq_len);
    const unsigned octave = std::bit_ceil(keys);
    const Html length = keys == octave ? Html() : Html::element("small", std::to_string(keys));
    octaves.insert(octave);
    lines[map_line_of(patch.shape)][octave] +=
        Html::element("div", patch.text + length, {{"class", patch.classes}, {"title", patch.tooltip}});
  }
  Html heads = Html::element("th", "query") + Html::element("th", "batch");
  for (const unsigned octave : octaves) heads += Html::element("th", octave_label(octave), {{"scope", "col"}});
  Html table = Html::element("tr", heads);
  MapLine previous;
  for (auto& [line, slots] : lines) {
    const bool first = std::tie(line.mixed, line.query_len) != std::tie(previous.mixed, previous.query_len);
    Html cells = line_labels(line, first);
    for (const unsigned octave : octaves) cells += Html::element("td", slots[octave]);
    table += Html::element("tr", cells, {{"class", first ? "first" : ""}}) + "\n";
    previous = line;
  }
  return Html::element("figure",
                       Html::element("figcaption", caption) + Html::element("table", table, {{"class", "map"}}));
}

}  // namespace segattn::tuner
