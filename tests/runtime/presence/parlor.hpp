#pragma once

#include <string_view>

namespace mien::test {

/// Has every construct of presence.
inline constexpr std::string_view parlor = R"(
axes:
  happiness: {kind: mood, range: [-1, 1], baseline: 0.5, rate: 0.1/s}
  nerves: {kind: mood, range: [0, 1], baseline: 0}
  fright: {kind: mood, range: [0, 1], baseline: 0, rate: 0.05/s}
events: {greeted: {}}
actions:
  wave: {intents: {upper_body: {clip: wave, priority: 20}, face: {clip: beam, priority: 5}}}
scripts:
  greet: {event: greeted, steps: [{do: wave}]}
objects:
  painting: {look: {priority: 20, within: 5}}
channels: [tail]
emotes:
  grin: {priority: 10, attack: 200ms, sustain: 3s, decay: 300ms, face: {smile: 1}}
  pout: {priority: 10, attack: 150ms, sustain: 1s, decay: 100ms, face: {smile: 0, jaw: 0.5}}
  pain: {priority: 80, attack: 100ms, sustain: 400ms, decay: 500ms, face: {brow_down: 1, smile: 0}}
profiles:
  human:
    face:
      smile: {from: happiness, curve: [[0, 0], [1, 1]]}
      brow_down: {from: happiness, curve: [[-1, 0.6], [0, 0]]}
    blink: {from: nerves, curve: [[0, 4], [1, 0.8]]}
    glance: {from: nerves, curve: [[0, 8], [1, 1.5]]}
    settle: 1s
    turn: {engage: 45, release: 15, priority: 50}
  jumpy:
    face: {smile: {from: happiness, curve: [[0, 0], [1, 1]]}}
    blink: {from: fright, curve: [[0, 4], [0.5, 1], [1, 0.3]]}
    glance: {from: fright, curve: [[0, 8], [1, 0.5]]}
characters:
  host: {profile: human, scripts: [greet]}
  guest: {profile: jumpy}
  extra: {}
)";

}  // namespace mien::test
