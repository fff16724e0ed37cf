#pragma once

#include <string>
#include <string_view>

#include "playtest/stage/show.hpp"

namespace mien::playtest {

/// Hands a model's reply to the runtime, and records what is said and done, or the refusal.
void take_reply(Stage& stage, const std::string& who, std::string_view text, const View& view);

}  // namespace mien::playtest
