# An action ends after `takes`, or when the game says. A failed one fails its script.
catalog:
  actions: {dig: {takes: 1m}, ask: {params: {whom: target, times: integer, word: text, spot: point, loud: bool}}}
  cues: {found: {}}
  scripts:
    work:
      steps:
        - do: dig
        - do: {ask: {whom: player, times: 1 + 2, word: please, spot: [1, 2, 3], loud: true}}
        - cue: found
  characters: {c: {scripts: [work]}}
cast: {a: c, b: c}
steps:
  - {finish: {a: done}, refused: stale_action}
  - invoke: [a.work, b.work]
  - advance: 59s999ms
  - expect: {a: {script: work, action: dig}}
  - advance: 1ms
  - expect: {a: {action: ask, args: {whom: player, times: 3, word: please, spot: [1, 2, 3], loud: true}}}
  - advance: 10d
  - finish: {a: done, b: failed}
  - expect: {a: {script: null, action: null, args: null, cues: [found]}, b: {script: null, cues: []}}
