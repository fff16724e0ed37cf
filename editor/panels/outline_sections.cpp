#include "editor/panels/outline_sections.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <functional>
#include <unordered_map>
#include <utility>

#include "compiler/shape/scalars.hpp"
#include "compiler/text/characters.hpp"
#include "compiler/text/unicode.hpp"
#include "editor/document/rename.hpp"

namespace mien::editor::outline {
namespace {

using compiler::catalog::NameKind;

constexpr auto axis_varieties = std::to_array<Variety>({
    {"mood", "Is stirred by what happens, and then settles, like temper or fear."},
    {"need", "Builds up over time until it is met, like hunger or sleepiness."},
    {"relationship", "Is felt toward someone, like trust or a grudge."},
});

constexpr auto fact_varieties = std::to_array<Variety>({
    {"character", "Each character has its own, like being asleep."},
    {"world", "Is the same for everyone, like rain."},
});

std::string as_words(std::string_view name) {
  std::string words(name);
  std::replace(words.begin(), words.end(), '_', ' ');
  return words;
}

edit::Value new_axis(std::string_view name, std::string_view kind) {
  const bool relationship = kind == "relationship";
  const std::string feeling = as_words(name) + (relationship ? " toward {target}" : "");
  const auto range = [](double min, double max) {
    return edit::list({edit::number(min), edit::number(max)});
  };
  const auto band = [&](const char* id, double min, double max, const char* key, std::string text) {
    return edit::map({{"id", edit::scalar(id)},
                      {"range", range(min, max)},
                      {key, edit::scalar(std::move(text))}});
  };
  std::vector<std::pair<std::string, edit::Value>> fields{{"kind", edit::scalar(std::string(kind))},
                                                          {"range", range(0, 100)}};
  if (!relationship) fields.emplace_back("rate", edit::scalar(kind == "need" ? "5/h" : "20/h"));
  fields.emplace_back("bands", edit::list({band("low", 0, 40, "mention", "never"),
                                           band("medium", 40, 75, "text", "feels some " + feeling),
                                           band("high", 75, 100, "text", "feels great " + feeling)},
                                          false));
  return edit::map(std::move(fields));
}

edit::Value new_trait(std::string_view /*name*/, std::string_view /*variety*/) {
  return edit::map({}, true);
}

edit::Value new_character(std::string_view name, std::string_view /*variety*/) {
  const char32_t first = compiler::take_character(name);
  std::string subject;
  compiler::append_utf8(subject, static_cast<char32_t>(u_totitle(static_cast<UChar32>(first))));
  return edit::map({{"subject", edit::scalar(subject + as_words(name))}});
}

edit::Value new_target(std::string_view name, std::string_view /*variety*/) {
  return edit::map({{"name", edit::scalar(as_words(name))}});
}

edit::Value new_verb(std::string_view name, std::string_view /*variety*/) {
  return edit::map({{"text", edit::scalar(as_words(name))}});
}

edit::Value new_fact(std::string_view /*name*/, std::string_view scope) {
  std::vector<std::pair<std::string, edit::Value>> fields{{"type", edit::scalar("bool")}};
  if (scope == "world") fields.emplace_back("scope", edit::scalar("world"));
  return edit::map(std::move(fields), true);
}

std::vector<std::string> built_in_targets(const compiler::catalog::Model& model) {
  return {std::string(model.targets.front().id.value)};
}

std::vector<std::string> phrased_languages(const compiler::catalog::Model& model) {
  std::vector<std::string> tags;
  tags.reserve(model.languages.listed.size());
  for (const auto& language : model.languages.listed) tags.push_back(language.tag.value);
  return tags;
}

constexpr auto section_table = std::to_array<Section>({
    {"axes", "Axes", "axis", "A mood, a need or a relationship.", NameKind::axis, "hunger",
     new_axis, axis_varieties},
    {"traits", "Traits", "trait", "Makes characters feel differently.", NameKind::trait,
     "hot_headed", new_trait},
    {"characters", "Characters", "character", "Someone for the game to spawn.", NameKind::character,
     "mara", new_character},
    {"verbs", "Verbs", "verb", "What a language model may do.", NameKind::verb, "race", new_verb},
    {"facts", "Facts", "fact", "What the game knows, for gates to read.", NameKind::fact, "raining",
     new_fact, fact_varieties},
    {"targets",
     "Targets",
     "target",
     "Whom a relationship is toward.",
     NameKind::target,
     "mayor",
     new_target,
     {},
     built_in_targets},
    {"phrasing",
     "Phrasing",
     "phrasing",
     "Each language's sentence around the texts.",
     {},
     {},
     nullptr,
     {},
     phrased_languages},
});

std::string_view variety_of(const Section& section, const compiler::yaml::Node& thing) {
  const bool is_fact = section.names == NameKind::fact;
  const compiler::yaml::Entry* written = thing.find(is_fact ? "scope" : "kind");
  if (written != nullptr) return written->value->text;
  return is_fact ? fact_varieties.front().name : "";
}

void list_written(const Section& section, const ParsedFile& file, std::vector<Thing>& things) {
  const compiler::yaml::Entry* map = file.tree.root().find(section.key);
  if (file.is_scenario || map == nullptr) return;
  std::size_t position = 0;
  for (const compiler::yaml::Entry& entry : map->value->entries) {
    const std::string name(entry.key->text);
    things.push_back({.section = &section,
                      .name = name,
                      .address = {file.source->name(), {std::string(section.key), name}},
                      .variety = std::string(variety_of(section, *entry.value)),
                      .position = position++,
                      .hash = std::hash<std::string_view>{}(entry.value->span.text())});
  }
}

/// Sets those that no file describes in the order in which the section gives them.
void list_built_in(const Section& section, const Snapshot& snapshot, std::vector<Thing>& things) {
  auto next = things.begin();
  for (const std::string& name : section.built_in(snapshot.model)) {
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
                                .address = snapshot.section(section.key) / name,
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

std::string identity_of(const Address& address) {
  std::string identity;
  for (const edit::Step& step : address.path) {
    if (const auto* key = std::get_if<std::string>(&step)) identity.append(*key).append("\n");
  }
  return identity;
}

}  // namespace

std::span<const Section> sections() {
  return section_table;
}

std::vector<Thing> things_of(const Snapshot& snapshot) {
  std::vector<Thing> all;
  for (const Section& section : sections()) {
    std::vector<Thing> things;
    for (const auto& file : snapshot.files) list_written(section, *file, things);
    if (section.built_in != nullptr) list_built_in(section, snapshot, things);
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
    if (thing.written && map != nullptr) gather_words(*map->entries[thing.position].value, words);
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
  const bool in_conditions = section.names == NameKind::axis || section.names == NameKind::target ||
                             section.names == NameKind::fact;
  if (in_conditions && compiler::catalog::is_reserved(normal)) {
    return fmt::format("“{}” has a meaning of its own in conditions.", normal);
  }
  return {};
}

Change addition(const Section& section, const std::string& name, std::string_view variety,
                const Snapshot& snapshot) {
  Address home = snapshot.section(section.key);
  for (const Thing& thing : things_of(snapshot)) {
    if (thing.section == &section && thing.variety == variety) home.file = thing.address.file;
  }
  const std::string normal = compiler::to_nfc(name);
  return {fmt::format("Add {} {}", section.noun, normal),
          {EditFile{home.file, edit::Set{home.path / normal, section.starter(normal, variety)}}}};
}

Change duplication(const Thing& thing, const Snapshot& snapshot) {
  const bool usable = compiler::parse_id(thing.name).fault == std::nullopt;
  const std::string stem = (usable ? thing.name : std::string(thing.section->noun)) + "_copy";
  std::string name = stem;
  for (int number = 2; !name_fault(*thing.section, name, snapshot).empty(); ++number) {
    name = stem + std::to_string(number);
  }
  return {"Duplicate " + thing.name,
          {EditFile{thing.address.file, edit::Duplicate{thing.address.path, name}}}};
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
    if (!names_it || !reference.band.empty()) continue;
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
  if ((follow || gone) && added.size() == 1) return added.front()->address;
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

std::string short_file_name(std::string_view file, const Snapshot& snapshot) {
  const std::filesystem::path path(file);
  const std::filesystem::path inside = path.lexically_relative(snapshot.path);
  const bool below = !inside.empty() && inside != "." && *inside.begin() != "..";
  return (below ? inside : path.filename()).generic_string();
}

}  // namespace mien::editor::outline
