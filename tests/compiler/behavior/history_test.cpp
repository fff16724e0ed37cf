#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <random>
#include <vector>

#include "compiler/catalog/catalog.hpp"
#include "runtime/catalog/behavior_content.hpp"
#include "runtime/catalog/former_names.hpp"
#include "runtime/catalog/rescaling.hpp"
#include "tests/compiler/behavior/renamed_farm.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

using detail::Named;
using detail::Rescaled;

/// How many of the routines in `before` a save could go on with in `after`.
std::size_t routines_that_go_on(const Built& before, const Built& after) {
  std::size_t count = 0;
  std::uint32_t number = 0;
  for (const blob::Routine* routine : *detail::behavior_in(*before.catalog)->routines()) {
    if (detail::has_same_steps(*after.catalog, number++, detail::saved_hash(routine->hash())))
      ++count;
  }
  return count;
}

}  // namespace

TEST_CASE("a former name leads to today's, within its own kind and owner") {
  const Built built(farm_renamed());
  REQUIRE(built.codes().empty());
  const Catalog& catalog = *built.catalog;
  for (const FarmRename& one : farm_renames) {
    INFO(one.name);
    const std::string today = fmt::format("{}_2", one.name);
    CHECK(detail::current_name(catalog, one.kind, one.name, one.owner) == today);
    CHECK(detail::current_name(catalog, one.kind, today, one.owner) == today);
    CHECK(detail::current_name(catalog, Named::state, one.name, "other") == one.name);
    CHECK(detail::current_name(catalog, Named::trait, one.name) == one.name);
  }
  CHECK(detail::current_name(catalog, Named::target, "farmer") == "farmer_2");
  const nlohmann::json history = nlohmann::json::parse(compiler::dump_json(catalog))["history"];
  CHECK(history.at(0) == nlohmann::json{{"fact", "asleep_2"}, {"renamed_from", "asleep"}});
}

TEST_CASE("a character's former name leaves a living target alone") {
  const Built built("targets: {miller: }\ncharacters: {baker: {renamed_from: [miller]}}");
  CHECK(detail::current_name(*built.catalog, Named::character, "miller") == "baker");
  CHECK(detail::current_name(*built.catalog, Named::target, "miller") == "miller");
}

TEST_CASE("declared renames leave every routine able to go on, and undeclared ones do not") {
  const Built before(farm);
  const std::size_t all = detail::behavior_in(*before.catalog)->routines()->size();
  CHECK(routines_that_go_on(before, Built(farm_renamed())) == all);
  for (const char* name : {"vigor", "asleep", "meadow", "dress", "attacked", "rake"}) {
    INFO(name);
    CHECK(routines_that_go_on(before, Built(replaced(farm, name, "other"))) < all);
  }
}

TEST_CASE("a routine goes on after a second rename, and after a name is given back") {
  const auto with = [](std::string_view name, std::string_view former) {
    return fmt::format(
        "facts: {{{0}: {{type: bool, renamed_from: [{1}]}}}}\n"
        "scripts: {{s: {{steps: [{{call: t}}]}}, t: {{steps: [{{until: not {0}}}]}}}}",
        name, former);
  };
  const std::vector<std::string> releases{with("a", ""), with("bb", "a"), with("ccc", "a, bb"),
                                          with("a", "bb, ccc")};
  const std::size_t all = detail::behavior_in(*Built(releases[0]).catalog)->routines()->size();
  for (std::size_t later = 1; later < releases.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier)
      CHECK(routines_that_go_on(Built(releases[earlier]), Built(releases[later])) == all);
  }
}

TEST_CASE("a saved number is converted from the scale of its revision") {
  const Built built(R"(
axes: {a: {kind: need, range: [0, 1000], rescaled_from: [[0, 10], [100, 0]]}}
facts:
  cents: {type: integer, rescaled_from: [[0, 0.01]]}
  stars: {type: integer, range: [1, 5], rescaled_from: [[0, 100]]}
  plain: number)");
  const Catalog& catalog = *built.catalog;
  CHECK(detail::revision_of(catalog, Rescaled::axis, 0) == 2);
  CHECK(detail::revision_of(catalog, Rescaled::fact, 2) == 0);
  CHECK(detail::rescaled(catalog, Rescaled::axis, 0, 0, 3) == 300);
  CHECK(detail::rescaled(catalog, Rescaled::axis, 0, 0, 1e308) == 1000);
  CHECK(detail::rescaled(catalog, Rescaled::axis, 0, 1, 30) == 700);
  CHECK(detail::rescaled(catalog, Rescaled::axis, 0, 2, 30) == 30);
  CHECK(detail::rescaled(catalog, Rescaled::fact, 0, 0, -7) == -700);
  CHECK(detail::rescaled(catalog, Rescaled::fact, 1, 0, 55) == 3);
}

TEST_CASE("a conversion keeps a value's share of the range") {
  std::mt19937 random(11);
  const auto number = [&] { return static_cast<double>(random() % 20001) / 10 - 1000; };
  for (int round = 0; round < 100; ++round) {
    const double min = number();
    const double max = min + 1001 + number();
    const double from = number();
    const double to = from + number() + 0.05;
    const Built built(fmt::format("axes: {{a: {{kind: need, range: [{}, {}], {}: [[{}, {}]]}}}}",
                                  min, max, "rescaled_from", from, to));
    const double share = static_cast<double>(random() % 101) / 100;
    const double value =
        detail::rescaled(*built.catalog, Rescaled::axis, 0, 0, std::lerp(from, to, share));
    CHECK(std::abs(value - std::lerp(min, max, share)) < 1e-7);
  }
}

TEST_CASE("the blob lists the goals with `once`, and the axes with `persist: false`") {
  const Built built(R"(
axes:
  a: {kind: mood, range: [0, 1]}
  b: {kind: mood, range: [0, 1], persist: false}
  c: {kind: need, range: [0, 1], persist: false}
scripts: {s: }
goals: {g: {script: s}, h: {script: s, once: true}})");
  const auto once = detail::once_goals(*detail::behavior_in(*built.catalog));
  CHECK(std::vector(once.begin(), once.end()) == std::vector<std::uint32_t>{1});
  const blob::State& state = *detail::content(*built.catalog).state();
  CHECK(detail::is_in_world_save(state, 0));
  CHECK(!detail::is_in_world_save(state, 1));
  CHECK(!detail::is_in_world_save(state, 2));
}

}  // namespace mien::test
