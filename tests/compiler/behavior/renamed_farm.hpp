#pragma once

#include <fmt/format.h>
#include <mien_generated.h>

#include <array>
#include <string>
#include <string_view>

#include "tests/compiler/behavior/farm.hpp"

namespace mien::test {

struct FarmRename {
  blob::Named kind;
  std::string_view name;
  /// Its declaration after the rename, and the same with `@` where `renamed_from` goes.
  std::string_view plain;
  std::string_view declared;
  std::string_view owner = {};
};

inline constexpr auto farm_renames = std::to_array<FarmRename>({
    {blob::Named::axis, "vigor", "vigor_2:\n", "vigor_2:\n    @\n"},
    {blob::Named::fact, "asleep", "asleep_2: bool", "asleep_2: {type: bool, @}"},
    {blob::Named::fact, "tool", "tool_2: {choice", "tool_2: {@, choice"},
    {blob::Named::choice, "rake", "rake_2]}", "{id: rake_2, @}]}", "tool_2"},
    {blob::Named::target, "meadow", "meadow_2: {}", "meadow_2: {@}"},
    {blob::Named::character, "farmer", "farmer_2: {", "farmer_2: {@, "},
    {blob::Named::machine, "gait", "gait_2:\n", "gait_2:\n    @\n"},
    {blob::Named::state, "flying", "flying_2: {", "flying_2: {@, ", "gait_2"},
    {blob::Named::script, "dress", "dress_2:\n", "dress_2:\n    @\n"},
    {blob::Named::script, "toil", "toil_2:\n", "toil_2:\n    @\n"},
    {blob::Named::rule, "windfall", "windfall_2: {", "windfall_2: {@, "},
    {blob::Named::goal, "posted", "posted_2: {", "posted_2: {@, "},
    {blob::Named::event, "attacked", "attacked_2: {", "attacked_2: {@, "},
    {blob::Named::object, "bench", "bench_2: {", "bench_2: {@, "},
});

/// The farm with `_2` after each of those names, and the former name declared.
inline std::string farm_renamed() {
  std::string text(farm);
  for (const FarmRename& one : farm_renames)
    text = replaced(text, one.name, fmt::format("{}_2", one.name));
  for (const FarmRename& one : farm_renames) {
    text = replaced(text, one.plain,
                    replaced(one.declared, "@", fmt::format("renamed_from: [{}]", one.name)));
  }
  // That is a literal text, and not the fact.
  return replaced(text, "line: tool_2", "line: tool");
}

}  // namespace mien::test
