#pragma once

#include <string>

#include "tuner/grid/agenda.hpp"

// The commands around tuning. Each prints its results and returns the exit code.
namespace segattn::tuner {

inline constexpr const char* kDefaultStore = "segattn.sqlite";
inline constexpr const char* kDefaultFolder = "tuned";

struct TuneOptions {
  std::string arch;
  Inputs inputs;
  std::string store = kDefaultStore;
  std::string out = kDefaultFolder;
  std::string budget;
  int device = -1;
  bool require_device = false;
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
};

struct DiffOptions {
  std::string before;
  std::string after;
  bool rebuild = false;
  bool strict = false;
  std::string format = "text";
};

int tune_command(const TuneOptions& options);
int plan_command(const PlanOptions& options);
int emit_command(const EmitOptions& options);
int diff_command(const DiffOptions& options);

}  // namespace segattn::tuner
