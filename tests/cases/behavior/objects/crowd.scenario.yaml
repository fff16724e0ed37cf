# A crowd shares what there is, with no slot given twice.
catalog:
  facts: {sat: {type: integer, scope: world}, sitting: {type: integer, scope: world}, most: {type: integer, scope: world}}
  objects:
    bench:
      tags: [seat]
      slots: 3
      enter: [{modify: {sitting: 1, sat: 1}}, {if: sitting > most, then: [{set: {most: sitting}}]}]
      run: [{wait: 1m}]
      exit: [{modify: {sitting: -1}}]
  scripts: {rest: {when: true, steps: [{repeat: [{first: [[{use: seat}, {wait: 1d}], [{wait: 10s}]]}]}]}}
  characters: {c: {scripts: [rest]}}
cast: {guest: {character: c, count: 30}}
steps:
  - place: {b1: {object: bench, at: [2, 0, 0]}, b2: {object: bench, at: [0, 0, 5]}}
  - advance: 10m
  - expect: sat == 30 and most == 6 and sitting == 0
