// The testbed under every feature and format, against a naive kernel on the host.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "runtime/support/failure.hpp"
#include "tests/tuner/measure/host_device.hpp"
#include "tests/tuner/measure/host_subject.hpp"
#include "tuner/measure/check/paging.hpp"
#include "tuner/workload/suite.hpp"

namespace segattn::tuner {
namespace {

using test::host_subject;
using testing::HasSubstr;

Workload workload_of(const std::string& keys, const char* requests = "[[1, 150], [0, 5], [40, 100], [4, 2]]") {
  return suite_entry_from_json(Json::parse(fmt::format(R"({{"name": "a", "requests": {}, {}}})", requests, keys)))
      .workload;
}

class Features : public testing::Test {
 protected:
  std::string complaint(const Subject& subject) {
    const Verdict verdict = testbed.check(subject);
    return verdict.right ? "none" : verdict.detail;
  }

  test::HostDevice device;
  Testbed testbed{device, std::size_t{1} << 20};
};

TEST_F(Features, ARightSubjectPassesInEveryFormatAndHeadSize) {
  for (const char* keys :
       {R"("k": "q4_0")", R"("k": "q4_1", "v": "q5_0", "dim": 96, "page": 3)", R"("k": "q5_1", "v": "bf16")",
        R"("dtype": "fp32", "k": "fp16", "v": "q8_0", "dim": 40, "v_dim": 32)", R"("dtype": "fp8_e4m3")",
        R"("out": "fp8_e4m3", "output_scale": 0.001)", R"("dim": 192, "v_dim": 128, "sm_scale": 0.03)",
        R"("heads": [3, 1], "dim": 576, "v_dim": 512, "v_in_k": true, "k": "fp8_e4m3")",
        R"("sinks": ["bf16", 3], "lse": true)", R"("shared_prefix": 5, "window": 70)",
        R"("causal": false, "chunk": 48, "window": 9, "lse": true)", R"("k": "iq4_nl", "interleaved": true)",
        R"("dtype": "fp32", "dim": 20, "v_dim": 100, "page": "unpaged")",
        R"("k": "fp8_e5m2", "scales": "token", "interleaved": true)", R"("k": "fp8_e4m3", "scales": "head")",
        R"("mask": "additive", "mask_heads": true)", R"("mask": "bool", "mask_heads": true)", R"("spans": "ahead")"}) {
    const Workload workload = workload_of(keys);
    testbed.load(workload);
    EXPECT_EQ(complaint(host_subject(workload.layer)), "none") << keys;
  }
}

TEST_F(Features, ASubjectThatIgnoresOneFails) {
  const Layer plain{.query_heads = 4, .kv_heads = 2, .dim = 64, .causal = false};
  for (const MaskPattern pattern : {MaskPattern::causal, MaskPattern::holes}) {
    for (const std::string keys :
         {R"("softcap": 2)", R"("alibi": true)", R"("mask": "bool")", R"("mask": "tree")", R"("mask": "additive")",
          R"("mask": "additive", "alibi": "mask")", R"("top_keys": 30)"}) {
      Workload workload = workload_of(keys + R"(, "causal": false)");
      workload.extras.mask = pattern;
      testbed.load(workload);
      EXPECT_EQ(complaint(host_subject(workload.layer)), "none") << keys;
      Layer without = plain;
      if (workload.layer.alibi == Alibi::mask) without.mask = MaskKind::additive;
      EXPECT_THAT(complaint(host_subject(without)), HasSubstr("limit")) << keys;
    }
  }
  const Workload workload = workload_of(R"("causal": [true, true, false, true])");
  testbed.load(workload);
  EXPECT_EQ(complaint(host_subject(workload.layer)), "none");
  EXPECT_THAT(complaint(host_subject(plain)), HasSubstr("limit"));
}

TEST_F(Features, ASubjectThatIgnoresAStrideOrTheSpansFails) {
  for (const auto& [keys, spoil] : std::vector<std::pair<const char*, void (*)(Batch&)>>{
           {R"("k": "fp8_e4m3", "scales": "head")", [](Batch& batch) { batch.v.scale_head_stride = 0; }},
           {R"("k": "fp8_e4m3", "scales": "token")", [](Batch& batch) { batch.k.scale_token_stride = 0; }},
           {R"("mask": "bool", "mask_heads": true)", [](Batch& batch) { batch.mask.head_stride = 0; }},
           {R"("interleaved": true)", [](Batch& batch) { batch.k.head_stride = 64; }},
           {R"("spans": "ahead")", [](Batch& batch) { batch.spans.count = 0; }}}) {
    const Workload workload = workload_of(keys);
    testbed.load(workload);
    const Subject subject{.enqueue = [&, change = spoil](Batch batch, const Workspace& workspace, Stream) {
      change(batch);
      host_subject(workload.layer).enqueue(batch, workspace, nullptr);
    }};
    EXPECT_THAT(complaint(subject), HasSubstr("limit")) << keys;
  }
}

TEST_F(Features, AnLseThatIsUnwrittenOrWrongOrOverrunIsSeen) {
  const Workload workload = workload_of(R"("lse": true)", "[[3, 50]]");
  testbed.load(workload);
  const auto then = [&](void (*spoil)(float*)) {
    return Subject{.enqueue = [&, spoil](const Batch& batch, const Workspace& workspace, Stream) {
      host_subject(workload.layer).enqueue(batch, workspace, nullptr);
      spoil(batch.lse.data);
    }};
  };
  Layer without = workload.layer;
  without.lse = false;
  EXPECT_EQ(complaint(then([](float* lse) { lse[5] += 0.01F; })), "none");
  EXPECT_THAT(complaint(host_subject(without)), HasSubstr("lse of token 0, head 0 was not written"));
  EXPECT_THAT(complaint(then([](float* lse) { lse[5] += 0.1F; })), HasSubstr("lse of token 1, head 1 is"));
  EXPECT_THAT(complaint(then([](float* lse) { lse[12] = 0; })), HasSubstr("behind the last request's lse"));
}

TEST_F(Features, AMaskOfOver1GiBIsRefused) {
  device.facts.memory_bytes *= 8;
  const Workload workload = workload_of(R"("mask": "additive", "window": 1)", "[[8192, 131072]]");
  EXPECT_THAT([&] { testbed.load(workload); }, testing::ThrowsMessage<Failure>(HasSubstr("mask would take 2048 MiB")));
}

TEST(LeastWork, CountsStoredBytesOnce) {
  const auto bytes = [](const char* keys) { return least_work(workload_of(keys, "[[1, 100, 2]]")).bytes; };
  EXPECT_EQ(bytes(R"("k": "q8_0", "v": "q4_0")"), 200 * 2 * 2 * (34 + 18));
  EXPECT_EQ(bytes(R"("heads": [16, 1], "dim": 576, "v_dim": 512, "v_in_k": true)"), 200 * 576 * 2);
  EXPECT_EQ(bytes(R"("chunk": 64)"), 2 * 36 * 512);
  EXPECT_EQ(bytes(R"("shared_prefix": 2)"), (200 - 32) * 512);
  EXPECT_EQ(bytes(R"("top_keys": 30)"), 60 * 512);
  const auto flop = [](const char* keys) { return least_work(workload_of(keys, "[[4, 4]]")).flop; };
  EXPECT_EQ(flop(R"("dim": 192, "v_dim": 128, "causal": false)"), 2 * 16 * 4 * (192 + 128));
  EXPECT_EQ(flop(R"("mask": "bool", "causal": false)"), 2 * 10 * 4 * 128);
}

TEST(Paging, FreesPagesBehindAChunkAndSharesAPrefix) {
  Random random(1);
  const Paging chunked(workload_of(R"("chunk": 32)", "[[3, 67]]"), random);
  EXPECT_THAT(chunked.block_table, testing::ElementsAre(kNoBlock, kNoBlock, kNoBlock, kNoBlock, 0));
  const Paging shared(workload_of(R"("shared_prefix": 1)", "[[1, 32, 2]]"), random);
  EXPECT_EQ(shared.blocks, 3U);
  EXPECT_EQ(shared.block_table[0], shared.block_table[2]);
  EXPECT_THAT(std::span(shared.block_table).subspan(1), testing::UnorderedElementsAre(0, 1, 2));
}

}  // namespace
}  // namespace segattn::tuner
