#include "tuner/formats/suite.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "runtime/dispatch/validate.hpp"
#include "tuner/formats/json_fields.hpp"

namespace segattn::tuner {
namespace {

constexpr std::size_t kMaxSuiteRequests = std::size_t{1} << 24;

// Null stands for the default, as in the conformance notation.
Json without_nulls(const Json& value) {
  Json kept = Json::object();
  for (const auto& item : value.items()) {
    if (!item.value().is_null()) kept[item.key()] = item.value();
  }
  return kept;
}

float as_positive(const Json& value, std::string_view key) {
  const float number = as_float(value, key);
  if (number <= 0) fail(ErrorCode::invalid_argument, "\"{}\" must be positive, not {}", key, excerpt(value));
  return number;
}

MaskKind as_mask(const Json& value) { return value == "bool" ? MaskKind::bits : as_enum<MaskKind>(value, "mask"); }

Alibi as_alibi(const Json& value) {
  if (value.is_string()) return as_enum<Alibi>(value, "alibi");
  return as_bool(value, "alibi") ? Alibi::distance : Alibi::none;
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
  read_optional(value, "page", layer.page, 1);
  const Json* causal = find_member(value, "causal");
  layer.causal_per_request = causal != nullptr && causal->is_array();
  if (!layer.causal_per_request) read_optional(value, "causal", layer.causal);
  read_optional(value, "window", layer.window, -1);
  if (const Json* v_dim = find_member(value, "v_dim")) layer.v_dim = as_int(*v_dim, "v_dim", 1);
  if (const Json* v = find_member(value, "v")) layer.v_cache = as_enum<Format>(*v, "v");
  if (const Json* out = find_member(value, "out")) layer.output = as_enum<Format>(*out, "out");
  read_optional(value, "v_in_k", layer.v_in_k);
  read_optional(value, "chunk", layer.chunk);
  if (const Json* softcap = find_member(value, "softcap")) layer.softcap = as_float(*softcap, "softcap");
  if (const Json* alibi = find_member(value, "alibi")) layer.alibi = as_alibi(*alibi);
  if (const Json* mask = find_member(value, "mask")) layer.mask = as_mask(*mask);
  read_optional(value, "lse", layer.lse);
  return layer;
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
  // These shape a conformance case's numbers, on which no time depends.
  for (const char* key : {"logit_offset", "q_gain", "v_mean", "tolerance"}) {
    if (const Json* unused = find_member(value, key)) as_number(*unused, key);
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
  expect_object(
      line, "a workload",
      {"name",   "kind",   "why",      "requests",     "heads",  "dim",    "v_dim",   "v_in_k",        "dtype",
       "out",    "k",      "v",        "page",         "causal", "window", "chunk",   "softcap",       "alibi",
       "mask",   "lse",    "sm_scale", "output_scale", "sinks",  "bounds", "padding", "shared_prefix", "logit_offset",
       "q_gain", "v_mean", "tolerance"});
  const Json value = without_nulls(line);
  SuiteEntry entry{.name = as_string(require_member(value, "name"), "name")};
  if (const Json* kind = find_member(value, "kind")) entry.kind = as_string(*kind, "kind");
  Workload& workload = entry.workload;
  workload.layer = read_layer(value);
  workload.requests = read_requests(require_member(value, "requests"));
  if (workload.layer.causal_per_request) read_causal_flags(value.at("causal"), workload.requests);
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
