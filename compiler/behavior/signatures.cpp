#include "compiler/behavior/signatures.hpp"

#include <fmt/format.h>

#include <unordered_set>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/behavior_tables.hpp"
#include "compiler/behavior/keys.hpp"
#include "compiler/core/model.hpp"
#include "compiler/state/axes.hpp"

namespace mien::compiler::catalog {
namespace {

std::vector<ActionIntent> read_intents(const Slot& slot) {
  std::vector<ActionIntent> intents;
  for (const SlotEntry& entry : slot.entries()) {
    const Record record = entry.value.record();
    intents.push_back({.channel = entry.key.id(),
                       .clip = record[intent_keys::clip].text(),
                       .priority = record[intent_keys::priority].number()});
  }
  return intents;
}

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
    } else {
      model.names.add(kind, std::move(signature), all, report);
    }
  }
}

/// A choice cannot be empty, so it gets `none` in a catalog with no axes or bands.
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

void check_signatures(const std::vector<Signature>& all, const Model& model, Report& report) {
  for (const Signature& signature : all) check_variables(signature.params, model, report);
}

}  // namespace

void declare_crossing(Model& model, Report& report) {
  model.names.add(NameKind::event, {.name = {"crossing"}}, model.behavior.events, report);
}

void read_events(const Slot& section, Model& model) {
  read_signature_section(section, NameKind::event, event_keys::params, model.behavior.events,
                         model);
}

void check_events(Model& model, Report& report) {
  model.behavior.crossing_params = crossing_params(model);
  model.behavior.events.front().params = model.behavior.crossing_params;
  check_signatures(model.behavior.events, model, report);
}

void emit_events(const Model& model, BehaviorTables& tables) {
  tables.events = emit_signature_list(model.behavior.events, tables);
}

void declare_go_to(Model& model, Report& report) {
  const Variables params{make_variable({"to"}, TypeKind::target),
                         make_variable({"point"}, TypeKind::point)};
  model.names.add(NameKind::action, {.name = {"go_to"}, .params = params}, model.behavior.actions,
                  report);
}

void read_actions(const Slot& section, Model& model) {
  read_signature_section(section, NameKind::action, action_keys::params, model.behavior.actions,
                         model);
}

void check_actions(Model& model, Report& report) {
  check_signatures(model.behavior.actions, model, report);
}

void emit_actions(const Model& model, BehaviorTables& tables) {
  tables.actions = emit_signature_list(model.behavior.actions, tables);
}

void read_cues(const Slot& section, Model& model) {
  read_signature_section(section, NameKind::cue, cue_keys::params, model.behavior.cues, model);
}

void check_cues(Model& model, Report& report) {
  check_signatures(model.behavior.cues, model, report);
}

void emit_cues(const Model& model, BehaviorTables& tables) {
  tables.cues = emit_signature_list(model.behavior.cues, tables);
}

ResolvedEvent resolve_event(const Name& name, Model& model, Report& report) {
  if (name.node == nullptr) return {};
  const auto number = model.names.resolve(NameKind::event, name, model.unread, report);
  if (!number) return {.locals = {.is_uncertain = true}, .is_broken = true};
  const Signature& event = model.behavior.events[*number];
  ResolvedEvent resolved{number, locals_of(event.params)};
  resolved.locals.is_uncertain = event.is_uncertain;
  resolved.locals.keeps_ranges = true;
  return resolved;
}

}  // namespace mien::compiler::catalog
