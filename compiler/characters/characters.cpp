#include "compiler/characters/characters.hpp"

#include <utility>

#include "compiler/characters/keys.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"

namespace mien::compiler::catalog {
namespace {

Character read_character(const SlotEntry& entry, const Model& model) {
  const Record record = entry.value.record();
  Character character{
      .name = entry.key.id(),
      .node = record.node(),
      .is = read_names(record[character_keys::is]),
      .without = read_names(record[character_keys::without]),
      .values = read_values(record[character_keys::values], model),
      .facts = read_written_facts(record[character_keys::facts]),
      .starts = read_starts(record[character_keys::starts]),
      .subject = read_text(record[character_keys::subject], TextRole::name, model),
      .persona = read_text(record[character_keys::persona], TextRole::phrase, model),
      .profile = record[character_keys::profile].id(),
      .gender = read_choice<Gender>(record[character_keys::gender]),
      .language = record[character_keys::language].language(),
      .note = record[note_field].text()};
  for (const CharacterList& list : character_lists)
    character.*list.written = read_names(record[*list.key]);
  const Slot axes = record[character_keys::axes];
  std::vector<Name> names = read_names(axes);
  if (axes.node() != nullptr && axes.node()->kind == yaml::Kind::list) {
    character.axes = std::move(names);
  }
  return character;
}

std::optional<ResolvedCharacter::Spoken> resolve_language(const Read<std::string>& tag,
                                                          const Model& model, Report& report) {
  if (!tag.given()) return std::nullopt;
  const auto position = nearest_listed(model.languages, tag.value);
  if (!position) {
    report_unlisted(model.languages, tag, model.unread, report);
    return std::nullopt;
  }
  return ResolvedCharacter::Spoken{static_cast<std::uint8_t>(*position),
                                   model.languages.listed[*position].tag.value != tag.value};
}

/// `without` takes out all that has the name.
void take_out(const Name& name, ResolvedCharacter& own, Model& model, Report& report) {
  const auto topic = model.behavior.topics.find(name.value);
  if (topic) {
    own.topics_taken_out.push_back(*topic);
    model.ties.mention(WordKind::topic, name);
  }
  bool is_known = topic.has_value();
  if (const auto axis = model.names.refer(NameKind::axis, name)) {
    own.axes_taken_out.push_back(*axis);
    is_known = true;
  }
  for (const CharacterList& list : character_lists) {
    if (const auto number = model.names.refer(list.kind, name)) {
      own.taken_out.emplace_back(list.kind, *number);
      is_known = true;
    }
  }
  if (is_known) return;
  std::vector kinds{NameKind::trait, NameKind::axis, NameKind::verb};
  for (const CharacterList& list : std::span(character_lists).subspan(2)) {
    if (list.kind == NameKind::thought ? !model.names.all(list.kind).empty() : model.has_behavior())
      kinds.push_back(list.kind);
  }
  model.names.report_undeclared(kinds, name, model.unread, report);
}

/// What the character's own keys say.
ResolvedCharacter resolve_own_keys(std::uint32_t number, Model& model, Report& report) {
  const Character& character = model.characters[number];
  const auto numbers = [&](NameKind kind, const std::vector<Name>& names) {
    return model.names.resolve_all(kind, names, model.unread, report);
  };
  ResolvedCharacter own;
  for (const CharacterList& list : character_lists)
    own.*list.resolved = numbers(list.kind, character.*list.written);
  own.values = check_values(number, model, report);
  own.facts = resolve_written_facts(character.facts, model, report);
  own.starts = check_starts(model.characters[number].starts, model, report);
  own.language = resolve_language(character.language, model, report);
  if (character.axes) {
    own.limits_axes = true;
    own.axes = numbers(NameKind::axis, *character.axes);
  }
  for (const Name& name : character.without) take_out(name, own, model, report);
  if (!character.subject.translations.empty()) own.subject_of = number;
  if (!character.persona.translations.empty()) own.persona_of = number;
  if (character.profile.node != nullptr) {
    own.profile = model.names.resolve(NameKind::profile, character.profile, model.unread, report);
  }
  if (character.gender.given()) own.gender = character.gender.value;
  return own;
}

/// An heir shares the pieces of the character that `owner_of` names.
void emit_inherited_texts(const Model& model, Text Character::*text,
                          std::optional<std::uint32_t> ResolvedCharacter::*owner_of,
                          std::vector<blob::Message>& messages, Tables& tables) {
  for (const Character& character : model.characters) {
    tables.add_messages(character.*text, model.languages, messages);
  }
  const std::size_t languages = model.languages.listed.size();
  for (std::size_t number = 0; number < model.characters.size(); ++number) {
    const std::size_t owner = (model.characters[number].resolved.*owner_of).value_or(number);
    for (std::size_t language = 0; language < languages; ++language) {
      messages[number * languages + language] = messages[owner * languages + language];
    }
  }
}

/// After the declared targets, and the characters' subjects.
void emit_character_targets(const Model& model, Tables& tables) {
  const std::size_t languages = model.languages.listed.size();
  for (const std::string_view name : model.character_targets.all()) {
    const std::uint32_t number = model.names.find(NameKind::character, name).value_or(0);
    const blob::Character& character = tables.characters[number];
    tables.targets.emplace_back(character.name(), character.gender(),
                                model.characters[number].resolved.gender.has_value());
    const auto subjects =
        std::span(tables.character_subjects).subspan(number * languages, languages);
    tables.target_names.insert(tables.target_names.end(), subjects.begin(), subjects.end());
    tables.features |= blob::Feature::society;
  }
}

}  // namespace

void read_characters(const Slot& section, Model& model) {
  for (const SlotEntry& entry : section.entries()) {
    model.names.add(NameKind::character, read_character(entry, model), model.characters,
                    section.report());
  }
}

void check_characters(Model& model, Report& report) {
  declare_valued_topics(model, report);
  for (std::uint32_t number = 0; number < model.characters.size(); ++number) {
    Character& character = model.characters[number];
    character.resolved = resolve_own_keys(number, model, report);
    check_languages(character.subject, "subject of", character.name.value, model.languages, report);
    check_languages(character.persona, "persona of", character.name.value, model.languages, report);
  }
  inherit(model, report);
  for (const Character& character : model.characters) check_started_axes(character, model, report);
}

void emit_characters(const Model& model, Tables& tables) {
  for (const Character& character : model.characters) {
    const ResolvedCharacter& resolved = character.resolved;
    const blob::Slice name = tables.add_text(character.name.value);
    const blob::Slice traits = tables.add_list(resolved.traits);
    const blob::Slice axes = tables.add_list(resolved.axes);
    const bool all_axes = !resolved.limits_axes && resolved.axes_taken_out.empty();
    const ResolvedCharacter::Spoken language =
        resolved.language.value_or(ResolvedCharacter::Spoken{});
    tables.characters.emplace_back(
        name, traits, axes, all_axes,
        static_cast<blob::Gender>(resolved.gender.value_or(Gender::other)), language.position,
        language.fell_back);
  }
  emit_inherited_texts(model, &Character::subject, &ResolvedCharacter::subject_of,
                       tables.character_subjects, tables);
  emit_inherited_texts(model, &Character::persona, &ResolvedCharacter::persona_of, tables.personas,
                       tables);
  emit_character_targets(model, tables);
}

void emit_fact_starts(const Model& model, Tables& tables) {
  for (const Character& character : model.characters) {
    const std::size_t first = tables.fact_starts.size();
    for (const FactStart& start : character.resolved.facts) {
      tables.fact_starts.emplace_back(emit_fact_value(start.value, tables), start.fact);
    }
    tables.character_facts.push_back(slice_since(tables.fact_starts, first));
  }
}

}  // namespace mien::compiler::catalog
