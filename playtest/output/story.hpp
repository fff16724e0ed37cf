#pragma once

#include <string>

#include "playtest/stage/records.hpp"

// What characters do, as plain sentences. Each is empty for what goes without saying.

namespace mien::playtest {

[[nodiscard]] std::string sentence_for(const ActionRecord& action);
[[nodiscard]] std::string sentence_for(const ScriptRecord& script);
[[nodiscard]] std::string sentence_for(const TransitionRecord& transition);
[[nodiscard]] std::string sentence_for(const CueRecord& cue);

}  // namespace mien::playtest
