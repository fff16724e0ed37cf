# `owner` and `has` mean what the catalog declares them as.
catalog:
  axes: {has: {kind: relationship, range: [0, 10], baseline: 2}}
  facts: {owner: bool}
  objects: {till: {tags: [work], when: owner and has(target) > 1, run: [{wait: 1h}]}}
  scripts: {work: {steps: [{use: work}]}}
  characters: {clerk: {scripts: [work]}}
cast: {ann: clerk, bob: clerk}
steps:
  - place: {till1: {object: till, owner: ann}}
  - set: {bob.owner: true}
  - invoke: [ann.work, bob.work]
  - expect: {ann: {object: null}, bob: {object: till1}}
