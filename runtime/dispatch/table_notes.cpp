#include "runtime/dispatch/table_notes.hpp"

#include <algorithm>
#include <utility>

#include "runtime/dispatch/variant.hpp"
#include "runtime/formats/table_row.hpp"
#include "runtime/support/failure.hpp"
#include "runtime/support/names.hpp"
#include "segattn/detail/likeness.hpp"

namespace segattn {
namespace {

// Where `serves` compares the two layers and finds them unlike.
std::vector<std::string> differences(const Row& row, const Layer& layer) {
  const Layer& tuned = row.layer;
  std::vector<std::string> found;
  const auto add = [&](bool differs, std::string_view name, const auto& theirs, const auto& ours) {
    if (differs) found.push_back(fmt::format("{} {}, not {}", name, theirs, ours));
  };
  const auto same = [&](std::string_view name, const auto& theirs, const auto& ours) {
    add(theirs != ours, name, theirs, ours);
  };
  const auto same_cost = [&](std::string_view name, Format theirs, Format ours) {
    add(detail::cost_class(theirs) != detail::cost_class(ours), name, name_of(theirs), name_of(ours));
  };
  same("dim", tuned.dim, layer.dim);
  if (tuned.v_dim || layer.v_dim) same("v_dim", tuned.value_dim(), layer.value_dim());
  same("query heads for each KV head", tuned.group(), layer.group());
  same_cost("cache", tuned.key_format(), layer.key_format());
  if (tuned.v_cache || layer.v_cache) same_cost("v_cache", tuned.value_format(), layer.value_format());
  add(is_fp8(tuned.dtype) != is_fp8(layer.dtype), "dtype", name_of(tuned.dtype), name_of(layer.dtype));
  same("v_in_k", tuned.v_in_k, layer.v_in_k);
  add((tuned.chunk > 0) != (layer.chunk > 0), "chunk", tuned.chunk, layer.chunk);
  add((tuned.softcap > 0) != (layer.softcap > 0), "softcap", tuned.softcap, layer.softcap);
  same("alibi", name_of(tuned.alibi), name_of(layer.alibi));
  same("mask", name_of(tuned.mask), name_of(layer.mask));
  same("token_scales", tuned.token_scales, layer.token_scales);
  add((tuned.top_keys > 0) != (layer.top_keys > 0), "top_keys", tuned.top_keys, layer.top_keys);
  // All that is left is the dot loop's dislike of bf16.
  const auto formats = [](const Layer& l) { return fmt::format("{}/{}", name_of(l.dtype), name_of(l.key_format())); };
  add(found.empty(), "dtype and cache", formats(tuned), formats(layer));
  return found;
}

std::string why_none_serves(const std::vector<ListedRow>& rows, const Layer& layer) {
  if (layer.invariant) return "no row serves an invariant layer";
  std::vector<std::string> fewest;
  int line = 0;
  const Layer* previous = nullptr;
  for (const ListedRow& listed : rows) {
    if (previous != nullptr && *previous == listed.row.layer) continue;
    previous = &listed.row.layer;
    std::vector<std::string> found = differences(listed.row, layer);
    if (line != 0 && found.size() >= fewest.size()) continue;
    fewest = std::move(found);
    line = listed.line;
  }
  std::string text = fmt::format("no row serves this layer; the most alike, on line {}, has ", line);
  for (const char* separator = ""; const std::string& difference : fewest) {
    text += std::exchange(separator, "; ") + difference;
  }
  return text;
}

// Of a table's rows that serve the layer.
struct Tally {
  int serving = 0;
  int refused = 0;
  int in_reach = 0;
  int stale = 0;
  int outranked = 0;
  std::string first_refusal;
};

Tally tally_rows(const TableSet::Member& table, int number, const Chooser& chooser, const Target& target,
                 const Shape& limits, const BuiltVariants* built) {
  const std::uint64_t today = source_hash_number(kernel_source_hash());
  Tally tally;
  for (const auto& [row, line] : *table.rows) {
    if (!detail::serves(row, target.layer)) continue;
    ++tally.serving;
    if (const auto problem = config_problem(*target.arch, target.layer, row.config)) {
      if (tally.refused++ == 0) tally.first_refusal = fmt::format("on line {}, {}", line, *problem);
    } else if (chooser.reaches(row, limits)) {
      ++tally.in_reach;
      tally.stale +=
          int{row.code_digests[0] == 0 ? row.source_hash != today : built != nullptr && built->has_other_code(row)};
      tally.outranked += int{chooser.table_for(row) != number};
    }
  }
  return tally;
}

}  // namespace

std::vector<std::string> table_notes(const TableSet& tables, const Chooser& chooser, const Target& target,
                                     const Shape& limits, const BuiltVariants* built) {
  std::vector<std::string> notes;
  for (int number = -1; const TableSet::Member& table : tables.members()) {
    ++number;
    const auto note = [&](const std::string& text) { notes.push_back(fmt::format("{}: {}", table.name, text)); };
    std::ranges::for_each(table.notes, note);
    if (table.built_in || table.rows->empty()) continue;
    const Tally tally = tally_rows(table, number, chooser, target, limits, built);
    const auto note_share = [&](int count, std::string_view text) {
      if (count > 0) note(fmt::format("{} of the {} rows for this layer {}", count, tally.serving, text));
    };
    if (tally.serving == 0) note(why_none_serves(*table.rows, target.layer));
    if (tally.serving > tally.refused && tally.in_reach == 0) note("no row is in reach of a shape within the limits");
    note_share(tally.refused, "are unused, since today's kernels refuse their configs; " + tally.first_refusal);
    note_share(tally.outranked, "yield to another table's, which are measured, suit the layer better or come first");
    note_share(tally.stale, "are stale: they are used, but were tuned for other kernels");
  }
  return notes;
}

}  // namespace segattn
