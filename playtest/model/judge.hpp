#pragma once

#include <optional>
#include <string_view>

#include "playtest/model/request.hpp"

// A model decides whether a speech shows something. It sees the speech alone, so it cannot know
// whether the speaker was told its state.

namespace mien::playtest {

/// `claim` follows the words "the speaker", as "is tired" does.
[[nodiscard]] ChatRequest judge_request(std::string_view claim, std::string_view speech,
                                        Constraint constraint);

/// Nothing unless the reply, after any reasoning, is a yes or a no.
[[nodiscard]] std::optional<bool> read_verdict(std::string_view reply);

}  // namespace mien::playtest
