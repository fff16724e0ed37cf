#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "runtime/behavior/step_table.hpp"
#include "runtime/catalog/behavior_content.hpp"
#include "runtime/catalog/blob_offsets.hpp"
#include "runtime/catalog/frames.hpp"
#include "runtime/conditions/verify.hpp"

namespace mien::detail {

/// Where each of a Program's tables lies. A world keeps this, since following the blob's own
/// offsets would take longer than many a call does.
using ProgramPlaces = std::array<BlobVector<std::byte>, 29>;

[[nodiscard]] ProgramPlaces find_program(const Catalog& catalog);

/// The tables of a verified blob that has behavior. Every character runs from this one copy.
struct Program {
  Program(const Catalog& catalog, const ProgramPlaces& places);
  explicit Program(const Catalog& catalog) : Program(catalog, find_program(catalog)) {}

  Texts texts;
  const blob::Instruction* code;
  const blob::Param* params;
  std::span<const blob::Expression> expressions;
  const blob::Operand* operands;
  std::span<const blob::Step> steps;
  std::span<const blob::Routine> routines;
  std::span<const blob::Signature> events;
  std::span<const blob::Signature> actions;
  std::span<const blob::Signature> cues;
  std::span<const blob::Rule> rules;
  std::span<const blob::Script> scripts;
  std::span<const blob::Machine> machines;
  const blob::MachineState* states;
  const blob::Exit* exits;
  std::span<const blob::ObjectKind> objects;
  std::span<const blob::Goal> goals;
  const blob::Serving* servings;
  const blob::Role* roles;
  const blob::Weight* weights;
  std::span<const blob::Member> members;
  std::span<const blob::Repertoire> repertoires;
  std::span<const blob::Slice> rates;
  const blob::RateChoice* rate_choices;
  const std::uint32_t* lists;
  std::span<const std::uint32_t> once_goals;
  std::span<const blob::Pacing> pacings;
  std::span<const blob::Search> searches;
  std::span<const blob::RolePreference> role_preferences;

  [[nodiscard]] ConditionCode code_of(std::uint32_t expression) const {
    return part(code, expressions[expression].code());
  }
  /// None for `nothing`.
  [[nodiscard]] std::span<const blob::Param> params_of_event(std::uint32_t event) const {
    return event != nothing ? part(params, events[event].params()) : std::span<const blob::Param>();
  }
  [[nodiscard]] std::span<const blob::Param> variables_of(std::uint32_t routine) const {
    return part(params, routines[routine].variables());
  }
  [[nodiscard]] std::span<const blob::Param> params_of(std::uint32_t routine) const {
    return variables_of(routine).first(routines[routine].params());
  }
  [[nodiscard]] bool lists_number(const blob::Slice& list, std::uint32_t number) const {
    const auto numbers = part(lists, list);
    return std::find(numbers.begin(), numbers.end(), number) != numbers.end();
  }
};

/// The place of what has this name, or `nothing`.
template <class T>
[[nodiscard]] std::uint32_t find_named(const Texts& texts, std::span<const T> things,
                                       std::string_view name) {
  for (std::uint32_t index = 0; index < things.size(); ++index) {
    if (texts[things[index].name()] == name) return index;
  }
  return nothing;
}

/// The place of a rule, a script or a goal among a character's, or `nothing`.
[[nodiscard]] std::uint32_t find_member(std::span<const blob::Member> members,
                                        std::uint32_t number);

}  // namespace mien::detail
