# Within an instant: rules, machines, goals, agendas. Ties go by catalog order, events first in
# first out, and a run of instant steps is not looked into.
catalog:
  facts: {go: {type: bool}, blip: {type: bool}}
  events: {one: {}, two: {}}
  cues: {r1: {}, r2: {}, machine: {}, script: {}, one: {}, two: {}, blip: {}}
  rules:
    r1: {when: go, steps: [{cue: r1}, {set: {blip: true}}, {set: {blip: false}}]}
    r2: {when: go, steps: [{cue: r2}]}
    blip: {when: blip, steps: [{cue: blip}]}
    hear_one: {event: one, steps: [{cue: one}]}
    hear_two: {event: two, steps: [{cue: two}]}
  machines: {m: {states: {before: {exits: [{when: go, to: after}]}, after: {on_enter: [{cue: machine}]}}}}
  scripts: {s: {when: go, steps: [{cue: script}, {send: two}, {send: one}]}}
  characters: {c: {scripts: [s], machines: [m], rules: [hear_one, hear_two, blip, r2, r1]}}
cast: {a: c}
steps:
  - set: {a.go: true}
  - expect: {a: {cues: [r1, r2, machine, script, two, one]}}
