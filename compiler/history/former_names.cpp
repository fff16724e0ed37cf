
#include <fmt/format.h>

#include <set>
#include <span>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/core/keys.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/facts/facts.hpp"
#include "compiler/history/history.hpp"
#include "compiler/verbs/verbs.hpp"
#include "compiler/words/words.hpp"

namespace mien::compiler::catalog {
namespace {

using blob::Named;

std::vector<Declaration> declared_choices(const Typed& typed) {
  std::vector<Declaration> all;
  all.reserve(typed.choices.size());
  for (const Name& choice : typed.choices) all.push_back({choice});
  for (const auto& [place, record] : typed.choice_records) all[place].record = record;
  return all;
}

void report_living_name(std::string_view noun, const Name& former, const yaml::Node* namesake,
                        Report& report) {
  const std::string_view article = noun.find_first_of("aeiou") == 0 ? "an" : "a";
  Report::Details details =
      report.add(Code::duplicate, yaml::place(*former.node),
                 fmt::format("{} is still {} {}, so its saved values can't move",
                             cite(former.value), article, noun));
  if (namesake != nullptr) details.remark(namesake->span, fmt::format("the {} is here", noun));
  details.fix(fmt::format(
      "take it out of `renamed_from`, or give that {} a name that was never saved", noun));
}

/// Reads the `renamed_from` of things that share a namespace, in which a name must mean one thing.
void read_namespace(Named kind, std::span<const Declaration> things, std::string_view owner,
                    Model& model, Report& report) {
  const std::string_view noun = blob::EnumNameNamed(kind);
  std::unordered_map<std::string_view, const yaml::Node*> living;
  std::unordered_map<std::string_view, const yaml::Node*> listed;
  for (const Declaration& thing : things) {
    Renamed renamed{kind, thing.name, owner};
    for (const Slot& item : Record(thing.record, report)[renamed_from_field].items()) {
      const Name former = item.id();
      if (!former.given()) continue;
      if (living.empty()) {
        for (const Declaration& one : things) living.emplace(one.name.value, one.name.node);
      }
      if (const auto namesake = living.find(former.value); namesake != living.end()) {
        report_living_name(noun, former, namesake->second, report);
      } else if (const auto [first, is_new] = listed.emplace(former.value, former.node); !is_new) {
        report_duplicate("the former name " + cite(former.value), *first->second, *former.node,
                         fmt::format("let only one {} take over its saved values", noun), report);
      } else {
        renamed.former.push_back(former.value);
      }
    }
    if (!renamed.former.empty()) model.renamed.push_back(std::move(renamed));
  }
}

void read_former_choices(Model& model, Report& report) {
  const auto read = [&](const Typed& typed, std::string_view fact) {
    if (!typed.choice_records.empty())
      read_namespace(Named::choice, declared_choices(typed), fact, model, report);
  };
  const Behavior& behavior = model.behavior;
  for (const Fact& fact : model.facts) read(fact.typed, fact.name.value);
  for (const Verb& verb : model.verbs) {
    for (const Param& param : verb.params) read(param.typed, {});
  }
  for (const Script& script : behavior.scripts) {
    for (const Variable& param : script.params) read(param->typed, {});
  }
  for (const std::vector<Signature>* all : {&behavior.events, &behavior.actions, &behavior.cues}) {
    for (const Signature& signature : *all) {
      for (const Variable& param : signature.params) read(param->typed, {});
    }
  }
}

}  // namespace

void read_former_names(Model& model, Report& report) {
  for (const Named kind : blob::EnumValuesNamed()) {
    const Section* section = section_saved_as(kind);
    if (section != nullptr && section->names)
      read_namespace(kind, model.names.declarations(*section->names), {}, model, report);
  }
  for (const Machine& machine : model.behavior.machines) {
    std::vector<Declaration> states;
    states.reserve(machine.states.size());
    for (const MachineState& state : machine.states) states.push_back({state.name, state.node});
    read_namespace(Named::state, states, machine.name.value, model, report);
  }
  for (const Remark& remark : model.remarks) {
    std::vector<Declaration> lines;
    lines.reserve(remark.lines.size());
    for (const Line& line : remark.lines) lines.push_back({line.name, line.node});
    read_namespace(Named::line, lines, remark.name.value, model, report);
  }
  read_former_choices(model, report);
}

void emit_former_names(const Model& model, Tables& tables) {
  // The kind, the former name, the owner and the current name.
  std::set<std::tuple<Named, std::string_view, std::string_view, std::string_view>> sorted;
  std::unordered_set<std::string_view> former_targets;
  // Targets come before characters, so that what a target lists itself wins.
  for (const auto& [kind, name, owner, former_names] : model.renamed) {
    for (const std::string_view former : former_names) {
      sorted.emplace(kind, former, owner, name.value);
      const bool is_someone = kind == Named::target || kind == Named::character;
      if (is_someone && !model.names.find(NameKind::target, former) &&
          former_targets.insert(former).second) {
        sorted.emplace(Named::target, former, owner, name.value);
      }
    }
  }
  for (const auto& [kind, former, owner, current] : sorted) {
    const blob::Slice former_text = tables.add_text(former);
    if (kind == Named::axis) {
      tables.former_names.emplace_back(former_text,
                                       model.names.find(NameKind::axis, current).value_or(0));
      continue;
    }
    const blob::Slice current_text = tables.add_shared_text(current);
    tables.renamings.emplace_back(former_text, current_text, tables.add_shared_text(owner), kind);
  }
}

}  // namespace mien::compiler::catalog
