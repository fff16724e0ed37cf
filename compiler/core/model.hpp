#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "compiler/core/languages.hpp"
#include "compiler/core/names.hpp"
#include "compiler/core/ties.hpp"

namespace mien::blob {
enum class Named : std::uint8_t;
}

namespace mien::compiler::catalog {

// Aliases, languages and inheritance each multiply what is written. Together, these limits keep a
// blob below FlatBuffers' 2 GiB, and its compilation short.

/// The size of all files' content, with every alias written out.
inline constexpr std::size_t max_expanded_bytes = std::size_t{256} << 20;
/// Bands, thoughts, subjects, personas, targets, verbs and lines, times languages.
inline constexpr std::size_t max_messages = 16'000'000;
/// The names that characters' lists take over from one another.
inline constexpr std::size_t max_inherited_names = 16'000'000;
/// What an inherited fact counts as among those, since its value is larger than a name.
inline constexpr std::size_t names_per_fact = 4;
/// The instructions, steps and arguments of behavior, and what each character can come to run.
inline constexpr std::size_t max_behavior_parts = 16'000'000;

// Each concept's folder defines its own. Only the files that read one need to include it.
struct Axis;
struct Channel;
struct Character;
struct Emote;
struct Fact;
struct Goal;
struct Machine;
struct Object;
struct Param;
struct Phrasings;
struct Profile;
struct Remark;
struct Repertoire;
struct Rescaling;
struct ResolvedPhrasing;
struct Routine;
struct Rule;
struct Script;
struct Signature;
struct Target;
struct Thought;
struct Trait;
struct Verb;

struct ClockSettings {
  Read<double> scale;
};

struct PromptSettings {
  Read<std::int64_t> max_bands;
  Read<std::int64_t> max_tokens;
  Read<double> rest;
  Read<std::int64_t> max_thoughts;
};

struct Renamed {
  blob::Named kind{};
  Name name;
  /// A state's machine, a line's remark or a choice's fact. Empty for a parameter's choice.
  std::string_view owner;
  /// At least one, oldest first, and none that is at fault.
  std::vector<std::string_view> former;
};

/// The part of a model that says what characters do. Things stand at their numbers in its `names`.
struct Behavior {
  std::vector<Signature> events;
  std::vector<Signature> actions;
  std::vector<Signature> cues;
  std::vector<Rule> rules;
  std::vector<Script> scripts;
  std::vector<Machine> machines;
  std::vector<Object> objects;
  std::vector<Goal> goals;
  /// For conditions: each machine's states, or none if none could be read.
  std::vector<std::vector<std::string_view>> state_names;
  /// For conditions: the parameters of the event `crossing`.
  std::vector<std::shared_ptr<const Param>> crossing_params;

  WordList tags;
  WordList topics;
  /// A fault may have hidden an object's tags.
  bool may_lack_tags = false;

  std::vector<Routine> routines;
  /// One for each character.
  std::vector<Repertoire> repertoires;
  /// Toward max_behavior_parts.
  std::size_t parts = 0;

  /// Counts them, and reports at `cause` when they first pass the limit.
  [[nodiscard]] bool has_room_for(std::size_t more_parts, const yaml::Node& cause, Report& report);
};

/// A catalog as typed values, each with the node that it came from. The trees must outlive it.
/// A thing's position in its vector is its number in `names`.
struct Model {
  Model();
  Model(Model&& other) noexcept;
  Model& operator=(Model&& other) noexcept;
  ~Model();

  /// Whether it has more behavior than the event and the action that are built in.
  [[nodiscard]] bool has_behavior() const;

  /// The number that a character has as a target, which it gets when it is first named as one.
  std::uint32_t target_for_character(std::string_view name) {
    return static_cast<std::uint32_t>(names.all(NameKind::target).size()) +
           character_targets.add(name);
  }

  Languages languages;
  ClockSettings clock;
  PromptSettings prompt;
  std::vector<Axis> axes;
  std::vector<Trait> traits;
  std::vector<Thought> thoughts;
  std::vector<Target> targets;
  /// The characters that are named as targets. In a blob they follow `targets`.
  WordList character_targets;
  std::vector<Character> characters;
  std::vector<Fact> facts;
  std::vector<Verb> verbs;
  std::vector<Remark> remarks;
  Behavior behavior;
  std::vector<Emote> emotes;
  std::vector<Profile> profiles;
  /// The built-in ones come first.
  std::vector<Channel> channels;
  /// The face weights that profiles and emotes name.
  WordList weights;
  /// It has an emote, a profile, a channel of its own, an intent or an object's look.
  bool has_presence = false;
  std::unique_ptr<Phrasings> phrasings;
  /// One for each listed language.
  std::vector<ResolvedPhrasing> resolved_phrasings;
  std::vector<Renamed> renamed;
  std::vector<Rescaling> rescalings;

  Names names;
  Ties ties;
  UnreadText unread;
  /// The top level of the first file that is a map, to which a fix may add a key.
  const yaml::Node* first_root = nullptr;
};

/// Merges and checks the files with these top-level nodes. Whatever their faults, the model can be
/// emitted.
[[nodiscard]] Model build_model(std::span<const yaml::Node* const> roots, Report& report);

/// A sealed blob, with safe values in place of faulty ones and without what did not resolve.
[[nodiscard]] std::vector<std::byte> emit_blob(const Model& model);

}  // namespace mien::compiler::catalog
