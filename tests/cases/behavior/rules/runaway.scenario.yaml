# Content that never rests is stopped, and stays off until an input changes.
catalog:
  facts: {go: {type: bool}, rounds: {type: integer}, echoes: {type: integer}, spins: {type: integer}, flip: {type: bool}}
  events: {echo: {}}
  actions: {idle: {}}
  rules: {echo: {event: echo, steps: [{modify: {echoes: 1}}, {send: echo}]}}
  scripts:
    spin: {priority: 5, when: go, loop: true, steps: [{modify: {rounds: 1}}]}
    forever: {priority: 5, steps: [{repeat: [{modify: {spins: 1}}]}]}
    idle: {steps: [{do: idle}]}
  machines: {m: {states: {tick: {exits: [{when: flip, to: tock}]}, tock: {exits: [{when: flip, to: tick}]}}}}
  characters: {c: {rules: [echo], scripts: [spin, forever, idle], machines: [m]}}
cast: {a: c, b: c, d: c, e: c}
steps:
  - invoke: [a.idle, d.forever]
  - set: {a.go: true, e.flip: true}
  - send: b.echo
  - advance: 1h
  - expect: a.rounds in 250..258 and b.echoes in 250..258 and d.spins in 250..258
  - expect: {a: {script: idle, why: {scripts: {spin: runaway}}}, d: {script: null}}
  - set: {a.go: false}
  - set: {a.go: true}
  - send: b.echo
  - expect: a.rounds > 500 and b.echoes > 500
  - invoke: e.idle
  - expect: {e: {script: idle}}
