#include "tuner/store/database.hpp"

#include <sqlite3.h>

#include "runtime/support/failure.hpp"

namespace segattn::tuner {
namespace {

constexpr int kBusyMilliseconds = 30'000;

void check(sqlite3* connection, int result) {
  if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
  const bool bad_file =
      result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_READONLY || result == SQLITE_ERROR;
  fail(bad_file ? ErrorCode::invalid_argument : ErrorCode::unavailable, "{}: {}",
       sqlite3_db_filename(connection, "main"), sqlite3_errmsg(connection));
}

int bind_value(sqlite3_stmt* statement, int index, const Database::Value& value) {
  if (const auto* integer = std::get_if<std::int64_t>(&value)) return sqlite3_bind_int64(statement, index, *integer);
  if (const auto* real = std::get_if<double>(&value)) return sqlite3_bind_double(statement, index, *real);
  const std::string text(std::get<std::string_view>(value));  // a null pointer would bind NULL
  return sqlite3_bind_text64(statement, index, text.c_str(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

}  // namespace

Statement::Statement(sqlite3_stmt* statement) : statement_(statement, sqlite3_finalize) {}

bool Statement::next() {
  const int result = sqlite3_step(statement_.get());
  check(sqlite3_db_handle(statement_.get()), result);
  return result == SQLITE_ROW;
}

std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }

double Statement::real(int column) const { return sqlite3_column_double(statement_.get(), column); }

std::string Statement::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return bytes == nullptr ? std::string() : std::string(bytes, sqlite3_column_bytes(statement_.get(), column));
}

Database::Database(const std::filesystem::path& path, bool writable) : connection_(nullptr, sqlite3_close) {
  sqlite3* connection = nullptr;
  // An absolute path cannot be taken for ":memory:" or a URI.
  const int result =
      sqlite3_open_v2(std::filesystem::absolute(path).c_str(), &connection,
                      writable ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY, nullptr);
  connection_.reset(connection);
  if (result != SQLITE_OK) fail(ErrorCode::invalid_argument, "{}: {}", path.string(), sqlite3_errstr(result));
  sqlite3_busy_timeout(connection, kBusyMilliseconds);
}

Statement Database::query(const char* sql, std::initializer_list<Value> values) {
  sqlite3_stmt* prepared = nullptr;
  check(connection_.get(), sqlite3_prepare_v2(connection_.get(), sql, -1, &prepared, nullptr));
  Statement statement(prepared);
  int index = 0;
  for (const Value& value : values) check(connection_.get(), bind_value(prepared, ++index, value));
  return statement;
}

void Database::execute(const char* sql, std::initializer_list<Value> values) { query(sql, values).next(); }

std::int64_t Database::integer(const char* sql, std::initializer_list<Value> values) {
  Statement statement = query(sql, values);
  if (!statement.next()) fail(ErrorCode::internal, "no result from: {}", sql);
  return statement.integer(0);
}

void Database::run_script(const std::string& sql) {
  check(connection_.get(), sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::try_script(const char* sql) noexcept {
  sqlite3_busy_timeout(connection_.get(), 0);
  sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr);
  sqlite3_busy_timeout(connection_.get(), kBusyMilliseconds);
}

}  // namespace segattn::tuner
