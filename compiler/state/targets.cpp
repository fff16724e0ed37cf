#include "compiler/state/targets.hpp"

#include <utility>

#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/state/keys.hpp"

namespace mien::compiler::catalog {
namespace {

constexpr std::string_view player_id = "player";

static_assert(static_cast<int>(Gender::plural) == static_cast<int>(blob::Gender::plural));

}  // namespace

void declare_player(Model& model, Report& report) {
  model.targets.push_back({.id = {player_id}});
  model.names.declare(NameKind::target, model.targets.front().id, nullptr, report);
}

void read_targets(const Slot& section, Model& model) {
  for (const SlotEntry& entry : section.entries()) {
    const Record record = entry.value.record();
    Target target{.id = entry.key.id(),
                  .node = record.node(),
                  .name = read_text(record[target_keys::name], TextRole::name, model),
                  .gender = read_choice<Gender>(record[target_keys::gender]),
                  .note = record[note_field].text()};
    if (!model.names.declare(NameKind::target, target.id, target.node, section.report())) continue;
    if (target.id.value == player_id) {
      model.targets.front() = std::move(target);
    } else {
      model.targets.push_back(std::move(target));
    }
  }
}

void check_targets(Model& model, Report& report) {
  for (const Target& target : model.targets) {
    check_languages(target.name, "name of the target", target.id.value, model.languages, report);
  }
}

void emit_targets(const Model& model, Tables& tables) {
  for (const Target& target : model.targets) {
    tables.targets.emplace_back(tables.add_text(target.id.value),
                                static_cast<blob::Gender>(target.gender.value),
                                target.gender.given());
    tables.add_messages(target.name, model.languages, tables.target_names);
  }
}

std::vector<std::string> built_in_targets(const Model& /*model*/) {
  return {std::string(player_id)};
}

}  // namespace mien::compiler::catalog
