#pragma once

#include <string>
#include <string_view>

namespace mien::test {

/// A little of each kind of behavior, and a face.
inline constexpr std::string_view hamlet_catalog = R"(
targets: {field: {}}
facts:
  raining: {type: bool, scope: world}
  fuel: {type: number}
events:
  attacked: {params: {source: target, force: number}}
  jump: {}
  spin: {}
actions:
  plough: {takes: 1h}
  sit: {takes: 10s}
  shelter: {}
  fight: {params: {foe: target}, takes: 2m}
axes:
  cheer: {kind: mood, range: [0, 1], baseline: 0.5, rate: 0.01}
emotes:
  pain: {priority: 80, attack: 100ms, sustain: 400ms, decay: 500ms, face: {browDown: 1, smile: 0}}
profiles:
  human:
    face:
      smile: {from: cheer, curve: [[0, 0], [1, 1]]}
      browDown: {from: cheer, curve: [[0, 0], [1, 0]]}
    blink: {from: cheer, curve: [[0, 2], [1, 2]]}
objects:
  bench: {tags: [comfort], enter: [{do: sit}], run: [{wait: 10m}]}
rules:
  dizzy: {event: spin, steps: [{send: spin}]}
  gloom: {when: cheer < 0.1, steps: [{invoke: rest}]}
scripts:
  farm: {priority: 10, when: clock in 01:00..04:00, loop: true, steps: [{do: plough, at: field}]}
  rest: {priority: 20, resume: never, steps: [{use: comfort}]}
  hide: {priority: 50, when: raining, while: raining, steps: [{do: shelter}]}
  defend: {priority: 90, event: attacked, steps: [{do: {fight: {foe: source}}}]}
  tidy: {steps: [{wait: 30m}]}
machines:
  movement:
    start: walking
    states:
      walking: {exits: [{event: jump, to: [flying]}]}
      flying: {accept: fuel > 0, exits: [{when: fuel <= 0, to: [walking]}]}
goals:
  neat: {serves: {order: 1.5}, takes: 30m, script: tidy}
characters:
  joe: {profile: human, rules: [dizzy, gloom], scripts: [farm, rest, hide, defend]}
  ann: {scripts: [rest, defend], machines: [movement], values: {order: seek}, goals: [neat]}
)";

inline std::string hamlet_with(std::string_view from, std::string_view to) {
  std::string yaml(hamlet_catalog);
  return yaml.replace(yaml.find(from), from.size(), to);
}

}  // namespace mien::test
