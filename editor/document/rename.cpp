#include "editor/document/rename.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deque>
#include <filesystem>
#include <iterator>
#include <set>
#include <utility>

#include "compiler/behavior/keys.hpp"
#include "compiler/characters/characters.hpp"
#include "compiler/conditions/tokens.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/edit/operation.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/state/keys.hpp"
#include "compiler/state/targets.hpp"
#include "compiler/text/characters.hpp"
#include "editor/document/parts.hpp"
#include "playtest/scenario/scenario.hpp"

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

/// Whether the scenario plays a catalog that has this file. With no `catalog`, it plays the open
/// one.
bool plays_declaration(const ParsedFile& scenario, const fs::path& declaring_file) {
  const yaml::Entry* entry = scenario.tree.root().find(playtest::catalog_field.key);
  if (entry == nullptr || entry->value->kind == yaml::Kind::null) return true;
  if (entry->value->kind != yaml::Kind::scalar) return false;
  const fs::path named = fs::path(scenario.source->name()).parent_path() / entry->value->text;
  std::error_code ignored;
  const fs::path way = fs::weakly_canonical(fs::absolute(declaring_file), ignored)
                           .lexically_relative(fs::weakly_canonical(fs::absolute(named), ignored));
  return !way.empty() && *way.begin() != "..";
}

edit::Rewording rewording_of(const catalog::Spelling& place, const std::string& name) {
  const bool needs_quotes = place.is_bare_word && compiler::conditions::is_word_operator(name);
  return {place.node, place.text, needs_quotes ? '"' + name + '"' : name};
}

edit::Rewording rewording_of(const catalog::Reference& reference, const std::string& name) {
  return rewording_of(
      catalog::Spelling{reference.node, reference.written(), reference.is_bare_word}, name);
}

void require_free_name(const catalog::Names& names, NameKind kind, std::string_view name) {
  if (section_of(kind).in_conditions && catalog::is_reserved(name)) {
    throw Refusal(
        fmt::format("{} has a meaning of its own in conditions; choose another name", cite(name)));
  }
  if (const auto other = names.taken_by(kind, name)) {
    throw Refusal(
        fmt::format("the {} {} has that name already; choose another", noun(*other), cite(name)));
  }
}

/// In a scenario, a cast member or a located id may have a name that the catalog has not.
void require_free_key(const catalog::Reference& reference, std::string_view name) {
  const yaml::Node& node = *reference.node;
  if (node.key != &node || node.text != reference.name || node.parent->find(name) == nullptr)
    return;
  throw Refusal(fmt::format("{} has both {} and {}; choose another name", address_of(node).file,
                            cite(reference.name), cite(name)));
}

/// The nouns of all that this name takes out under a character's `without`.
std::vector<std::string_view> taken_out_by(const catalog::Model& model, std::string_view name) {
  std::vector<std::string_view> nouns;
  if (model.names.find(NameKind::axis, name)) nouns.push_back(noun(NameKind::axis));
  for (const catalog::CharacterList& list : catalog::character_lists) {
    if (model.names.find(list.kind, name)) nouns.push_back(noun(list.kind));
  }
  if (model.behavior.topics.find(name)) nouns.push_back(noun(PartKind::topic));
  return nouns;
}

/// Refuses a name that would make an item of a character's `without` mean two things.
void require_clear_without(const catalog::Model& model, std::string_view own_noun,
                           std::string_view old, std::string_view name) {
  const std::vector<std::string_view> before = taken_out_by(model, old);
  const std::vector<std::string_view> others = taken_out_by(model, name);
  if (others.empty() || std::count(before.begin(), before.end(), own_noun) == 0) return;
  for (const catalog::Character& character : model.characters) {
    for (const catalog::Name& out : character.without) {
      if (out.value != old && out.value != name) continue;
      throw Refusal(
          fmt::format("{} would go without both the {} and the {} {}; choose another name",
                      cite(character.name.value), own_noun, others.front(), cite(name)));
    }
  }
}

/// Edits for the rewordings of one name. An item of `without` that names something else too stays,
/// and the new name is listed after it.
std::vector<Edit> renaming_edits(const Snapshot& snapshot,
                                 std::vector<edit::Rewording> rewordings) {
  const std::string name = rewordings.front().text;
  std::vector<Edit> edits;
  if (taken_out_by(snapshot.model, rewordings.front().part).size() > 1) {
    for (const catalog::Character& character : snapshot.model.characters) {
      for (const catalog::Name& out : character.without) {
        const auto is_it = [&](const edit::Rewording& one) { return one.node == out.node; };
        if (std::erase_if(rewordings, is_it) == 0) continue;
        const edit::Insert insert{
            edit::path_of(*out.node->parent) / std::size_t{out.node->index + 1},
            edit::scalar(name)};
        for (Edit& one : edit::plan(snapshot.file(address_of(*out.node).file)->tree.root(), insert))
          edits.push_back(std::move(one));
      }
    }
  }
  for (Edit& one : edit::rewording_edits(rewordings)) edits.push_back(std::move(one));
  return edits;
}

