#include "tuner/report/failures.hpp"

#include <map>
#include <set>
#include <utility>

#include "tuner/store/sqlite/schema.hpp"
#include "tuner/store/store.hpp"
#include "tuner/support/json.hpp"

namespace segattn::tuner {
namespace {

constexpr const char* kFailuresQuery = R"sql(
SELECT layer, batch, tokens, query_len, seq_len,
       arch, device, compiler, source_hash, kind || ': ' || outcome, subject, detail
FROM (SELECT setup, 'Barred variants' AS kind, outcome, variants AS subject, '' AS detail, NULL AS cell FROM barred
      UNION ALL SELECT setup, 'Builds', outcome, variant, detail, NULL FROM builds
      UNION ALL SELECT setup, 'Trials', outcome, spread || ' lengths, ' || configs.config, detail, cell
                FROM trials JOIN configs ON configs.id = trials.config)
JOIN setups ON setups.id = setup LEFT JOIN cells ON cells.id = cell
WHERE outcome != 'passed'
)sql";

FailureEntry failure_from(const Statement& row) {
  const std::string cell = row.text(0).empty() ? "" : describe(stored_cell(row)) + "\n";
  return {.setup = fmt::format("{}: {}, {}, kernels {}", row.text(5), row.text(6), row.text(7), row.text(8)),
          .kind = row.text(9),
          .subject = cell + row.text(10),
          .detail = row.text(11)};
}

}  // namespace

std::vector<FailureEntry> read_failures(const std::filesystem::path& store) {
  Database database = read_store(store);
  std::vector<FailureEntry> failures;
  for (Statement row = database.query(kFailuresQuery); row.next();) {
    failures.push_back(at_place(store.string(), [&] { return failure_from(row); }));
  }
  return failures;
}

Html list_failures(std::span<const FailureEntry> failures) {
  std::map<std::string, std::map<std::string, std::pair<int, Html>>> setups;
  for (const FailureEntry& failure : std::set(failures.begin(), failures.end())) {
    auto& [count, rows] = setups[failure.setup][failure.kind];
    ++count;
    rows += Html::row("td", {Html::element("pre", failure.subject), Html::element("pre", failure.detail)});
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
