#pragma once

#include <optional>

#include "tuner/store/sqlite/database.hpp"

namespace segattn::tuner {

// SQLite would make the log that this file's header asks for, and a reader cannot remove it again.
bool lacks_its_log(const Database& database);

// Opens a temporary copy of a database and its journals, in which SQLite has finished what a killed process left.
// Nothing if the original changed while it was copied.
std::optional<Database> open_private_copy(const Database& original);

}  // namespace segattn::tuner
