#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tuner/traces/trace.hpp"

namespace segattn::tuner {

// Where a trace's numbers are, among the names of a CSV header or the keys of a JSON object.
class Columns {
 public:
  // Gives the number in a column, which must be from 0 to `most`.
  using Read = std::function<std::int64_t(std::size_t column, std::int64_t most)>;

  // How many of the names are known ones, a misspelt one counting half.
  static double likeness(std::span<const std::string> names);

  // Fails if one is missing or is there twice.
  explicit Columns(std::span<const std::string> names);

  void add_record(Trace& trace, const Read& read) const;

 private:
  std::vector<std::size_t> places_;
  std::optional<std::size_t> missed_;
  std::optional<std::size_t> version_;
  bool of_shapes_ = false;
};

}  // namespace segattn::tuner
