#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compiler/characters/keys.hpp"
#include "compiler/core/expression.hpp"
#include "compiler/core/names.hpp"
#include "compiler/core/section.hpp"
#include "compiler/core/texts.hpp"
#include "compiler/facts/facts.hpp"
#include "compiler/shape/slot.hpp"
#include "mien/catalog.hpp"

namespace mien::compiler::catalog {

/// An entry under a character's `values`, as it is written.
struct TopicValue {
  Name topic;
  Read<double> weight;
  Expression when;
};

/// One that a character holds, which is written in `owner`'s values at `place`.
struct HeldValue {
  std::uint32_t topic = 0;
  std::uint32_t owner = 0;
  std::uint32_t place = 0;
};

/// An entry under a character's `starts`, as it is written.
struct WrittenStart {
  Expression key;
  Read<double> value;
};

/// The same, resolved.
struct AxisStart {
  std::uint32_t axis = 0;
  /// Of a relationship: a target's position from 1.
  std::uint32_t target = 0;
  double value = 0;
};

/// What a character amounts to, in numbers. Names that resolve to nothing are left out.
struct ResolvedCharacter {
  /// Inherited ones first, and each once.
  std::vector<std::uint32_t> traits;
  /// It or an ancestor has the key `axes`.
  bool limits_axes = false;
  /// Ascending. Empty for all axes, when nothing limits them and none is taken out.
  std::vector<std::uint32_t> axes;
  /// In the order listed, inherited ones first, and each once.
  std::vector<std::uint32_t> verbs;
  std::vector<std::uint32_t> rules;
  std::vector<std::uint32_t> scripts;
  std::vector<std::uint32_t> machines;
  std::vector<std::uint32_t> goals;
  std::vector<std::uint32_t> thoughts;
  std::vector<std::uint32_t> axes_taken_out;
  /// What its own `without` takes out of `character_lists`.
  std::vector<std::pair<NameKind, std::uint32_t>> taken_out;
  std::vector<std::uint32_t> topics_taken_out;
  /// By ascending topic, once it has inherited.
  std::vector<HeldValue> values;
  /// Each fact once.
  std::vector<FactStart> facts;
  /// Each value once. Some may be of axes that it lacks.
  std::vector<AxisStart> starts;
  /// The characters whose `subject` and `persona` this one has.
  std::optional<std::uint32_t> subject_of;
  std::optional<std::uint32_t> persona_of;
  std::optional<std::uint32_t> profile;
  std::optional<Gender> gender;
  struct Spoken {
    /// In Languages::listed.
    std::uint8_t position = 0;
    bool fell_back = false;
  };
  std::optional<Spoken> language;
};

struct Character {
  Name name;
  const yaml::Node* node = nullptr;
  std::vector<Name> is;
  std::vector<Name> without;
  std::vector<Name> traits;
  std::vector<Name> verbs;
  std::vector<Name> rules;
  std::vector<Name> scripts;
  std::vector<Name> machines;
  std::vector<Name> goals;
  std::vector<Name> thoughts;
  std::vector<TopicValue> values;
  /// Nothing when the key is left out, which differs from an empty list.
  std::optional<std::vector<Name>> axes;
  std::vector<WrittenFact> facts;
  std::vector<WrittenStart> starts;
  Text subject;
  Text persona;
  Name profile;
  Read<Gender> gender;
  Read<std::string> language;
  Read<std::string_view> note;
  /// Set by check_characters(), with all that is inherited.
  ResolvedCharacter resolved;
  /// Those that `is` makes inherit from it directly.
  std::vector<std::uint32_t> heirs;
};

/// A key under which a character lists things, which heirs inherit and `without` takes out.
struct CharacterList {
  NameKind kind;
  const Field* key;
  std::vector<Name> Character::*written;
  std::vector<std::uint32_t> ResolvedCharacter::*resolved;
};

inline constexpr auto character_lists = std::to_array<CharacterList>({
    {NameKind::trait, &character_keys::traits, &Character::traits, &ResolvedCharacter::traits},
    {NameKind::verb, &character_keys::verbs, &Character::verbs, &ResolvedCharacter::verbs},
    {NameKind::rule, &character_keys::rules, &Character::rules, &ResolvedCharacter::rules},
    {NameKind::script, &character_keys::scripts, &Character::scripts, &ResolvedCharacter::scripts},
    {NameKind::machine, &character_keys::machines, &Character::machines,
     &ResolvedCharacter::machines},
    {NameKind::goal, &character_keys::goals, &Character::goals, &ResolvedCharacter::goals},
    {NameKind::thought, &character_keys::thoughts, &Character::thoughts,
     &ResolvedCharacter::thoughts},
});

void read_characters(const Slot& section, Model& model);
void check_characters(Model& model, Report& report);
void emit_characters(const Model& model, Tables& tables);
void dump_characters(Dump& dump);

/// After the facts themselves.
void emit_fact_starts(const Model& model, Tables& tables);

[[nodiscard]] std::vector<WrittenStart> read_starts(const Slot& slot);
/// Leaves out what is at fault.
[[nodiscard]] std::vector<AxisStart> check_starts(std::span<WrittenStart> written, Model& model,
                                                  Report& report);
/// Once it has inherited: reports its own `starts` for axes that it lacks.
void check_started_axes(const Character& character, const Model& model, Report& report);
void emit_axis_starts(const Model& model, Tables& tables);

[[nodiscard]] std::vector<TopicValue> read_values(const Slot& slot, const Model& model);
/// Adds the topics that no goal serves, and warns of one that looks like a slip for one that is.
void declare_valued_topics(Model& model, Report& report);
/// The character's own, without those that are at fault.
[[nodiscard]] std::vector<HeldValue> check_values(std::uint32_t character, Model& model,
                                                  Report& report);

/// Adds to each character's own keys what it inherits. An `is` that would close a loop is
/// reported and has no effect.
void inherit(Model& model, Report& report);

}  // namespace mien::compiler::catalog
