#include "tuner/store/sqlite/database.hpp"

#include <sqlite3.h>

#include <system_error>
#include <utility>

namespace segattn::tuner {
namespace {

constexpr int kBusyMilliseconds = 60'000;

void check_sqlite(sqlite3* connection, const std::string& file, int result) {
  if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
  std::string message = fmt::format("{}: {}", file, sqlite3_errmsg(connection));
  const int cause = sqlite3_system_errno(connection);
  if ((result == SQLITE_IOERR || result == SQLITE_CANTOPEN) && cause != 0) {
    message += fmt::format(" ({})", std::generic_category().message(cause));
  }
  switch (result) {
    case SQLITE_FULL:
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
      throw WriteFailure(ErrorCode::unavailable, message + "; what was stored before is kept");
    case SQLITE_READONLY:
      throw WriteFailure(ErrorCode::invalid_argument, message);
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      fail(ErrorCode::invalid_argument, "{}: the store is truncated or damaged: {}", file, sqlite3_errmsg(connection));
    default:
      throw Failure(result == SQLITE_ERROR ? ErrorCode::invalid_argument : ErrorCode::unavailable, message);
  }
}

struct ParameterBinder {
  sqlite3_stmt* statement;
  int index = 0;

  int operator()(std::monostate /*null*/) { return sqlite3_bind_null(statement, ++index); }
  int operator()(std::int64_t value) { return sqlite3_bind_int64(statement, ++index, value); }
  int operator()(double value) { return sqlite3_bind_double(statement, ++index, value); }
  int operator()(std::string_view text) {
    const char* bytes = text.empty() ? "" : text.data();  // a null pointer would bind NULL
    return sqlite3_bind_text64(statement, ++index, bytes, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
  }
};

template <class Values>
Statement with_parameters(std::shared_ptr<sqlite3_stmt> statement, const std::string& file, const Values& values) {
  ParameterBinder binder{.statement = statement.get()};
  for (const auto& value : values) check_sqlite(sqlite3_db_handle(statement.get()), file, std::visit(binder, value));
  return {std::move(statement), file};
}

std::string file_uri(const std::filesystem::path& path, std::string_view parameters) {
  std::string uri = "file://";
  for (const unsigned char byte : std::filesystem::absolute(path).string()) {
    uri += byte == '/' ? "/" : fmt::format("%{:02X}", byte);
  }
  return fmt::format("{}?{}", uri, parameters);
}

}  // namespace

Statement::Statement(std::shared_ptr<sqlite3_stmt> statement, std::string file)
    : statement_(std::move(statement)), file_(std::move(file)) {}

bool Statement::next() {
  const int result = sqlite3_step(statement_.get());
  check_sqlite(sqlite3_db_handle(statement_.get()), file_, result);
  return result == SQLITE_ROW;
}

std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }

double Statement::real(int column) const { return sqlite3_column_double(statement_.get(), column); }

std::string Statement::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return bytes == nullptr ? std::string() : std::string(bytes, sqlite3_column_bytes(statement_.get(), column));
}

SqlRecord Statement::record() const {
  SqlRecord fields(sqlite3_column_count(statement_.get()));
  for (int column = 0; std::cmp_less(column, fields.size()); ++column) {
    const int type = sqlite3_column_type(statement_.get(), column);
    if (type == SQLITE_INTEGER) fields[column] = integer(column);
    if (type == SQLITE_FLOAT) fields[column] = real(column);
    if (type == SQLITE_TEXT || type == SQLITE_BLOB) fields[column] = text(column);
  }
  return fields;
}

std::vector<std::string> Statement::column_names() const {
  std::vector<std::string> names(sqlite3_column_count(statement_.get()));
  for (int column = 0; std::string& name : names) name = sqlite3_column_name(statement_.get(), column++);
  return names;
}

Database::Database(const std::filesystem::path& path, bool writable, const std::string& name,
                   std::string_view parameters)
    : name_(name.empty() ? path.string() : name), connection_(nullptr, sqlite3_close_v2) {
  sqlite3* connection = nullptr;
  const int mode = writable ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
  const int result = sqlite3_open_v2(file_uri(path, parameters).c_str(), &connection, mode | SQLITE_OPEN_URI, nullptr);
  connection_.reset(connection);
  if (result != SQLITE_OK) {
    const int cause = sqlite3_system_errno(connection);
    fail(ErrorCode::invalid_argument, "{}: cannot open the store: {}", name_,
         cause != 0 ? std::generic_category().message(cause) : sqlite3_errstr(result));
  }
  sqlite3_busy_timeout(connection, kBusyMilliseconds);
}

// Lends a kept statement, which is reset, and so gives up its locks, when the loan ends.
std::shared_ptr<sqlite3_stmt> Database::prepare(std::string_view sql) {
  auto kept = prepared_.find(sql);
  if (kept == prepared_.end() || kept->second.use_count() > 1) {
    sqlite3_stmt* fresh = nullptr;
    check_sqlite(connection_.get(), name_,
                 sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &fresh, nullptr));
    kept = prepared_.insert_or_assign(std::string(sql), std::shared_ptr<sqlite3_stmt>(fresh, sqlite3_finalize)).first;
  }
  return {kept->second.get(), [owner = kept->second](sqlite3_stmt* /*lent*/) { sqlite3_reset(owner.get()); }};
}

Statement Database::query(const char* sql, std::initializer_list<Value> values) {
  return with_parameters(prepare(sql), name_, values);
}

Statement Database::query(const std::string& sql, std::span<const SqlField> values) {
  return with_parameters(prepare(sql), name_, values);
}

void Database::execute(const char* sql, std::initializer_list<Value> values) { query(sql, values).next(); }

std::int64_t Database::integer(const char* sql, std::initializer_list<Value> values) {
  Statement statement = query(sql, values);
  if (!statement.next()) fail(ErrorCode::internal, "no result from: {}", sql);
  return statement.integer(0);
}

void Database::run_script(const std::string& sql) {
  check_sqlite(connection_.get(), name_, sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

bool Database::try_script(const char* sql) noexcept {
  sqlite3_busy_timeout(connection_.get(), 0);
  const int result = sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr);
  sqlite3_busy_timeout(connection_.get(), kBusyMilliseconds);
  return result == SQLITE_OK;
}

std::filesystem::path Database::beside(std::string_view suffix) const {
  return std::string(sqlite3_db_filename(connection_.get(), "main")).append(suffix);
}

}  // namespace segattn::tuner
