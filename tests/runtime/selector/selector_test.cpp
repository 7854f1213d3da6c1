#include "segattn/selector.hpp"

#include <gtest/gtest.h>

#include <climits>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace segattn::vllm {
namespace {

struct Line {
  std::string text;
  std::vector<std::int64_t> numbers;

  int operator[](std::size_t column) const { return static_cast<int>(numbers.at(column)); }
};

std::vector<Line> read_answers(const std::string& name) {
  std::ifstream file(SEGATTN_SOURCE_DIR "/tests/runtime/selector/" + name);
  std::vector<Line> lines;
  std::string text;
  std::getline(file, text);
  while (std::getline(file, text)) {
    Line& line = lines.emplace_back(Line{.text = text});
    std::istringstream fields(text);
    for (std::string field; std::getline(fields, field, ',');) line.numbers.push_back(std::stoll(field));
  }
  return lines;
}

constexpr Problem kProblem{
    .batch = 1, .max_query_len = 1, .max_seq_len = 64, .query_heads = 8, .kv_heads = 2, .dim = 64};

TEST(Selector, GivesVllmsAnswers) {
  const std::vector<Line> lines = read_answers("selector.csv");
  ASSERT_EQ(lines.size(), 4000U);
  for (const Line& line : lines) {
    const auto selection = select({.batch = line[0],
                                   .max_query_len = line[1],
                                   .max_seq_len = line[2],
                                   .query_heads = line[3],
                                   .kv_heads = line[4],
                                   .dim = line[5],
                                   .fp8 = line[6] != 0});
    const Selection expected{.bm = line[7],
                             .bn = line[8],
                             .bk = line[9],
                             .splits = line[10],
                             .warps = line[11],
                             .stages = line[12],
                             .waves_per_eu = line[13],
                             .prefix_fast = line[14] != 0,
                             .pv_split = line[15] != 0,
                             .qk_pipeline = line[16]};
    ASSERT_TRUE(selection) << line.text;
    ASSERT_EQ(*selection, expected) << line.text;
  }
}

TEST(Selector, GivesVllmsWorkspaceSizes) {
  const std::vector<Line> lines = read_answers("workspace.csv");
  ASSERT_EQ(lines.size(), 200U);
  for (const Line& line : lines) {
    const auto size = workspace_size({.max_batch = line[0],
                                      .query_heads = line[1],
                                      .kv_heads = line[2],
                                      .dim = line[3],
                                      .max_seq_len = line[4],
                                      .max_tokens = line[5],
                                      .fp8 = line[6] != 0,
                                      .autotune = line[7] != 0});
    ASSERT_TRUE(size) << line.text;
    EXPECT_EQ(size->partial, line.numbers.at(8)) << line.text;
    EXPECT_EQ(size->lse, line.numbers.at(9)) << line.text;
  }
}

TEST(Selector, RoundsQueriesUpToACapacity) {
  EXPECT_EQ(*query_capacity(1), 1);
  EXPECT_EQ(*query_capacity(3), 4);
  EXPECT_EQ(*query_capacity(4097), 8192);
  EXPECT_EQ(*query_capacity(8192), 8192);
  EXPECT_FALSE(query_capacity(0));
  EXPECT_FALSE(query_capacity(8193));
}

TEST(Selector, RefusesBadArgumentsByName) {
  struct Fault {
    int Problem::* member;
    int value;
    std::string message;
  };
  for (const auto& [member, value, message] :
       std::vector<Fault>{{&Problem::batch, 0, "the batch is 0, and must be at least 1"},
                          {&Problem::max_query_len, INT_MIN, "max_query_len is -2147483648, and must be at least 1"},
                          {&Problem::max_seq_len, -1, "max_seq_len is -1, and must be at least 0"},
                          {&Problem::query_heads, 3, "3 query heads are no multiple of 2 KV heads"},
                          {&Problem::query_heads, 4098, "query_heads is 4098, and must be at most 4096"},
                          {&Problem::kv_heads, 0, "kv_heads is 0, and must be at least 1"},
                          {&Problem::dim, 1025, "dim is 1025, and must be at most 1024"}}) {
    Problem problem = kProblem;
    problem.*member = value;
    const auto selection = select(problem);
    ASSERT_FALSE(selection) << message;
    EXPECT_EQ(selection.error().code, ErrorCode::invalid_argument);
    EXPECT_EQ(selection.error().message, message);
  }
  EXPECT_FALSE(workspace_size({}));
  EXPECT_FALSE(workspace_size({.max_batch = 1, .query_heads = 1, .kv_heads = 1, .dim = 64, .max_tokens = -1}));
}

TEST(Selector, TakesTheLargestArguments) {
  for (const int dim : {64, 128, 256, 1024}) {
    const auto selection = select({.batch = INT_MAX,
                                   .max_query_len = INT_MAX,
                                   .max_seq_len = INT_MAX,
                                   .query_heads = 4096,
                                   .kv_heads = 1,
                                   .dim = dim,
                                   .fp8 = true});
    EXPECT_EQ(selection->splits, 1);
  }
  // Only the autotuner's two splits are left at this batch, for queries up to 512.
  const auto size = workspace_size({.max_batch = INT_MAX,
                                    .query_heads = 4096,
                                    .kv_heads = 4096,
                                    .dim = 64,
                                    .max_seq_len = INT_MAX,
                                    .autotune = true});
  EXPECT_EQ(size->partial, std::int64_t{2} * INT_MAX * 512 * 4096 * 64);
}

}  // namespace
}  // namespace segattn::vllm
