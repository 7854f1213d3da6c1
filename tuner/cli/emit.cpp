#include <filesystem>
#include <optional>

#include "tuner/cli/commands.hpp"
#include "tuner/search/ranking/winners.hpp"
#include "tuner/support/progress.hpp"
#include "tuner/tables/header.hpp"
#include "tuner/tables/table_files.hpp"

namespace segattn::tuner {
namespace {

std::vector<Results> setups_in(const std::string& store, const Arch& arch) {
  std::vector<Results> setups = read_results(store);
  std::erase_if(setups, [&](const Results& results) { return results.setup.arch != &arch; });
  if (setups.empty()) fail(ErrorCode::invalid_argument, "{}: the store has no rows for {}", store, arch.name);
  return setups;
}

std::vector<TunedRow> with_winners_of(const std::vector<Results>& setups, const TableFiles& files, double max_loss) {
  std::vector<TunedRow> rows = files.read_if_there();
  for (const Results& results : setups) rows = join_winners(rows, results, choose_winners(results, max_loss));
  return rows;
}

bool holds(const std::filesystem::path& path, const std::string& text, const std::string& origin) {
  std::error_code ignored;
  if (std::filesystem::exists(path, ignored) && read_text(path, kMaxTableBytes) == text) return true;
  say(fmt::format("{} does not match {}; run emit without --check", path.string(), origin));
  return false;
}

}  // namespace

int emit_command(const EmitOptions& options) {
  const Arch& arch = require_arch(options.arch);
  const TableFiles files(options.out, arch);
  const bool from_store = !options.store.empty();
  // Before the lock, which makes the folder.
  const std::vector<Results> setups = from_store ? setups_in(options.store, arch) : std::vector<Results>();
  const double max_loss = parse_loss(options.max_loss);
  std::optional<FileLock> lock;
  if (std::error_code ignored; !options.check && (from_store || exists(files.source(), ignored)))
    lock.emplace(files.source());
  const std::vector<TunedRow> rows = from_store ? with_winners_of(setups, files, max_loss) : files.read();
  if (options.check) {
    if (from_store && !holds(files.source(), table_to_text(rows), options.store)) return 1;
    if (!holds(files.header(), table_to_header(arch, rows), files.source().string())) return 1;
  } else if (from_store) {
    files.write(rows);
  } else {
    write_atomically(files.header(), table_to_header(arch, rows));
  }
  lock.reset();
  // Finding the stale rows may compile for minutes, and they fail no check.
  fmt::print("{}\n", files.describe(rows, options.check ? Budget(Seconds::zero()) : Budget()));
  return 0;
}

}  // namespace segattn::tuner
