#pragma once

#include <string>
#include <vector>

namespace segattn::tuner {

struct ReportOptions {
  std::vector<std::string> inputs;  // tables and stores
  std::string output = "report.html";
};

int report_command(const ReportOptions& options);

}  // namespace segattn::tuner
