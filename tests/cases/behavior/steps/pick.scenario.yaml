# One list runs, by chance, and each gets its share.
catalog:
  facts: {x: {type: integer}, y: {type: integer}, z: {type: integer}}
  scripts:
    s: {steps: [{repeat: [{pick: [[{modify: {x: 1}}], [{modify: {y: 1}}], [{modify: {z: 1}}]]}, {wait: 1s}], times: 900}]}
  characters: {c: {scripts: [s]}}
seed: 7
cast: {a: c, b: c}
steps:
  - invoke: [a.s, b.s]
  - advance: 1h
  - expect: a.x + a.y + a.z == 900 and a.x in 240..360 and a.y in 240..360
  - expect: a.x != b.x or a.y != b.y
