#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace segattn::tuner {

// Tells a CSV file's comments and totals from its records. A record's text may be "# Notes" or "sum" too, so the
// numbers decide.
class Remarks {
 public:
  // `places` are the columns that hold a record's numbers.
  Remarks(std::span<const std::size_t> places, char delimiter);

  // Takes the rows in order, each with at least as many fields as the header.
  bool is_remark(std::span<const std::string> fields);

  // Once all rows are in: whether the first record was the totals of the others.
  [[nodiscard]] bool totals_came_first() const;

  // Once all rows are in: whether the last record is named and sized like totals, but is not the sums.
  [[nodiscard]] bool ends_in_doubt() const { return doubtful_; }

 private:
  struct Column {
    std::size_t place = 0;
    std::optional<double> value{};  // in the current row
    double first = 0;
    double largest = 0;
    double sum = 0;
    double subtotal = 0;  // since the last totals
  };

  [[nodiscard]] bool holds_totals(std::span<const std::string> fields, double Column::* sum) const;
  void add_record(const std::string& label);

  std::vector<Column> columns_;
  char delimiter_;
  std::size_t records_ = 0;
  std::set<std::string, std::less<>> labels_;  // those that records had
  bool first_has_label_ = false;
  bool doubtful_ = false;
};

}  // namespace segattn::tuner
