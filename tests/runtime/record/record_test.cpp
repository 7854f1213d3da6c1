#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <bit>
#include <map>
#include <optional>
#include <thread>
#include <tuple>

#include "runtime/record/recorder.hpp"
#include "runtime/validate/validate.hpp"
#include "segattn/detail/distance.hpp"
#include "tests/support/sandbox.hpp"
#include "tuner/support/random.hpp"
#include "tuner/workload/traces/trace.hpp"

namespace segattn {
namespace {

constexpr Shape kLargest{kMaxRequests, kMaxTokens, kMaxTokens, kMaxSeqLen};
constexpr Shape kDecode{4, 4, 1, 1000};

auto bucket_of(const Shape& shape) {
  const auto end = [](int value) { return std::bit_ceil(static_cast<unsigned>(value)); };
  return std::tuple(end(shape.batch), end(shape.max_query_len), end(shape.max_seq_len), detail::is_mixed(shape));
}

TEST(ShapeCounts, GiveTheMeanOfADecodeThatGrows) {
  ShapeCounts counts(kLargest);
  for (int keys = 601; keys < 1100; ++keys) counts.add({5, 5, 1, keys}, keys > 1000);
  const std::vector<CountedShape> expected{{{5, 5, 1, 813}, 424, 24}, {{5, 5, 1, 1062}, 75, 75}};
  EXPECT_EQ(counts.totals(), expected);
}

TEST(ShapeCounts, KeepEveryRunInItsBucket) {
  tuner::Random random(1);
  const auto up_to = [&](int most) { return random.between(1, std::max(most >> random.below(27), 1)); };
  for (const Shape& limits : {kLargest, Shape{5, 40, 9, 3}, Shape{1, 1, 1, 1}}) {
    ShapeCounts counts(limits);
    std::map<decltype(bucket_of(limits)), std::uint64_t> expected;
    for (int run = 0; run < 20000; ++run) {
      const Shape drawn{up_to(limits.batch), up_to(limits.tokens), up_to(limits.max_query_len),
                        up_to(limits.max_seq_len)};
      const Shape shape = run == 0 ? limits : drawn;
      counts.add(shape, false);
      ++expected[bucket_of(shape)];
    }
    decltype(expected) found;
    for (const CountedShape& total : counts.totals()) found[bucket_of(total.shape)] += total.runs;
    EXPECT_EQ(found, expected);
  }
}

TEST(ShapeCounts, LoseNothingToOtherThreads) {
  constexpr std::uint64_t kRuns = 50000;
  ShapeCounts counts(kDecode);
  {
    std::vector<std::jthread> threads(4);
    for (std::jthread& thread : threads) {
      thread = std::jthread([&] {
        for (std::uint64_t run = 0; run < kRuns; ++run) counts.add(kDecode, true);
      });
    }
    for (int look = 0; look < 200; ++look) {
      for (const CountedShape& total : counts.totals()) {
        EXPECT_LE(total.missed, total.runs);
        EXPECT_EQ(bucket_of(total.shape), bucket_of(kDecode));
      }
    }
  }
  EXPECT_EQ(counts.totals(), (std::vector<CountedShape>{{kDecode, 4 * kRuns, 4 * kRuns}}));
}

void replay(const std::optional<HostCall>& call, int times) {
  ASSERT_TRUE(call.has_value());
  for (const HostCall& made = call.value_or(HostCall{}); times > 0; --times) made.function(made.data);
}

TEST(CapturedRuns, ShareOneCallInAGraphAndWeighTheMeanByReplays) {
  ShapeCounts counts(kLargest);
  CapturedRuns captured(counts);
  const std::optional<HostCall> often = captured.add(1, {20, 20, 1, 900}, false);
  const std::optional<HostCall> seldom = captured.add(2, {30, 30, 1, 900}, true);
  for (int layer = 1; layer < 3; ++layer) EXPECT_FALSE(captured.add(1, {20, 20, 1, 900}, false));
  EXPECT_TRUE(captured.add(3, {20, 20, 1, 900}, false));
  EXPECT_TRUE(counts.totals().empty());
  replay(often, 3);
  replay(seldom, 1);
  EXPECT_EQ(counts.totals(), (std::vector<CountedShape>{{{21, 21, 1, 900}, 10, 1}}));
}

TEST(CapturedRuns, StillCountReplaysWhenTheirRoomIsUsedUp) {
  ShapeCounts counts(kLargest);
  CapturedRuns captured(counts, 1);
  replay(captured.add(1, kDecode, false), 2);
  replay(captured.add(2, kDecode, false), 10);
  replay(captured.add(3, kDecode, true), 100);
  EXPECT_EQ(counts.totals(), (std::vector<CountedShape>{{kDecode, 2 + 11 + 101, 101}}));
}

std::int64_t saved_runs(const std::filesystem::path& folder) {
  std::int64_t runs = 0;
  failure_of([&] { runs = tuner::read_trace(folder).shapes.at(0).count; });
  return runs;
}

TEST(Recorder, SavesByItselfAndOutlastsAFailure) {
  const TemporaryFolder root;
  const std::filesystem::path folder = root.path() / "records";
  Recorder recorder(folder, "a", kDecode, std::chrono::milliseconds(1));
  const auto await = [&](std::int64_t runs) {
    for (int wait = 0; wait < 5000 && saved_runs(folder) != runs; ++wait)
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return saved_runs(folder);
  };
  recorder.add(kDecode, false);
  ASSERT_EQ(await(1), 1);

  std::filesystem::remove_all(folder);
  std::filesystem::create_symlink("/dev/null", folder);
  recorder.add(kDecode, false);
  EXPECT_EQ(failure_of([&] { recorder.save(); }).code, ErrorCode::unavailable);
  std::filesystem::remove(folder);
  EXPECT_EQ(await(2), 2);
}

TEST(Recorder, IsLeftAloneByAForkedChild) {
  const TemporaryFolder folder;
  std::optional<Recorder> recorder(std::in_place, folder.path(), "a", kDecode, std::chrono::hours(1));
  recorder->add(kDecode, false);
  const pid_t child = fork();
  if (child == 0) {
    alarm(10);
    recorder.reset();
    _exit(0);
  }
  int status = -1;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
  EXPECT_EQ(saved_runs(folder.path()), 0);
  recorder.reset();
  EXPECT_EQ(saved_runs(folder.path()), 1);
}

}  // namespace
}  // namespace segattn
