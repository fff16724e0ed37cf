#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mien/explain.hpp"
#include "playtest/stage/stage.hpp"
#include "playtest/stage/why_not.hpp"

namespace mien::editor {

/// What explain() tells of one character, in the order in which a designer reads it.
struct Why {
  /// Those that compete come first, and then the higher priority.
  std::vector<Reason> agenda;
  /// Each machine's state, followed by the candidates that were refused.
  std::vector<Reason> states;
  /// The open ones come first, and then the higher score.
  std::vector<Reason> goals;
  std::vector<playtest::OwnedUnmet> unmet;

  /// The false terms of what holds it back, if a condition does.
  [[nodiscard]] std::string_view terms_of(const Reason& reason) const;
};

[[nodiscard]] Why why_of(const playtest::Stage& stage, const std::string& who);

/// A script that is on the agenda, or a goal that is open.
[[nodiscard]] bool competes(const Reason& reason);
/// A few words, such as "refused by its accept".
[[nodiscard]] std::string_view standing_words(const Reason& reason);
/// "mara runs farm, and does plough."
[[nodiscard]] std::string activity_sentence(const playtest::Stage& stage, const std::string& who);

}  // namespace mien::editor
