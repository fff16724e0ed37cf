#include <algorithm>

#include "compiler/facts/keys.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/text/characters.hpp"
#include "editor/document/parts.hpp"
#include "editor/document/rename.hpp"

namespace mien::editor {
namespace {

namespace catalog = compiler::catalog;
namespace yaml = compiler::yaml;
using catalog::NameKind;

Address former_names_of(const Address& thing) {
  return thing / std::string(catalog::renamed_from_field.key);
}

/// Each fact needs the former name of its own choice. Parameters follow any one declaration.
std::vector<Address> choices_to_list(const Snapshot& snapshot, const Address& choice,
                                     std::string_view name) {
  const ParsedFile* file = snapshot.file(choice.file);
  const yaml::Node* node = file != nullptr ? spelling_at(file->tree.root(), choice.path) : nullptr;
  if (node == nullptr || node->text != name) return {};
  std::vector<Address> of_facts;
  std::vector<Address> of_params;
  for (const Address& one : tied_choices(snapshot.model, *node)) {
    const std::optional<NameKind> owner = kind_in_section(one.path[0]);
    if (owner == NameKind::fact) of_facts.push_back(one);
    if (owner != NameKind::action && owner != NameKind::cue) of_params = {one};
  }
  return of_facts.empty() ? of_params : of_facts;
}

/// The declarations that have the new name now.
std::vector<Address> renamed_things(const Snapshot& snapshot, const AskedRename& asked) {
  const std::string name = compiler::to_nfc(asked.rename.name);
  const Address& before = asked.rename.thing;
  if (name == asked.old_name() || saved_noun(before.path).empty()) return {};
  if (part_at(before.path)) return choices_to_list(snapshot, before, name);

  Address after = before;
  after.path.back() = name;
  if (snapshot.find(before) != nullptr || snapshot.find(after) == nullptr) return {};
  if (before.path.size() > 2) return {after};
  const catalog::Model& model = snapshot.model;
  const std::optional<NameKind> kind = kind_in_section(before.path[0]);
  const auto number = kind ? model.names.find(*kind, name) : std::nullopt;
  if (!kind || !number || model.names.find(*kind, asked.old_name())) return {};
  if (kind == NameKind::axis && model.axes[*number].is_never_saved()) return {};
  return {after};
}

edit::Operation listing_of(const std::string& name, const Snapshot& snapshot,
                           const Address& thing) {
  const Address list = former_names_of(thing);
  const yaml::Node* listed = snapshot.find(list);
  if (listed != nullptr && listed->kind == yaml::Kind::list)
    return edit::Insert{(list / listed->items.size()).path, edit::scalar(name)};
  const edit::Value names = edit::list({edit::scalar(name)});
  const yaml::Node& written = *snapshot.find(thing);
  if (written.kind != yaml::Kind::scalar) return edit::Set{list.path, names};
  // A choice and a fact have a short form, with no place for keys.
  const compiler::Field& first =
      part_at(thing.path) ? catalog::choice_keys::id : catalog::fact_keys::type;
  return edit::Set{thing.path, edit::map({{std::string(first.key), edit::value_of(written)},
                                          {std::string(catalog::renamed_from_field.key), names}},
                                         true)};
}

}  // namespace

const std::string& AskedRename::old_name() const {
  const auto* key = std::get_if<std::string>(&rename.thing.path.back());
  return key != nullptr ? *key : choice;
}

std::string_view saved_noun(const edit::Path& path) {
  if (const auto part = part_at(path)) return part == PartKind::choice ? noun(*part) : "";
  const std::optional<NameKind> kind = kind_in_section(path.front());
  if (!kind || !section_of(*kind).diff.as) return {};
  if (path.size() == 2) return noun(*kind);
  if (kind == NameKind::remark) return "line";
  return kind == NameKind::machine ? "state" : "";
}

std::optional<Change> keeping_saved_values(const Snapshot& snapshot, const AskedRename& asked) {
  Change change{"Rename " + asked.old_name(), {}, asked.gesture};
  for (const Address& thing : renamed_things(snapshot, asked)) {
    if (!unlisting_of(asked.old_name(), snapshot, thing).empty()) continue;
    change.steps.emplace_back(EditFile{thing.file, listing_of(asked.old_name(), snapshot, thing)});
  }
  return change.steps.empty() ? std::nullopt : std::optional(change);
}

std::vector<compiler::Edit> unlisting_of(std::string_view name, const Snapshot& snapshot,
                                         const Address& thing) {
  const Address list = former_names_of(thing);
  const yaml::Node* listed = snapshot.find(list);
  if (listed == nullptr) return {};
  for (std::size_t i = 0; i < listed->items.size(); ++i) {
    if (listed->items[i]->text != name) continue;
    const edit::Erase erase{listed->items.size() == 1 ? list.path : (list / i).path};
    return edit::plan(snapshot.file(thing.file)->tree.root(), erase);
  }
  return {};
}

}  // namespace mien::editor
