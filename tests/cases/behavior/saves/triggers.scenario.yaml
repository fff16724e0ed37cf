# After a load, a `when` script that had ended stays so, a looping one runs, and periods go on.
catalog:
  facts: {x: {type: bool}, ticks: {type: integer}}
  actions: {act: {takes: 1m}}
  cues: {ran: {}, noticed: {}}
  rules: {tick: {every: 1h, steps: [{modify: {ticks: 1}}]}, notice: {when: x, steps: [{cue: noticed}]}}
  scripts:
    chore: {priority: 1, when: x, steps: [{cue: ran}]}
    work: {when: x, loop: true, steps: [{do: act}]}
  characters: {c: {scripts: [chore, work], rules: [tick, notice]}}
cast: {a: c, b: c}
steps:
  - set: {a.x: true}
  - save: {a: slot}
  - load: {a: slot, b: slot}
  - advance: 2h
  - expect: {a: {script: work, cues: [noticed, ran], facts: {ticks: 2}}, b: {script: work, cues: []}}
  - set: {b.x: false}
  - set: {b.x: true}
  - expect: {b: {cues: [noticed, ran]}}
