#include "tuner/grid/grid.hpp"

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <utility>

#include "runtime/dispatch/validate.hpp"
#include "runtime/support/arithmetic.hpp"
#include "segattn/table.hpp"
#include "tuner/formats/json_fields.hpp"

namespace segattn::tuner {
namespace {

constexpr int kGridVersion = 1;
constexpr int kDefaultMaxTokens = 16384;
constexpr std::string_view kDefaultGrid =
#include "default_grid.inc"
    ;

// One combination of an object's values.
struct Combination {
  Layer layer{};
  std::optional<Format> cache;  // if not the dtype
  int batch = 0;
  int query_len = 0;
  int seq_len = 0;
  bool mixed = false;
};

// Multiplies out one object's keys. A key holds a list of values, or one value.
class Product {
 public:
  Product(const Json& object, std::size_t most) : object_(&object), most_(most) {}

  template <class Assign>
  void times(std::string_view key, const Assign& assign) {
    const Json* member = find_member(*object_, key);
    if (member == nullptr) return;
    const bool one_pair = key == "heads" && member->is_array() && !member->empty() && member->front().is_number();
    const Json values = member->is_array() && !one_pair ? *member : Json::array({*member});
    if (values.empty()) fail(ErrorCode::invalid_argument, "\"{}\" is an empty list", key);
    if (combinations_.size() * values.size() > most_) {
      fail(ErrorCode::invalid_argument, "the grid has over {} combinations of values", kMaxGridCombinations);
    }
    std::vector<Combination> product;
    for (const Combination& before : combinations_) {
      for (const Json& value : values) assign(product.emplace_back(before), value);
    }
    combinations_ = std::move(product);
  }

  [[nodiscard]] const std::vector<Combination>& combinations() const { return combinations_; }

