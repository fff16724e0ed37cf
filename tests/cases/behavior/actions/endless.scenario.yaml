# A loop of actions that take no time does not hang a scenario.
catalog:
  facts: {keen: {type: bool, default: true}}
  actions: {blink: {takes: 0s}}
  axes: {age: {kind: need, range: [0, 10], rate: 1}}
  scripts: {twitch: {when: keen, loop: true, steps: [{do: blink}]}}
  characters: {c: {scripts: [twitch]}}
cast: {a: c}
steps:
  - advance: 1h
  - expect: {a: {values: {age: 1}}}
