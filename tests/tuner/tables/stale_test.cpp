// Rows that were tuned with edited kernels, against today's.
#include <gmock/gmock.h>

#include <deque>

#include "runtime/dispatch/table_notes.hpp"
#include "tests/tuner/tables/diff/run_diff.hpp"
#include "tuner/report/page.hpp"
#include "tuner/tables/header.hpp"

namespace segattn::tuner {
namespace {

class Staleness : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    const Error error = failure_of([&] { compiler = open_compiler(target.arch->vendor); });
    if (error.code == ErrorCode::unavailable) GTEST_SKIP() << error.message;
  }

  // With a comment on each line, other line numbers, and `statement` at the start of the kernel.
  Program edited(Program program, const std::string& statement) {
    std::vector<SourceFile>& files = edited_files.emplace_back();
    for (const auto& [name, original] : program.headers) {
      std::string& text = texts.emplace_back("// a new line\n\n");
      for (const char letter : original)
        text += letter == '\n' && !text.ends_with('\\') ? "  // edited\n\n" : std::string(1, letter);
      if (name == "kernels/attention.hpp") text.insert(text.find('{', text.rfind(kEntryPoint)) + 1, statement);
      files.push_back({name, text});
    }
    program.headers = files;
    return program;
  }

  TunedRow tuned_with(const std::string& statement) {
    TunedRow row = sample_row(1, 10);
    row.setup.arch = target.arch;
    row.setup.compiler = compiler->identity();
    row.setup.source_hash = "0123456789abcdef";
    row.cell = {target.layer, kShape};
    row.config = fitted_selector(target, kShape);
    const Variant variant = variants_of(row).at(0);
    const CodeObject code = compiler->compile(edited(attention_program(variant), statement));
    const CodeObject merge = compiler->compile(edited(merge_program(*target.arch, target.layer), ""));
    row.footprints = {footprint_of(variant, {.resources = code.resources, .code = code_digest(variant, code, merge)})};
    return row;
  }

  void expect_stale(const TunedRow& row, std::optional<bool> stale) {
    const TemporaryFolder folder;
    const TableFiles files(folder.path(), *target.arch);
    files.write({row});
    std::vector<TunedRow> rows = files.read();
    EXPECT_THAT(files.describe(rows), testing::EndsWith(!stale ? "not compared" : *stale ? "1 stale" : "0 stale"));
    EXPECT_EQ(diff(rows, rows, {.strict = true}), stale.value_or(true) ? 1 : 0);
    compare_code(rows);
    EXPECT_EQ(report_page(rows, std::nullopt).find(">1.00†<") != std::string::npos, stale == true);
    const TableSet tables = TableSet::gather(*target.arch, {.table_paths = files.source()});
    const BuiltVariants built(*compiler, *target.arch, target.layer, std::array{row.config.main.knobs});
    const auto notes = table_notes(tables, Chooser(target, tables), target, kShape, &built);
    EXPECT_THAT(notes, testing::Contains(testing::HasSubstr("are stale")).Times(stale == true ? 1 : 0));
  }

  static constexpr Shape kShape{1, 2048, 2048, 2048};  // on sm_90, for the Hopper loop
  Target target{&require_arch(GetParam()), 64, {.query_heads = 8, .kv_heads = 2, .dim = 64}};
  std::unique_ptr<Compiler> compiler;
  std::deque<std::string> texts;
  std::deque<std::vector<SourceFile>> edited_files;
  ScopedVariable unset{"SEGATTN_TABLES", std::nullopt};
};

TEST_P(Staleness, CommentsAndMovedLinesMakeNoRowStale) {
  TunedRow row = tuned_with("");
  expect_stale(row, false);
  EXPECT_THAT(table_to_header(*target.arch, {row}), testing::HasSubstr(", {kCode0}, kCompiler0}"));
  row.footprints[0].code = 0;
  expect_stale(row, true);
  row.setup.source_hash = source_hash_of(edited(attention_program(variants_of(row).at(0)), "").headers);
  expect_stale(row, false);
}

TEST_P(Staleness, AnInstructionDoesUnderTheSameCompiler) {
  const char* statement =
      target.arch->vendor == Vendor::amd ? R"(asm volatile("s_nop 7");)" : R"(asm volatile("membar.gl;");)";
  TunedRow row = tuned_with(statement);
  EXPECT_NE(source_hash_of(edited(attention_program(variants_of(row).at(0)), statement).headers), kernel_source_hash());
  expect_stale(row, true);
  row.setup.compiler = "another compiler";
  expect_stale(row, std::nullopt);
}

INSTANTIATE_TEST_SUITE_P(On, Staleness, testing::Values("gfx1201", "sm_80", "sm_90"));

TEST(SourceHash, CountsWhatOnlyLooksLikeAComment) {
  const auto hash = [](const std::string& text) { return source_hash_of(std::array{SourceFile{"a.hpp", text}}); };
  EXPECT_NE(hash(R"(asm("//a");)"), hash(R"(asm("//b");)"));
  EXPECT_NE(hash("/* // */ a;"), hash("/* // */ b;"));
  EXPECT_NE(hash("#define A 1\nb"), hash("#define A 1 b"));
}

}  // namespace
}  // namespace segattn::tuner
