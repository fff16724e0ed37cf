#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "compiler/behavior/behavior.hpp"
#include "compiler/catalog/settings.hpp"
#include "compiler/characters/characters.hpp"
#include "compiler/core/languages.hpp"
#include "compiler/core/names.hpp"
#include "compiler/core/ties.hpp"
#include "compiler/core/unread.hpp"
#include "compiler/facts/facts.hpp"
#include "compiler/history/former_names.hpp"
#include "compiler/history/rescalings.hpp"
#include "compiler/presence/channels.hpp"
#include "compiler/presence/emotes.hpp"
#include "compiler/presence/profiles.hpp"
#include "compiler/prompt/phrasing.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/state/targets.hpp"
#include "compiler/state/traits.hpp"
#include "compiler/verbs/verbs.hpp"

namespace mien::compiler::catalog {

/// A catalog as typed values, each with the node that it came from. The trees must outlive it.
/// Axes, traits, targets and characters stand at their numbers in `names`, and in the blob. So
/// do verbs in `names`.
struct Model {
  Languages languages;
  ClockSettings clock;
  PromptSettings prompt;
  std::vector<Axis> axes;
  std::vector<Trait> traits;
  std::vector<Target> targets;
  std::vector<Character> characters;
  std::vector<Fact> facts;
  std::vector<Verb> verbs;
  Behavior behavior;
  std::vector<Emote> emotes;
  std::vector<Profile> profiles;
  /// The built-in ones come first.
  std::vector<Channel> channels;
  Weights weights;
  Phrasings phrasings;
  /// One for each listed language.
  std::vector<Frame> frames;
  std::vector<Renamed> renamed;
  std::vector<Rescaling> rescalings;

  Names names;
  Ties ties;
  UnreadText unread;
};

/// Merges and checks the files with these top-level nodes. Whatever their faults, the model can be
/// emitted.
[[nodiscard]] Model build_model(std::span<const yaml::Node* const> roots, Report& report);

/// A sealed blob, with safe values in place of faulty ones and without what did not resolve.
[[nodiscard]] std::vector<std::byte> emit_blob(const Model& model);

}  // namespace mien::compiler::catalog
