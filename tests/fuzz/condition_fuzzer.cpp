#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

#include "compiler/conditions/condition.hpp"
#include "playtest/scenario/cast_scope.hpp"
#include "playtest/scenario/player.hpp"
#include "runtime/conditions/evaluate.hpp"

namespace {

using namespace mien;

constexpr std::string_view condition_setting = R"(
catalog:
  clock: {scale: 60}
  axes:
    hunger: {kind: need, range: [0, 100], rate: 4, bands: [{id: fed, range: [0, 40]}, {id: day, range: [40, 90]}]}
    trust: {kind: relationship, range: [-5, 5], bands: [{id: cold, range: [-5, 1]}, {id: warm, range: [1, 5]}]}
    気分: {kind: mood, range: [0, 1]}
start: 22:00
cast: {a: {}, b: {}, gone: {}}
steps:
  - advance: 3h
  - set: {a.trust(b): 2, b.hunger: 95}
  - remove: gone
)";

playtest::Scenario read_condition_setting() {
  playtest::CatalogCache cache;
  const auto source = std::make_shared<compiler::Source>("setting", condition_setting);
  playtest::ScenarioFile file = playtest::read_scenario(source, {}, cache);
  if (!file.scenario) std::abort();
  return std::move(*file.scenario);
}

// Whatever compiles must verify, and whatever does not must say why. A scenario may use the ops of
// behavior with any catalog.
void compile_and_evaluate(std::string_view bytes, const playtest::Scenario& setting,
                          const playtest::Stage& stage) {
  const compiler::Source source("condition", bytes);
  const auto size = static_cast<std::uint32_t>(source.text().size());
  const compiler::yaml::Node scalar{
      .kind = compiler::yaml::Kind::scalar, .span = {&source, 0, size}, .text = source.text()};
  compiler::Report report;
  playtest::CastScope scope(*setting.catalog, setting.cast);
  const auto condition = compiler::conditions::compile_condition(scalar, scope, report);
  if (condition.has_value() == report.has_errors()) std::abort();
  if (!condition) return;

  std::vector<Character> characters;
  for (const std::string& id : scope.characters()) characters.push_back(stage.handle(id));
  const std::vector<std::string_view> targets(scope.targets().begin(), scope.targets().end());
  const std::size_t axes = setting.catalog->runtime().axis_count();
  if (!detail::verify(condition->code,
                      {axes, characters.size(), targets.size(), 0, 0, blob::Feature::ANY}))
    std::abort();
  static_cast<void>(detail::evaluate(condition->code, stage.world(), {characters, targets}));
}

// Whatever verifies must be safe to run, though no compiler made it.
void verify_and_evaluate(std::string_view bytes, const playtest::Stage& stage) {
  std::vector<blob::Instruction> code(bytes.size() / sizeof(blob::Instruction));
  if (code.empty()) return;
  std::memcpy(static_cast<void*>(code.data()), bytes.data(), code.size() * sizeof(code[0]));
  const std::array characters{stage.handle("a"), stage.handle("gone")};
  const std::array<std::string_view, 2> targets{"b", ""};
  if (detail::verify(code,
                     {stage.world().catalog().axis_count(), 2, 2, 0, 0, blob::Feature::ANY})) {
    static_cast<void>(detail::evaluate(code, stage.world(), {characters, targets}));
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const playtest::Scenario setting = read_condition_setting();
  static playtest::Player player(setting, [](const playtest::Record&) {});
  while (!player.finished()) player.play_step();

  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  compile_and_evaluate(bytes, setting, player.stage());
  verify_and_evaluate(bytes, player.stage());
  return 0;
}
