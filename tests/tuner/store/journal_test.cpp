#include "tuner/store/sqlite/journal.hpp"

#include <linux/magic.h>
#include <sqlite3.h>

#include <cerrno>

#include "tests/tuner/store/writers.hpp"

namespace segattn::tuner::test {
namespace {

TEST(Journal, IsALogOnlyOnALocalFileSystem) {
  for (const std::uint32_t type : {V9FS_MAGIC, NFS_SUPER_MAGIC, FUSE_SUPER_MAGIC, 0x12345678}) {
    EXPECT_EQ(journal_on(type), Journal::rollback) << type;
  }
  for (const std::uint32_t type : {EXT4_SUPER_MAGIC, XFS_SUPER_MAGIC, TMPFS_MAGIC, OVERLAYFS_SUPER_MAGIC}) {
    EXPECT_EQ(journal_on(type), Journal::write_ahead) << type;
  }
}

// As 9p answers.
void* refuse_to_map() {
  errno = EINVAL;
  return MAP_FAILED;
}

TEST_F(Writers, ALogThatAKilledRunLeftIsTakenUpWithoutSharedMemory) {
  ASSERT_EQ(status_of(in_child([&] {
              Store store(path, row.setup, Journal::write_ahead);
              write_next(store);
              _exit(0);
            })),
            0);
  EXPECT_EQ(status_of(in_child([&] {
              sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
              ASSERT_EQ(system->xSetSystemCall(system, "mmap", reinterpret_cast<sqlite3_syscall_ptr>(refuse_to_map)),
                        SQLITE_OK);
              Store store(path, row.setup, Journal::rollback);
              write_next(store);
            })),
            0);
  EXPECT_EQ((*finished)[0], 2);
  expect_all_finished();
}

}  // namespace
}  // namespace segattn::tuner::test
