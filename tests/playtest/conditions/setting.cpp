#include "tests/playtest/conditions/setting.hpp"

#include "compiler/conditions/condition.hpp"
#include "playtest/scenario/cast_scope.hpp"
#include "playtest/scenario/player.hpp"
#include "runtime/conditions/evaluate.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

// It ends at 01:00 on day 2.
constexpr std::string_view setting_text = R"(
catalog:
  clock: {scale: 60}
  axes:
    hunger:
      kind: need
      range: [0, 100]
      rate: 15
      bands: [{id: fed, range: [0, 40]}, {id: peckish, range: [40, 70]}, {id: starving, range: [70, 90]}]
    trust:
      kind: relationship
      range: [0, 10]
      bands: [{id: guarded, range: [0, 3]}, {id: warm, range: [3, 10]}]
    light: {kind: mood, range: [0, 2], bands: [{id: none, range: [0, 1]}, {id: day, range: [1, 2]}]}
    気分: {kind: mood, range: [0, 2], bands: [{id: 低い, range: [0, 1]}, {id: 高い, range: [1, 2]}]}
    plain: {kind: mood, range: [0, 1]}
  characters: {cat: {axes: [hunger]}}
start: 22:00
cast: {mara: {}, tom: {}, cat: cat, gone: {}, 美咲: {}}
steps:
  - advance: 3h
  - set: {mara.trust(player): 2.7, mara.trust(tom): 4, tom.hunger: 95, mara.light: 2}
  - set: {mara.trust(tom): 2.9}
  - modify: {mara.trust(player): 0.1}
  - modify: {mara.trust(player): 0.1}
  - modify: {mara.trust(player): 0.1}
  - remove: gone
)";

playtest::Scenario read_setting() {
  playtest::CatalogCache cache;
  const auto source = std::make_shared<compiler::Source>("setting", setting_text);
  return playtest::read_scenario(source, {}, cache).scenario.value();
}

}  // namespace

ConditionOutcome try_condition(std::string_view text) {
  static const playtest::Scenario setting = read_setting();
  static playtest::Player player(setting, [](const playtest::Record&) {});
  while (!player.finished()) player.play_step();

  const compiler::Source source("condition", text);
  const compiler::yaml::Node scalar{.kind = compiler::yaml::Kind::scalar,
                                    .span = {&source, 0, static_cast<std::uint32_t>(text.size())},
                                    .text = source.text()};
  compiler::Report report;
  playtest::CastScope scope(*setting.catalog, setting.cast);
  const auto condition = compiler::conditions::compile_condition(scalar, scope, report);
  if (!condition) return {.diagnostics = report.take()};

  std::vector<Character> characters;
  for (const std::string& id : scope.characters()) characters.push_back(player.stage().handle(id));
  const std::vector<std::string_view> targets(scope.targets().begin(), scope.targets().end());
  const std::size_t axes = setting.catalog->runtime().axis_count();
  REQUIRE(detail::verify(condition->code, {axes, characters.size(), targets.size()}));
  return {detail::evaluate(condition->code, player.stage().world(), {characters, targets}),
          report.take()};
}

}  // namespace mien::test
