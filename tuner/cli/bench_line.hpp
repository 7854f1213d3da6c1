#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "segattn/config.hpp"
#include "tuner/measure/testbed.hpp"
#include "tuner/workload/suite.hpp"

namespace segattn::tuner {

// One workload under one config.
struct BenchLine {
  const SuiteEntry* entry = nullptr;
  std::string_view source;
  Config config;
  std::string_view status = "ok";  // or "invalid", "wrong", "failed"
  std::string error;
  std::optional<Timing> timing;
  int vector_registers = 0;  // the most among its variants
  bool spills = false;
};

std::string bench_json(const BenchLine& line, const DeviceInfo& device);
std::string bench_text(const BenchLine& line);

}  // namespace segattn::tuner
