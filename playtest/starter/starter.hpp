#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace mien::playtest {

enum class Starter : std::uint8_t {
  /// A few axes, a character and a scenario, with comments that explain them.
  example,
  empty,
};

inline constexpr std::string_view starter_scenario_name = "first-day.scenario.yaml";

/// Writes a new catalog into a folder, which it makes if need be, with the JSON Schemas that its
/// files name. Throws std::invalid_argument, before it writes, if a file would be replaced, and
/// std::filesystem::filesystem_error.
void write_starter(const std::filesystem::path& folder, Starter starter);

[[nodiscard]] std::string catalog_schema();
[[nodiscard]] std::string scenario_schema();

}  // namespace mien::playtest
