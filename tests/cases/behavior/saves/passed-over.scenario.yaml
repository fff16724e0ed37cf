# An object that could not be reached is still passed over after a reload.
catalog: &park
  objects: {bench: {tags: [seat], timeout: 20s}}
  scripts: {rest: {steps: [{use: seat}]}}
  characters: {c: {scripts: [rest]}}
cast: {a: c}
steps:
  - place: {near: {object: bench, at: [1, 0, 0], unreachable: true}, far: {object: bench, at: [0, 0, 9]}}
  - invoke: a.rest
  - advance: 20s
  - reload: *park
  - invoke: a.rest
  - expect: {a: {object: far}}
