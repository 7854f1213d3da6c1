#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "tuner/workload/grid/scope.hpp"

// The commands around tuning. Each prints its results and returns the exit code.
namespace segattn::tuner {

inline constexpr const char* kDefaultStore = "segattn.sqlite";
inline constexpr const char* kDefaultFolder = "tuned";
inline constexpr const char* kDefaultLoss = "2%";

struct TuneOptions {
  std::string arch;
  Inputs inputs;
  std::string store = kDefaultStore;
  std::string out = kDefaultFolder;
  std::string budget;
  int device = -1;
  bool require_device = false;
  std::string devices;
  std::string shard;
  std::string max_loss = kDefaultLoss;
  std::optional<std::size_t> probes;
};

struct AuditOptions {
  std::string arch;
  Inputs inputs;
  std::string table;  // empty for the one that is built in
  std::string store = kDefaultStore;
  int device = -1;
  bool exhaustive = false;
  bool json = false;
};

struct PlanOptions {
  Inputs inputs;
  bool json = false;
};

struct EmitOptions {
  std::string arch;
  std::string store;  // empty to make the header from the JSONL file
  std::string out = kDefaultFolder;
  bool check = false;
  std::string max_loss = kDefaultLoss;
};

struct DiffOptions {
  std::string before;
  std::string after;
  bool rebuild = false;
  bool strict = false;
  std::string format = "text";
};

int tune_command(const TuneOptions& options);
int audit_command(const AuditOptions& options);
int plan_command(const PlanOptions& options);
int emit_command(const EmitOptions& options);
int diff_command(const DiffOptions& options);

}  // namespace segattn::tuner