 private:
  const Json* object_;
  std::size_t most_;
  std::vector<Combination> combinations_{1};
};

void assign_heads(Combination& to, const Json& pair) {
  if (!pair.is_array() || pair.size() != 2) {
    fail(ErrorCode::invalid_argument, "\"heads\" must hold pairs [query heads, KV heads], not {}", excerpt(pair));
  }
  to.layer.query_heads = as_int(pair[0], "heads", 1, kMaxHeads);
  to.layer.kv_heads = as_int(pair[1], "heads", 1, kMaxHeads);
}

std::vector<Combination> combinations_of(const Json& object, std::size_t most) {
  if (const Json* version = object.is_object() ? find_member(object, "version") : nullptr;
      version != nullptr && as_int(*version, "version") != kGridVersion) {
    fail(ErrorCode::invalid_argument, "the grid has version {}; this program reads {}", excerpt(*version),
         kGridVersion);
  }
  expect_object(object, "a grid",
                {"batch", "query_len", "seq_len", "heads", "dim", "fp8", "kv", "dtype", "page", "causal", "window",
                 "mixed", "max_tokens", "version"});
  for (const char* key : {"batch", "query_len", "seq_len", "heads", "dim"}) require_member(object, key);
  if (object.contains("fp8") && object.contains("kv")) {
    fail(ErrorCode::invalid_argument, R"("fp8" and "kv" both name the cache format; keep one)");
  }
  using To = Combination&;
  using Value = const Json&;
  Product product(object, most);
  product.times("heads", assign_heads);
  product.times("dim", [](To to, Value value) { to.layer.dim = as_int(value, "dim", 1); });
  product.times("dtype", [](To to, Value value) { to.layer.dtype = as_enum<Format>(value, "dtype"); });
  product.times("kv", [](To to, Value value) { to.cache = as_enum<Format>(value, "kv"); });
  product.times("fp8", [](To to, Value value) {
    if (as_bool(value, "fp8")) to.cache = Format::fp8_e4m3;
  });
  product.times("page", [](To to, Value value) { to.layer.page = as_int(value, "page", 1, kMaxSeqLen); });
  product.times("causal", [](To to, Value value) { to.layer.causal = as_bool(value, "causal"); });
  product.times("window", [](To to, Value value) { to.layer.window = as_int(value, "window", -1, kMaxSeqLen); });
  product.times("batch", [](To to, Value value) { to.batch = as_int(value, "batch", 1, kMaxRequests); });
  product.times("query_len", [](To to, Value value) { to.query_len = as_int(value, "query_len", 1, kMaxTokens); });
  product.times("seq_len", [](To to, Value value) { to.seq_len = as_int(value, "seq_len", 1, kMaxSeqLen); });
  product.times("mixed", [](To to, Value value) { to.mixed = as_bool(value, "mixed"); });
  return product.combinations();
}

// A double, since the largest values of the keys multiply to more than 64 bits.
double kv_bytes(const Cell& cell) {
  const auto& [layer, shape] = cell;
  return 2.0 * shape.batch * round_up(shape.max_seq_len, layer.page) * layer.kv_heads * layer.dim *
         element_bytes(layer.cache);
}

// Returns why the combination makes no cell, or null.
const char* add_cell(std::set<Cell>& cells, const Combination& from, int max_tokens) {
  Layer layer = from.layer;
  layer.cache = from.cache.value_or(layer.dtype);
  if (element_bytes(layer.cache) == 2 && layer.cache != layer.dtype) return "kv is neither the dtype nor fp8";
  validate_layer(layer);
  if (from.query_len > from.seq_len) return "query_len > seq_len";
  const std::int64_t tokens = from.mixed ? from.query_len + from.batch - 1 : std::int64_t{from.batch} * from.query_len;
  if (tokens > max_tokens) return "over max_tokens";
  const Cell cell{.layer = layer,
                  .shape = {.batch = from.batch,
                            .tokens = static_cast<int>(tokens),
                            .max_query_len = from.query_len,
                            .max_seq_len = from.seq_len}};
  if (from.mixed && !detail::is_mixed(cell.shape)) return "nothing to mix";
  if (kv_bytes(cell) > kMaxCellBytes) return "over 4 GiB of KV data";
  validate_shape(cell.layer, cell.shape);
  return cells.insert(cell).second ? nullptr : "repeated";
}

}  // namespace

Grid parse_grid(std::string_view text, std::string_view name) {
  Json root = parse_json(text, name);
  const bool listed = root.is_array();
  const Json objects = listed ? std::move(root) : Json::array({std::move(root)});
  if (objects.empty()) fail(ErrorCode::invalid_argument, "{}: the list of grids is empty", name);
  Grid grid;
  std::set<Cell> cells;
  std::size_t room = kMaxGridCombinations;
  for (std::size_t index = 0; index < objects.size(); ++index) {
    at_place(listed ? fmt::format("{}: object {}", name, index + 1) : std::string(name), [&] {
      const std::vector<Combination> combinations = combinations_of(objects[index], room);
      room -= combinations.size();
      const Json* limit = find_member(objects[index], "max_tokens");
      const int max_tokens = limit != nullptr ? as_int(*limit, "max_tokens", 1, kMaxTokens) : kDefaultMaxTokens;
      for (const Combination& combination : combinations) {
        if (const char* reason = add_cell(cells, combination, max_tokens)) ++grid.left_out[reason];
      }
    });
  }
  grid.cells.assign(cells.begin(), cells.end());
  return grid;
}

Grid load_grid(const std::filesystem::path& path) {
  return path.empty() ? parse_grid(kDefaultGrid, "the default grid") : parse_grid(read_text(path), path.string());
}

void leave_out_too_large(Grid& grid, std::size_t device_bytes) {
  constexpr double kShare = 0.3;  // the rest is for a second copy, queries, output, workspace and the desktop
  const std::size_t count = std::erase_if(
      grid.cells, [&](const Cell& cell) { return kv_bytes(cell) > kShare * static_cast<double>(device_bytes); });
  if (count > 0) grid.left_out["too large for the device"] += count;
}

std::string describe(const Grid& grid) {
  std::set<Cell> layers;
  for (const Cell& cell : grid.cells) layers.insert({.layer = cell.layer});
  std::string text = fmt::format("{} cells in {} layers", grid.cells.size(), layers.size());
  const char* separator = "; left out: ";
  for (const auto& [reason, count] : grid.left_out) {
    text += fmt::format("{}{} ({})", std::exchange(separator, ", "), count, reason);
  }
  return text;
}

}  // namespace segattn::tuner
