#include <sqlite3.h>

#include "tests/tuner/store/writers.hpp"
#include "tuner/store/merge.hpp"

namespace segattn::tuner::test {
namespace {

// The instructions that SQLite executes for `body`. Unlike time, they do not depend on the machine's load.
double sqlite_steps(const std::function<void()>& body) {
  static double steps = 0;
  const auto watch = +[](sqlite3* connection, char** /*error*/, const sqlite3_api_routines* /*api*/) {
    const auto count = [](void* /*unused*/) {
      ++steps;
      return 0;
    };
    sqlite3_progress_handler(connection, 1, count, nullptr);
    return SQLITE_OK;
  };
  steps = 0;
  sqlite3_auto_extension(reinterpret_cast<void (*)()>(watch));
  body();
  sqlite3_reset_auto_extension();
  return steps;
}

TEST_F(Writers, TenTimesTheCellsTakeTenTimesTheWork) {
  const auto work_for = [&](int cells) {
    start_afresh();
    return sqlite_steps([&] {
      {
        Store store(path, row.setup, Journal::write_ahead);
        for (int index = 0; index < cells; ++index) {
          const std::string name = std::to_string(index);
          const Trial trial{Outcome::passed};
          store.add_build(name, {Outcome::passed});
          store.add_trials(cell_of(index), {{{.config = name}, trial}, {{.config = name, .retiming = "r"}, trial}});
          store.set_result(cell_of(index), {});
          EXPECT_EQ(store.trials(cell_of(index)).size(), 2);
        }
        EXPECT_EQ(store.builds().size(), cells);
      }
      merge_stores(std::vector<std::string>{path, path}, folder.path() / "merged");
      EXPECT_EQ(read_results(folder.path() / "merged").at(0).cell_results.size(), cells);
    });
  };
  EXPECT_NEAR(work_for(400) / work_for(40), 9, 1.1);  // a little is spent once
}

}  // namespace
}  // namespace segattn::tuner::test
