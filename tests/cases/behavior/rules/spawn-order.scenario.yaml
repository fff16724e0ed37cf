# Of characters that want the same thing in one instant, the earliest spawned gets it.
catalog:
  facts: {bell: {type: bool, scope: world}}
  objects: {stool: {tags: [seat], run: [{wait: 1h}]}}
  scripts: {sit: {when: bell, steps: [{use: seat}]}}
  characters: {c: {scripts: [sit]}}
cast: {zed: c, abe: c}
steps:
  - place: {s: {object: stool}}
  - set: {bell: true}
  - expect: {zed: {object: s}, abe: {object: null}}
