#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/characters/values.hpp"
#include "compiler/core/names.hpp"
#include "compiler/core/texts.hpp"
#include "compiler/facts/facts.hpp"
#include "compiler/shape/slot.hpp"
#include "mien/catalog.hpp"

namespace mien::compiler::catalog {

struct Model;
struct Tables;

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
  std::vector<std::uint32_t> axes_taken_out;
  std::vector<std::uint32_t> traits_taken_out;
  std::vector<std::uint32_t> verbs_taken_out;
  std::vector<std::uint32_t> rules_taken_out;
  std::vector<std::uint32_t> scripts_taken_out;
  std::vector<std::uint32_t> machines_taken_out;
  std::vector<std::uint32_t> goals_taken_out;
  std::vector<std::uint32_t> topics_taken_out;
  /// By ascending topic, once it has inherited.
  std::vector<HeldValue> values;
  /// Each fact once.
  std::vector<FactStart> facts;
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
  std::vector<TopicValue> values;
  /// Nothing when the key is left out, which differs from an empty list.
  std::optional<std::vector<Name>> axes;
  std::vector<WrittenFact> facts;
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

void read_characters(const Slot& section, Model& model);
void check_characters(Model& model, Report& report);
void emit_characters(const Model& model, Tables& tables);

}  // namespace mien::compiler::catalog
