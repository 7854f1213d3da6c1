// The record of served shapes, from the public API to `plan --trace`.
#include <gtest/gtest.h>

#include <cstdlib>
#include <thread>

#include "runtime/driver/buffer.hpp"
#include "runtime/driver/discover.hpp"
#include "segattn/attention.hpp"
#include "tests/standin/allocations.hpp"
#include "tests/support/sandbox.hpp"
#include "tuner/support/files.hpp"
#include "tuner/workload/traces/trace.hpp"

namespace segattn::standin {
namespace {

constexpr int kRecordingGpu = 2;
constexpr Layer kTunedLayer{.query_heads = 32, .kv_heads = 8, .dim = 128};
constexpr Shape kServedLimits{.batch = 1, .tokens = 1, .max_query_len = 1, .max_seq_len = 512};

// Its one request is empty, so its launches have nothing to do.
class Server {
 public:
  explicit Server(PrepareOptions options)
      : device(open_engine_device(options.device = kRecordingGpu)),
        attention(value_or_throw(Attention::prepare(kTunedLayer, kServedLimits, options))),
        zeros_(*device, 256),
        workspace_(*device, attention.workspace_bytes()) {
    device->fill(zeros_.data(), 0, 256);
  }

  [[nodiscard]] Status run(int keys, Stream stream = nullptr, int requests = 1) const {
    const auto* indices = reinterpret_cast<const std::int32_t*>(zeros_.data());
    const CacheTensor cache{.data = zeros_.data(), .block_stride = 16384, .token_stride = 1024, .head_stride = 128};
    return attention.run({.shape = {.batch = requests, .tokens = requests, .max_query_len = 1, .max_seq_len = keys},
                          .q = {.data = zeros_.data(), .head_stride = 128},
                          .out = {.data = zeros_.data(), .head_stride = 128},
                          .k = cache,
                          .v = cache,
                          .block_table = indices,
                          .query_start_loc = indices,
                          .seq_lens = indices,
                          .sm_scale = 1},
                         {.data = workspace_.data(), .bytes = attention.workspace_bytes()}, stream);
  }

  [[nodiscard]] std::unique_ptr<Graph> capture(const std::vector<int>& keys_of_runs) const {
    return device->capture([&](Stream stream) {
      for (const int keys : keys_of_runs) EXPECT_TRUE(run(keys, stream));
    });
  }

  std::unique_ptr<Device> device;
  Attention attention;

 private:
  Buffer zeros_;
  Buffer workspace_;
};

tuner::ServedShape served(int keys, int count, int missed) { return {{1, 1, 1, keys}, count, missed}; }

TEST(Recording, CountsEachReplayAndNoCaptureOrRefusalOrEmptyBatch) {
  const TemporaryFolder folder;
  const Server server({.record_dir = folder.path()});
  ASSERT_EQ(value_or_throw(server.attention.choose({1, 1, 1, 2})).source, Source::heuristic);
  ASSERT_NE(value_or_throw(server.attention.choose(kServedLimits)).source, Source::heuristic);
  const auto graph = server.capture({2, 8, 2});
  const auto unused = server.capture({2, 64});
  for (int replay = 0; replay < 3; ++replay) graph->replay();
  EXPECT_TRUE(server.run(400));
  EXPECT_TRUE(server.run(500));
  EXPECT_FALSE(server.run(513));
  EXPECT_TRUE(server.run(400, nullptr, 0));
  server.device->synchronize();
  ASSERT_TRUE(server.attention.save_record());
  EXPECT_EQ(tuner::read_trace(folder.path()).shapes,
            (std::vector{served(2, 6, 6), served(8, 3, 3), served(450, 2, 0)}));
}

TEST(Recording, AllocatesNothingInARun) {
  const TemporaryFolder folder;
  const Server server({.record_dir = folder.path()});
  server.device->capture([&](Stream stream) {
    const std::size_t before = allocations();
    int failures = 0;
    for (int keys = 0; keys <= kServedLimits.max_seq_len; ++keys) failures += server.run(keys, stream) ? 0 : 1;
    EXPECT_EQ(allocations(), before);
    EXPECT_EQ(failures, 0);
    EXPECT_FALSE(server.run(-1, stream));
    EXPECT_GT(allocations(), before);  // for the message
  });
}

TEST(Recording, OfSeveralServersAndThreadsReachesThePlan) {
  const TemporaryFolder folder;
  {
    const ScopedVariable variable("SEGATTN_RECORD_DIR", folder.path() / "records");
    const Server tuned({});
    const Server untuned({.use_tables = false});
    const Server idle({});
    std::vector<std::jthread> threads;
    for (const Server* server : {&tuned, &tuned, &tuned, &untuned}) {
      threads.emplace_back([server] {
        for (int keys = 401; keys <= 405; ++keys) EXPECT_TRUE(server->run(keys));
        server->device->synchronize();
      });
    }
  }
  const ScopedVariable program("PROGRAM", SEGATTN_TUNE);
  const ScopedVariable place("FOLDER", folder.path());
  // NOLINTNEXTLINE(bugprone-command-processor, concurrency-mt-unsafe): a fixed command, from the only thread
  ASSERT_EQ(std::system(R"(cd "$FOLDER" && "$PROGRAM" plan --trace records >text && )"
                        R"("$PROGRAM" plan --trace records --json >json)"),
            0);
  EXPECT_NE(tuner::read_text(folder.path() / "text").find("5 of 20 recorded runs missed"), std::string::npos);
  EXPECT_NE(tuner::read_text(folder.path() / "json").find(R"("runs":20,"missed":5)"), std::string::npos);
}

TEST(Recording, IsOffUnlessAskedAndRefusesAFolderThatCannotBeWritten) {
  const ScopedVariable variable("SEGATTN_RECORD_DIR", std::nullopt);
  EXPECT_TRUE(Server({}).attention.save_record());
  const TemporaryFolder folder;
  tuner::write_atomically(folder.path() / "file", "");
  const Error error = failure_of([&] { const Server server({.record_dir = folder.path() / "file"}); });
  EXPECT_EQ(error.code, ErrorCode::unavailable);
  EXPECT_NE(error.message.find("file/gfx1201-32x8-d128-bf16-"), std::string::npos) << error.message;
}

}  // namespace
}  // namespace segattn::standin
