#include "tuner/tables/diff/output.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/tuner/tables/diff/run_diff.hpp"

namespace segattn::tuner {
namespace {

constexpr const char* kHostileCard = "`<b>@all\n::error::[x](y)\x1b";

std::string output_in(DiffFormat format) {
  Rows after{sample_row(1, 10), sample_row(2, 30), sample_row(3, 30), sample_row(4, 40)};
  after[2].setup.device = kHostileCard;
  const Comparison comparison = compare_tables({sample_row(1, 10), sample_row(2, 20), sample_row(3, 30)}, after);
  return format_comparison(comparison, conclude(comparison, false), format);
}

constexpr const char* kTotals =
    "cells: 4, slower: 1, not comparable: 1, same: 1, added: 1; changed configs: 0; stale rows in NEW: 0\n";

TEST(DiffOutput, HasALineForEachChangeInText) {
  EXPECT_EQ(output_in(DiffFormat::text),
            "slower: gfx1201 8/2 d64 bf16, batch 2, query 1, seq 512: uniform 20.00 -> 30.00 us\n"
            "not comparable: gfx1201 8/2 d64 bf16, batch 3, query 1, seq 512: measured (a card, 64 CUs) -> "
            "measured (`<b>@all ::error::[x](y) , 64 CUs)\n" +
                std::string(kTotals));
}

TEST(DiffOutput, KeepsNamesInCodeSpansInMarkdown) {
  EXPECT_EQ(output_in(DiffFormat::markdown),
            "## segattn diff: failed\n\n" + std::string(kTotals) +
                "\n### slower\n\n- gfx1201 8/2 d64 bf16, batch 2, query 1, seq 512: `uniform 20.00 -> 30.00 us`\n"
                "\n### not comparable\n\n- gfx1201 8/2 d64 bf16, batch 3, query 1, seq 512: "
                "`measured (a card, 64 CUs) -> measured ('<b>@all ::error::[x](y) , 64 CUs)`\n");
}

TEST(DiffOutput, HasEveryCellInJson) {
  const Json json = parse_json(output_in(DiffFormat::json), "output");
  EXPECT_EQ(json.at("version"), 1);
  EXPECT_EQ(json.at("result"), "failed");
  EXPECT_EQ(json.at("source_hash"), kernel_source_hash());
  EXPECT_EQ(json.at("verdicts").dump(), R"({"slower":1,"not comparable":1,"same":1,"added":1})");
  ASSERT_EQ(json.at("cells").size(), 4);
  EXPECT_EQ(json.at("cells").at(1).at("batch"), 2);
  EXPECT_EQ(json.at("cells").at(1).at("verdict"), "slower");
  EXPECT_THAT(json.at("cells").at(2).at("detail").get<std::string>(), testing::HasSubstr(kHostileCard));
}

TEST(DiffOutput, RefusesAnUnknownFormat) {
  const Error error = failure_of([] { diff({}, {}, {.format = "markdwn"}); });
  EXPECT_EQ(error.code, ErrorCode::invalid_argument);
  EXPECT_THAT(error.message, testing::HasSubstr(R"(did you mean "markdown")"));
}

}  // namespace
}  // namespace segattn::tuner
