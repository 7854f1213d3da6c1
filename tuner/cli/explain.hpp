#pragma once

#include <map>
#include <optional>
#include <string>

namespace segattn::tuner {

struct ExplainOptions {
  std::string arch;  // empty for the GPU that is present
  int batch = 0;
  int query_len = 0;
  int seq_len = 0;
  std::optional<int> tokens;  // batch times query_len unless given
  std::string heads;          // "32/8"
  int dim = 0;
  std::optional<std::string> dtype;          // that of a 16-bit cache, else bf16, unless given
  std::optional<std::string> kv;             // dtype unless given
  std::map<std::string, std::string> layer;  // further keys among kLayerKeys, with their values as typed
  bool json = false;
};

int run_explain(const ExplainOptions& options);

}  // namespace segattn::tuner