/// References mean the first of two that have one name.
bool is_first_declaration(const Snapshot& snapshot, const Address& thing) {
  for (const auto& file : snapshot.files) {
    if (file->is_scenario || edit::find(file->tree.root(), thing.path) == nullptr) continue;
    return file->source->name() == thing.file;
  }
  return false;
}

void append_edits(std::vector<Edit> more, std::vector<Edit>& edits) {
  std::move(more.begin(), more.end(), std::back_inserter(edits));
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
  const bool is_target = kind == NameKind::target ||
                         (kind == NameKind::character && model.character_targets.find(*old));
  if (is_target) require_free_name(model.names, NameKind::target, name);
  if (section_of(kind).in_conditions && model.character_targets.find(name)) {
    throw Refusal(
        fmt::format("conditions name the character {} already; choose another name", cite(name)));
  }

  std::vector<edit::Rewording> rewordings{{value->key, value->key->text, name}};
  if (!number || !is_first_declaration(snapshot, thing)) {
    return edit::rewording_edits(rewordings);
  }
  require_clear_without(model, noun(kind), *old, name);
  for (const catalog::Reference& reference : references_in(snapshot, thing)) {
    const bool is_as_target = is_target && reference.kind == NameKind::target;
    if ((reference.kind != kind && !is_as_target) || reference.name != *old ||
        !reference.part.empty())
      continue;
    if (is_as_target) require_free_key(reference, name);
    rewordings.push_back(rewording_of(reference, name));
  }
  std::vector<Edit> edits = unlisting_of(name, snapshot, thing);
  append_edits(renaming_edits(snapshot, std::move(rewordings)), edits);
  // The first target is `player`, whose id stays.
  const std::uint32_t target = model.names.find(NameKind::target, *old).value_or(0);
  if (kind == NameKind::character && target > 0)
    append_edits(rename_entry(snapshot, address_of(*model.targets[target].id.node), name), edits);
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
    const edit::Path bands{std::string(section_of(NameKind::axis).field.key),
                           std::string(axis.name.value),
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
    if (reference.kind == NameKind::axis && !old.empty() && reference.part == old &&
        axes.contains(reference.name)) {
      rewordings.push_back(rewording_of(reference, name));
    }
  }
  append_edits(edit::rewording_edits(rewordings), edits);
  return edits;
}

/// A machine's state, or a remark's line.
std::vector<Edit> rename_member(const Snapshot& snapshot, const Address& member, NameKind kind,
                                const std::string& name) {
  const yaml::Node* value = snapshot.find(member);
  const auto* owner = std::get_if<std::string>(&member.path[1]);
  const std::string_view what = saved_noun(member.path);
  if (value == nullptr || value->key == nullptr || owner == nullptr ||
      (kind == NameKind::machine &&
       member.path[2] != edit::Step(std::string(catalog::machine_keys::states.key)))) {
    throw Refusal(fmt::format("there is no such {}", what));
  }
  const std::string_view old = value->key->text;
  if (old == name) return {};
  if (value->parent->find(name) != nullptr ||
      (kind == NameKind::remark && name == catalog::renamed_from_field.key)) {
    throw Refusal(
        fmt::format("{} has a {} {} already; choose another name", cite(*owner), what, cite(name)));
  }
  std::vector<edit::Rewording> rewordings{{value->key, old, name}};
  for (const catalog::Reference& reference : references_in(snapshot, member)) {
    if (reference.kind == kind && reference.name == *owner && reference.part == old) {
      rewordings.push_back(rewording_of(reference, name));
    }
  }
  std::vector<Edit> edits = unlisting_of(name, snapshot, member);
  append_edits(edit::rewording_edits(rewordings), edits);
  return edits;
}

/// What the compiler makes of a part and of the catalog around it.
struct PartReading {
  std::vector<std::string> errors;
  /// How many places name the part.
  std::size_t places = 0;
};

