#include "tuner/workload/suite.hpp"

#include <array>
#include <nlohmann/json.hpp>
#include <set>

#include "runtime/validate/validate.hpp"
#include "tuner/support/json.hpp"
#include "tuner/workload/layer_notation.hpp"

namespace segattn::tuner {
namespace {

constexpr std::size_t kMaxSuiteRequests = std::size_t{1} << 24;
// These shape a conformance case's numbers, on which no time depends.
constexpr auto kIgnoredKeys = std::to_array<std::string_view>(
    {"logit_offset", "q_gain", "k_gain", "v_gain", "v_mean", "leading_key", "hidden", "tolerance"});

float as_positive(const Json& value, std::string_view key) {
  const float number = as_float(value, key);
  if (number <= 0) fail(ErrorCode::invalid_argument, "\"{}\" must be positive, not {}", key, excerpt(value));
  return number;
}

Sinks as_sinks(const Json& value) {
  if (!value.is_array() || value.size() != 2) {
    fail(ErrorCode::invalid_argument, "\"sinks\" must be [format, mean], not {}", excerpt(value));
  }
  const Sinks sinks{.format = as_enum<Format>(value[0], "sinks"), .mean = as_float(value[1], "sinks")};
  if (element_bytes(sinks.format) == 1) {
    fail(ErrorCode::unsupported, "sinks in {} are not supported; they must be fp32, fp16 or bf16",
         name_of(sinks.format));
  }
  return sinks;
}

Extras read_extras(const Json& value) {
  Extras extras;
  if (const Json* scale = find_member(value, "sm_scale")) extras.sm_scale = as_positive(*scale, "sm_scale");
  if (const Json* scale = find_member(value, "output_scale")) extras.output_scale = as_positive(*scale, "output_scale");
  if (const Json* sinks = find_member(value, "sinks")) extras.sinks = as_sinks(*sinks);
  read_optional(value, "shared_prefix", extras.shared_prefix);
  read_optional(value, "mask_heads", extras.mask_heads);
  read_optional(value, "interleaved", extras.interleaved);
  extras.head_scales = value.value("scales", Json()) == "head";
  for (const std::string_view key : kIgnoredKeys) {
    if (const Json* unused = find_member(value, key); unused != nullptr && *unused != "nan") as_number(*unused, key);
  }
  return extras;
}

void read_causal_flags(const Json& flags, std::vector<Request>& requests) {
  if (flags.size() != requests.size()) {
    fail(ErrorCode::invalid_argument, "\"causal\" has {} flags for {} requests", flags.size(), requests.size());
  }
  for (std::size_t at = 0; at < requests.size(); ++at) requests[at].causal = as_bool(flags[at], "causal");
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

SuiteEntry suite_entry_from_json(const Json& line) {
  std::vector<std::string_view> known =
      layer_keys_and({"name", "kind", "why", "requests", "bounds", "padding", "sm_scale", "output_scale", "sinks",
                      "shared_prefix", "mask_heads", "interleaved"});
  known.insert(known.end(), kIgnoredKeys.begin(), kIgnoredKeys.end());
  expect_object(line, "a workload", known);
  Json value = without_nulls(line);
  SuiteEntry entry{.name = as_string(require_member(value, "name"), "name")};
  if (const Json* kind = find_member(value, "kind")) entry.kind = as_string(*kind, "kind");
  Workload& workload = entry.workload;
  workload.requests = read_requests(require_member(value, "requests"));
  if (const Json* causal = find_member(value, "causal"); causal != nullptr && causal->is_array()) {
    read_causal_flags(*causal, workload.requests);
    value["causal"] = "per_request";
  }
  workload.layer = with_layer_keys({.query_heads = 4, .kv_heads = 2, .dim = 64}, value);
  workload.extras = read_extras(value);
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
