#pragma once

#include <string>

#include "playtest/stage/records.hpp"

namespace mien::playtest {

/// Records a script's change, a transition, a cue or a notice, and passes over other events.
void record_behavior(const Event& event, const std::string& who, const RecordSink& sink);

}  // namespace mien::playtest
