#pragma once

#include <cstdint>
#include <filesystem>

#include "tuner/store/sqlite/database.hpp"

namespace segattn::tuner {

enum class Journal {
  write_ahead,  // a commit needs no fsync, but all users of the file must share one host's memory
  rollback,     // needs file locks alone
};

// By the f_type of statfs(2). The rollback journal, unless the file system is known to be local.
Journal journal_on(std::uint32_t file_system);

// `file` need not exist.
Journal journal_for(const std::filesystem::path& file);

// Where other connections keep it from changing, the journal stays as it is, which costs only time.
void choose_journal(Database& database, Journal journal);

}  // namespace segattn::tuner
