#pragma once

#include <string_view>

#include "tuner/store/sqlite/database.hpp"

// Each check fails with ErrorCode::invalid_argument, naming the file and what is wrong with it.
namespace segattn::tuner {

inline constexpr std::string_view kSqliteMagic = "SQLite format 3";

// From the bytes, so that SQLite never works on another program's file. An empty file passes.
void check_store_header(const Database& database);

// Begins a read transaction, and checks the version, the length and every page. False if the file is empty.
bool check_store_content(Database& database);

}  // namespace segattn::tuner
