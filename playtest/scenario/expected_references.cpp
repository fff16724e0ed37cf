#include "playtest/scenario/steps.hpp"

namespace mien::playtest {

namespace yaml = compiler::yaml;

namespace {

void refer_to_name(NameKind kind, const yaml::Node& name, References& references) {
  if (name.kind == yaml::Kind::scalar) references.push_back({kind, name.text, &name});
}

/// Each machine has a state, or a map by state.
void refer_to_states(const yaml::Node& machines, References& references) {
  for (const yaml::Entry& machine : machines.entries) {
    const auto refer_to_state = [&](const yaml::Node& state) {
      if (state.kind != yaml::Kind::scalar) return;
      references.push_back({NameKind::machine, machine.key->text, &state, state.text});
    };
    refer_to_name(NameKind::machine, *machine.key, references);
    refer_to_state(*machine.value);
    for (const yaml::Entry& state : machine.value->entries) refer_to_state(*state.key);
  }
}

/// An id may name things of several kinds.
void refer_to_causes(const yaml::Node& because, References& references) {
  for (const yaml::Entry& one : because.entries) {
    const std::string_view id = one.key->text;
    const std::size_t dot = id.find('.');
    if (dot == std::string_view::npos) {
      for (const NameKind kind : {NameKind::script, NameKind::rule, NameKind::goal, NameKind::verb})
        refer_to_name(kind, *one.key, references);
      continue;
    }
    for (const NameKind kind : {NameKind::machine, NameKind::remark}) {
      references.push_back({kind, id.substr(0, dot), one.key});
      references.push_back({kind, id.substr(0, dot), one.key, id.substr(dot + 1)});
    }
  }
}

void refer_to_reasons(const yaml::Node& why, References& references) {
  for (const yaml::Entry& part : why.entries) {
    if (part.key->text == shown_because) {
      refer_to_causes(*part.value, references);
      continue;
    }
    if (part.key->text == "states") {
      refer_to_states(*part.value, references);
      continue;
    }
    const NameKind kind = part.key->text == "goals" ? NameKind::goal : NameKind::script;
    for (const yaml::Entry& one : part.value->entries) refer_to_name(kind, *one.key, references);
  }
}

void refer_to_weights(const yaml::Node& face, References& references) {
  for (const yaml::Entry& weight : face.entries) {
    references.push_back({NameKind::profile, {}, weight.key, weight.key->text});
  }
}

/// An expectation need not say which action it is about, so any that has the parameter counts.
bool holds_target(std::string_view parameter, const CompiledCatalog& catalog) {
  for (const Signature& action : catalog.actions()) {
    for (const Parameter& one : action.params) {
      if (one.name == parameter && one.type.kind == compiler::catalog::TypeKind::target)
        return true;
    }
  }
  return false;
}

void refer_to_expected_behavior(const yaml::Entry& section, StepContext& context) {
  const std::string_view key = section.key->text;
  const yaml::Node& value = *section.value;
  References& references = context.references;
  if (key == "script") refer_to_name(NameKind::script, value, references);
  if (key == "action") refer_to_name(NameKind::action, value, references);
  if (key == "goal") refer_to_name(NameKind::goal, value, references);
  if (key == shown_emote) refer_to_name(NameKind::emote, value, references);
  if (key == shown_gaze) refer_to_name(NameKind::target, value, references);
  if (key == "states") refer_to_states(value, references);
  if (key == shown_why) refer_to_reasons(value, references);
  if (key == "cues") {
    for (const yaml::Node* cue : value.items) refer_to_name(NameKind::cue, *cue, references);
  }
  if (const yaml::Entry* id = key == shown_line ? value.find("id") : nullptr) {
    const std::string_view text = id->value->text;
    const std::string_view remark = text.substr(0, text.find('.'));
    references.push_back({NameKind::remark, remark, id->value});
    if (remark.size() + 1 < text.size())
      references.push_back({NameKind::remark, remark, id->value, text.substr(remark.size() + 1)});
  }
  if (key == shown_face) refer_to_weights(value, references);
  if (key != "args" || context.catalog == nullptr) return;
  const yaml::Entry* action = section.key->parent->find("action");
  for (const yaml::Entry& argument : value.entries) {
    refer_to_argument(NameKind::action, action != nullptr ? action->value->text : "", *argument.key,
                      argument.value, references);
    if (!holds_target(argument.key->text, *context.catalog)) continue;
    refer_to_name(NameKind::target, *argument.value, references);
  }
}

void refer_to_expected_facts(const yaml::Node& facts, StepContext& context) {
  for (const yaml::Entry& entry : facts.entries) {
    const auto [who, name, target] = split_address(entry.key->text);
    context.references.push_back({NameKind::fact, name, entry.key});
    if (!target.empty()) context.references.push_back({NameKind::target, target, entry.key});
    if (context.catalog == nullptr || entry.value->kind != yaml::Kind::scalar) continue;
    if (!entry.value->text.empty()) {
      context.references.push_back({NameKind::fact, name, entry.value, entry.value->text});
    }
    const Result<FactId> fact = find_fact(context.catalog->runtime(), name);
    if (fact && context.catalog->type_of(*fact) == compiler::catalog::TypeKind::target) {
      context.references.push_back({NameKind::target, entry.value->text, entry.value});
    }
  }
}

}  // namespace

void refer_to_expected(const yaml::Node& parts, StepContext& context) {
  for (const yaml::Entry& section : parts.entries) {
    refer_to_expected_behavior(section, context);
    if (section.key->text == shown_facts) refer_to_expected_facts(*section.value, context);
    if (section.key->text == shown_verbs) {
      for (const yaml::Node* verb : section.value->items) {
        context.references.push_back({NameKind::verb, verb->text, verb});
      }
    }
    if (section.key->text == shown_thoughts) {
      for (const yaml::Entry& entry : section.value->entries) {
        const Address address = split_address(entry.key->text);
        context.references.push_back({NameKind::thought, address.name, entry.key});
        if (!address.target.empty())
          context.references.push_back({NameKind::target, address.target, entry.key});
      }
    }
    const bool has_bands = section.key->text == shown_bands;
    if (!has_bands && section.key->text != shown_values) continue;
    for (const yaml::Entry& entry : section.value->entries) {
      const Address address = split_address(entry.key->text);
      refer_to_address(*entry.key, address, context);
      if (has_bands && entry.value->kind == yaml::Kind::scalar && !entry.value->text.empty()) {
        context.references.push_back(
            {NameKind::axis, address.name, entry.value, entry.value->text});
      }
    }
  }
}

}  // namespace mien::playtest
