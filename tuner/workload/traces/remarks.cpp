#include "tuner/workload/traces/remarks.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "tuner/workload/traces/columns.hpp"
#include "tuner/workload/traces/csv.hpp"

namespace segattn::tuner {
namespace {

// The word by which a row's first text may announce totals, or nothing.
std::string totals_label(std::span<const std::string> fields) {
  constexpr auto kLabels = std::to_array<std::string_view>({"total", "totals", "grandtotal", "subtotal", "sum"});
  constexpr std::size_t kLongestLabel = 16;
  const auto first = std::ranges::find_if_not(fields, &std::string::empty);
  if (first == fields.end() || first->size() > kLongestLabel) return "";
  const std::string word = letters_of(*first);
  return std::ranges::find(kLabels, word) != kLabels.end() ? word : "";
}

}  // namespace

Remarks::Remarks(std::span<const std::size_t> places, char delimiter) : delimiter_(delimiter) {
  for (const std::size_t place : places) columns_.push_back({.place = place});
}

bool Remarks::is_remark(std::span<const std::string> fields) {
  for (Column& column : columns_) column.value = csv_number(fields[column.place], delimiter_);
  // A field such as #17 or #N/A begins a record, whatever follows it.
  const bool alone = std::ranges::all_of(fields.subspan(1), &std::string::empty);
  if (fields[0].starts_with(alone ? "#" : "# ") &&
      !std::ranges::all_of(columns_, [](const Column& column) { return column.value.has_value(); })) {
    return true;
  }
  const std::string label = totals_label(fields);
  if (!label.empty() && !labels_.contains(label) &&
      (holds_totals(fields, &Column::sum) || holds_totals(fields, &Column::subtotal))) {
    for (Column& column : columns_) column.subtotal = 0;
    doubtful_ = false;
    return true;
  }
  add_record(label);
  return false;
}

// A sheet need not sum every column, and may be saved with its formulas.
bool Remarks::holds_totals(std::span<const std::string> fields, double Column::* sum) const {
  return std::ranges::all_of(columns_, [&](const Column& column) {
    const std::span field = fields.subspan(column.place, 1);
    if (column.value) return records_ > 0 && *column.value == column.*sum;
    return field[0].empty() || field[0].starts_with('=') || !totals_label(field).empty();
  });
}

void Remarks::add_record(const std::string& label) {
  const bool is_new = !label.empty() && labels_.insert(label).second;
  doubtful_ = is_new && records_ > 1;
  if (records_ == 0) first_has_label_ = is_new;
  for (Column& column : columns_) {
    const double value = column.value.value_or(0);
    if (value < column.largest) doubtful_ = false;
    if (records_ == 0) column.first = value;
    column.largest = std::max(column.largest, value);
    column.sum += value;
    column.subtotal += value;
  }
  ++records_;
}

bool Remarks::totals_came_first() const {
  return first_has_label_ && records_ > 2 &&
         std::ranges::all_of(columns_, [](const Column& column) { return column.sum == 2 * column.first; });
}

}  // namespace segattn::tuner
