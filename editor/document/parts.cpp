#include "editor/document/parts.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/keys.hpp"
#include "compiler/behavior/step_keys.hpp"
#include "compiler/characters/keys.hpp"
#include "compiler/facts/facts.hpp"
#include "compiler/presence/keys.hpp"
#include "compiler/verbs/keys.hpp"
#include "compiler/verbs/verbs.hpp"

namespace mien::editor {
namespace {

namespace catalog = compiler::catalog;
namespace yaml = compiler::yaml;
using catalog::NameKind;

/// A key of a kind of thing, under which parts are named.
struct PartHolder {
  NameKind owner;
  const compiler::Field* field;
  PartKind kind;
};

constexpr auto part_holders = std::to_array<PartHolder>({
    {NameKind::event, &catalog::event_keys::params, PartKind::parameter},
    {NameKind::action, &catalog::action_keys::params, PartKind::parameter},
    {NameKind::cue, &catalog::cue_keys::params, PartKind::parameter},
    {NameKind::script, &catalog::script_keys::params, PartKind::parameter},
    {NameKind::verb, &catalog::verb_keys::params, PartKind::parameter},
    {NameKind::goal, &catalog::goal_keys::roles, PartKind::role},
    {NameKind::object, &catalog::object_keys::tags, PartKind::tag},
    {NameKind::goal, &catalog::goal_keys::serves, PartKind::topic},
    {NameKind::character, &catalog::character_keys::values, PartKind::topic},
    {NameKind::profile, &catalog::profile_keys::face, PartKind::weight},
    {NameKind::emote, &catalog::emote_keys::face, PartKind::weight},
});

std::optional<PartKind> kind_held_on(const edit::Path& path) {
  const std::optional<NameKind> owner = kind_in_section(path[0]);
  for (const PartHolder& holder : part_holders) {
    if (holder.owner == owner && path[2] == edit::Step(std::string(holder.field->key)))
      return holder.kind;
  }
  return std::nullopt;
}

bool is_name_in_search(const edit::Path& path) {
  const auto is = [&](std::size_t back, std::string_view key) {
    return path[path.size() - back] == edit::Step(std::string(key));
  };
  return path.size() > 4 && is(1, catalog::search_keys::as.key) &&
         (is(2, "choose") || is(2, catalog::step_keys::to.key)) &&
         std::holds_alternative<std::size_t>(path[path.size() - 3]);
}

std::vector<const catalog::Param*> params_of_thing(const catalog::Model& model, NameKind kind,
                                                   std::uint32_t number) {
  const catalog::Behavior& behavior = model.behavior;
  std::vector<const catalog::Param*> params;
  const auto add = [&](const catalog::Variables& variables) {
    for (const catalog::Variable& variable : variables) params.push_back(variable.get());
  };
  if (kind == NameKind::event) add(behavior.events[number].params);
  if (kind == NameKind::action) add(behavior.actions[number].params);
  if (kind == NameKind::script) add(behavior.scripts[number].locals.variables);
  if (kind == NameKind::verb) {
    for (const catalog::Param& param : model.verbs[number].params) params.push_back(&param);
  }
  return params;
}

/// The names in one thing among which the reference may mean one.
std::vector<catalog::Name> parts_of_thing(const catalog::Model& model, std::uint32_t number,
                                          const catalog::Reference& reference) {
  if (reference.kind == NameKind::fact) return model.facts[number].typed.choices;
  std::vector<catalog::Name> names;
  for (const catalog::Param* param : params_of_thing(model, reference.kind, number)) {
    if (param->name.value == reference.parameter) return param->typed.choices;
    if (reference.parameter.empty()) names.push_back(param->name);
  }
  return names;
}

}  // namespace

std::string_view noun(PartKind kind) {
  constexpr auto nouns = std::to_array<std::string_view>(
      {"parameter", "role", "choice", "tag", "topic", "face weight"});
  return nouns[static_cast<std::size_t>(kind)];
}

std::optional<PartKind> part_at(const edit::Path& path) {
  if (path.size() < 4) return std::nullopt;
  if (is_name_in_search(path)) return PartKind::parameter;
  const std::optional<PartKind> held = kind_held_on(path);
  const bool is_item = std::holds_alternative<std::size_t>(path.back());
  if (held && path.size() == 4 && is_item == (held == PartKind::tag)) return held;
  const bool is_typed = held == PartKind::parameter || kind_in_section(path[0]) == NameKind::fact;
  const edit::Step choices(std::string{catalog::type_keys::choice.key});
  if (is_typed && is_item && path[path.size() - 2] == choices) return PartKind::choice;
  return std::nullopt;
}

const yaml::Node* spelling_at(const yaml::Node& root, const edit::Path& path) {
  const std::optional<PartKind> kind = part_at(path);
  const yaml::Node* node = kind ? edit::find(root, path) : nullptr;
  if (node == nullptr) return nullptr;
  if (kind != PartKind::tag && kind != PartKind::choice && !is_name_in_search(path))
    return node->key;
  const yaml::Node& name = kind == PartKind::choice ? name_of_item(*node) : *node;
  return name.kind == yaml::Kind::scalar ? &name : nullptr;
}

const yaml::Node& name_of_item(const yaml::Node& item) {
  const yaml::Entry* id = item.find(catalog::choice_keys::id.key);
  return id != nullptr ? *id->value : item;
}

std::vector<Address> tied_choices(const catalog::Model& model, const yaml::Node& spelling) {
  std::vector<Address> choices;
  for (const catalog::Spelling& place : model.ties.tied_to(spelling)) {
    Address address = address_of(*place.node);
    if (address.path.back() == edit::Step(std::string(catalog::choice_keys::id.key)))
      address.path.pop_back();
    if (part_at(address.path) == PartKind::choice &&
        std::find(choices.begin(), choices.end(), address) == choices.end()) {
      choices.push_back(std::move(address));
    }
  }
  return choices;
}

bool is_known_word(const catalog::Model& model, PartKind kind, std::string_view word) {
  const auto has = [&](catalog::WordKind as) {
    return model.ties.first_mention(as, word) != nullptr;
  };
  return (kind == PartKind::tag && has(catalog::WordKind::tag)) ||
         (kind == PartKind::topic && has(catalog::WordKind::topic)) ||
         (kind == PartKind::weight && has(catalog::WordKind::weight));
}

std::vector<const yaml::Node*> declarations_of_part(const catalog::Model& model,
                                                    const catalog::Reference& reference) {
  if (reference.kind == NameKind::profile) {
    return {model.ties.first_mention(catalog::WordKind::weight, reference.part)};
  }
  std::vector<const yaml::Node*> nodes;
  const std::span<const std::string_view> owners = model.names.all(reference.kind);
  for (std::uint32_t number = 0; number < owners.size(); ++number) {
    if (!reference.name.empty() && owners[number] != reference.name) continue;
    for (const catalog::Name& part : parts_of_thing(model, number, reference)) {
      if (part.value == reference.part) nodes.push_back(part.node);
    }
  }
  return nodes;
}

}  // namespace mien::editor
