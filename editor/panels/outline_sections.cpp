#include "editor/panels/outline_sections.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <functional>
#include <unordered_map>
#include <utility>

#include "compiler/characters/characters.hpp"
#include "compiler/core/keys.hpp"
#include "compiler/shape/scalars.hpp"
#include "compiler/text/characters.hpp"
#include "editor/document/rename.hpp"
#include "editor/forms/examples.hpp"

namespace mien::editor::outline {
namespace {

using compiler::catalog::NameKind;

std::string_view variety_of(const Section& section, const compiler::yaml::Node& thing) {
  const compiler::Field* field = section.editor.variety_key;
  if (field == nullptr) return {};
  const compiler::yaml::Entry* written = thing.find(field->key);
  return written != nullptr ? written->value->text : field->fallback;
}

void list_written(const Section& section, const ParsedFile& file, std::vector<Thing>& things) {
  const compiler::yaml::Entry* map = file.tree.root().find(section.field.key);
  if (file.is_scenario || map == nullptr) return;
  std::size_t position = 0;
  for (const compiler::yaml::Entry& entry : map->value->entries) {
    const std::string name(entry.key->text);
    things.push_back({.section = &section,
                      .name = name,
                      .address = {file.source->name(), {std::string(section.field.key), name}},
                      .variety = std::string(variety_of(section, *entry.value)),
                      .position = position++,
                      .hash = std::hash<std::string_view>{}(entry.value->span.text())});
  }
  if (section.names != NameKind::channel) return;
  for (const compiler::yaml::Node* item : map->value->items) {
    things.push_back({.section = &section,
                      .name = std::string(item->text),
                      .address = {file.source->name(), {std::string(section.field.key), position}},
                      .listed = true,
                      .position = position});
    ++position;
  }
}

/// Sets those that no file describes in the order in which the section gives them.
void list_built_in(const Section& section, const Snapshot& snapshot, std::vector<Thing>& things) {
  auto next = things.begin();
  for (const std::string& name : section.editor.built_in(snapshot.model)) {
    const auto found = std::find_if(things.begin(), things.end(), [&](const Thing& thing) {
      return folded(thing.name) == folded(name);
    });
    if (found != things.end()) {
      found->built_in = true;
      next = std::max(next, found + 1);
      continue;
    }
    next = things.insert(next, {.section = &section,
                                .name = name,
                                .address = snapshot.section(section.field.key) / name,
                                .built_in = true,
                                .written = false});
    ++next;
  }
}

void gather_words(const compiler::yaml::Node& top, std::string& words) {
  constexpr auto keys = std::to_array<std::string_view>(
      {"note", "text", "id", "kind", "name", "subject", "sentence", "persona", "when"});
  std::vector<std::pair<const compiler::yaml::Node*, bool>> waiting{{&top, false}};
  while (!waiting.empty()) {
    const auto [node, wanted] = waiting.back();
    waiting.pop_back();
    if (wanted) words.append("\n").append(node->text);
    for (const compiler::yaml::Node* item : node->items) waiting.emplace_back(item, wanted);
    for (const compiler::yaml::Entry& entry : node->entries) {
      const bool worded = std::find(keys.begin(), keys.end(), entry.key->text) != keys.end();
      waiting.emplace_back(entry.value, wanted || worded);
    }
  }
}

/// A goal is never chosen unless someone values what it serves.
void have_topic_valued(const edit::Value& goal, const Snapshot& snapshot, Change& change) {
  const auto& characters = snapshot.model.characters;
  if (characters.empty() || !forms::words_under(snapshot, NameKind::character, "values").empty())
    return;
  const Address character = address_of(*characters.front().name.node);
  const std::string& topic = goal.items.front().keys.front();
  change.steps.emplace_back(
      EditFile{character.file, edit::Set{character.path / "values" / topic, edit::scalar("like")}});
}

std::string identity_of(const Address& address) {
  std::string identity;
  for (const edit::Step& step : address.path) {
    const auto* key = std::get_if<std::string>(&step);
    identity.append(key != nullptr ? *key : std::to_string(std::get<std::size_t>(step)))
        .append("\n");
  }
  return identity;
}

}  // namespace

std::span<const Section> sections() {
  static const std::vector<Section> sorted = [] {
    std::vector<Section> rows;
    std::ranges::copy_if(compiler::catalog::sections(), std::back_inserter(rows),
                         [](const Section& row) { return row.kind == Section::Kind::things; });
    std::ranges::stable_sort(rows, {}, [](const Section& row) { return row.editor.place; });
    return rows;
  }();
  return sorted;
}

std::string title_of(const Section& section) {
  std::string title(section.field.key);
  title[0] = static_cast<char>(title[0] - 'a' + 'A');
  return title;
}

std::vector<Thing> things_of(const Snapshot& snapshot) {
  std::vector<Thing> all;
  for (const Section& section : sections()) {
    std::vector<Thing> things;
    for (const auto& file : snapshot.files) list_written(section, *file, things);
    if (section.editor.built_in != nullptr) list_built_in(section, snapshot, things);
    std::move(things.begin(), things.end(), std::back_inserter(all));
  }
  return all;
}

std::string folded(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const char32_t code = compiler::take_character(text);
    // So that "hot headed" finds `hot_headed`.
    const auto letter = static_cast<UChar32>(code == U'_' ? U' ' : code);
    compiler::append_utf8(result, static_cast<char32_t>(u_foldCase(letter, U_FOLD_CASE_DEFAULT)));
  }
  return result;
}

