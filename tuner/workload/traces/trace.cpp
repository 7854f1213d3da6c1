#include "tuner/workload/traces/trace.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>

#include "tuner/support/json.hpp"
#include "tuner/workload/traces/columns.hpp"
#include "tuner/workload/traces/csv.hpp"
#include "tuner/workload/traces/remarks.hpp"

namespace segattn::tuner {
namespace {

constexpr std::string_view kBlanks = " \t\n";
constexpr std::size_t kLongestHeader = 4096;

class JsonRecords {
 public:
  void add(const Json& record, Trace& trace) {
    if (!record.is_object()) fail(ErrorCode::invalid_argument, "a record must be an object, not {}", excerpt(record));
    std::vector<std::string> keys;
    for (auto member = record.begin(); member != record.end(); ++member) keys.push_back(member.key());
    if (!columns_ || keys != keys_) columns_.emplace(keys);
    keys_ = std::move(keys);
    columns_->add_record(trace, [&](std::size_t column, std::int64_t most) {
      const Json& value = record[keys_[column]];
      // Converters from CSV leave numbers as strings.
      if (value.is_string()) return csv_whole_number(value.get_ref<const std::string&>(), ',', keys_[column], most);
      return as_int64(value, keys_[column], 0, most);
    });
  }

 private:
  std::vector<std::string> keys_;
  std::optional<Columns> columns_;
};

struct Header {
  std::vector<std::string> names;
  char delimiter = ',';
  std::size_t line = 0;
  std::string_view row;
  std::string_view body;
};

bool looks_like_json(std::string_view row) {
  const std::size_t first = row.find_first_not_of(kBlanks);
  return first != std::string_view::npos && first == row.find_first_of("{[\"") &&
         row.find("\":") != std::string_view::npos;
}

// The line and the delimiter that give the most known names. Titles are not parsed as CSV, since they need not be.
Header find_header(std::string_view text, std::string_view name) {
  Header best;
  double most = 0;
  std::size_t json_line = 0;
  for (std::size_t line = 1; line <= kMaxTitleLines + 1 && !text.empty(); ++line) {
    const std::string_view row = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(row.size() + 1, text.size()));
    if (json_line == 0 && looks_like_json(row)) json_line = line;
    if (row.size() > kLongestHeader || std::ranges::count(row, '"') % 2 != 0) continue;
    for (const char delimiter : {',', ';', '\t', '|'}) {
      Header header{.delimiter = delimiter, .line = line, .row = row, .body = text};
      try {
        CsvReader(row, delimiter).next(header.names);
      } catch (const Failure&) {
        continue;
      }
      std::erase(header.names, "");
      const double likeness = Columns::likeness(header.names);
      if (likeness <= most) continue;
      most = likeness;
      CsvReader(row, delimiter).next(header.names);
      best = std::move(header);
    }
  }
  // Its keys pass for misspelt names, and a title's words may pass for one.
  if (json_line > 0 && (most < 2 || looks_like_json(best.row))) {
    fail(ErrorCode::invalid_argument,
         "{}:{}: this is JSON, but the file does not begin as JSON Lines or a list of objects; remove the text around "
         "it",
         name, json_line);
  }
  if (most > 0) return best;
  fail(ErrorCode::invalid_argument, "{}: no header such as \"input_length,output_length\" in the first {} lines", name,
       kMaxTitleLines + 1);
}

void parse_csv(std::string_view text, std::string_view name, Trace& trace) {
  const Header header = find_header(text, name);
  const Columns columns = at_place(fmt::format("{}:{}", name, header.line), [&] { return Columns(header.names); });
  CsvReader reader(header.body, header.delimiter, header.line + 1);
  Remarks remarks(columns.places(), header.delimiter);
  std::vector<std::string> fields;
  const Columns::Read read = [&](std::size_t column, std::int64_t most) {
    return csv_whole_number(fields[column], header.delimiter, header.names[column], most);
  };
  std::size_t last_record = 0;
  try {
    while (reader.next(fields)) {
      // Files that were joined repeat their header.
      if (fields == header.names) continue;
      while (!fields.empty() && fields.back().empty()) fields.pop_back();
      if (fields.empty()) continue;
      fields.resize(std::max(fields.size(), header.names.size()));
      if (remarks.is_remark(fields)) continue;
      if (fields.size() > header.names.size()) {
        fail(ErrorCode::invalid_argument, "the row has {} fields, and the header {}", fields.size(),
             header.names.size());
      }
      columns.add_record(trace, read);
      last_record = reader.line();
    }
  } catch (const Failure& failure) {
    fail(failure.code(), "{}:{}: {}", name, reader.line(), failure.what());
  }
  if (remarks.totals_came_first()) {
    fail(ErrorCode::invalid_argument,
         "{}: the first row holds the sums of the others; remove it, or move it below them", name);
  }
  if (remarks.ends_in_doubt()) {
    fail(ErrorCode::invalid_argument,
         "{}:{}: the row looks like totals, but is not the sums of those above it; remove it, or rename it if it is a "
         "record",
         name, last_record);
  }
}

// The text from its first character that is neither blank nor in a // comment.
std::string_view content_of(std::string_view text) {
  while (true) {
    text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
    if (!text.starts_with("//")) return text;
    text.remove_prefix(std::min(text.find('\n'), text.size()));
  }
}

void add_records(std::string_view text, std::string_view name, Trace& trace) {
  JsonRecords records;
  const std::string_view content = content_of(text);
  if (content.starts_with('{')) {
    parse_json_lines(text, name, [&](const Json& record, std::size_t /*line*/) { records.add(record, trace); });
  } else if (content.starts_with('[') && content_of(content.substr(1)).starts_with('{')) {
    std::size_t number = 0;
    for (const Json& record : parse_json(text, name)) {
      at_place(fmt::format("{}: record {}", name, ++number), [&] { records.add(record, trace); });
    }
  } else if (!content.empty()) {
    parse_csv(text, name, trace);
  }
}

Trace unless_empty(Trace trace, std::string_view name) {
  if (trace.requests.empty() && trace.shapes.empty()) fail(ErrorCode::invalid_argument, "{}: the trace is empty", name);
  return trace;
}

std::set<std::filesystem::path> records_in(const std::filesystem::path& folder) {
  std::set<std::filesystem::path> files;
  std::error_code error;
  for (std::filesystem::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
    if (at->path().extension() == ".jsonl") files.insert(at->path());
  }
  if (error) fail(ErrorCode::invalid_argument, "{}: cannot list it: {}", folder.string(), error.message());
  if (files.empty()) fail(ErrorCode::invalid_argument, "{}: the folder has no .jsonl files", folder.string());
  return files;
}

}  // namespace

Trace parse_trace(std::string_view text, std::string_view name) {
  Trace trace;
  add_records(text, name, trace);
  return unless_empty(std::move(trace), name);
}

Trace read_trace(const std::filesystem::path& path) {
  std::error_code ignored;
  Trace trace;
  for (const auto& file : std::filesystem::is_directory(path, ignored) ? records_in(path) : std::set{path}) {
    add_records(read_text(file), file.string(), trace);
  }
  return unless_empty(std::move(trace), path.string());
}

}  // namespace segattn::tuner
