#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tuner/grid/spread.hpp"
#include "tuner/search/trial.hpp"
#include "tuner/store/database.hpp"
#include "tuner/tables/tuned_row.hpp"

namespace segattn::tuner {

// By spread and config_to_text.
using Trials = std::map<std::pair<Spread, std::string>, Trial>;

// One setup's part of a store. Each write is committed when it returns.
class Store {
 public:
  Store(const std::filesystem::path& path, const Setup& setup);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  // By variant_name.
  std::map<std::string, Build> builds();
  void add_build(const std::string& variant, const Build& build);

  // Trials on traced lengths are kept apart by their traced_digest.
  Trials trials(const Cell& cell, std::string_view traced = "");
  void add_trial(const Cell& cell, Spread spread, const Config& config, const Trial& trial,
                 std::string_view traced = "");

  void set_winner(const Cell& cell, const std::optional<TunedRow>& row);

 private:
  std::int64_t id_of(const Cell& cell);

  Database database_;
  std::int64_t setup_ = 0;
  std::map<Cell, std::int64_t> cell_ids_;
};

// The winners of all setups, oldest first.
std::vector<TunedRow> read_winners(const std::filesystem::path& path);

}  // namespace segattn::tuner
