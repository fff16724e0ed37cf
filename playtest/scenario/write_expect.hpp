#pragma once

#include <string>

#include "playtest/stage/stage.hpp"

namespace mien::playtest {

/// Steps that expect what a character does now, and its values, bands and prompt toward a target.
/// With `all_languages` they also expect each other language's prompt that differs.
[[nodiscard]] std::string write_expect(const Stage& stage, const std::string& who,
                                       const std::string& toward, bool all_languages);

}  // namespace mien::playtest
