#include "tuner/report/failures.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "tuner/store/sqlite/schema.hpp"
#include "tuner/support/json.hpp"
#include "tuner/workload/cell.hpp"

namespace segattn::tuner {
namespace {

constexpr const char* kMishapsQuery = R"sql(
SELECT arch, device, compiler, source_hash, kind || ': ' || outcome, subject, detail,
       layer, batch, tokens, query_len, seq_len
FROM (SELECT setup, 'Barred variants' AS kind, outcome, variants AS subject, '' AS detail, NULL AS cell FROM barred
      UNION ALL SELECT setup, 'Builds', outcome, variant, detail, NULL FROM builds
      UNION ALL SELECT setup, 'Trials', outcome, spread || ' lengths, ' || configs.config, detail, cell
                FROM trials JOIN configs ON configs.id = trials.config)
JOIN setups ON setups.id = setup LEFT JOIN cells ON cells.id = cell
WHERE outcome != 'passed'
)sql";

Mishap mishap_from(const Statement& row) {
  Mishap mishap{.setup = fmt::format("{}: {}, {}, kernels {}", row.text(0), row.text(1), row.text(2), row.text(3)),
                .kind = row.text(4),
                .subject = row.text(5),
                .detail = row.text(6)};
  if (row.text(7).empty()) return mishap;
  const auto number = [&](int column) { return static_cast<int>(row.integer(column)); };
  const Cell cell{
      .layer = layer_from_json(parse_json(row.text(7), "layer")),
      .shape = {.batch = number(8), .tokens = number(9), .max_query_len = number(10), .max_seq_len = number(11)}};
  mishap.subject = describe(cell) + "\n" + mishap.subject;
  return mishap;
}

}  // namespace

std::vector<Mishap> read_mishaps(const std::filesystem::path& store) {
  Database database = read_store(store);
  std::vector<Mishap> mishaps;
  for (Statement row = database.query(kMishapsQuery); row.next();) {
    mishaps.push_back(at_place(store.string(), [&] { return mishap_from(row); }));
  }
  return mishaps;
}

Html mishaps_section(std::span<const Mishap> mishaps) {
  std::map<std::string, std::map<std::string, std::pair<int, Html>>> setups;
  for (const Mishap& mishap : std::set(mishaps.begin(), mishaps.end())) {
    auto& [count, rows] = setups[mishap.setup][mishap.kind];
    ++count;
    rows += Html::row("td", {Html::element("pre", mishap.subject), Html::element("pre", mishap.detail)});
  }
  Html html;
  for (const auto& [setup, kinds] : setups) {
    html += Html::element("h3", setup);
    for (const auto& [kind, list] : kinds)
      html += folded(fmt::format("{} ({})", kind, list.first), listing(list.second));
  }
  return html;
}

}  // namespace segattn::tuner
