// Several processes that write one table.
#include "tests/tuner/store/writers.hpp"
#include "tuner/cli/commands.hpp"
#include "tuner/measure/gpu/machine.hpp"
#include "tuner/tables/header.hpp"
#include "tuner/tables/table_files.hpp"

namespace segattn::tuner::test {
namespace {

TEST_F(Writers, OfOneTableKeepEachOthersRows) {
  if (failure_of([] { compiler_identity(Vendor::amd); }).code == ErrorCode::unavailable) GTEST_SKIP() << "no hipRTC";
  const TableFiles files(folder.path() / "out", *row.setup.arch);
  constexpr int kRowsBefore = 300;  // so that reading and writing take a while
  std::vector<TunedRow> before;
  while (before.size() < kRowsBefore) before.push_back(sample_row(100 + static_cast<int>(before.size()), 10));
  files.write(before);

  const auto name_of_file = [&](const char* kind, int writer) {
    return folder.path() / fmt::format("{}{}", kind, writer);
  };
  for (int writer = 0; writer < kMostWriters; ++writer) {
    write_atomically(
        name_of_file("grid", writer),
        fmt::format(R"({{"batch": {}, "query_len": 1, "seq_len": 512, "heads": [8, 2], "dim": 64}})", writer + 1));
    TunedRow own = sample_row(writer + 1, 10);
    own.setup = find_machine("gfx1201", -1, false).setup;
    if (own.setup.source == Source::estimated) own.time.reset();
    Store(name_of_file("store", writer), own.setup).set_result(own.cell, {{{own}}});
  }
  std::vector<pid_t> children(kMostWriters);
  for (int writer = 0; writer < kMostWriters; ++writer) {
    children[writer] = in_child([&] {
      TuneOptions tune;
      tune.arch = "gfx1201";
      tune.inputs.grid = name_of_file("grid", writer);
      tune.store = name_of_file("store", writer);
      tune.out = folder.path() / "out";
      tune.budget = "1e-9s";  // it only writes what its store has
      testing::internal::CaptureStdout();
      const int code = writer % 2 == 0 ? tune_command(tune)
                                       : emit_command({.arch = tune.arch, .store = tune.store, .out = tune.out});
      testing::internal::GetCapturedStdout();
      EXPECT_EQ(code, 0);
    });
  }
  for (const pid_t child : children) EXPECT_EQ(status_of(child), 0);
  EXPECT_EQ(files.read().size(), kRowsBefore + kMostWriters);
  EXPECT_TRUE(read_text(files.header()) == table_to_header(*row.setup.arch, files.read()));
  EXPECT_EQ(files_in(folder.path() / "out").size(), 2);
}

}  // namespace
}  // namespace segattn::tuner::test
