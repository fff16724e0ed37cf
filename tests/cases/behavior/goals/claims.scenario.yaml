# Giving up one goal for another does not cost a character its turn at an object.
catalog:
  facts: {bell: {type: bool, scope: world}}
  objects: {stool: {tags: [seat], run: [{wait: 1h}]}}
  scripts: {sit: {steps: [{use: seat}]}, dawdle: {steps: [{wait: 1h}]}}
  goals: {seated: {serves: {x: 2}, when: bell, script: sit}, amused: {serves: {x: 1}, script: dawdle}}
  characters: {free: {values: {x: like}, goals: [seated]}, busy: {is: free, goals: [amused]}}
cast: {a: busy, b: free}
steps:
  - place: {s: {object: stool}}
  - set: {bell: true}
  - expect: {a: {object: s}, b: {object: null}}
