#include "tuner/store/merge.hpp"

#include <algorithm>
#include <random>
#include <set>

#include "tests/tuner/store/writers.hpp"
#include "tuner/store/sqlite/schema.hpp"

namespace segattn::tuner::test {
namespace {

// What a store holds, with no ids.
std::multiset<SqlRecord> logical_content(const std::string& path) {
  Database database = read_store(path);
  std::multiset<SqlRecord> content;
  for (const char* sql :
       {"SELECT * FROM builds JOIN setups ON id = setup", "SELECT * FROM barred JOIN setups ON id = setup",
        "SELECT * FROM standings JOIN setups ON setups.id = setup JOIN cells ON cells.id = cell",
        "SELECT * FROM trials t, setups s, cells c, configs k WHERE (s.id, c.id, k.id) = (setup, cell, t.config)"}) {
    Statement row = database.query(sql);
    const std::vector<std::string> names = row.column_names();
    while (row.next()) {
      SqlRecord fields = row.record();
      for (std::size_t at = 0; at < names.size(); ++at) {
        const bool is_id = names[at] == "id" || names[at] == "setup" || names[at] == "cell" || names[at] == "config";
        if (is_id && std::holds_alternative<std::int64_t>(fields[at])) fields[at] = {};
      }
      content.insert(fields);
    }
  }
  return content;
}

class Merge : public Writers {
 protected:
  std::string new_name() { return folder.path() / std::to_string(++names_); }

  std::string merged(const std::vector<std::string>& inputs) {
    std::string target = new_name();
    merge_stores(inputs, target);
    return target;
  }

  std::string store_at(int recorded, const std::function<void(Store&)>& fill) {
    std::string name = new_name();
    {
      Store store(name, row.setup);
      fill(store);
    }
    Database(name, true)
        .run_script(fmt::format("UPDATE trials SET recorded = {0}; UPDATE builds SET recorded = {0}; "
                                "UPDATE standings SET recorded = {0}",
                                recorded));
    return name;
  }

  // With few keys and two moments, so that most rows meet another, and many a tie.
  std::string random_store(std::mt19937& random) {
    const auto below = [&](unsigned count) { return static_cast<int>(random() % count); };
    std::string name = new_name();
    for (int run = 0; run < 2; ++run) {
      tuner::Setup setup = row.setup;
      setup.device = std::to_string(below(2));
      Store store(name, setup);
      for (int step = 0; step < 12; ++step) {
        const Outcome outcome = below(2) == 0 ? Outcome::passed : Outcome::hung;
        const TrialKey key{Spread::uniform, std::to_string(below(4)), "code", below(2) == 0 ? "" : "r"};
        store.add_trials(cell_of(below(2)), {{key, {outcome, "", {1.0 + below(2), 1, 3}}}});
        store.add_build(std::to_string(below(9)), {outcome});
        store.bar(std::to_string(below(9)), outcome);
        store.set_result(cell_of(below(9)), {{{row, 1.0 + below(2)}}, below(2) == 0});
      }
    }
    Database(name, true)
        .run_script(fmt::format("UPDATE trials SET recorded = (cell + {0}) % 2; "
                                "UPDATE builds SET recorded = (variant + {0}) % 2; "
                                "UPDATE standings SET recorded = (cell + {0}) % 2",
                                below(2)));
    return name;
  }

