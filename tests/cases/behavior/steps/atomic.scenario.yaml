# Nothing interrupts `atomic`. A rival that would have won takes over at its end, with no patience.
catalog:
  facts: {ok: {type: bool, default: true}}
  events: {alarm: {}, hum: {}}
  actions: {one: {takes: 1m}, two: {takes: 1m}, three: {}, run: {}}
  scripts:
    work: {priority: 1, while: ok, steps: [{atomic: [{do: one}, {do: two}]}, {do: three}]}
    flee: {priority: 2, event: alarm, steps: [{do: run}]}
    listen: {event: hum, steps: [{do: run}]}
  characters: {c: {scripts: [work, flee, listen]}}
cast: {a: c, b: c, d: c}
steps:
  - invoke: [a.work, b.work, d.work]
  - send: [a.alarm, a.hum]
  - set: {b.ok: false}
  - disable: d.work
  - advance: 1m30s
  - expect: {a: {action: two}, b: {action: two}, d: {action: two}}
  - advance: 30s
  - expect: {a: {action: run}, b: {script: null}, d: {script: null}}
  - finish: {a: done}
  - expect: {a: {action: three}}
  - finish: {a: done}
  - expect: {a: {script: null}}
