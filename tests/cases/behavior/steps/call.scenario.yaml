# `call` runs another script's steps, with arguments, and nothing else of it.
catalog:
  actions: {put_on: {params: {layers: integer}}}
  cues: {back: {}, cleanup: {}}
  scripts:
    dress: {priority: 99, params: {n: integer}, steps: [{do: {put_on: {layers: n}}}], finally: [{cue: cleanup}]}
    morning: {steps: [{call: {dress: {n: 1}}}, {call: {dress: {n: 2}}}, {cue: back}]}
    urgent: {priority: 1, steps: [{wait: 1m}]}
  characters: {c: {scripts: [morning, urgent]}}
cast: {a: c}
steps:
  - invoke: a.morning
  - expect: {a: {script: morning, args: {layers: 1}}}
  - finish: {a: done}
  - invoke: a.urgent
  - expect: {a: {script: urgent}}
  - advance: 1m
  - expect: {a: {args: {layers: 2}}}
  - finish: {a: done}
  - expect: {a: {script: null, cues: [back]}}