 private:
  int names_ = 0;
};

TEST_F(Merge, IsIdempotentAndIndependentOfOrderAndGrouping) {
  for (unsigned seed = 0; seed < 4; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    std::vector<std::string> stores(4);
    std::ranges::generate(stores, [&] { return random_store(random); });
    EXPECT_TRUE(logical_content(merged({stores[0], stores[0]})) == logical_content(stores[0]));
    const std::string all = merged(stores);
    const auto expected = logical_content(all);
    EXPECT_TRUE(logical_content(merged({stores.rbegin(), stores.rend()})) == expected);
    std::ranges::shuffle(stores, random);
    const std::string halves = merged({merged({stores[0], stores[1]}), merged({stores[2], stores[3]})});
    EXPECT_TRUE(logical_content(halves) == expected);
    stores.push_back(all);
    merge_stores(stores, all);
    EXPECT_TRUE(logical_content(all) == expected);
    merge_stores(stores, stores[0]);
    EXPECT_TRUE(logical_content(stores[0]) == expected);
  }
}

TEST_F(Merge, TakesTheLaterRowButNoPartialStandingOverAWholeOne) {
  const auto fill = [&](double mark, bool partial, const char* own) {
    return [=, this](Store& store) {
      const Trial trial{Outcome::passed, "", {mark, 1, 9}};
      store.add_trials(row.cell, {{{.config = "both"}, trial}, {{.config = own}, trial}});
      store.add_build("v", {.outcome = Outcome::passed, .step = {.matrix = mark}});
      store.set_result(cell_of(0), {{{row, mark}}, partial});
      store.set_result(cell_of(1), {{{row, mark}}});
    };
  };
  Store store(merged({store_at(2, fill(3, true, "a")), store_at(1, fill(5, false, "b"))}), row.setup);
  EXPECT_EQ(store.trials(row.cell).size(), 3);
  EXPECT_EQ(store.trials(row.cell).at({.config = "both"}).timing.median, 3);
  EXPECT_EQ(store.builds().at("v").step.matrix, 3);
  EXPECT_EQ(store.results().cell_results.at(cell_of(0)).ranked.at(0).behind, 5);
  EXPECT_EQ(store.results().cell_results.at(cell_of(1)).ranked.at(0).behind, 3);
}

TEST_F(Merge, TakesNoLaterFailureOfTheCompilerOverAResult) {
  const std::string good = store_at(1, [&](Store& store) {
    store.add_build("v", {Outcome::passed});
    store.add_build("v", {Outcome::does_not_compile});
    for (const int cell : {0, 1}) store.set_result(cell_of(cell), {{{row}}});
  });
  const std::string bad = store_at(2, [&](Store& store) {
    store.add_build("v", {Outcome::does_not_compile});
    store.set_result(cell_of(0), {});
    TunedRow makeshift = row;
    makeshift.departure = "the selector's config failed";
    store.set_result(cell_of(1), {{{makeshift}}});
  });
  const std::string all = merged({good, bad});
  EXPECT_TRUE(logical_content(all) == logical_content(good));

  tuner::Setup other_card = row.setup;
  other_card.device = "another card";
  Store store(all, other_card);
  store.add_build("v", {Outcome::does_not_compile});
  EXPECT_EQ(store.builds().at("v").outcome, Outcome::passed);
}

TEST_F(Merge, TakesALaterFailureOverAPassOnlyIfItIsConfirmed) {
  const Trial passed{Outcome::passed, "", {2, 1, 3}};
  const Trial hung{Outcome::hung, "no answer"};
  for (const TrialKey& key : {TrialKey{.config = "c"}, TrialKey{.config = "c", .retiming = "r"}}) {
    const auto outcome_after = [&](const Trial& later) {
      const std::string first = store_at(1, [&](Store& store) {
        store.add_trials(row.cell, {{key, passed}});
        store.add_trials(row.cell, {{key, hung}});
      });
      const std::string second = store_at(2, [&](Store& store) { store.add_trials(row.cell, {{key, later}}); });
      return Store(merged({first, second}), row.setup).trials(row.cell).at(key).outcome;
    };
    EXPECT_EQ(outcome_after(hung), Outcome::passed);
    EXPECT_EQ(outcome_after({Outcome::hung, std::string(kConfirmed) + hung.detail}), Outcome::hung);
  }
}

TEST_F(Merge, KeepsTheTrialsOfARematchTogether) {
  const auto retime = [&](int recorded, const std::vector<double>& times) {
    Trials trials;
    for (const double time : times) {
      trials[{.config = std::to_string(trials.size()), .retiming = "r"}] = {Outcome::passed, "", {time, 1, 9}};
    }
    return store_at(recorded, [&](Store& store) { store.add_trials(row.cell, trials); });
  };
  const auto times_in = [&](const std::string& name) {
    std::vector<double> times;
    for (const auto& [key, trial] : Store(name, row.setup).trials(row.cell)) times.push_back(trial.timing.median);
    return times;
  };
  using testing::ElementsAre;
  EXPECT_THAT(times_in(merged({retime(1, {7, 8, 9}), retime(2, {2, 3})})), ElementsAre(2, 3));
  EXPECT_THAT(times_in(merged({retime(1, {2, 5}), retime(1, {4, 3})})),
              testing::AnyOf(ElementsAre(2, 5), ElementsAre(4, 3)));
}

TEST_F(Merge, ChangesNoInputAndAddsNothingIfOneIsDamaged) {
  std::mt19937 random(1);
  const std::vector<std::string> inputs{random_store(random), random_store(random)};
  const std::string target = random_store(random);
  Database(inputs[1], true).run_script("DELETE FROM configs");
  auto before = files_in(folder.path());
  EXPECT_THAT(failure_of([&] { merge_stores(inputs, target); }).message,
              testing::HasSubstr(inputs[1] + ": the store is damaged"));
  EXPECT_TRUE(files_in(folder.path()) == before);
  merge_stores(std::span(inputs).first(1), target);
  std::string& bytes = before.at(std::filesystem::path(target).filename());
  EXPECT_FALSE(std::exchange(bytes, read_bytes(target, kMaxTextBytes)) == read_bytes(target, kMaxTextBytes));
  EXPECT_TRUE(files_in(folder.path()) == before);
}

}  // namespace
}  // namespace segattn::tuner::test
