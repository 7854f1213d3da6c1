#include "python/native/call.hpp"

#include <nanobind/stl/array.h>
#include <nanobind/stl/string_view.h>

#include <array>
#include <nlohmann/json.hpp>
#include <string_view>

#include "python/native/readers.hpp"
#include "runtime/formats/config_json.hpp"
#include "runtime/validate/validate.hpp"

namespace segattn::python {
namespace {

Workspace workspace_in(const Tensor& partial) {
  std::int64_t elements = 1;
  for (int axis = partial.rank() - 1; axis >= 0; --axis) {
    if (partial.size(axis) > 1 && partial.stride(axis) != elements) return {};
    elements *= partial.size(axis);
  }
  if (reinterpret_cast<std::uintptr_t>(partial.data()) % kAlignment != 0) return {};
  return {.data = partial.data(), .bytes = static_cast<std::size_t>(elements * partial.type().bits / 8)};
}

}  // namespace

Call read_call(const nanobind::tuple& fields) {
  const Fields reader(fields);
  Call call{.key = {.device = reader.query().device()}, .framework = &reader.query().framework()};
  read_queries(reader, call);
  read_keys(reader, call);
  read_features(reader, call);
  call.key.use_tables = reader.flag(Field::use_tables);
  if (reader.has(Field::limits)) {
    const auto most = reader.value<std::array<int, 4>>(Field::limits, "a Limits of ints of 32 bits");
    call.limits = Shape{.batch = most[0], .tokens = most[1], .max_query_len = most[2], .max_seq_len = most[3]};
  }
  if (reader.has(Field::config)) {
    const auto text = reader.value<std::string_view>(Field::config, "a str");
    call.config = at_place("config", [&] { return config_from_json(parse_json(text, "")); });
  }
  if (reader.has(Field::workspace)) call.workspace = workspace_in(reader.tensor(Field::workspace));
  return call;
}

}  // namespace segattn::python
