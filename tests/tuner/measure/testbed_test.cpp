#include "tuner/measure/testbed.hpp"

#include <gmock/gmock.h>

#include <set>

#include "runtime/support/failure.hpp"
#include "tests/tuner/measure/host_device.hpp"
#include "tests/tuner/measure/host_subject.hpp"
#include "tuner/measure/check/sample.hpp"

namespace segattn::tuner {
namespace {

using test::host_subject;
using testing::HasSubstr;

constexpr Layer kLayer{.query_heads = 4, .kv_heads = 2, .dim = 64};

Workload workload_of(const Layer& layer, const std::vector<std::pair<int, int>>& lengths) {
  Workload workload{.layer = layer};
  for (const auto& [query_len, seq_len] : lengths) {
    workload.requests.push_back({.query_len = query_len, .seq_len = seq_len});
  }
  workload.shape = shape_of(workload.requests);
  return workload;
}

class TestbedTest : public testing::Test {
 protected:
  std::string complaint(const Subject& subject) {
    const Verdict verdict = testbed.check(subject);
    return verdict.right ? "none" : verdict.detail;
  }

  // Costs `us` for each launch, and notes which K it was given.
  Subject costing(double us) {
    return {.enqueue = [this, us](const Batch& batch, const Workspace&, Stream) {
      device.clock_us += us;
      launches.push_back(batch.k.data);
    }};
  }

  test::HostDevice device;
  Testbed testbed{device, std::size_t{1} << 20};
  std::vector<const void*> launches;
};

TEST_F(TestbedTest, ARightSubjectPassesInEveryFormatAsThePoolsGrow) {
  for (const int scale : {1, 40}) {
    for (const Format cache : {Format::bf16, Format::fp16, Format::fp8_e4m3, Format::fp8_e4m3fnuz}) {
      Layer layer = kLayer;
      layer.dtype = cache == Format::bf16 ? Format::bf16 : Format::fp16;
      layer.cache = cache;
      layer.page = 7;
      layer.window = scale == 1 ? 20 : -1;
      testbed.load(workload_of(layer, {{1, 90 * scale}, {0, 5}, {9, 33}, {2, 0}}));
      EXPECT_EQ(complaint(host_subject(layer)), "none");
    }
  }
}

TEST_F(TestbedTest, UnwrittenRowsAreFoundInSmallAndLargeOutputs) {
  Layer layer = kLayer;
  layer.window = 1;
  for (const int tokens : {10, 3000}) {
    testbed.load(workload_of(layer, {{tokens / 2, tokens}, {1, 7}, {tokens / 2, tokens}}));
    const std::vector<std::function<bool(int, int)>> omissions{
        [](int, int) { return true; },
        [&](int token, int) { return token > tokens / 2; },
        [](int token, int) { return token % 2 == 1; },
        [](int, int head) { return head == 2; },
        [&](int token, int) { return token == tokens / 2; },
        [&](int token, int head) { return token * head == tokens * 3; }};
    for (const auto& omission : omissions) {
      ASSERT_EQ(complaint(host_subject(layer)), "none");  // leaves a right output behind
      EXPECT_THAT(complaint(host_subject(layer, {.skips_row = omission})), HasSubstr("was not written"));
    }
  }
}

TEST_F(TestbedTest, OneDroppedTileOf131072KeysIsSeen) {
  const Layer layer{.query_heads = 4, .kv_heads = 1, .dim = 64};
  testbed.load(workload_of(layer, {{1, 131072}}));
  EXPECT_EQ(complaint(host_subject(layer)), "none");
  EXPECT_THAT(complaint(host_subject(layer, {.skips_key = [](int key) { return key / 64 == 1000; }})),
              HasSubstr("limit 1.5%"));
}

TEST_F(TestbedTest, WritesBehindTheWorkspaceOrTheOutputAreSeen) {
  testbed.load(workload_of(kLayer, {{2, 5}}));
  const auto overrunning = [](int behind_workspace, int behind_out) {
    return Subject{.workspace_bytes = 100, .enqueue = [=](const Batch& batch, const Workspace& workspace, Stream) {
                     std::memset(workspace.data, 0, workspace.bytes + behind_workspace);
                     std::memset(batch.out.data, 0, (4 * batch.out.token_stride) + behind_out);
                     host_subject(kLayer).enqueue(batch, workspace, nullptr);
                   }};
  };
  EXPECT_THAT(complaint(overrunning(1, 0)), HasSubstr("behind the workspace"));
  EXPECT_THAT(complaint(overrunning(0, 1)), HasSubstr("behind the last request's output"));
  EXPECT_EQ(complaint(overrunning(0, 0)), "none");
}

TEST_F(TestbedTest, TimingRotatesOverTwoTo32Copies) {
  for (const auto& [seq_len, copies] : {std::pair{16, 32}, {400, 6}, {8000, 2}}) {
    testbed.load(workload_of(kLayer, {{1, seq_len}}));
    launches.clear();
    device.replays = 0;
    EXPECT_DOUBLE_EQ(testbed.time(costing(2), {.max_replays = 9}).median, 2);
    EXPECT_EQ(launches.size(), copies);
    EXPECT_EQ(std::set(launches.begin(), launches.end()).size(), copies);
    EXPECT_EQ(device.replays, 1 + 9);
  }
}

TEST_F(TestbedTest, LongAndHopelessSubjectsTakeFewLaunches) {
  testbed.load(workload_of(kLayer, {{1, 16}}));
  EXPECT_DOUBLE_EQ(testbed.time(costing(900), {.hopeless_us = 20}).median, 900);
  EXPECT_EQ(std::pair(launches.size(), device.replays), std::pair(std::size_t{1}, 2));

  testbed.load(workload_of(kLayer, {{8192, 8192}}));
  EXPECT_DOUBLE_EQ(testbed.time(costing(5000), {.min_replays = 2}).median, 5000);
  EXPECT_EQ(std::pair(launches.size(), device.replays), std::pair(std::size_t{2}, 4));
  EXPECT_DOUBLE_EQ(testbed.time(costing(5000), {.min_replays = 2, .always_rotate = true}).median, 5000);
  EXPECT_EQ(std::pair(launches.size(), device.replays), std::pair(std::size_t{4}, 7));
}

TEST_F(TestbedTest, PagesBehindAWindowTakeNoMemoryAndTooManyAreRefused) {
  Workload workload = workload_of(kLayer, {{1, 1 << 22}});
  EXPECT_THAT([&] { testbed.load(workload); }, testing::ThrowsMessage<Failure>(HasSubstr("needs 2048 MiB")));
  workload.layer.window = 31;
  EXPECT_EQ(cache_bytes(workload), 2 * 32 * 2 * 64 * 2);
}

TEST(Sample, HasTheFirstAndLastRowAndTheLongestRequestOfACostlyBatch) {
  const Workload workload =
      workload_of({.query_heads = 32, .kv_heads = 8, .dim = 128}, {{4000, 100000}, {1, 131072}, {4000, 100000}});
  Random random(1);
  std::set<std::pair<int, int>> rows;
  for (const SampledRow& row : draw_sample(workload, Paging(workload, random)).rows) rows.emplace(row.token, row.head);
  EXPECT_THAT(rows, testing::IsSupersetOf({std::pair{0, 0}, {8000, 31}}));
  EXPECT_THAT(rows, testing::Contains(testing::Key(4000)));
  EXPECT_EQ(rows.size(), 12U);
}

}  // namespace
}  // namespace segattn::tuner
