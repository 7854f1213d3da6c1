// The JSON half of text_file.hpp.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <vector>

#include "runtime/formats/text_file.hpp"

namespace segattn {
namespace {

// The library's message, without its error number and its own idea of the place.
std::string cause_of(std::string_view message) {
  constexpr std::size_t kLongest = 200;
  for (const std::string_view end_of_prefix : {" - ", "] "}) {
    if (const std::size_t at = message.find(end_of_prefix); at != std::string_view::npos) {
      message.remove_prefix(at + end_of_prefix.size());
      break;
    }
  }
  return std::string(message.substr(0, kLongest));
}

// A pass that builds nothing. It finds what the parser would accept silently or recurse on without end.
class Checker final : public nlohmann::json_sax<Json> {
 public:
  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return enter(); }
  bool start_array(std::size_t /*size*/) override { return enter(); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }

  bool key(string_t& name) override {
    if (!keys_.back().insert(name).second) return refuse(fmt::format("the key \"{:.80}\" appears twice", name));
    return keys_.back().size() <= kMaxJsonMembers || refuse(fmt::format("an object has over {} keys", kMaxJsonMembers));
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override {
    return refuse("not valid JSON: " + cause_of(error.what()));
  }

  [[nodiscard]] const std::string& problem() const { return problem_; }

 private:
  bool enter() {
    keys_.emplace_back();
    return keys_.size() <= kMaxJsonDepth || refuse(fmt::format("values are nested over {} deep", kMaxJsonDepth));
  }
  bool leave() {
    keys_.pop_back();
    return true;
  }
  bool refuse(std::string problem) {
    problem_ = std::move(problem);
    return false;
  }

  std::vector<std::set<std::string>> keys_;
  std::string problem_;
};

}  // namespace

Json parse_json(std::string_view text, std::string_view name, std::size_t first_line) {
  std::istringstream stream{std::string(text)};
  if (Checker checker; !Json::sax_parse(stream, &checker, Json::input_format_t::json, true, true)) {
    const std::streamoff consumed = stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    const std::string_view before = text.substr(0, std::max<std::streamoff>(consumed, 1) - 1);
    fail(ErrorCode::invalid_argument, "{}:{}: {}", name, first_line + std::ranges::count(before, '\n'),
         checker.problem());
  }
  return Json::parse(text, nullptr, true, true);
}

Json read_json(const std::filesystem::path& path) { return parse_json(read_text(path), path.string()); }

void parse_json_lines(std::string_view text, std::string_view name, const VisitLine& visit) {
  std::istringstream lines{std::string(text)};
  std::size_t number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    const std::size_t first = line.find_first_not_of(" \t");
    if (first == std::string::npos || line.compare(first, 2, "//") == 0) continue;
    const Json value = parse_json(line, name, number);
    at_place(fmt::format("{}:{}", name, number), [&] { visit(value, number); });
  }
}

void read_json_lines(const std::filesystem::path& path, const VisitLine& visit) {
  parse_json_lines(read_text(path), path.string(), visit);
}

}  // namespace segattn
