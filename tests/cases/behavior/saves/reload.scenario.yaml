# A script resumes at its step if its steps and its callees' are unchanged, and otherwise starts over.
catalog:
  actions: {one: {}, two: {}}
  cues: {entered: {}}
  objects: {stool: {tags: [seat], run: [{do: one}]}}
  machines: {m: {states: {x: {exits: [{when: clock > 00:01, to: y}]}, y: {on_enter: [{cue: entered}]}}}}
  scripts:
    same: {steps: [{do: one}, {wait: 10m}]}
    edited: {steps: [{do: one}, {do: two}]}
    caller: {steps: [{do: one}, {call: edited}]}
    dropped: {steps: [{do: one}]}
    sit: {steps: [{use: seat}]}
  characters: {c: {scripts: [same, edited, caller, dropped, sit], machines: [m]}}
cast: {a: c, b: c, d: c, e: c, f: c}
steps:
  - place: {s: {object: stool, at: [300, 0, 0]}}
  - invoke: [a.same, b.edited, d.caller, e.dropped, f.sit]
  - finish: {a: done, b: done, d: done}
  - finish: {d: done}
  - advance: 4m
  - reload:
      actions: {new: {}, two: {}, one: {}}
      cues: {entered: {}}
      objects: {stool: {tags: [seat], run: [{do: one}]}}
      machines: {m: {start: x, states: {y: {on_enter: [{cue: entered}]}, x: {exits: [{when: clock > 00:01, to: y}]}}}}
      scripts:
        sit: {steps: [{use: seat}]}
        caller: {steps: [{do: one}, {call: edited}]}
        edited: {steps: [{do: new}, {do: two}]}
        same: {priority: 3, steps: [{do: one}, {wait: 10m}]}
      characters: {c: {scripts: [same, edited, caller, sit], machines: [m]}}
  - expect:
      a: {script: same, action: null, states: {m: y}, cues: [entered]}
      b: {action: new}
      d: {script: caller, action: one}
      e: {script: null, action: null}
      f: {action: go_to, object: s}
  - advance: 1m
  - expect: {f: {action: one}}
  - advance: 5m
  - expect: {a: {script: null}}
