#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace segattn::tuner {

inline constexpr std::size_t kMaxCsvColumns = 4096;

// RFC 4180 with any delimiter, on text whose lines end in '\n'. Blanks around a field are dropped.
class CsvReader {
 public:
  CsvReader(std::string_view text, char delimiter, std::size_t first_line = 1)
      : rest_(text), delimiter_(delimiter), next_line_(first_line) {}

  // False at the end. Fails on a quote that is not closed, and on too many columns.
  bool next(std::vector<std::string>& fields);

  // Where the last record began.
  [[nodiscard]] std::size_t line() const { return line_; }

 private:
  void take_quoted(std::string& field);

  std::string_view rest_;
  char delimiter_;
  std::size_t next_line_;
  std::size_t line_ = 0;
};

// A number as a spreadsheet may write it: 4808, 4808.0, 4.808E+03 or 4,808.
std::optional<double> csv_number(std::string_view field, char delimiter);

// The same, if it is beyond doubt a whole one up to `most`. Errors name `column`.
std::int64_t csv_whole_number(std::string_view field, char delimiter, std::string_view column, std::int64_t most);

}  // namespace segattn::tuner
