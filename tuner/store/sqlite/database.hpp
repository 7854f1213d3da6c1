#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "runtime/support/failure.hpp"

struct sqlite3;
struct sqlite3_stmt;

// The little of SQLite that the store needs. Errors name the file.
namespace segattn::tuner {

using SqlField = std::variant<std::monostate, std::int64_t, double, std::string>;
using SqlRecord = std::vector<SqlField>;

// SQLite had to write, perhaps only to finish the work of a killed process, and could not.
class WriteFailure : public Failure {
 public:
  using Failure::Failure;
};

class Statement {
 public:
  Statement(std::shared_ptr<sqlite3_stmt> statement, std::string file);

  // Runs up to the next row of the result. False when there is none.
  bool next();

  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] double real(int column) const;
  [[nodiscard]] std::string text(int column) const;
  [[nodiscard]] SqlRecord record() const;
  [[nodiscard]] std::vector<std::string> column_names() const;

 private:
  std::shared_ptr<sqlite3_stmt> statement_;
  std::string file_;
};

class Database {
 public:
  using Value = std::variant<std::int64_t, double, std::string_view>;

  // It takes no lock and changes no file before the first statement. Errors say `name`, if one is given.
  // `parameters` are those of SQLite's URIs.
  Database(const std::filesystem::path& path, bool writable, const std::string& name = "",
           std::string_view parameters = "");

  // `values` fill the statement's question marks.
  Statement query(const char* sql, std::initializer_list<Value> values = {});
  Statement query(const std::string& sql, std::span<const SqlField> values);
  void execute(const char* sql, std::initializer_list<Value> values);
  std::int64_t integer(const char* sql, std::initializer_list<Value> values = {});

  // Several statements.
  void run_script(const std::string& sql);

  // For what may fail without harm. It does not wait for other connections.
  bool try_script(const char* sql) noexcept;

  // The path of the file's "-wal" or "-journal".
  [[nodiscard]] std::filesystem::path beside(std::string_view suffix) const;
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::shared_ptr<sqlite3_stmt> prepare(std::string_view sql);

  std::string name_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::map<std::string, std::shared_ptr<sqlite3_stmt>, std::less<>> prepared_;
};

// Holds the write lock, and rolls back unless it is committed.
class Transaction {
 public:
  explicit Transaction(Database& database) : database_(&database) { database.execute("BEGIN IMMEDIATE", {}); }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction() {
    if (database_ != nullptr) database_->try_script("ROLLBACK");
  }

  void commit() {
    database_->execute("COMMIT", {});
    database_ = nullptr;
  }

 private:
  Database* database_;
};

}  // namespace segattn::tuner
