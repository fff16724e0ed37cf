# `at` walks first, at a meter a second, and again on resuming. With no position it takes no time.
catalog:
  targets: {field: {}, nowhere: {}}
  actions: {dig: {}, stare: {}}
  scripts:
    work: {steps: [{do: dig, at: field}]}
    dream: {steps: [{do: dig, at: nowhere}]}
    gawp: {priority: 1, steps: [{do: stare}]}
  characters: {c: {scripts: [work, dream, gawp]}}
cast: {a: c, b: c}
steps:
  - move: {field: [6, 0, 8]}
  - invoke: [a.work, b.dream]
  - expect: {a: {action: go_to, args: {to: field, point: [6, 0, 8]}}, b: {action: dig}}
  - advance: 2s500ms
  - expect: a.distance(field) in 7.99..8.01
  - invoke: a.gawp
  - advance: 1m
  - expect: a.distance(field) in 7.49..7.51
  - finish: {a: done}
  - advance: 7s499ms
  - expect: {a: {action: go_to}}
  - advance: 1ms
  - expect: {a: {action: dig}}
  - invoke: a.gawp
  - move: {a: [6, 0, 0]}
  - finish: {a: done}
  - expect: {a: {action: go_to}}
  - move: {a: [6, 0, 7]}
  - advance: 1s
  - expect: {a: {action: dig}}
