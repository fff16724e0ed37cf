# `at` takes a parameter, a character, or a fact that holds a target or a point.
catalog:
  facts: {bed: {type: point}, friend: {type: target}}
  events: {call: {params: {source: target}}}
  actions: {act: {takes: 1s}}
  scripts: {tour: {event: call, steps: [{do: act, at: source}, {do: act, at: bed}, {do: act, at: friend}]}}
  characters: {c: {scripts: [tour]}}
cast: {a: c, b: c}
steps:
  - move: {b: [3, 0, 0]}
  - set: {a.bed: [3, 0, 4], a.friend: b}
  - send: {a.call: {source: b}}
  - advance: 4s
  - expect: {a: {action: go_to, args: {to: null, point: [3, 0, 4]}}}
  - advance: 5s
  - expect: {a: {action: go_to, args: {to: b}}}
  - advance: 4s
  - expect: a.distance(b) == 0
