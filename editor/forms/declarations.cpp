#include "editor/forms/declarations.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/core/keys.hpp"
#include "editor/document/parts.hpp"
#include "editor/forms/type_changes.hpp"

namespace mien::editor::forms {

namespace catalog = compiler::catalog;
using catalog::NameKind;

namespace {

TypedName typed_name_from(const catalog::Param& param) {
  const bool is_choice = param.typed.kind == catalog::TypeKind::choice;
  return {param.name.value,
          is_choice ? choice_type : catalog::type_names[static_cast<std::size_t>(param.typed.kind)],
          catalog::spelled(param.typed.choices)};
}

/// Empty unless it is the event or the action that every catalog has.
std::vector<TypedName> built_in_params(const catalog::Behavior& behavior, NameKind kind,
                                       std::string_view name) {
  if (kind != NameKind::event && kind != NameKind::action) return {};
  const catalog::Signature& built_in =
      (kind == NameKind::event ? behavior.events : behavior.actions).front();
  if (built_in.name.value != name) return {};
  std::vector<TypedName> params;
  for (const catalog::Variable& param : built_in.params) params.push_back(typed_name_from(*param));
  return params;
}

std::vector<TypedName> own_params(const yaml::Node* thing) {
  std::vector<TypedName> params;
  for (const yaml::Entry& param : entries_of(child_of(thing, "params")))
    params.push_back(typed_name_of(param.key->text, param.value));
  return params;
}

}  // namespace

const yaml::Node* child_of(const yaml::Node* map, std::string_view key) {
  const yaml::Entry* entry = map != nullptr ? map->find(key) : nullptr;
  return entry != nullptr ? entry->value : nullptr;
}

std::span<const yaml::Entry> entries_of(const yaml::Node* map) {
  return map != nullptr ? map->entries : std::span<const yaml::Entry>();
}

std::span<const yaml::Node* const> items_of(const yaml::Node* list) {
  return list != nullptr ? list->items : std::span<const yaml::Node* const>();
}

std::vector<std::string_view> keys_of(const yaml::Node* map) {
  std::vector<std::string_view> keys;
  for (const yaml::Entry& entry : entries_of(map)) keys.push_back(entry.key->text);
  return keys;
}

std::string_view text_under(const yaml::Node* map, std::string_view key) {
  const yaml::Node* node = child_of(map, key);
  return node != nullptr && node->kind == yaml::Kind::scalar ? node->text : "";
}

std::vector<std::string_view> names_in(const yaml::Node* node) {
  std::vector<std::string_view> names;
  if (node != nullptr && node->kind == yaml::Kind::scalar) names.push_back(node->text);
  for (const yaml::Node* item : items_of(node)) names.push_back(name_of_item(*item).text);
  return names;
}

std::vector<yaml::Entry> declared_as(const Snapshot& snapshot, NameKind kind) {
  std::vector<yaml::Entry> all;
  for (const auto& file : snapshot.files) {
    if (file->is_scenario) continue;
    const auto entries = entries_of(child_of(&file->tree.root(), section_of(kind).field.key));
    all.insert(all.end(), entries.begin(), entries.end());
  }
  return all;
}

const yaml::Node* declaration_of(const Snapshot& snapshot, NameKind kind, std::string_view name) {
  for (const auto& file : snapshot.files) {
    if (file->is_scenario) continue;
    const yaml::Node* section = child_of(&file->tree.root(), section_of(kind).field.key);
    if (const yaml::Node* thing = child_of(section, name)) return thing;
  }
  return nullptr;
}

std::vector<std::string> declared_targets(const Snapshot& snapshot) {
  std::vector<std::string> names;
  std::set<std::string_view> seen;
  for (const NameKind kind : {NameKind::target, NameKind::character}) {
    for (const std::string_view name : snapshot.model.names.all(kind)) {
      if (kind == NameKind::character && !snapshot.model.names.character_as_target(name)) continue;
      if (seen.insert(name).second) names.emplace_back(name);
    }
  }
  return names;
}

const yaml::Node* fact_written_as(const Snapshot& snapshot, std::string_view key) {
  return declaration_of(snapshot, NameKind::fact, key.substr(0, key.find('(')));
}

bool is_pair_fact(const yaml::Node* fact) {
  return text_under(fact, "scope") == "relationship";
}

TypedName typed_name_of(std::string_view name, const yaml::Node* type) {
  const yaml::Node* nested = child_of(type, catalog::type_keys::type.key);
  if (nested != nullptr && nested->kind == yaml::Kind::map) type = nested;
  return {name, type_name_of(type), names_in(child_of(type, catalog::type_keys::choice.key)),
          names_in(child_of(type, catalog::type_keys::range.key))};
}

std::vector<TypedName> params_of(const Snapshot& snapshot, NameKind kind, std::string_view name) {
  std::vector<TypedName> params = built_in_params(snapshot.model.behavior, kind, name);
  if (!params.empty()) return params;
  const yaml::Node* thing = declaration_of(snapshot, kind, name);
  return kind == NameKind::script ? params_within(snapshot, thing) : own_params(thing);
}

std::vector<TypedName> params_within(const Snapshot& snapshot, const yaml::Node* thing) {
  const std::string_view event = text_under(thing, "event");
  std::vector<TypedName> params;
  if (!event.empty()) params = params_of(snapshot, NameKind::event, event);
  for (TypedName& own : own_params(thing)) {
    const auto is_it = [&](const TypedName& param) { return param.name == own.name; };
    if (std::none_of(params.begin(), params.end(), is_it)) params.push_back(std::move(own));
  }
  return params;
}

std::vector<TypedName> params_around(const Snapshot& snapshot, Address address) {
  std::vector<TypedName> all;
  const auto add = [&](const std::vector<TypedName>& params) {
    all.insert(all.end(), params.begin(), params.end());
  };
  const auto add_found = [&](const yaml::Node* search) {
    const std::string_view name = text_under(search, "as");
    if (!name.empty()) all.push_back({name, "target"});
  };
  while (address.path.size() > 2) {
    const edit::Step last = std::move(address.path.back());
    address.path.pop_back();
    const yaml::Node* outer = snapshot.find(address);
    add(params_within(snapshot, outer));
    add_found(outer);
    const auto* position = std::get_if<std::size_t>(&last);
    const auto steps = items_of(outer);
    for (std::size_t at = 0; position != nullptr && at < std::min(*position, steps.size()); ++at) {
      add(params_of(snapshot, NameKind::event, text_under(steps[at], "await")));
      add_found(child_of(steps[at], "choose"));
    }
  }
  return all;
}

std::vector<std::string_view> words_under(const Snapshot& snapshot, NameKind kind,
                                          std::string_view key) {
  std::set<std::string_view> words;
  for (const yaml::Entry& thing : declared_as(snapshot, kind)) {
    const yaml::Node* node = child_of(thing.value, key);
    for (const std::string_view word : names_in(node)) words.insert(word);
    for (const std::string_view word : keys_of(node)) words.insert(word);
  }
  return {words.begin(), words.end()};
}

std::vector<Address> users_of(const Snapshot& snapshot, const Address& thing) {
  const std::optional<NameKind> kind = kind_in_section(thing.path.front());
  const auto& name = std::get<std::string>(thing.path.back());
  std::vector<Address> users;
  for (const catalog::Reference& reference : snapshot.model.names.references()) {
    if (reference.kind != kind || reference.name != name) continue;
    Address user = address_of(*reference.node);
    if (user.path.size() < 2) continue;
    user.path.resize(2);
    const bool is_named = std::holds_alternative<std::string>(user.path.back());
    if (is_named && user != thing && std::find(users.begin(), users.end(), user) == users.end()) {
      users.push_back(std::move(user));
    }
  }
  return users;
}

}  // namespace mien::editor::forms