std::vector<std::string> words_of(std::span<const Thing> things, const Snapshot& snapshot) {
  std::vector<std::string> all;
  for (const Thing& thing : things) {
    std::string words = thing.name;
    const auto* map = snapshot.find({thing.address.file, {thing.address.path.front()}});
    if (thing.written && !thing.listed && map != nullptr)
      gather_words(*map->entries[thing.position].value, words);
    all.push_back(folded(words));
  }
  return all;
}

std::string name_fault(const Section& section, std::string_view name, const Snapshot& snapshot) {
  if (name.empty() || !section.names) return "It needs a name.";
  const std::string normal = compiler::to_nfc(name);
  if (const auto fault = compiler::parse_id(normal).fault) {
    return fault->correction.empty()
               ? "A name has only letters, digits and _, and starts with a letter."
               : fmt::format("A name has no spaces or dashes. Try {}.", fault->correction);
  }
  if (const auto other = snapshot.model.names.taken_by(*section.names, normal)) {
    return fmt::format("The {} {} has that name already.", noun(*other), normal);
  }
  if (section.in_conditions && compiler::catalog::is_reserved(normal)) {
    return fmt::format("“{}” has a meaning of its own in conditions.", normal);
  }
  return {};
}

Change addition(const Section& section, const std::string& name, std::string_view variety,
                const Snapshot& snapshot) {
  Address home = snapshot.section(section.field.key);
  for (const Thing& thing : things_of(snapshot)) {
    if (thing.section == &section && thing.variety == variety) home.file = thing.address.file;
  }
  const std::string normal = compiler::to_nfc(name);
  const edit::Value example = example_thing(section, normal, variety, snapshot);
  edit::Operation operation = edit::Set{home.path / normal, example};
  const compiler::yaml::Node* others = snapshot.find(home);
  if (others != nullptr && others->kind == compiler::yaml::Kind::list &&
      section.names == NameKind::channel) {
    operation = edit::Insert{home.path / others->items.size(), edit::scalar(normal)};
  }
  Change change{fmt::format("Add {} {}", section.noun, normal),
                {EditFile{home.file, std::move(operation)}}};
  const std::string script = script_of_new_goal(normal);
  if (section.names == NameKind::goal && !snapshot.model.names.find(NameKind::script, script)) {
    change.steps.emplace_back(EditFile{
        home.file, edit::Set{{"scripts", script}, edit::map({{"steps", forms::example_steps()}})}});
  }
  if (section.names == NameKind::goal) have_topic_valued(example, snapshot, change);
  return change;
}

