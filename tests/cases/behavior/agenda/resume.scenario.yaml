# `continue` begins the step again and keeps a wait's remainder; `restart` and `never` do not.
catalog:
  actions: {act: {}}
  cues: {began: {}, over: {}}
  scripts:
    go_on: {steps: &steps [{cue: began}, {wait: 10m}], finally: &over [{cue: over}]}
    again: {resume: restart, steps: *steps, finally: *over}
    quit: {resume: never, steps: *steps, finally: *over}
    urgent: {priority: 1, steps: [{wait: 1h}]}
  characters: {c: {scripts: [go_on, again, quit, urgent]}}
cast: {a: c, b: c, d: c}
steps:
  - invoke: [a.go_on, b.again, d.quit]
  - advance: 4m
  - invoke: [a.urgent, b.urgent, d.urgent]
  - expect: {a: {cues: [began]}, b: {cues: [began]}, d: {cues: [began, over]}}
  - advance: 1h5m59s
  - expect: {a: {script: go_on, cues: [began]}, b: {script: again, cues: [began, began]}, d: {script: null}}
  - advance: 1s
  - expect: {a: {script: null, cues: [began, over]}, b: {script: again}}
  - advance: 4m
  - expect: {b: {script: null, cues: [began, began, over]}}
