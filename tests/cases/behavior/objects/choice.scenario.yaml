# The best priority less distance wins, however far. `priority` and `when` read the character.
catalog:
  facts: {weary: {type: number}, rich: {type: bool}}
  objects:
    stool: {tags: [seat], slots: 9, run: [{wait: 1h}]}
    bed: {tags: [seat], slots: 9, priority: weary * 2, run: [{wait: 1h}]}
    throne: {tags: [seat], priority: 1000, when: rich, run: [{wait: 1h}]}
    well: {tags: [water], priority: -50, run: [{wait: 1h}]}
  scripts: {sit: {steps: [{use: seat}]}, drink: {steps: [{use: water}]}}
  characters: {c: {scripts: [sit, drink]}}
cast: {a: c, b: c, d: c, e: c, f: c}
steps:
  - place:
      near: {object: stool, at: [0, 0, 2]}
      far: {object: stool, at: [-500, 0, 0]}
      bed1: {object: bed, at: [0, 10, 0]}
      throne1: {object: throne, at: [900, 0, 0]}
      well1: {object: well, at: [1000000, 0, 0]}
  - set: {a.weary: 3.9, b.weary: 4.1, d.rich: true}
  - move: {f: [-300, 0, 0]}
  - invoke: [a.sit, b.sit, d.sit, e.drink, f.sit]
  - expect: {a: {object: near}, b: {object: bed1}, d: {object: throne1}, e: {object: well1}, f: {object: far}}
