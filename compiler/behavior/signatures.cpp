#include "compiler/behavior/signatures.hpp"

#include <fmt/format.h>

#include <unordered_set>
#include <utility>

#include "compiler/behavior/behavior_tables.hpp"
#include "compiler/catalog/keys.hpp"
#include "compiler/core/model.hpp"

namespace mien::compiler::catalog {
namespace {

void read_signature_section(const Slot& section, NameKind kind, const Field& params,
                            std::vector<Signature>& all, Model& model) {
  Report& report = section.report();
  for (const SlotEntry& entry : section.entries()) {
    const Name name = entry.key.id();
    const std::size_t errors = report.error_count();
    const Record record = entry.value.record();
    Signature signature{name, record.node(), read_variables(record[params])};
    signature.is_uncertain = report.error_count() > errors;
    if (kind == NameKind::action) {
      signature.takes = read_game_time(record[action_keys::takes], model);
      signature.intents = read_intents(record[action_keys::intents]);
    }

    if (kind != NameKind::cue && name.value == all.front().name.value) {
      report
          .add(Code::duplicate, yaml::place(*name.node),
               fmt::format("the {} `{}` is built in", noun(kind), name.value))
          .fix("remove it, or give it another name");
    } else if (model.names.declare(kind, name, report)) {
      all.push_back(std::move(signature));
    }
  }
}

/// A choice needs a name to choose, even in a catalog with no axes or bands.
Variable choice_variable(std::string_view name, std::vector<Name> choices) {
  if (choices.empty()) choices.push_back({"none"});
  return std::make_shared<const Param>(
      Param{{name}, {.kind = TypeKind::choice, .choices = std::move(choices)}});
}

Variables crossing_params(const Model& model) {
  std::vector<Name> axes;
  std::vector<Name> bands;
  std::unordered_set<std::string_view> seen;
  for (const Axis& axis : model.axes) {
    axes.push_back(axis.name);
    for (const Band& band : axis.bands) {
      if (!band.id.value.empty() && seen.insert(band.id.value).second) bands.push_back(band.id);
    }
  }
  return {choice_variable("axis", std::move(axes)), choice_variable("band", std::move(bands)),
          make_variable({"target"}, TypeKind::target)};
}

std::vector<blob::Signature> emit_signature_list(const std::vector<Signature>& all,
                                                 BehaviorTables& tables) {
  std::vector<blob::Signature> emitted;
  emitted.reserve(all.size());
  for (const Signature& signature : all) {
    const blob::Slice name = tables.catalog.add_text(signature.name.value);
    emitted.emplace_back(signature.takes.given() ? signature.takes.value : -1, name,
                         tables.add_variables(signature.params));
  }
  return emitted;
}

}  // namespace

void declare_built_in_signatures(Model& model, Report& report) {
  Behavior& behavior = model.behavior;
  behavior.events.push_back({.name = {"crossing"}});
  behavior.actions.push_back({.name = {"go_to"},
                              .params = {make_variable({"to"}, TypeKind::target),
                                         make_variable({"point"}, TypeKind::point)}});
  model.names.declare(NameKind::event, behavior.events.front().name, report);
  model.names.declare(NameKind::action, behavior.actions.front().name, report);
}

void read_signatures(const Record& file, Model& model) {
  Behavior& behavior = model.behavior;
  read_signature_section(file[file_keys::events], NameKind::event, event_keys::params,
                         behavior.events, model);
  read_signature_section(file[file_keys::actions], NameKind::action, action_keys::params,
                         behavior.actions, model);
  read_signature_section(file[file_keys::cues], NameKind::cue, cue_keys::params, behavior.cues,
                         model);
}

void check_signatures(Model& model, Report& report) {
  Behavior& behavior = model.behavior;
  behavior.events.front().params = crossing_params(model);
  for (const std::vector<Signature>* all : {&behavior.events, &behavior.actions, &behavior.cues}) {
    for (const Signature& signature : *all) check_variables(signature.params, model, report);
  }
}

void emit_signatures(const Model& model, BehaviorTables& tables) {
  tables.events = emit_signature_list(model.behavior.events, tables);
  tables.actions = emit_signature_list(model.behavior.actions, tables);
  tables.cues = emit_signature_list(model.behavior.cues, tables);
}

ResolvedEvent resolve_event(const Name& name, Model& model, Report& report) {
  if (name.node == nullptr) return {};
  const auto number = model.names.resolve(NameKind::event, name, model.unread, report);
  if (!number) return {.locals = {.is_uncertain = true}, .is_broken = true};
  const Signature& event = model.behavior.events[*number];
  ResolvedEvent resolved{number, locals_of(event.params)};
  resolved.locals.is_uncertain = event.is_uncertain;
  return resolved;
}

}  // namespace mien::compiler::catalog
