# A walk that passes `timeout` fails, and that character passes the object over for ten times as long.
catalog:
  objects: {stool: {tags: [seat], timeout: 20s, run: [{wait: 1s}]}}
  scripts: {sit: {steps: [{use: seat}]}}
  characters: {c: {scripts: [sit]}}
cast: {a: c, b: c}
steps:
  - place: {walled: {object: stool, at: [1, 0, 0], unreachable: true}}
  - invoke: a.sit
  - advance: 19s
  - expect: {a: {action: go_to}}
  - advance: 1s
  - invoke: a.sit
  - invoke: b.sit
  - expect: {a: {script: null}, b: {object: walled}}
  - advance: 199s
  - invoke: a.sit
  - expect: {a: {script: null}}
  - advance: 1s
  - invoke: a.sit
  - expect: {a: {object: walled}}
