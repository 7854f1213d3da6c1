#include <gmock/gmock.h>
#include <sys/wait.h>

#include <nlohmann/json.hpp>

#include "runtime/compile/digest.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/tuner/measure/small_batch.hpp"
#include "tests/tuner/tables/sample_row.hpp"
#include "tuner/support/json.hpp"

namespace segattn::tuner {
namespace {

using testing::HasSubstr;

constexpr const char* kSuite = R"({"name": "short", "kind": "decode", "requests": [[1, 20, 2]], "heads": [2, 1]})"
                               "\n"
                               R"({"name": "long", "requests": [[2, 70]], "heads": [1, 1]})";
constexpr const char* kOneWave = R"({"waves": 1, "tile_keys": 16})";
constexpr const char* kTwoWaves = R"({"waves": 2, "key_split": 2, "tile_keys": 32, "segments": 2})";

// Runs segattn-tune in a folder of its own, on a host whose only GPU is the stand-in's gfx1201.
class Commands : public testing::Test {
 protected:
  Commands() {
    write_atomically(path("batch"), serialize(test::small_batch()));
    write_atomically(path("suite"), kSuite);
  }

  [[nodiscard]] std::filesystem::path path(const char* name) const { return folder.path() / name; }

  int run(const std::string& arguments, const std::string& environment = "") {
    const std::string command = fmt::format(
        "cd '{}' && LD_LIBRARY_PATH='{}' CUDA_VISIBLE_DEVICES= SEGATTN_STANDIN_GPUS=gfx1201 {} '{}' {} >out 2>err",
        folder.path().string(), SEGATTN_STANDIN_DIR, environment, SEGATTN_TUNE, arguments);
    const int status = std::system(command.c_str());  // NOLINT(bugprone-command-processor,concurrency-mt-unsafe)
    out = read_text(path("out"));
    err = read_text(path("err"));
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  [[nodiscard]] std::vector<Json> lines(const char* file = "out") const {
    std::vector<Json> values;
    read_json_lines(path(file), [&](const Json& value, std::size_t /*line*/) { values.push_back(value); });
    return values;
  }

  [[nodiscard]] std::string column(const char* key) const {
    std::string text;
    for (const Json& line : lines()) text += line.at(key).get<std::string>() + ' ';
    return text;
  }

  TemporaryFolder folder;
  std::string out;
  std::string err;
};

TEST_F(Commands, RunGivesTheMeansAndKeepsThePaddingOnBothDevices) {
  for (const char* device : {"--arch gfx1201 --emulate", "--device 0"}) {
    ASSERT_EQ(run(fmt::format("run {} batch --output result", device)), 0) << err;
    EXPECT_EQ(read_safetensors(path("result")).tensors.at("out"), test::bf16_rows({3, 1, 64}, {1.5, 3, -7}));
    EXPECT_EQ(out + err, "");
    std::filesystem::remove(path("result"));
  }
}

TEST_F(Commands, RunHonoursAMaskAndScalesAndReturnsTheLse) {
  Safetensors batch = test::small_batch();
  batch.metadata["return_lse"] = "true";
  batch.tensors["v_scale"] = test::scalar(2);
  Tensor& mask = batch.tensors["mask"] = {.dtype = "BOOL", .shape = {3, 4}, .bytes = std::vector(12, std::byte{1})};
  mask.bytes[0] = mask.bytes[5] = std::byte{0};
  write_atomically(path("batch"), serialize(batch));
  ASSERT_EQ(run("run batch --output result"), 0) << err;
  const Safetensors result = read_safetensors(path("result"));
  EXPECT_EQ(result.tensors.at("out"), test::bf16_rows({3, 1, 64}, {4, 7, -7}));
  EXPECT_THAT(decode_all(result.tensors.at("lse").bytes, Format::fp32),
              testing::ElementsAre(testing::FloatNear(0, 1e-3), testing::FloatNear(0.693, 1e-3), testing::IsNan()));
}

TEST_F(Commands, RunUsesAConfigAsGivenAndDumpsIt) {
  ASSERT_EQ(run(fmt::format("run --config '{}' --dump dump batch --output result", kTwoWaves)), 0) << err;
  EXPECT_EQ(read_safetensors(path("result")).metadata.at("config"),
            config_to_text(config_from_json(Json::parse(kTwoWaves))));
  const std::vector<Json> launches = lines("dump/launches.jsonl");
  ASSERT_EQ(launches.size(), 2U);
  EXPECT_EQ(launches[0].at("threads"), 64);
  EXPECT_EQ(launches[1].at("code"), "merge.hsaco");
  std::filesystem::path code = path("dump") / launches[0].at("code").get<std::string>();
  EXPECT_THAT(read_bytes(code, kMaxTextBytes), testing::StartsWith("\177ELF"));
  EXPECT_THAT(read_text(code.replace_extension(".s")), HasSubstr("v_wmma_f32_16x16x16_bf16"));
}

TEST_F(Commands, BadInputExitsWith2AndWritesNothing) {
  const std::string explain = "explain --arch gfx1201 --batch 2 --query-len 1 --seq-len 9 --dim 64 ";
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, const char*>>{
           {"run suite --output result", "suite: not a safetensors file"},
           {"run batch --output ./batch", "is the batch itself"},
           {"run batch", "--output is required"},
           {"run batch --output result --emulate", "--emulate requires --arch"},
           {"run batch --output result --emulate --arch sm_90", "sm_90"},
           {"run batch --output result --arch gfx9999", "no kernels for arch 'gfx9999'"},
           {R"(run batch --output result --config '{"waves": 3}')", "--config: waves is 3"},
           {"run batch --output result --config ''", "--config:1: not valid JSON"},
           {"bench batch", "batch:1: a zero byte"},
           {"bench suite --only nothing", "no name matches"},
           {"bench suite --configs suite", "suite:1: unknown key \"name\""},
           {"bench suite --max-seq-len 2000000000", "under these options: max_seq_len is"},
           {explain + "--heads 8", "as in 32/8"},
           {explain + "--heads 3/2", "3 query heads"},
           {explain + "--heads 4/2 --kv fp8_e4m4", "did you mean \"fp8_e4m3\"?"},
           {"frobnicate", "frobnicate"}}) {
    EXPECT_EQ(run(arguments), 2) << arguments;
    EXPECT_THAT(err, HasSubstr(message));
    EXPECT_EQ(out, "");
  }
  EXPECT_FALSE(std::filesystem::exists(path("result")));
  EXPECT_EQ(read_safetensors(path("batch")), test::small_batch());
}

TEST_F(Commands, AMissingGpuIsAnError) {
  EXPECT_EQ(run("run --arch gfx1200 batch --output result"), 1);
  EXPECT_THAT(err, HasSubstr("no gfx1200 GPU"));
  EXPECT_EQ(run("bench --arch gfx1200 suite"), 1);
  EXPECT_THAT(err, HasSubstr("no gfx1200 GPU"));
}

TEST_F(Commands, BenchTimesWhatTheDispatcherChooses) {
  ASSERT_EQ(run("bench suite --json --no-tables --only 'sh*'"), 0) << err;
  ASSERT_EQ(column("name") + column("kind") + column("source"), "short decode heuristic ");
  const Json line = lines()[0];
  EXPECT_GT(line.at("us"), 0);
  ASSERT_EQ(run("explain --json --batch 2 --query-len 1 --seq-len 20 --heads 2/1 --dim 64"), 0) << err;
  EXPECT_EQ(lines()[0].at("fitted_selector"), line.at("config"));
}

TEST_F(Commands, BenchAndRunTakeALayersOptions) {
  ASSERT_EQ(run("bench suite --json --only short --invariant --page 64 --interleaved --max-seq-len 131072"), 0) << err;
  EXPECT_EQ(lines().at(0).at("config").at("schedule"), "balanced");
  EXPECT_EQ(run("bench suite --only short --page unpaged --shared-prefixes"), 0) << err;
  ASSERT_EQ(run("run --invariant --dump . batch --output result"), 0) << err;
  EXPECT_THAT(lines("launches.jsonl").at(0).at("code").get<std::string>(), HasSubstr("invariant"));
}

TEST_F(Commands, ExplainCallsOnlyATimedConfigMeasured) {
  write_atomically(path("own"), row_to_text(sample_row(1, 10)));
  for (const int keys : {512, 4000}) {
    const char* layer = "--arch gfx1201 --heads 8/2 --dim 64";
    ASSERT_EQ(
        run(fmt::format("explain --json {} --batch 1 --query-len 1 --seq-len {}", layer, keys), "SEGATTN_TABLES=own"),
        0)
        << err;
    const Json answer = lines().at(0);
    EXPECT_EQ(answer.at("config") == config_to_json(sample_row(1).config), keys == 512);
    EXPECT_EQ(answer.at("source"), keys == 512 ? "measured" : "estimated");
    EXPECT_EQ(answer.at("row").at("source"), "measured");
    EXPECT_EQ(answer.at("row").at("adapted"), keys != 512);
  }
}

TEST_F(Commands, ExplainAndBenchTellWhatATableDoesForAModel) {
  TunedRow row = sample_row(1, 10);
  row.cell.shape.max_seq_len = 32;
  write_atomically(path("own"), row_to_text(row));
  write_atomically(path("model"),
                   R"({"model_type": "llama", "n_layer": 3, "n_head": 8, "n_head_kv": 2, "head_dim": 64})");
  write_atomically(path("grid"), R"({"batch": 1, "query_len": [1, 8], "seq_len": 32})");
  ASSERT_EQ(run("explain --json --arch gfx1201 --model model --grid grid --kv bf16", "SEGATTN_TABLES=own"), 0) << err;
  const Json layer = lines().at(0).at("models").at(0).at("layers").at(0);
  EXPECT_EQ(std::tuple(layer.at("count"), layer.at("measured")), std::tuple(Json(3), Json(1)));
  EXPECT_EQ(layer.at("estimated").get<int>() + layer.at("heuristic").get<int>(), 1);
  ASSERT_EQ(run("bench --json --model model --grid grid --only '*query 1,*'", "SEGATTN_TABLES=own"), 0) << err;
  ASSERT_EQ(column("source"), "measured ");
  EXPECT_NE(lines()[0].at("untuned_us"), lines()[0].at("us"));
  EXPECT_GT(lines()[0].at("limit_us"), 0);
  EXPECT_THAT(lines()[0].at("row_error").get<double>(), testing::AllOf(testing::Gt(1e-4), testing::Lt(0.015)));
  for (const char* words :
       {"explain --model model --batch 1", "explain --heads 8/2", "bench", "bench suite --model model"}) {
    EXPECT_EQ(run(words), 2) << words;
  }
}

TEST_F(Commands, ExplainBuildsAModelsVariantsAndNamesThoseThatSpill) {
  TunedRow row = sample_row(1, 10);
  row.cell.shape.max_seq_len = 32;
  row.config.main.knobs = {.tile_rows = 128, .tile_keys = 128, .waves = 4, .occupancy = 16};
  write_atomically(path("own"), row_to_text(row));
  write_atomically(path("model"),
                   R"({"model_type": "llama", "n_layer": 1, "n_head": 8, "n_head_kv": 2, "head_dim": 64})");
  write_atomically(path("grid"), R"({"batch": 1, "query_len": 1, "seq_len": 32})");
  const char* words = "explain --build --json --arch gfx1201 --model model --grid grid --kv bf16";
  const auto layer = [&] { return lines().at(0).at("models").at(0).at("layers").at(0); };
  ASSERT_EQ(run(words), 0) << err;
  EXPECT_GT(layer().at("variants"), 0);
  EXPECT_EQ(layer().at("flaws").size(), 0);
  ASSERT_EQ(run(words, "SEGATTN_TABLES=own"), 1) << err;
  ASSERT_EQ(layer().at("flaws").size(), 1);
  EXPECT_THAT(layer().at("flaws").at(0).get<std::string>(), testing::HasSubstr("128x128-w4k1c1-s2-o16 spills"));
}

TEST_F(Commands, ExplainChecksAndTimesAModelsVariantsWhereThereIsAGpu) {
  write_atomically(path("model"),
                   R"({"model_type": "llama", "n_layer": 1, "n_head": 4, "n_head_kv": 1, "head_dim": 64})");
  write_atomically(path("grid"), R"({"batch": 4, "query_len": 1, "seq_len": 600})");
  const char* words = "explain --build --json --arch gfx1201 --model model --grid grid --kv bf16";
  const auto layer = [&] { return lines().at(0).at("models").at(0).at("layers").at(0); };
  ASSERT_EQ(run(words), 0) << err;
  const Json times = lines().at(0).at("times");
  EXPECT_EQ(times.size(), layer().at("variants"));
  EXPECT_THAT(times.dump(), HasSubstr("-shared-"));
  EXPECT_GT(times.at(0).at("us"), 0);

  ASSERT_EQ(run(words, "SEGATTN_STANDIN_FAULT=none"), 1) << err;
  EXPECT_EQ(layer().at("flaws").size(), layer().at("variants"));
  EXPECT_THAT(layer().at("flaws").at(0).get<std::string>(), HasSubstr(" wrong: "));

  ASSERT_EQ(run(words, "SEGATTN_STANDIN_GPUS=gfx1100"), 0) << err;
  EXPECT_FALSE(lines().at(0).contains("times"));
}

TEST_F(Commands, TakeFoldersOfTablesAndTheEnginesSpellings) {
  write_atomically(path("old/a.jsonl"), row_to_text(sample_row(1, 10)));
  write_atomically(path("new/a.jsonl"), row_to_text(sample_row(1, 20)));
  EXPECT_EQ(run("diff old old"), 0) << out << err;
  EXPECT_EQ(run("diff old new"), 1) << out << err;
  EXPECT_EQ(run("report old"), 0) << err;
  EXPECT_THAT(out, HasSubstr("1 rows"));
  write_atomically(path("old/b.jsonl"), row_to_text(sample_row(1, 10)));
  EXPECT_EQ(run("diff old new"), 2);
  for (const auto& [spelt, meant] : {std::pair("fp8", "fp8_e4m3"), {"f16", "fp16"}, {"auto", "bf16"}}) {
    ASSERT_EQ(
        run(fmt::format("explain --json --batch 1 --query-len 1 --seq-len 9 --heads 2/1 --dim 64 --kv {}", spelt)), 0);
    EXPECT_EQ(lines().at(0).at("layer").at("cache"), meant);
  }
}

TEST_F(Commands, BenchGoesOnAfterInvalidAndWrongConfigs) {
  ASSERT_EQ(run(fmt::format("run --config '{}' --dump . batch --output result", kTwoWaves)), 0) << err;
  const std::string code =
      read_bytes(folder.path() / lines("launches.jsonl").at(0).at("code").get<std::string>(), kMaxTextBytes);
  const auto fault = [&](const char* kind) {
    return fmt::format("SEGATTN_STANDIN_FAULT={}:{}", kind, digest(std::array{std::string_view(code)}));
  };
  write_atomically(path("configs"), fmt::format("{}\n{}\n", kTwoWaves, kOneWave));
  const std::string arguments = R"(bench --config '{"waves": 3}' suite --json --configs configs)";
  EXPECT_EQ(run(arguments, fault("none")), 1) << err;
  EXPECT_EQ(column("status"), "invalid wrong ok invalid wrong ok ");
  EXPECT_EQ(lines()[1].at("us"), nullptr);

  EXPECT_EQ(run(arguments + " --only short", fault("refuse")), 1) << err;
  EXPECT_EQ(column("status"), "invalid failed ok ");
  EXPECT_EQ(run(arguments, fault("crash")), 1);
  EXPECT_EQ(column("status"), "invalid failed ");
  EXPECT_THAT(err, HasSubstr("the device cannot go on after short"));

  EXPECT_EQ(run(fmt::format(R"(bench suite --only short --config '{{"waves": 3}}' --config '{}')", kOneWave)), 0);
  EXPECT_THAT(out, HasSubstr("given: tile_keys=16 waves=1\n"));
  EXPECT_EQ(run(R"(bench suite --config '{"waves": 3}')"), 2);
}

TEST_F(Commands, ExplainShowsTheBoundOfARadeonsMainLoop) {
  const char* prompt = "--batch 1 --query-len 8192 --seq-len 8192 --heads 32/8 --dim 128 --bound --json";
  ASSERT_EQ(run(fmt::format("explain --arch gfx1201 {}", prompt)), 0) << err;
  const Json bound = lines().at(0).at("bound");
  const double cycles = 16 * bound.at("matrix_instructions").get<double>();
  EXPECT_NEAR(bound.at("at_most_tflops").get<double>(),
              195 * cycles / (cycles + bound.at("other_instructions").get<double>()), 0.51);
  EXPECT_EQ(run(fmt::format("explain --arch gfx942 {}", prompt)), 2);
  EXPECT_THAT(err, HasSubstr("gfx942 is neither"));
}

TEST_F(Commands, ExplainGivesVllmsOwnAnswer) {
  ASSERT_EQ(run("explain --arch sm_80 --batch 1 --query-len 1 --seq-len 1 --heads 56/8 --dim 256 --kv fp8_e4m3 --json"),
            0);
  const Json answer = lines().at(0);
  EXPECT_EQ(answer.at("source"), "heuristic");
  EXPECT_EQ(answer.at("selector").dump(), R"({"bm":16,"bn":32,"bk":256,"splits":1,"warps":4,"stages":1,)"
                                          R"("waves_per_eu":2,"prefix_fast":0,"pv_split":0,"qk_pipeline":0})");
}

TEST_F(Commands, ExplainAndPlanNameALayersFeatures) {
  ASSERT_EQ(
      run("explain --arch gfx1100 --batch 1 --query-len 1 --seq-len 9 --heads 16/1 --dim 576 --v-dim 512 --v-in-k "
          "--alibi --softcap 30 --mask tree --lse --causal per_request --chunk 64 --out fp32 --json"),
      0)
      << err;
  EXPECT_THAT(out, HasSubstr(R"("window":-1,"v_dim":512,"output":"fp32","v_in_k":true,"causal_per_request":true,)"
                             R"("chunk":64,"softcap":30.0,"alibi":"distance","mask":"tree","lse":true})"));

  ASSERT_EQ(run("explain --arch gfx1201 --batch 1 --query-len 1 --seq-len 9 --heads 32/8 --dim 128 --kv fp8_e5m2 "
                "--page unpaged --scales token --top-keys 64 --spans ahead --invariant --shared-prefixes --json"),
            0)
      << err;
  EXPECT_THAT(out, HasSubstr(R"("cache":"fp8_e5m2","page":-1,"causal":true,"window":-1,"token_scales":true,)"
                             R"("top_keys":64,"spans":"ahead","invariant":true,"shared_prefixes":true})"));
  write_atomically(path("grid"),
                   R"({"heads": [8, 8], "dim": 64, "invariant": true, "batch": 1, "query_len": 1, "seq_len": 9})");
  EXPECT_EQ(run("--arch gfx1201 --grid grid"), 2);
  EXPECT_THAT(err, HasSubstr("an invariant layer takes no table rows"));

  write_atomically(path("grid"), R"({"heads": [8, 8], "dim": 192, "v_dim": 128, "kv": ["bf16", "q8_0"], "chunk": 64,
                                     "softcap": 50, "alibi": true, "batch": 1, "query_len": 1, "seq_len": 9})");
  ASSERT_EQ(run("plan --grid grid --json"), 0) << err;
  EXPECT_EQ(lines().at(0).at("layers").dump(),
            R"([{"count":1,"hq":8,"hk":8,"dim":192,"v_dim":128,"sliding_window":-1,"chunk_size":64,"softcap":50.0,)"
            R"("sinks":false,"alibi":true}])");
}

TEST_F(Commands, DoctorAndVersion) {
  EXPECT_EQ(run("doctor", "SEGATTN_STANDIN_GPUS=+gfx1036,gfx1201"), 0);
  EXPECT_THAT(out, testing::ContainsRegex("GPU 0.*gfx1036.*integrated; segattn has no kernels"));
  EXPECT_THAT(out, testing::ContainsRegex("GPU 1.*gfx1201, 64 CUs"));
  EXPECT_THAT(out, HasSubstr("compiler  hipRTC"));
  EXPECT_EQ(run("--version"), 0);
  EXPECT_THAT(out, testing::MatchesRegex("segattn-tune [0-9.]+\n"));
}

}  // namespace
}  // namespace segattn::tuner
