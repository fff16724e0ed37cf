# An unknown argument fails its step, which writes nothing. `if` on unknown takes `else`.
catalog:
  axes: {trust: {kind: relationship, range: [0, 9]}, joy: {kind: mood, range: [0, 9]}}
  facts: {rival: {type: target}, zero: {type: number}}
  cues: {'yes': {}, 'no': {}, after: {}}
  scripts:
    write: {steps: [{modify: {joy: 1, trust(rival): 1}}, {cue: after}]}
    divide: {steps: [{modify: {joy: 1 / zero}}, {cue: after}]}
    ask: {steps: [{if: not trust(rival) > 1, then: [{cue: 'yes'}], else: [{cue: 'no'}]}]}
    never: {when: not distance(player) > 1, steps: [{cue: after}]}
  characters: {c: {scripts: [write, divide, ask, never]}}
cast: {a: c}
steps:
  - invoke: a.write
  - invoke: a.divide
  - invoke: a.ask
  - expect: {a: {values: {joy: 0}, cues: ['no']}}
