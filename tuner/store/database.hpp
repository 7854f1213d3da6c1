#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

// The little of SQLite that the store needs. Errors name the file.
namespace segattn::tuner {

class Statement {
 public:
  explicit Statement(sqlite3_stmt* statement);

  // Runs up to the next row of the result. False when there is none.
  bool next();

  [[nodiscard]] std::int64_t integer(int column) const;
  [[nodiscard]] double real(int column) const;
  [[nodiscard]] std::string text(int column) const;

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

class Database {
 public:
  using Value = std::variant<std::int64_t, double, std::string_view>;

  Database(const std::filesystem::path& path, bool writable);

  // `values` fill the statement's question marks.
  Statement query(const char* sql, std::initializer_list<Value> values = {});
  void execute(const char* sql, std::initializer_list<Value> values);
  std::int64_t integer(const char* sql, std::initializer_list<Value> values = {});

  // Several statements.
  void run_script(const std::string& sql);

  // For what may fail without harm. It does not wait for other connections.
  void try_script(const char* sql) noexcept;

 private:
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

// Holds the write lock, and rolls back unless it is committed.
class Transaction {
 public:
  explicit Transaction(Database& database) : database_(&database) { database.run_script("BEGIN IMMEDIATE"); }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction() {
    if (database_ != nullptr) database_->try_script("ROLLBACK");
  }

  void commit() {
    database_->run_script("COMMIT");
    database_ = nullptr;
  }

 private:
  Database* database_;
};

}  // namespace segattn::tuner
