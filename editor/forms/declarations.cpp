#include "editor/forms/declarations.hpp"

#include <algorithm>
#include <set>

#include "editor/document/sections.hpp"

namespace mien::editor::forms {

using compiler::catalog::NameKind;

namespace {

/// The event and the action that every catalog has. A crossing's axis and band are choices among
/// the catalog's own.
const yaml::Node& built_in_declarations() {
  static const compiler::Source source(
      "built in",
      "events: {crossing: {params: {axis: ~, band: ~, target: target}}}\n"
      "actions: {go_to: {params: {to: target}}}\n");
  static const yaml::Tree tree = [] {
    compiler::Report report;
    return yaml::Tree::parse(source, report);
  }();
  return tree.root();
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
  for (const yaml::Node* item : items_of(node)) names.push_back(item->text);
  return names;
}

std::vector<yaml::Entry> declared_as(const Snapshot& snapshot, NameKind kind) {
  std::vector<yaml::Entry> all;
  for (const auto& file : snapshot.files) {
    if (file->is_scenario) continue;
    const auto entries = entries_of(child_of(&file->tree.root(), section_key(kind)));
    all.insert(all.end(), entries.begin(), entries.end());
  }
  return all;
}

const yaml::Node* declaration_of(const Snapshot& snapshot, NameKind kind, std::string_view name) {
  for (const auto& file : snapshot.files) {
    if (file->is_scenario) continue;
    const yaml::Node* section = child_of(&file->tree.root(), section_key(kind));
    if (const yaml::Node* thing = child_of(section, name)) return thing;
  }
  return child_of(child_of(&built_in_declarations(), section_key(kind)), name);
}

std::span<const yaml::Entry> params_of(const Snapshot& snapshot, const yaml::Node* thing) {
  const std::string_view event = text_under(thing, "event");
  if (!event.empty()) thing = declaration_of(snapshot, NameKind::event, event);
  return entries_of(child_of(thing, "params"));
}

std::vector<yaml::Entry> params_around(const Snapshot& snapshot, Address address) {
  std::vector<yaml::Entry> all;
  const auto add = [&](const yaml::Node* thing) {
    const auto params = params_of(snapshot, thing);
    all.insert(all.end(), params.begin(), params.end());
  };
  while (address.path.size() > 2) {
    const edit::Step last = std::move(address.path.back());
    address.path.pop_back();
    const yaml::Node* outer = snapshot.find(address);
    add(outer);
    const auto* position = std::get_if<std::size_t>(&last);
    const auto steps = items_of(outer);
    for (std::size_t at = 0; position != nullptr && at < std::min(*position, steps.size()); ++at) {
      add(declaration_of(snapshot, NameKind::event, text_under(steps[at], "await")));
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
  for (const compiler::catalog::Reference& reference : snapshot.model.names.references()) {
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
