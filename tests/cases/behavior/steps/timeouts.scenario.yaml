# Any step that takes time may have a timeout, which fails it.
catalog:
  facts: {never: {type: bool}, count: {type: integer}}
  events: {silence: {}}
  actions: {act: {}}
  objects: {stool: {tags: [seat], run: [{do: act}]}}
  scripts:
    stuck: {steps: [{do: act}]}
    s:
      steps:
        - first:
            - [{do: act, timeout: 1m}]
            - [{do: act, at: [999, 0, 0], timeout: 1m}]
            - [{wait: 1h, timeout: 1m}]
            - [{until: never, timeout: 1m}]
            - [{await: silence, timeout: 1m}]
            - [{call: stuck, timeout: 1m}]
            - [{repeat: [{wait: 7s}], timeout: 1m}]
            - [{first: [[{do: act}], [{set: {count: 99}}]], timeout: 1m}]
            - [{pick: [[{do: act}]], timeout: 1m}]
            - [{atomic: [{do: act}], timeout: 1m}]
            - [{use: seat, timeout: 1m}]
            - [{wait: 1m, timeout: 1h}, {modify: {count: 1}}]
  characters: {c: {scripts: [s]}}
cast: {a: c}
steps:
  - place: {s: {object: stool, at: [60, 0, 0]}}
  - invoke: a.s
  - advance: 11m59s
  - expect: {a: {script: s, action: null, object: null, facts: {count: 0}}}
  - advance: 1s
  - expect: {a: {script: null, facts: {count: 1}}}