PartReading reading_after(const std::vector<Edit>& edits, const Snapshot& snapshot,
                          const Address& part) {
  compiler::Report report;
  std::deque<compiler::Source> sources;
  std::deque<yaml::Tree> trees;
  std::vector<const yaml::Node*> roots;
  const yaml::Node* spelling = nullptr;
  for (const auto& file : snapshot.files) {
    if (file->is_scenario) continue;
    std::vector<Edit> own;
    std::copy_if(edits.begin(), edits.end(), std::back_inserter(own),
                 [&](const Edit& one) { return one.span.source == file->source.get(); });
    sources.emplace_back(file->source->name(), edit::patched(*file->source, own));
    roots.push_back(&trees.emplace_back(yaml::Tree::parse(sources.back(), report)).root());
    if (file->source->name() == part.file) spelling = spelling_at(*roots.back(), part.path);
  }
  const catalog::Model model = catalog::build_model(roots, report);
  PartReading reading{.places = spelling != nullptr ? model.ties.tied_to(*spelling).size() : 0};
  for (Diagnostic& diagnostic : report.take()) {
    if (diagnostic.severity == Severity::error)
      reading.errors.push_back(std::move(diagnostic.message));
  }
  return reading;
}

/// A name is looked up among parameters, bands and choices by turns, so only the compiler can tell
/// whether the new one hides another, or is hidden. A rename that mends an error may gain uses.
void require_same_meaning(const std::vector<Edit>& edits, const Snapshot& snapshot,
                          const Address& part, const std::string& name) {
  Address renamed = part;
  if (part.path.size() == 4 && std::holds_alternative<std::string>(part.path.back()))
    renamed.path.back() = name;
  const PartReading before = reading_after({}, snapshot, part);
  const PartReading after = reading_after(edits, snapshot, renamed);
  if (after.errors.size() < before.errors.size()) return;
  if (after.errors.size() > before.errors.size()) {
    const auto added =
        std::mismatch(before.errors.begin(), before.errors.end(), after.errors.begin());
    throw Refusal(fmt::format("with that name, {}; choose another", *added.second));
  }
  if (after.places != before.places) {
    throw Refusal(
        fmt::format("{} means something else where this is used; choose another name", cite(name)));
  }
}

std::vector<Edit> rename_part(const Snapshot& snapshot, const Address& part, PartKind kind,
                              const std::string& name) {
  const catalog::Model& model = snapshot.model;
  const ParsedFile* file = snapshot.file(part.file);
  const yaml::Node* node = file != nullptr ? spelling_at(file->tree.root(), part.path) : nullptr;
  if (node == nullptr) throw Refusal(fmt::format("there is no such {}", noun(kind)));
  if (node->text == name) return {};
  // Typing a word that exists picks it, and must not merge the two everywhere.
  if (is_known_word(model, kind, name)) {
    return edit::rewording_edits(std::array{edit::Rewording{node, node->text, name}});
  }
  if (kind == PartKind::parameter || kind == PartKind::role)
    require_free_name(model.names, NameKind::fact, name);
  require_clear_without(model, noun(kind), node->text, name);
  if (kind == PartKind::choice && (name == "none" || node->text == "none")) {
    throw Refusal("the choice `none` stands for no value, so add or remove it instead");
  }

  std::vector<edit::Rewording> rewordings;
  std::set<const yaml::Node*> renamed;
  for (const catalog::Spelling& place : model.ties.tied_to(*node)) {
    rewordings.push_back(rewording_of(place, name));
    renamed.insert(place.node);
  }
  for (const catalog::Reference& reference : references_in(snapshot, part)) {
    if (reference.part.empty() || reference.part != node->text) continue;
    const std::vector<const yaml::Node*> meant = declarations_of_part(model, reference);
    if (!meant.empty() && std::all_of(meant.begin(), meant.end(), [&](const yaml::Node* one) {
          return renamed.contains(one);
        })) {
      rewordings.push_back(rewording_of(reference, name));
    }
  }
  std::vector<Edit> edits = renaming_edits(snapshot, std::move(rewordings));
  for (const Address& choice : tied_choices(model, *node))
    append_edits(unlisting_of(name, snapshot, choice), edits);
  require_same_meaning(edits, snapshot, part, name);
  return edits;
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
  if (const auto kind = part_at(rename.thing.path))
    return rename_part(snapshot, rename.thing, *kind, name);
  if (rename.thing.path.size() < 3) refuse_nameless();
  const NameKind kind = kind_declared_in(rename.thing.path[0]);
  if (rename.thing.path.size() != (kind == NameKind::remark ? 3 : 4)) refuse_nameless();
  return kind == NameKind::machine || kind == NameKind::remark
             ? rename_member(snapshot, rename.thing, kind, name)
             : rename_band(snapshot, rename.thing, name);
}

}  // namespace mien::editor
