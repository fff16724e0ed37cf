#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mien::test {

using Lines = std::vector<std::string>;

/// A small catalog with one of everything.
inline constexpr std::string_view inn = R"(
languages: [en, de, pt, pt-BR, ja]
axes:
  hunger:
    kind: need
    range: [0, 100]
    baseline: 10
    rate: 10
    bands:
      - {id: fed, range: [0, 40], mention: never}
      - {id: peckish, range: [40, 70], text: {en: could eat, de: hat Appetit, pt: quer comer, ja: 小腹が空いた}}
      - {id: starving, range: [70, 100], text: is starving, pace: 0.5}
  cheer:
    kind: mood
    range: [-10, 10]
    rate: 2
    bands:
      - {id: low, range: [-10, -2], text: is glum}
      - {id: level, range: [-2, 2], text: is calm}
      - {id: high, range: [2, 10], text: is merry}
  trust:
    kind: relationship
    range: [0, 20]
    rate: 1
    bands:
      - {id: guarded, range: [0, 3], mention: never}
      - id: warm
        range: [3, 10]
        text: "likes {target}{target_gender, select, feminine { (her)} masculine { (him)} other {}}"
traits:
  shy: {axes: {cheer: {baseline_shift: -3, rate_scale: 0.5}, trust: {sensitivity: 2}}}
  grim: {axes: {cheer: {baseline_shift: -1, rate_scale: 3}, trust: {sensitivity: 1.5}}}
targets:
  player: {name: the guest, gender: masculine}
characters:
  mara: {subject: Mara, gender: feminine, traits: [shy]}
  cat: {axes: [hunger], language: de}
)";

}  // namespace mien::test
