#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "mien/catalog.hpp"
#include "mien/compiler.hpp"

namespace mien::test {

/// Every construct of behavior, without a fault. Its names share no part with a key or each other.
inline constexpr std::string_view farm = R"(clock: {scale: 60}
targets: {meadow: {}}
axes:
  vigor:
    kind: need
    range: [0, 100]
    rates: [{when: asleep or gait == flying, rate: -12}]
    bands:
      - {id: weary, range: [0, 50], mention: never}
      - {id: brisk, range: [50, 100], mention: never}
  trust: {kind: relationship, range: [0, 10]}
facts:
  asleep: bool
  foe: target
  home: point
  motto: text
  tool: {choice: [hoe, rake]}
events:
  attacked: {params: {source: target, force: number}}
  rang:
actions:
  plough: {takes: 1h}
  chant: {params: {line: text, with: {choice: [hoe, rake]}, spot: point}, takes: 2s real}
cues: {groan: {params: {volume: number}}}
verbs:
  duel: {params: {stake: integer}, when: gait != flying and distance(target) < 3, script: fence}
rules:
  fright:
    event: attacked
    when: force > 0.2
    steps:
      - {modify: {vigor: force * 10, trust(source): -2}, reason: hit}
      - {set: {foe: source, home: source, tool: hoe, motto: none, asleep: True}}
      - {look: {at: source, for: 3s real}}
      - {cue: {groan: {volume: force}}}
  windfall: {when: true, once: true, steps: [{adopt: bank}]}
  flagging: {event: crossing, when: axis == vigor and band == weary, steps: [{unlook: target}]}
  ticking: {every: 5m, steps: [{send: rang, to: foe}, {disable: toil}, {enable: toil}]}
scripts:
  toil:
    priority: 10
    role: job
    when: clock in 06:00..12:00
    loop: true
    steps: [{do: plough, at: meadow, timeout: 2h}, {call: dress}, {use: comfort}]
    finally: [{invoke: {fence: {stake: 1}}}]
  bank: {role: job, resume: never, patience: 30s, while: not asleep, steps: [{wait: 1m real}]}
  dress:
    steps:
      - await: attacked
      - repeat: [{wait: force * 1m}]
        times: 3
        until: vigor / 2 > 9
        sample: 5s
      - {if: asleep, then: [{until: not asleep}], timeout: 1m}
      - pick: [[{do: {chant: {line: motto, with: tool, spot: home}}}], [{fail: shy}]]
      - atomic: [{do: {chant: {line: tool, with: rake, spot: [1, 2, 3]}}, at: home}]
  fence: {params: {stake: number}, steps: [{modify: {trust(target): stake}}]}
  soar: {when: true}
  trade: {role: job}
  haul: {steps: [{do: {go_to: {to: jailer}}}, {look: source}]}
  stroll: {}
machines:
  gait:
    start: walking
    exits: [{event: attacked, to: [flying]}]
    states:
      flying: {accept: force > 1, from: [walking], scripts: [soar], rules: [ticking]}
      walking: {seeks: [comfort], on_exit: [{set: {asleep: false}}]}
objects:
  bench: {tags: [comfort], priority: vigor, timeout: 20s, run: [{adopt: trade}, {look: target}]}
goals:
  clothed: {serves: {decency: 1}, again: 2h, script: dress}
  awoken: {until: not asleep, script: stroll}
  posted: {serves: {duty: 1}, by: 08:00, after: [clothed], requires: [awoken], script: stroll}
  arrest:
    event: attacked
    serves: {duty: force}
    roles: {escort: {script: haul}, jailer: {script: haul, who: person}}
characters:
  person: {rules: [fright, flagging], values: {decency: like, duty: 0.5, ale: seek}}
  guard:
    is: person
    without: [flagging, ale]
    values: {duty: {relation: Abhor, when: asleep}}
    goals: [posted, arrest]
    verbs: [duel]
  farmer: {rules: [windfall], scripts: [toil], machines: [gait]}
)";

/// The text with every `from` replaced.
inline std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  if (text.find(from) == std::string_view::npos) throw std::logic_error(std::string(from));
  std::string result(text);
  for (auto at = result.find(from); at != std::string::npos;
       at = result.find(from, at + to.size())) {
    result.replace(at, from.size(), to);
  }
  return result;
}

/// A catalog compiled with `keep_going`, whose blob the runtime has accepted.
struct Built {
  explicit Built(std::string_view yaml)
      : compilation(compile_text(yaml, {.keep_going = true})),
        catalog(Catalog::open(compilation.blob)) {
    if (!catalog) throw std::runtime_error(message(catalog.status()));
  }
  Built(const Built&) = delete;
  Built& operator=(const Built&) = delete;

  /// Each followed by a space.
  [[nodiscard]] std::string codes() const {
    std::string all;
    for (const Diagnostic& diagnostic : compilation.diagnostics) all += diagnostic.code + ' ';
    return all;
  }

  Compilation compilation;
  Result<Catalog> catalog;
};

}  // namespace mien::test