Change duplication(const Thing& thing, const Snapshot& snapshot) {
  const bool usable = compiler::parse_id(thing.name).fault == std::nullopt;
  const std::string stem = (usable ? thing.name : std::string(thing.section->noun)) + "_copy";
  std::string name = stem;
  for (int number = 2; !name_fault(*thing.section, name, snapshot).empty(); ++number) {
    name = stem + std::to_string(number);
  }
  const auto& [file, path] = thing.address;
  Change change{"Duplicate " + thing.name, {EditFile{file, edit::Duplicate{path, name}}}};
  // No save knows the copy.
  for (const compiler::Field* field :
       {&compiler::catalog::renamed_from_field, &compiler::catalog::rescaled_from_field}) {
    const std::string key(field->key);
    if (snapshot.find(thing.address / key) != nullptr)
      change.steps.emplace_back(EditFile{file, edit::Erase{{path.front(), name, key}}});
  }
  return change;
}

bool can_move(const Thing& thing, const Thing& to) {
  return thing.section == to.section && thing.section->names && thing.written && to.written &&
         thing.address.file == to.address.file;
}

Change move(const Thing& thing, const Thing& to) {
  return {"Move " + thing.name,
          {EditFile{thing.address.file, edit::Move{thing.address.path, to.position}}}};
}

std::vector<std::string> places_that_refer(const Thing& thing, const Snapshot& snapshot) {
  std::vector<std::string> places;
  for (const auto& reference : references_in(snapshot, thing.address)) {
    const bool names_it = reference.kind == thing.section->names && reference.name == thing.name;
    if (!names_it || !reference.part.empty()) continue;
    const Location at = reference.node->span.location();
    places.push_back(fmt::format("{}, line {}", short_file_name(at.file, snapshot), at.line));
  }
  return places;
}

std::optional<Address> next_selection(std::span<const Thing> before, std::span<const Thing> after,
                                      const Address& selection, bool follow) {
  std::unordered_map<std::string, std::size_t> hashes;
  for (const Thing& thing : before) hashes[identity_of(thing.address)] = thing.hash;
  std::vector<const Thing*> added;
  std::vector<const Thing*> changed;
  const Thing* kept = nullptr;
  for (const Thing& thing : after) {
    const auto known = hashes.find(identity_of(thing.address));
    if (known == hashes.end()) {
      added.push_back(&thing);
    } else if (known->second != thing.hash) {
      changed.push_back(&thing);
    }
    if (thing.address == selection || (kept == nullptr && thing.address.path == selection.path)) {
      kept = &thing;
    }
  }
  const bool gone = kept == nullptr && !selection.path.empty();
  // A new goal brings its script.
  const bool is_goal = added.size() == 2 && added.back()->section->names == NameKind::goal &&
                       added.front()->name == script_of_new_goal(added.back()->name);
  if ((follow || gone) && (added.size() == 1 || is_goal)) return added.back()->address;
  if (follow && !gone && changed.size() == 1) return changed.front()->address;
  if (kept != nullptr && kept->address != selection) return kept->address;
  if (!gone) return std::nullopt;

  // The one that has taken its place, or else the last of its section.
  std::size_t place = 0;
  for (const Thing& thing : before) {
    if (thing.address == selection) break;
    if (thing.address.path.front() == selection.path.front()) ++place;
  }
  Address neighbor;
  for (const Thing& thing : after) {
    if (thing.address.path.front() != selection.path.front()) continue;
    neighbor = thing.address;
    if (place-- == 0) break;
  }
  return neighbor;
}

std::string scenario_name(std::string_view file) {
  file.remove_prefix(file.rfind('/') + 1);
  return std::string(file.substr(0, file.rfind(".scenario.")));
}

std::string short_file_name(std::string_view file, const Snapshot& snapshot) {
  const std::filesystem::path path(file);
  const std::filesystem::path inside = path.lexically_relative(snapshot.path);
  const bool below = !inside.empty() && inside != "." && *inside.begin() != "..";
  return (below ? inside : path.filename()).generic_string();
}

}  // namespace mien::editor::outline
