#include "editor/playground/scenario_play.hpp"

#include <utility>

#include "editor/document/validation.hpp"
#include "playtest/scenario/player.hpp"

namespace mien::editor {
namespace {

class ScenarioPlay final : public Play {
 public:
  ScenarioPlay(std::shared_ptr<const playtest::Scenario> scenario,
               std::optional<std::uint64_t> seed, playtest::RecordSink sink)
      : scenario_(std::move(scenario)), player_(*scenario_, std::move(sink), {.seed = seed}) {}

  playtest::Stage& stage() override { return player_.stage(); }
  [[nodiscard]] std::size_t position() const override { return player_.step(); }

  bool play_on(Time until) override {
    const Moment before{time(), position()};
    if (player_.finished() || before.time > until) return false;
    player_.play_step(until - before.time);
    return Moment{time(), position()} != before;
  }

 private:
  std::shared_ptr<const playtest::Scenario> scenario_;
  playtest::Player player_;
};

}  // namespace

playtest::ScenarioFile read_scenario_of(const Snapshot& snapshot, const std::string& file) {
  const ParsedFile* parsed = snapshot.file(file);
  if (parsed == nullptr) return {};
  const bool is_on_its_own = plays_another_catalog(*parsed, snapshot.path);
  if (!is_on_its_own && snapshot.blob.empty()) return {};
  playtest::CatalogCache cache;
  const playtest::LoadedCatalog open{.compiled = snapshot.playable};
  try {
    return playtest::read_scenario(parsed->source, std::filesystem::path(file).parent_path(), cache,
                                   is_on_its_own ? nullptr : &open);
  } catch (const std::filesystem::filesystem_error& error) {
    return {.diagnostics = {{.code = "unreadable",
                             .message = "its catalog can't be read: " + error.code().message(),
                             .location = {file}}}};
  }
}

PlayMaker scenario_plays(std::shared_ptr<const playtest::Scenario> scenario,
                         std::optional<std::uint64_t> seed) {
  return [scenario = std::move(scenario), seed](playtest::RecordSink sink) {
    return std::make_shared<ScenarioPlay>(scenario, seed, std::move(sink));
  };
}

}  // namespace mien::editor
