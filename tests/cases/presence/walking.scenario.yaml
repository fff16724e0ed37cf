# A walker ignores what is behind it, and keeps its look target for `settle` after arriving.
catalog:
  targets: {well: {}}
  events: {thirsty: {}}
  scripts:
    fetch: {event: thirsty, steps: [{do: {go_to: {to: well}}}]}
  profiles:
    human: {view_cone: 90, settle: 1s}
  characters: {maid: {profile: human, scripts: [fetch]}}
cast: {m: maid}
steps:
  - move: {well: [10, 0, 0], player: [-2, 0, 0], goat: [4, 0, 1]}
  - look: {m: {at: player, priority: 60}}
  - look: {m: {at: goat, priority: 10}}
  - expect: {m: {gaze: player}}
  - send: m.thirsty
  - expect: {m: {gaze: goat}}
  - advance: 4s
  - expect: {m: {gaze: goat}}            # exactly to the side
  - advance: 1s
  - expect: {m: {gaze: well}}
  - look: {m: {at: player, override: true, for: 1s}}
  - expect: {m: {gaze: player}}
  - advance: 5s999ms                     # it arrived 999 ms ago
  - expect: {m: {action: null, gaze: well}}
  - look: {m: {at: wolf, priority: 99}}
  - expect: {m: {gaze: well}}
  - look: {m: {at: goat, override: true}}
  - expect: {m: {gaze: goat}}
  - unlook: {m: goat}
  - expect: {m: {gaze: well}}
  - advance: 1ms
  - expect: {m: {gaze: wolf}}
