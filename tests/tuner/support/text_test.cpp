#include <fstream>
#include <nlohmann/json.hpp>

#include "tests/support/sandbox.hpp"
#include "tests/tuner/support/refused.hpp"
#include "tuner/support/json.hpp"
#include "tuner/workload/suite.hpp"

namespace segattn::tuner {
namespace {

using namespace std::string_literals;

class Text : public testing::Test {
 protected:
  [[nodiscard]] std::string file(std::string_view bytes) const {
    std::ofstream(folder / "f", std::ios::binary) << bytes;
    return folder / "f";
  }

  TemporaryFolder temporary;
  std::filesystem::path folder = temporary.path();
};

Json json(std::string_view text) { return parse_json(text, "text"); }

TEST_F(Text, EveryEncodingGivesTheSameText) {
  const std::string clean = "a\n\xC3\xA9\xE2\x82\xAC\xF0\x9F\x98\x80\n";
  for (const std::string& saved : {clean, "\xEF\xBB\xBF" + clean, "a\r\n\xC3\xA9\xE2\x82\xAC\xF0\x9F\x98\x80\r"s,
                                   "\xFF\xFE\x61\0\r\0\n\0\xE9\0\xAC\x20\x3D\xD8\0\xDE\n\0"s,
                                   "\xFE\xFF\0\x61\0\n\0\xE9\x20\xAC\xD8\x3D\xDE\0\0\n"s}) {
    EXPECT_EQ(read_text(file(saved)), clean);
  }
}

TEST_F(Text, WhatIsNoTextIsRefused) {
  EXPECT_REFUSED(read_text(folder / "absent"), "absent: cannot open it: No such file");
  EXPECT_REFUSED(read_text(folder), "cannot read it: Is a directory");
  EXPECT_REFUSED(read_text(file("a\nb\0"s)), "f:2: a zero byte");
  EXPECT_REFUSED(read_text(file("\xFF\xFE\x61")), "f: the UTF-16 text ends");
  EXPECT_REFUSED(read_text(file("\xFF\xFE\x3D\xD8")), "half a surrogate pair");
  EXPECT_EQ(read_text(file("1234"), 4), "1234");
  EXPECT_REFUSED(read_text(file("12345"), 4), "larger than the limit of 4 bytes");
}

TEST_F(Text, JsonErrorsNameTheLine) {
  EXPECT_EQ(read_json(file("// note\n{\"a\": /* one */ 1}")), json(R"({"a": 1})"));
  EXPECT_REFUSED(read_json(file("{\n\"a\": 1,\n\"b\" 2}\n\n")), "f:3: not valid JSON");
  EXPECT_REFUSED(read_json(file("{\"a\": {\"a\": 1},\n\"a\": 2\n}")), "f:2: the key \"a\" appears twice");
  EXPECT_REFUSED(read_json(file("[1e999]")), "f:1: not valid JSON");
  EXPECT_REFUSED(read_json(file("")), "f:1: not valid JSON");
  EXPECT_REFUSED(read_json(file("{} {}")), "f:1: not valid JSON");
  EXPECT_TRUE(json(std::string(64, '[') + std::string(64, ']')).is_array());
  EXPECT_REFUSED(json(std::string(100000, '[')), "nested over 64 deep");
}

TEST_F(Text, JsonLinesSkipBlanksAndComments) {
  std::vector<std::pair<int, std::size_t>> seen;
  const auto visit = [&](const Json& value, std::size_t line) { seen.emplace_back(value.get<int>(), line); };
  read_json_lines(file("7\r\n \t\r\n // note\r\n8"), visit);
  EXPECT_THAT(seen, testing::ElementsAre(std::pair(7, 1), std::pair(8, 4)));
  EXPECT_REFUSED(read_json_lines(file("1\n\n[\n"), visit), "f:3: not valid JSON");
}

TEST_F(Text, AtomicWritesKeepLinksAndLeaveNothingBehind) {
  write_atomically(folder / "new/a", "one");
  std::filesystem::create_symlink(folder / "new/a", folder / "link");
  write_atomically(folder / "link", "two");
  EXPECT_EQ(read_text(folder / "new/a"), "two");
  EXPECT_REFUSED(write_atomically(folder / "new", "three"), "new: cannot write it");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 2);
}

TEST(ConfigJson, ComesBackAndKeepsItsOrder) {
  const Config config{.main = {.knobs = {.loop = MainLoop::hopper, .tile_rows = 128, .stages = 3}, .segments = 5},
                      .short_queries = Launch{.knobs = {.schedule = Schedule::balanced}, .workgroups_per_cu = 2}};
  EXPECT_EQ(config_from_json(json(config_to_text(config))), config);
  EXPECT_THAT(config_to_text(config),
              testing::StartsWith(R"({"loop":"hopper","schedule":"segments","tile_rows":128,)"));
  EXPECT_EQ(config_from_json(json(R"({"segments": 4.0})")), Config{.main = {.segments = 4}});

  const Layer layer{
      .query_heads = 8, .kv_heads = 2, .dim = 64, .cache = Format::fp8_e4m3, .causal = false, .window = 0};
  EXPECT_EQ(layer_from_json(layer_to_json(layer)), layer);
  EXPECT_EQ(layer_from_json(json(R"({"query_heads": 1, "kv_heads": 1, "dim": 64, "dtype": "fp16"})")).key_format(),
            Format::fp16);
}

TEST(ConfigJson, MistakesAreNamed) {
  for (const auto& [text, message] : std::vector<std::pair<const char*, const char*>>{
           {R"({"tile_row": 16})", R"(unknown key "tile_row" in a config; did you mean "tile_rows"?)"},
           {R"({"bm": 16})", "known are short_queries, loop,"},
           {R"({"schedule": "ballanced"})", R"(did you mean "balanced"?)"},
           {R"({"waves": "4"})", R"("waves" must be a whole number)"},
           {R"({"waves": 4.5})", "not 4.5"},
           {R"({"waves": 4294967300})", "not 4294967300"},
           {R"({"short_queries": {"short_queries": {}}})", "short_queries: unknown key"},
           {"[]", "must be a JSON object"}}) {
    const Json value = json(text);
    EXPECT_REFUSED(config_from_json(value), message);
  }
}

TEST_F(Text, SuiteLines) {
  const std::vector<SuiteEntry> suite = read_suite(file(
      R"({"name": "a", "kind": "mixed", "requests": [[1, 50, 2], [7, 9]], "heads": [8, 2], "dim": 128,)"
      R"( "dtype": "fp16", "k": "fp8_e4m3", "page": 4, "causal": false, "window": 3, "bounds": [8, 64], "padding": 1})"));
  ASSERT_EQ(suite.size(), 1U);
  const Workload& workload = suite[0].workload;
  EXPECT_EQ(layer_to_json(workload.layer).dump(), R"({"query_heads":8,"kv_heads":2,"dim":128,"dtype":"fp16",)"
                                                  R"("cache":"fp8_e4m3","page":4,"causal":false,"window":3})");
  EXPECT_EQ(workload.shape, (Shape{.batch = 3, .tokens = 10, .max_query_len = 8, .max_seq_len = 64}));
  EXPECT_EQ(workload.requests[1], (Request{.query_len = 1, .seq_len = 50}));
}

TEST_F(Text, BadSuiteLines) {
  for (const auto& [rest, message] : std::vector<std::pair<const char*, const char*>>{
           {R"([[1, 2]], "softcap": "30")", R"(f:1: "softcap" must be a number)"},
           {R"([[1, 2]], "haeds": [8, 2])", R"(did you mean "heads"?)"},
           {R"([[1, 2]], "k": "q4_k")", R"("k" cannot be "q4_k")"},
           {R"([[1, 2]], "causal": [true, false])", "2 flags for 1 requests"},
           {R"([[1, 2]], "sinks": ["q8_0", 0])", "sinks in q8_0"},
           {R"([[1, 2]], "sm_scale": 0)", "must be positive"},
           {R"([[1, 2]], "dim": 102)", "102"},
           {R"([[1, 9]], "bounds": [1, 8])", "the longest sequence is 9, but max_seq_len is 8"},
           {"[1, 2]", "must be a list of"},
           {"[[1, -2]]", R"("seq_len" must be)"},
           {"[[1, 2, 2000000000]]", "more than 1048576 requests"},
           {"[[2000000000, 2, 2]]", "query tokens"},
           {"[]", "no queries"},
           {"[[1, 2]]}\n{\"name\": \"a\", \"requests\": [[1, 2]]", "f:2: an earlier line is also named"}}) {
    const std::string path = file(R"({"name": "a", "requests": )"s + rest + "}");
    EXPECT_REFUSED(read_suite(path), message);
  }
  EXPECT_REFUSED(read_suite(file("\n")), "no workloads");
}

TEST(JsonText, GivesWhatTheLibrarysOwnParserGives) {
  for (const char* text : {"7", "[]", "{}", R"([[], {}, [1, [-2, {"a": null}], 0.5], "x"])",
                           R"({"b": {"b": [{"a": 1}, {"a": true}], "a": {}}, "a": [[]], "": 18446744073709551615})"}) {
    EXPECT_EQ(parse_json(text, "text").dump(), Json::parse(text).dump());
  }
  const auto twice = [] { parse_json(R"({"a": {"b": [1]}, "b": 2, "a": 3})", "text"); };
  EXPECT_EQ(failure_of(twice).message, R"(text:1: the key "a" appears twice)");
}

}  // namespace
}  // namespace segattn::tuner
