# Only a strictly higher priority interrupts. Among equals that wait, the paused one goes first.
catalog:
  facts: {x: {type: bool}, y: {type: bool}}
  actions: {act: {}}
  scripts:
    early: {when: x, steps: [{do: act}]}
    late: {when: y, steps: [{do: act}]}
    urgent: {priority: 0.5, steps: [{do: act}]}
  characters: {c: {scripts: [late, early, urgent]}}
cast: {a: c, b: c}
steps:
  - set: {a.y: true, b.y: true, b.x: true}
  - set: {a.x: true}
  - expect: {a: {script: late}, b: {script: early}}
  - invoke: a.urgent
  - expect: {a: {script: urgent, why: {scripts: {early: waiting, late: paused, urgent: current}}}}
  - finish: {a: done}
  - expect: {a: {script: late}}
  - finish: {a: done}
  - expect: {a: {script: early}}
