#include "tuner/formats/suite.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "runtime/dispatch/validate.hpp"
#include "tuner/formats/json_fields.hpp"

namespace segattn::tuner {
namespace {

constexpr std::size_t kMaxSuiteRequests = std::size_t{1} << 24;

// The conformance notation has these too. They ask for a feature or for data that a benchmark does not have.
void refuse_unsupported_keys(const Json& value) {
  for (const char* key : {"v_dim", "v_in_k", "out", "chunk", "softcap", "sm_scale", "sinks", "alibi", "mask",
                          "output_scale", "lse", "shared_prefix", "logit_offset", "q_gain", "v_mean", "tolerance"}) {
    if (find_member(value, key) != nullptr) fail(ErrorCode::unsupported, "\"{}\" is not supported in a benchmark", key);
  }
}

std::pair<int, int> as_pair(const Json& value, std::string_view key, std::string_view form, int low) {
  if (!value.is_array() || value.size() != 2) {
    fail(ErrorCode::invalid_argument, "\"{}\" must be {}, not {}", key, form, excerpt(value));
  }
  return {as_int(value[0], key, low), as_int(value[1], key, low)};
}

Layer read_layer(const Json& value) {
  Layer layer{.query_heads = 4, .kv_heads = 2, .dim = 64};
  if (const Json* heads = find_member(value, "heads")) {
    std::tie(layer.query_heads, layer.kv_heads) = as_pair(*heads, "heads", "[query heads, KV heads]", 1);
  }
  read_optional(value, "dim", layer.dim, 1);
  read_optional(value, "dtype", layer.dtype);
  layer.cache = layer.dtype;
  read_optional(value, "k", layer.cache);
  if (const Json* v = find_member(value, "v"); v != nullptr && as_enum<Format>(*v, "v") != layer.cache) {
    fail(ErrorCode::unsupported, R"(a format "v" other than "k" is not supported)");
  }
  read_optional(value, "page", layer.page, 1);
  read_optional(value, "causal", layer.causal);
  read_optional(value, "window", layer.window, -1);
  return layer;
}

std::vector<Request> read_requests(const Json& list) {
  const auto refuse = [](const Json& value) {
    fail(ErrorCode::invalid_argument,
         "\"requests\" must be a list of [query_len, seq_len] or [query_len, seq_len, how many], and has {}",
         excerpt(value));
  };
  if (!list.is_array()) refuse(list);
  std::vector<Request> requests;
  for (const Json& item : list) {
    if (!item.is_array() || item.size() < 2 || item.size() > 3) refuse(item);
    const std::size_t count = item.size() == 3 ? as_int(item[2], "how many") : 1;
    if (requests.size() + count > kMaxRequests) fail(ErrorCode::unsupported, "more than {} requests", kMaxRequests);
    requests.insert(requests.end(), count,
                    {.query_len = as_int(item[0], "query_len"), .seq_len = as_int(item[1], "seq_len")});
  }
  return requests;
}

}  // namespace

SuiteEntry suite_entry_from_json(const Json& value) {
  refuse_unsupported_keys(value);
  expect_object(value, "a workload",
                {"name", "kind", "why", "requests", "heads", "dim", "dtype", "k", "v", "page", "causal", "window",
                 "bounds", "padding"});
  SuiteEntry entry{.name = as_string(require_member(value, "name"), "name")};
  if (const Json* kind = find_member(value, "kind")) entry.kind = as_string(*kind, "kind");
  Workload& workload = entry.workload;
  workload.layer = read_layer(value);
  workload.requests = read_requests(require_member(value, "requests"));
  workload.shape = shape_of(workload.requests);
  if (workload.shape.tokens == 0) fail(ErrorCode::invalid_argument, "the workload has no queries, so nothing to time");
  if (const Json* padding = find_member(value, "padding")) {
    workload.shape.tokens += as_int(*padding, "padding", 0, kMaxTokens);
  }
  if (const Json* bounds = find_member(value, "bounds")) {
    std::tie(workload.shape.max_query_len, workload.shape.max_seq_len) =
        as_pair(*bounds, "bounds", "[max_query_len, max_seq_len]", 0);
  }
  validate_workload(workload);
  return entry;
}

std::vector<SuiteEntry> read_suite(const std::filesystem::path& path) {
  std::vector<SuiteEntry> suite;
  std::set<std::string> names;
  std::size_t requests = 0;
  read_json_lines(path, [&](const Json& value, std::size_t /*line*/) {
    const SuiteEntry& entry = suite.emplace_back(suite_entry_from_json(value));
    if (!names.insert(entry.name).second) {
      fail(ErrorCode::invalid_argument, "an earlier line is also named {}", excerpt(Json(entry.name)));
    }
    requests += entry.workload.requests.size();
    if (requests > kMaxSuiteRequests) {
      fail(ErrorCode::unsupported, "the suite has more than {} requests in all", kMaxSuiteRequests);
    }
  });
  if (suite.empty()) fail(ErrorCode::invalid_argument, "{}: the suite has no workloads", path.string());
  return suite;
}

}  // namespace segattn::tuner
