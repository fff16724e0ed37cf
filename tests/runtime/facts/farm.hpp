#pragma once

#include <string_view>

namespace mien::test {

/// A fact of every type and scope.
inline constexpr std::string_view farm = R"(
axes:
  trust:
    kind: relationship
    range: [0, 10]
    bands: [{id: guarded, range: [0, 3], mention: never}, {id: warm, range: [3, 10], mention: never}]
targets: {wolf: {}}
facts:
  raining: {type: bool, scope: world}
  mayor: {type: target, scope: world}
  season: {choice: [spring, fall], scope: world, default: fall}
  asleep: {type: bool}
  fuel: {type: number, range: [0, 5], default: 2}
  coins: {type: integer}
  rival: {type: target}
  home: {type: point}
  motto: {type: text}
  tool: {choice: [hoe, rake]}
characters:
  farmer: {facts: {rival: wolf, motto: Early to bed, home: [1, 2, 3], asleep: true, tool: hoe}}
)";

}  // namespace mien::test
