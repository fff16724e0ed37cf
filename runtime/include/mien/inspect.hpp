#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "mien/behavior.hpp"
#include "mien/catalog.hpp"
#include "mien/character.hpp"
#include "mien/events.hpp"
#include "mien/explain.hpp"
#include "mien/facts.hpp"
#include "mien/presence.hpp"
#include "mien/state.hpp"
#include "mien/status.hpp"
#include "mien/turn.hpp"
#include "mien/value.hpp"
#include "mien/verbs.hpp"
#include "mien/world.hpp"

// What a catalog declares, and why a condition does not hold, for an engine's inspector. None of
// these calls changes anything. Names point into the blob.

namespace mien {

/// Something that a condition holds back.
struct Unmet {
  /// A state stands for the exits that lead to it from the current one, and for its `accept`.
  enum class Kind : std::uint8_t { script, rule, state, goal, verb, line };

  Kind kind = Kind::script;
  /// A line's is like `greet.sore`.
  std::string_view name;
  /// A state's.
  std::string_view machine;
  /// The terms that are false or unknown, such as `meals >= 1 (meals is 0)`. It lies in the
  /// caller's buffer, and is empty if it did not fit. It is for people, and its form may change.
  std::string_view terms;
};

struct [[nodiscard]] UnmetList {
  /// `buffer_too_small` if the terms of a listed one did not fit.
  Status status = Status::ok;
  /// How many there are, and the bytes that the terms of all take.
  std::size_t count = 0;
  std::size_t size = 0;
};

/// Lists as many as fit, by kind and then in the catalog's order. `toward` is `target` in the
/// conditions of verbs and lines; the default is "player".
UnmetList why_not(const World& world, Character who, std::span<Unmet> unmet, std::span<char> buffer,
                  std::string_view toward = {});

/// The lists of a catalog, beside its axes. A place among facts, events, actions or scripts is the
/// index of a FactId, an EventId, an ActionId or a ScriptId. New values are added at the end.
enum class Declared : std::uint8_t {
  fact,
  event,
  action,
  cue,
  script,
  object,
  character,
  trait,
  thought,
  target,
  remark,
  machine,
  rule,
  goal,
};

enum class DataType : std::uint8_t { boolean, number, integer, target, point, text, choice };

/// The type of a fact or a parameter.
struct TypeInfo {
  DataType kind = DataType::boolean;
  /// It is a number or an integer with a range. Otherwise `min` and `max` are 0.
  bool bounded = false;
  double min = 0;
  double max = 0;
  /// Of a choice: a run of places for choice_name().
  std::uint32_t first_choice = 0;
  std::uint32_t choice_count = 0;
};

struct DeclaredInfo {
  std::string_view name;
  /// Only events, actions, cues and scripts have parameters.
  std::uint32_t param_count = 0;
};

struct ParamInfo {
  std::string_view name;
  TypeInfo type;
};

struct FactInfo {
  enum class Scope : std::uint8_t { character, world, relationship };

  std::string_view name;
  TypeInfo type;
  Scope scope = Scope::character;
  Value default_value;
};

[[nodiscard]] std::uint32_t declared_count(const Catalog& catalog, Declared kind);

/// A place that names nothing gives an empty name.
[[nodiscard]] DeclaredInfo declared_info(const Catalog& catalog, Declared kind,
                                         std::uint32_t index);
[[nodiscard]] ParamInfo param_info(const Catalog& catalog, Declared kind, std::uint32_t index,
                                   std::uint32_t param);
[[nodiscard]] FactInfo fact_info(const Catalog& catalog, FactId fact);
[[nodiscard]] std::string_view choice_name(const Catalog& catalog, std::uint32_t choice);

/// The enumerator as text, or "invalid". Static and zero-terminated. Status, Standing, ChatRole and
/// SaveState have theirs in their own headers.
[[nodiscard]] const char* name(Answer value);
[[nodiscard]] const char* name(AxisKind value);
[[nodiscard]] const char* name(DataType value);
[[nodiscard]] const char* name(Declared value);
[[nodiscard]] const char* name(Direction value);
[[nodiscard]] const char* name(EventType value);
[[nodiscard]] const char* name(FactInfo::Scope value);
[[nodiscard]] const char* name(GazeTier value);
[[nodiscard]] const char* name(Gender value);
[[nodiscard]] const char* name(Notice::Kind value);
[[nodiscard]] const char* name(Offer value);
[[nodiscard]] const char* name(Outcome value);
[[nodiscard]] const char* name(Provider value);
[[nodiscard]] const char* name(Reason::Kind value);
[[nodiscard]] const char* name(ScriptChange::Kind value);
[[nodiscard]] const char* name(StatePlacement value);
[[nodiscard]] const char* name(Unmet::Kind value);
[[nodiscard]] const char* name(Value::Kind value);

}  // namespace mien
