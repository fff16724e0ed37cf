# A wait for an object ends when either moves into reach, or when drift opens one of them.
catalog:
  axes: {grudge: {kind: relationship, range: [0, 10], rate: 1}}
  facts: {tired: bool, thirsty: bool}
  objects:
    bed: {tags: [rest], when: grudge(owner) <= 4, run: [{wait: 20h}]}
    cart: {tags: [water], slots: 2, run: [{wait: 20h}]}
  scripts:
    sleep: {when: tired, steps: [{use: rest}]}
    drink: {when: thirsty, steps: [{use: water, within: 5}]}
  characters: {guest: {scripts: [sleep, drink]}}
cast: {ann: guest, bob: guest, cy: guest}
steps:
  - place:
      first: {object: bed, owner: miller}
      second: {object: bed, owner: baker}
      cart1: {object: cart, at: [50, 0, 0]}
  - set: {ann.grudge(miller): 9, ann.grudge(baker): 6, ann.tired: true, bob.thirsty: true, cy.thirsty: true}
  - advance: 1h
  - save: waiting
  - advance: 59m
  - expect: {ann: {object: null}, bob: {object: null}}
  - advance: 1m
  - expect: {ann: {object: second}}
  - load: waiting
  - advance: 1h
  - expect: {ann: {object: second}}
  - move: {bob: [45, 0, 0]}
  - expect: {bob: {object: cart1}, cy: {object: null}}
  - move: {cart1: [3, 0, 0]}
  - expect: {cy: {object: cart1}}
