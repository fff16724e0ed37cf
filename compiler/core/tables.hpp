#pragma once

#include <mien_generated.h>
#include <words_generated.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "compiler/core/languages.hpp"
#include "compiler/core/message.hpp"
#include "compiler/core/texts.hpp"

namespace mien::compiler::catalog {

class Names;
struct BehaviorTables;
struct PresenceTables;

/// The contents of a blob, which each section adds to. schemas/mien.fbs describes the members.
struct Tables {
  /// Those that its steps and ops need. The tables that are filled add theirs.
  blob::Feature features = blob::Feature::state;
  std::vector<std::uint8_t> text;
  std::vector<blob::Slice> languages;
  std::vector<blob::LanguageAlias> language_aliases;
  double clock_scale = 1;

  std::vector<blob::Axis> axes;
  std::vector<blob::Band> bands;
  std::vector<blob::Effect> effects;
  std::vector<blob::Slice> traits;
  std::vector<blob::Target> targets;
  std::vector<blob::Character> characters;
  std::vector<std::uint32_t> lists;
  std::vector<blob::FormerName> former_names;
  std::vector<std::uint32_t> unsaved_axes;

  std::uint32_t max_bands = 0;
  std::uint32_t max_tokens = 0;
  double rest = 0;
  std::vector<blob::Phrasing> phrasings;
  std::vector<blob::JoinerChange> joiner_changes;
  std::vector<blob::Message> band_texts;
  std::vector<blob::Message> character_subjects;
  std::vector<blob::Message> target_names;
  std::vector<blob::Piece> pieces;
  std::vector<blob::Reading> readings;
  std::vector<blob::NameForm> name_forms;

  std::vector<blob::Verb> verbs;
  std::vector<blob::Slice> character_verbs;
  std::vector<std::uint32_t> verb_lists;
  std::vector<blob::Message> verb_texts;
  std::vector<blob::Message> personas;
  std::vector<blob::Instructions> instructions;
  std::vector<blob::Budget> budgets;
  std::vector<blob::Message> turn_texts;
  std::vector<blob::Message> verb_examples;

  std::vector<blob::Instruction> code;
  std::vector<blob::Slice> code_texts;
  std::vector<blob::Slice> choices;
  std::vector<blob::Param> params;

  std::vector<blob::Fact> facts;
  std::vector<blob::Slice> character_facts;
  std::vector<blob::FactStart> fact_starts;
  std::vector<std::uint32_t> relationship_facts;
  std::vector<blob::AxisStart> axis_starts;

  std::vector<blob::Renaming> renamings;
  std::vector<blob::Rescaling> rescalings;

  std::vector<std::uint32_t> varying_axes;
  /// FlatBuffers of their own; empty for a catalog that needs none.
  std::vector<std::uint64_t> behavior;
  std::vector<std::uint64_t> presence;
  std::vector<std::uint64_t> thoughts;
  std::vector<std::uint64_t> words;
  /// Their contents, while sections still add to them.
  std::shared_ptr<BehaviorTables> open_behavior;
  std::shared_ptr<PresenceTables> open_presence;

  std::unordered_map<std::string_view, blob::Slice> shared_texts;
  /// For each character: those that inherit from it directly.
  std::vector<std::span<const std::uint32_t>> heirs;
  std::unordered_map<std::uint32_t, std::uint32_t> families;

  blob::Slice add_text(std::string_view bytes);
  /// For a text that many may inherit, which is stored once. It must outlive the tables.
  blob::Slice add_shared_text(std::string_view bytes);
  blob::Slice add_list(std::span<const std::uint32_t> numbers);
  /// A character and all its heirs, as runtime/conditions/family.hpp reads them.
  std::uint32_t add_family(std::uint32_t character);
  blob::Slice add_pieces(const Message& message);
  /// Appends one message for each language to `messages`. Those that fall back share their pieces.
  void add_messages(const Text& written, const Languages& all,
                    std::vector<blob::Message>& messages);
};

/// The elements that a vector has gained since it had `first`.
template <class T>
[[nodiscard]] blob::Slice slice_since(const std::vector<T>& elements, std::size_t first) {
  return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(elements.size() - first)};
}

/// Their places, sorted bytewise by name.
[[nodiscard]] std::vector<std::uint32_t> numbers_by_name(std::span<const std::string_view> names);

/// Turns -0 into 0, so that equal catalogs are equal bytes.
[[nodiscard]] inline double canonical(double number) {
  return number == 0 ? 0 : number;
}

/// Some versions of FlatBuffers would leave an empty vector unaligned, and so give other bytes.
template <class T>
auto write_structs(const std::vector<T>& structs, flatbuffers::FlatBufferBuilder& builder) {
  builder.Align(alignof(T));
  return builder.CreateVectorOfStructs(structs);
}

template <class T>
auto write_unless_empty(const std::vector<T>& structs, flatbuffers::FlatBufferBuilder& builder) {
  return structs.empty() ? decltype(write_structs(structs, builder))()
                         : write_structs(structs, builder);
}

template <class T>
auto write_numbers_unless_empty(const std::vector<T>& numbers,
                                flatbuffers::FlatBufferBuilder& builder) {
  return numbers.empty() ? decltype(builder.CreateVector(numbers))()
                         : builder.CreateVector(numbers);
}

/// A finished buffer, padded to whole words, for a catalog to hold.
[[nodiscard]] std::vector<std::uint64_t> as_words(const flatbuffers::FlatBufferBuilder& builder);

/// The sealed file.
[[nodiscard]] std::vector<std::byte> serialize(const Tables& tables, const Names& names);

}  // namespace mien::compiler::catalog
