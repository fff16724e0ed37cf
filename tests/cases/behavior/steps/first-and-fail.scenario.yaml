# A failed step fails its script, unless `first` catches it.
catalog:
  actions: {act: {}}
  cues: {one: {}, two: {}, three: {}, after: {}, never: {}}
  scripts:
    s:
      steps:
        - first: [[{cue: one}, {fail: no luck}, {cue: never}], [{do: act}, {cue: two}], [{cue: three}]]
        - cue: after
        - first: [[{fail: nor here}]]
        - cue: never
  characters: {c: {scripts: [s]}}
cast: {a: c, b: c}
steps:
  - invoke: [a.s, b.s]
  - finish: {a: done, b: failed}
  - expect: {a: {script: null, cues: [one, two, after]}, b: {script: null, cues: [one, three, after]}}
