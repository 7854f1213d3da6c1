// A server with tables and packs of its own.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cstdlib>

#include "runtime/compile/compiler.hpp"
#include "runtime/driver/discover.hpp"
#include "runtime/loader/libraries.hpp"
#include "runtime/tables/table_set.hpp"
#include "segattn/attention.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/tuner/tables/sample_row.hpp"
#include "tuner/measure/testbed.hpp"
#include "tuner/tables/table_files.hpp"

// The names that a generated header defines, as the built-in table's header does too.
namespace segattn::tables {
namespace gfx1201_parts {
constexpr std::array<Row, 1> kRows{{{{.query_heads = 8, .kv_heads = 2, .dim = 64},
                                     {2, 2, 1, 200},
                                     Source::measured,
                                     64,
                                     {.main = {.knobs = {.tile_keys = 32, .waves = 2, .key_split = 2}}}}}};
}  // namespace gfx1201_parts
constexpr Table gfx1201{.arch = "gfx1201", .rows = gfx1201_parts::kRows};  // NOLINT(*-identifier-naming)
}  // namespace segattn::tables

namespace segattn::standin {
namespace {

class Deployment : public testing::Test {
 protected:
  static constexpr int kCard = 2;
  static constexpr Row kOwnRow = tables::gfx1201.rows[0];

  static Result<Attention> prepare(PrepareOptions options = {}, const Shape& limits = kOwnRow.shape) {
    options.device = kCard;
    return Attention::prepare(kOwnRow.layer, limits, options);
  }

  static void expect_right(const Attention& attention) {
    const std::unique_ptr<Device> device = open_engine_device(kCard);
    tuner::Testbed testbed(*device, 0);
    testbed.load({.layer = kOwnRow.layer, .shape = kOwnRow.shape, .requests = {{1, 200}, {1, 33}}});
    const tuner::Verdict verdict =
        testbed.check({.workspace_bytes = attention.workspace_bytes(),
                       .enqueue = [&](const Batch& batch, const Workspace& space, Stream on) {
                         EXPECT_TRUE(attention.run(batch, space, on));
                       }});
    EXPECT_TRUE(verdict.right) << verdict.detail;
  }

  void SetUp() override {
    tuner::TunedRow row = tuner::sample_row(2, 10);
    row.cell.shape = kOwnRow.shape;
    row.config = kOwnRow.config;
    tuner::write_atomically(folder.path() / "gfx1201.jsonl", tuner::table_to_text({row}));
  }

  // What the tool prints.
  [[nodiscard]] std::string tool(const std::string& words) const {
    const ScopedVariable program("PROGRAM", SEGATTN_TUNE);
    const ScopedVariable place("FOLDER", folder.path());
    // NOLINTNEXTLINE(bugprone-command-processor, concurrency-mt-unsafe): a fixed command, from the only thread
    EXPECT_EQ(std::system((R"(cd "$FOLDER" && "$PROGRAM" )" + words + " >output").c_str()), 0);
    return read_text(folder.path() / "output");
  }

  TemporaryFolder folder;
};

TEST_F(Deployment, APackServesWithoutACompilerAndItsFaultsAreNamed) {
  const ScopedVariable own("SEGATTN_TABLES", folder.path());
  ASSERT_THAT(tool("pack --arch gfx1201 --out ."), testing::HasSubstr("kernels for 1 layer"));
  const SharedLibrary disassembler = open_library(Library::comgr);  // the stand-in GPU itself needs it
  const ScopedVariable chosen("SEGATTN_ROCM", std::nullopt);
  const ScopedVariable fetched("XDG_CACHE_HOME", folder.path());
  const ScopedVariable installed("ROCM_PATH", std::nullopt);
  const ScopedVariable cache("SEGATTN_CACHE_DIR", folder.path() / "cache");
  const ScopedVariable packs("SEGATTN_PACKS", folder.path());
  for (const Shape& limits : {kOwnRow.shape, Shape{1, 70, 70, 300}, Shape{256, 8192, 8192, 131072}}) {
    const Attention attention = value_or_throw(prepare({}, limits));
    EXPECT_THAT(attention.report().notes, testing::IsEmpty());
    EXPECT_GT(attention.report().packed_kernels, 1);
    EXPECT_EQ(attention.report().compiled_kernels, 0);
    if (limits == kOwnRow.shape) expect_right(attention);
  }

  if (failure_of([] { open_compiler(Vendor::amd); }).code != ErrorCode::unavailable) {
    GTEST_SKIP() << "hipRTC is installed for the whole system, or an earlier test has loaded it";
  }
  const auto expect_fault = [](const Result<Attention>& outcome, const char* fault) {
    ASSERT_FALSE(outcome) << fault;
    EXPECT_EQ(outcome.error().code, ErrorCode::unavailable);
    EXPECT_THAT(outcome.error().message, testing::AllOf(testing::HasSubstr(fault), testing::HasSubstr("libhiprtc")));
  };
  expect_fault(Attention::prepare({.query_heads = 8, .kv_heads = 2, .dim = 96}, kOwnRow.shape, {.device = kCard}),
               "gfx1201.pack: it lacks kernels of this layer");
  std::filesystem::resize_file(folder.path() / "gfx1201.pack", 5000);
  expect_fault(prepare(), "gfx1201.pack: it is damaged: it is cut short");
  std::filesystem::remove(folder.path() / "gfx1201.pack");
  expect_fault(prepare(), "gfx1201.pack: cannot open it");
}

TEST_F(Deployment, TheCompilerMakesUpForABadPackWithANote) {
  const Attention attention = value_or_throw(prepare({.pack_paths = folder.path() / "gfx1201.jsonl"}));
  EXPECT_THAT(attention.report().notes, testing::ElementsAre(testing::EndsWith("gfx1201.jsonl: it is no kernel pack")));
  EXPECT_GT(attention.report().compiled_kernels, 1);
}

TEST_F(Deployment, AHeaderAndItsJsonlServeAlikeAndExplainAgrees) {
  EXPECT_NE(builtin_table(require_arch("gfx1201")).rows.data(), tables::gfx1201.rows.data());
  const auto expect_own_row = [](const PrepareOptions& options, const std::string& name) {
    const Attention attention = value_or_throw(prepare(options));
    const Choice choice = value_or_throw(attention.choose(kOwnRow.shape));
    EXPECT_EQ(attention.report().tables.at(choice.table), name);
    EXPECT_EQ(choice.line, 1);
    EXPECT_EQ(choice.config, kOwnRow.config);
    expect_right(attention);
  };
  expect_own_row({.tables = {tables::gfx1201}}, "tables[0]");
  const ScopedVariable own("SEGATTN_TABLES", folder.path());
  expect_own_row({}, folder.path() / "gfx1201.jsonl");
  EXPECT_THAT(tool("explain --arch gfx1201 --batch 2 --query-len 1 --seq-len 200 --heads 8/2 --dim 64 --json"),
              testing::HasSubstr(R"(/gfx1201.jsonl","line":1,)"));
}

}  // namespace
}  // namespace segattn::standin
