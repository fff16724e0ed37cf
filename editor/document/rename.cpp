#include "editor/document/rename.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <utility>

#include "compiler/catalog/keys/axes.hpp"
#include "compiler/catalog/keys/bands.hpp"
#include "compiler/catalog/keys/catalog.hpp"
#include "compiler/conditions/tokens.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/edit/rewording.hpp"
#include "compiler/text/unicode.hpp"
#include "editor/document/sections.hpp"
#include "playtest/scenario/scenario.hpp"
#include "playtest/scenario_shape.hpp"

namespace mien::editor {
namespace {

namespace catalog = compiler::catalog;
namespace fs = std::filesystem;
namespace yaml = compiler::yaml;
using catalog::NameKind;
using compiler::cite;
using compiler::Edit;
using edit::Refusal;

[[noreturn]] void refuse_nameless() {
  throw Refusal("only an axis, a band, a state or another thing with a name can be renamed");
}

void require_readable_files(const Snapshot& snapshot) {
  for (const auto& file : snapshot.files) {
    if (file->tree.root().kind != yaml::Kind::faulty) continue;
    throw Refusal(fmt::format("{} may use the name, and is not readable YAML; mend it first",
                              fs::path(file->source->name()).filename().string()));
  }
}

void require_id(std::string_view name) {
  if (name.empty()) throw Refusal("a name can't be empty");
  if (name.size() > yaml::max_key_size / 2) throw Refusal("this name is too long");
  if (const auto fault = compiler::parse_id(name).fault) {
    throw Refusal(fmt::format("{} {}; {}", cite(name), fault->cause, fault->advice));
  }
}

NameKind kind_declared_in(const edit::Step& section) {
  const std::optional<NameKind> kind = kind_in_section(section);
  if (!kind) refuse_nameless();
  return *kind;
}

/// One that names no catalog plays the open one. Else its catalog must hold the declaring file.
bool plays_declaration(const ParsedFile& scenario, const fs::path& declaring_file) {
  const yaml::Entry* entry = scenario.tree.root().find(playtest::scenario_fields().catalog.key);
  if (entry == nullptr || entry->value->kind == yaml::Kind::null) return true;
  if (entry->value->kind != yaml::Kind::scalar) return false;
  const fs::path named = fs::path(scenario.source->name()).parent_path() / entry->value->text;
  std::error_code ignored;
  const fs::path way = fs::weakly_canonical(fs::absolute(declaring_file), ignored)
                           .lexically_relative(fs::weakly_canonical(fs::absolute(named), ignored));
  return !way.empty() && *way.begin() != "..";
}

edit::Rewording rewording_of(const catalog::Reference& reference, const std::string& name) {
  const bool needs_quotes = reference.is_bare_word && compiler::conditions::is_word_operator(name);
  return {reference.node, reference.written(), needs_quotes ? '"' + name + '"' : name};
}

void require_free_name(const catalog::Names& names, NameKind kind, std::string_view name) {
  if ((kind == NameKind::axis || kind == NameKind::target || kind == NameKind::fact ||
       kind == NameKind::machine) &&
      catalog::is_reserved(name)) {
    throw Refusal(
        fmt::format("{} has a meaning of its own in conditions; choose another name", cite(name)));
  }
  if (const auto other = names.taken_by(kind, name)) {
    throw Refusal(
        fmt::format("the {} {} has that name already; choose another", noun(*other), cite(name)));
  }
}

/// `without` takes out all that a character inherits by a name, so there they must not come to
/// share one.
void require_clear_without(const catalog::Model& model, NameKind kind, std::string_view old,
                           std::string_view name) {
  constexpr std::array kinds{NameKind::axis,   NameKind::trait,   NameKind::verb, NameKind::rule,
                             NameKind::script, NameKind::machine, NameKind::goal};
  if (std::count(kinds.begin(), kinds.end(), kind) == 0) return;
  const auto other = std::find_if(kinds.begin(), kinds.end(), [&](NameKind one) {
    return one != kind && model.names.find(one, name).has_value();
  });
  if (other == kinds.end()) return;
  for (const catalog::Character& character : model.characters) {
    for (const catalog::Name& out : character.without) {
      if (out.value != old && out.value != name) continue;
      throw Refusal(
          fmt::format("{} would go without both the {} and the {} {}; choose another name",
                      cite(character.name.value), noun(std::min(kind, *other)),
                      noun(std::max(kind, *other)), cite(name)));
    }
  }
}

/// References mean the first of two that have one name.
bool is_first_declaration(const Snapshot& snapshot, const Address& thing) {
  for (const auto& file : snapshot.files) {
    if (file->is_scenario || edit::find(file->tree.root(), thing.path) == nullptr) continue;
    return file->source->name() == thing.file;
  }
  return false;
}

/// The list items that name things of two kinds, as under `without`.
std::set<const yaml::Node*> items_naming_two(const catalog::Names& names, NameKind kind,
                                             std::string_view old) {
  std::set<const yaml::Node*> items;
  for (const catalog::Reference& reference : names.references()) {
    if (reference.kind != kind && reference.name == old && reference.node->key == nullptr) {
      items.insert(reference.node);
    }
  }
  return items;
}

/// An axis that gets a former name back no longer lists it.
std::vector<Edit> unlisting_of(const std::string& name, const Snapshot& snapshot,
                               const Address& axis) {
  const Address list = axis / std::string(catalog::axis_keys::renamed_from.key);
  const yaml::Node* listed = snapshot.find(list);
  if (listed == nullptr) return {};
  for (std::size_t i = 0; i < listed->items.size(); ++i) {
    if (listed->items[i]->text != name) continue;
    const edit::Erase erase{listed->items.size() == 1 ? list.path : (list / i).path};
    return edit::plan(snapshot.file(axis.file)->tree.root(), erase);
  }
  return {};
}

std::vector<Edit> rename_entry(const Snapshot& snapshot, const Address& thing,
                               const std::string& name) {
  const catalog::Model& model = snapshot.model;
  const NameKind kind = kind_declared_in(thing.path.front());
  const auto* old = std::get_if<std::string>(&thing.path.back());
  if (old == nullptr) refuse_nameless();
  if (*old == name) return {};
  const auto number = model.names.find(kind, *old);
  if (kind == NameKind::target && number == 0U) {
    throw Refusal("`player` is built in, so its id stays; give it another `name` instead");
  }
  const yaml::Node* value = snapshot.find(thing);
  if (value == nullptr)
    throw Refusal(fmt::format("there is no {} {} here", noun(kind), cite(*old)));
  require_free_name(model.names, kind, name);

  std::vector<edit::Rewording> rewordings{{value->key, value->key->text, name}};
  if (!number || !is_first_declaration(snapshot, thing)) {
    return edit::rewording_edits(rewordings);
  }
  require_clear_without(model, kind, *old, name);
  const std::set<const yaml::Node*> shared = items_naming_two(model.names, kind, *old);
  std::set<const yaml::Node*> doubled;
  std::vector<Edit> edits;
  if (kind == NameKind::axis) edits = unlisting_of(name, snapshot, thing);
  for (const catalog::Reference& reference : references_in(snapshot, thing)) {
    if (reference.kind != kind || reference.name != *old || !reference.band.empty()) continue;
    const yaml::Node& node = *reference.node;
    if (!shared.contains(&node)) {
      rewordings.push_back(rewording_of(reference, name));
    } else if (doubled.insert(&node).second) {
      const Address item = address_of(node);
      const edit::Insert insert{edit::path_of(*node.parent) / std::size_t{node.index + 1},
                                edit::scalar(name)};
      for (Edit& one : edit::plan(snapshot.file(item.file)->tree.root(), insert))
        edits.push_back(std::move(one));
    }
  }
  for (Edit& one : edit::rewording_edits(rewordings)) edits.push_back(std::move(one));
  return edits;
}

/// The axes in which these edits rename the band `old`: several, if they share it by an anchor.
std::set<std::string_view> axes_with_renamed_band(const Snapshot& snapshot, const ParsedFile& file,
                                                  const std::vector<Edit>& edits,
                                                  std::string_view old, std::string_view name) {
  const compiler::Source source(file.source->name(), edit::patched(*file.source, edits));
  compiler::Report report;
  const yaml::Tree after = yaml::Tree::parse(source, report);
  std::set<std::string_view> axes;
  for (const catalog::Axis& axis : snapshot.model.axes) {
    if (axis.name.node->span.source != file.source.get()) continue;
    const edit::Path bands{std::string(catalog::file_keys::axes.key), std::string(axis.name.value),
                           std::string(catalog::axis_keys::bands.key)};
    const auto ids_of = [&](const yaml::Node& root) {
      std::vector<std::string_view> ids;
      if (const yaml::Node* list = edit::find(root, bands)) {
        for (const yaml::Node* band : list->items) {
          const yaml::Entry* id = band->find(catalog::band_keys::id.key);
          ids.push_back(id != nullptr ? id->value->text : "");
        }
      }
      return ids;
    };
    const std::vector<std::string_view> before = ids_of(file.tree.root());
    const std::vector<std::string_view> now = ids_of(after.root());
    if (before == now) continue;
    if (std::count(before.begin(), before.end(), name) > 0) {
      throw Refusal(fmt::format("{} has a band {} already; choose another name",
                                cite(axis.name.value), cite(name)));
    }
    // While another band has the old id, references keep to that one.
    if (std::count(now.begin(), now.end(), old) == 0) axes.insert(axis.name.value);
  }
  return axes;
}

std::vector<Edit> rename_band(const Snapshot& snapshot, const Address& band,
                              const std::string& name) {
  if (kind_declared_in(band.path[0]) != NameKind::axis ||
      band.path[2] != edit::Step(std::string(catalog::axis_keys::bands.key))) {
    refuse_nameless();
  }
  if (snapshot.find(band) == nullptr) throw Refusal("there is no such band");
  const ParsedFile& file = *snapshot.file(band.file);
  const Address address = band / std::string(catalog::band_keys::id.key);
  const yaml::Node* id = snapshot.find(address);
  const std::string_view old = id != nullptr ? id->text : "";
  if (old == name) return {};

  const bool is_own = !old.empty() && edit::path_of(*id) == address.path;
  std::vector<Edit> edits =
      is_own ? edit::rewording_edits(std::array{edit::Rewording{id, old, name}})
             : edit::plan(file.tree.root(), edit::Set{address.path, edit::scalar(name)});
  const std::set<std::string_view> axes = axes_with_renamed_band(snapshot, file, edits, old, name);
  std::vector<edit::Rewording> rewordings;
  for (const catalog::Reference& reference : references_in(snapshot, band)) {
    if (!old.empty() && reference.band == old && axes.contains(reference.name)) {
      rewordings.push_back(rewording_of(reference, name));
    }
  }
  for (Edit& one : edit::rewording_edits(rewordings)) edits.push_back(std::move(one));
  return edits;
}

std::vector<Edit> rename_state(const Snapshot& snapshot, const Address& state,
                               const std::string& name) {
  const yaml::Node* value = snapshot.find(state);
  const auto* machine = std::get_if<std::string>(&state.path[1]);
  if (value == nullptr || value->key == nullptr || machine == nullptr ||
      state.path[2] != edit::Step(std::string(catalog::machine_keys::states.key))) {
    throw Refusal("there is no such state");
  }
  const std::string_view old = value->key->text;
  if (old == name) return {};
  if (value->parent->find(name) != nullptr) {
    throw Refusal(
        fmt::format("{} has a state {} already; choose another name", cite(*machine), cite(name)));
  }
  std::vector<edit::Rewording> rewordings{{value->key, old, name}};
  for (const catalog::Reference& reference : references_in(snapshot, state)) {
    if (reference.kind == NameKind::machine && reference.name == *machine &&
        reference.band == old) {
      rewordings.push_back(rewording_of(reference, name));
    }
  }
  return edit::rewording_edits(rewordings);
}

}  // namespace

catalog::References references_in(const Snapshot& snapshot, const Address& declaration) {
  const auto own = snapshot.model.names.references();
  catalog::References all(own.begin(), own.end());
  for (const auto& file : snapshot.files) {
    if (!file->is_scenario || !plays_declaration(*file, declaration.file)) continue;
    const catalog::References more =
        playtest::find_references(file->tree.root(), snapshot.playable);
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

std::vector<Edit> plan_rename(const Snapshot& snapshot, const Rename& rename) {
  require_readable_files(snapshot);
  require_id(rename.name);
  const std::string name = compiler::to_nfc(rename.name);
  if (rename.thing.path.size() == 2) return rename_entry(snapshot, rename.thing, name);
  if (rename.thing.path.size() != 4) refuse_nameless();
  const bool is_state = kind_in_section(rename.thing.path[0]) == NameKind::machine;
  return (is_state ? rename_state : rename_band)(snapshot, rename.thing, name);
}

}  // namespace mien::editor
