#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/yaml/tree.hpp"
#include "playtest/stage/records.hpp"

namespace mien::playtest {

/// A part of an `expect` map. YAML's scalars have no type, so what is shown decides which reading
/// of one is compared.
struct Expected {
  compiler::yaml::Kind kind = compiler::yaml::Kind::null;
  /// In a map: its key, as `show` spells it.
  std::string key;
  Location location;
  std::string text;
  std::optional<double> number;
  std::optional<bool> boolean;
  /// Of a list or a map.
  std::vector<Expected> parts;
};

[[nodiscard]] Expected read_expected(const compiler::yaml::Node& node);

/// True if anything would match it, since it holds only empty maps.
[[nodiscard]] bool checks_nothing(const Expected& expected);

/// Equal to six significant digits, or within 1e-6.
[[nodiscard]] bool numbers_match(double expected, double actual);

/// Every difference: maps are compared by the keys given, and lists whole. `path` names `actual`.
[[nodiscard]] std::vector<FailedRecord> differences(const Expected& expected, const Json& actual,
                                                    const std::string& path);

}  // namespace mien::playtest
