#pragma once

#include <array>
#include <string_view>

#include "mien/verbs.hpp"

namespace mien::test {

inline constexpr std::string_view tavern = R"(
languages: [en, de]
phrasing:
  en: {instructions: "Answer as {subject}:", actions: "Or:", feel: feel something}
axes:
  cheer: {kind: mood, range: [-10, 10], model_delta: 2}
  trust: {kind: relationship, range: [-20, 20], model_delta: 0.5}
  sleepiness:
    kind: need
    range: [0, 100]
    rate: 10
    bands: [{id: awake, range: [0, 40], mention: never}, {id: spent, range: [40, 90], mention: never}]
traits:
  touchy: {axes: {cheer: {sensitivity: 1.5}}}
verbs:
  race:
    text: {en: "race {target}", de: um die Wette laufen}
    params: {rival: target, stake: {choice: [pride, coin]}}
    when: sleepiness <= awake
    note: too tired
  serve:
    params:
      mugs: {type: integer, range: [1, 3]}
      price: {type: number, range: [-1, 1]}
      warm: bool
      table: point
      toast: text
  confide: {text: confide, when: trust(target) > 5}
  juggle: {text: juggle}
characters:
  mara: {subject: Mara, traits: [touchy], verbs: [race, serve, confide, feel], persona: "You are {subject}."}
  cat: {axes: [sleepiness], verbs: [feel]}
)";

inline constexpr std::array<std::string_view, 2> guests{"player", "tom"};
inline constexpr Turn with_guests{.targets = guests};

}  // namespace mien::test
