#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "segattn/layer.hpp"

namespace segattn::tuner {

inline constexpr std::size_t kMaxTitleLines = 100;                        // above a CSV file's header
inline constexpr std::size_t kMaxCountedRequests = std::size_t{1} << 24;  // of a trace whose records have counts

struct TracedRequest {
  int prompt = 0;
  int output = 0;

  bool operator==(const TracedRequest&) const = default;
};

struct ServedShape {
  Shape shape{};
  std::int64_t count = 0;
  std::optional<std::int64_t> missed{};  // of those runs, where the runtime recorded them: the ones without a table row

  bool operator==(const ServedShape&) const = default;
};

// One of the two is empty.
struct Trace {
  std::vector<TracedRequest> requests;
  std::vector<ServedShape> shapes;

  bool operator==(const Trace&) const = default;
};

// CSV, JSON Lines or a JSON list, told apart by content. Errors begin with `name`.
Trace parse_trace(std::string_view text, std::string_view name);

// A file, or all the .jsonl files in a folder.
Trace read_trace(const std::filesystem::path& path);

}  // namespace segattn::tuner
