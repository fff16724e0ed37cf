#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "playtest/stage/stage.hpp"

namespace mien::playtest {

/// The keys under which axes are shown.
inline constexpr const char* shown_values = "values";
inline constexpr const char* shown_bands = "bands";
/// The key of how many copies there are of each thought, about each target.
inline constexpr const char* shown_thoughts = "thoughts";
/// The key of the character's facts and the world's.
inline constexpr const char* shown_facts = "facts";
/// The key of the verbs on offer.
inline constexpr const char* shown_verbs = "verbs";
/// The key of the last line that the character has said.
inline constexpr const char* shown_line = "line";
/// The key of how each script, refused state and goal stands.
inline constexpr const char* shown_why = "why";
/// Within that: the key of the terms that are false or unknown, by id.
inline constexpr const char* shown_because = "because";
/// The keys of the emote that plays, and of what the character looks at.
inline constexpr const char* shown_face = "face";
inline constexpr const char* shown_emote = "emote";
inline constexpr const char* shown_gaze = "gaze";

/// How to look at a character.
struct View {
  /// Empty for the character's own.
  std::string language;
  std::string toward = "player";
  /// Further targets whose relationships are listed even if they were never written.
  std::vector<std::string> also_toward;
  /// Whom the character perceives.
  std::vector<std::string> targets{"player"};
};

/// All that there is to tell of a character, as an object. It changes nothing.
Result<Json> show(const Stage& stage, const std::string& who, const View& view);

/// How `show` spells an axis: `sleepiness`, or `trust(player)`.
[[nodiscard]] std::string axis_key(std::string_view axis, std::string_view target);

struct ShownAxis {
  std::string key;
  std::string value;
  /// Empty for no band.
  std::string band;
};

/// The values and bands in what show() gave, spelled for a person.
[[nodiscard]] std::vector<ShownAxis> shown_axes(const Json& shown);

}  // namespace mien::playtest
