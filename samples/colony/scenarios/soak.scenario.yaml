# Lev arrives famished. In the fifteen days after that, nobody starves.
# To see what else happens:
#   mien simulate scenarios/soak.scenario.yaml --seeds 50 --html colony.html
catalog: ..
start: 06:00
cast:
  ada: {character: colonist, subject: Ada, traits: [touchy]}
  boris: {character: colonist, subject: Boris, traits: [abrasive]}
  cleo: {character: colonist, subject: Cleo, traits: [kind]}
  dara: {character: colonist, subject: Dara, traits: [gloomy, touchy]}
  emil: {character: colonist, subject: Emil, traits: [sanguine]}
  fay: {character: colonist, subject: Fay}
  gus: {character: colonist, subject: Gus, traits: [abrasive, gloomy]}
  hana: {character: colonist, subject: Hana, traits: [kind, sanguine]}
  ivo: {character: colonist, subject: Ivo}
  june: {character: colonist, subject: June, traits: [touchy]}
  kit: {character: colonist, subject: Kit}
  lev: {character: colonist, subject: Lev, traits: [gloomy]}
sometimes:
  - {average: 2d, steps: [{set: {raining: true}}]}
  - {average: 12h, steps: [{set: {raining: false}}]}
  - average: 3d
    steps: [{modify: {kit.joy: -50}, reason: dug latrines}]
steps:
  - place:
      bed1: {object: bed, at: [0, 0, 20], owner: ada}
      bed2: {object: bed, at: [3, 0, 20], owner: boris}
      bed3: {object: bed, at: [6, 0, 20], owner: cleo}
      bed4: {object: bed, at: [9, 0, 20], owner: dara}
      bed5: {object: bed, at: [12, 0, 20], owner: emil}
      bed6: {object: bed, at: [15, 0, 20], owner: fay}
      bed7: {object: bed, at: [18, 0, 20], owner: gus}
      bed8: {object: bed, at: [21, 0, 20], owner: hana}
      bed9: {object: bed, at: [24, 0, 20], owner: ivo}
      bed10: {object: bed, at: [27, 0, 20], owner: june}
      bed11: {object: bed, at: [30, 0, 20], owner: kit}
      table1: {object: table, at: [10, 0, 10]}
      table2: {object: table, at: [14, 0, 10]}
      bench1: {object: workbench, at: [0, 0, 0]}
      bench2: {object: workbench, at: [5, 0, 0]}
      garden1: {object: garden, at: [25, 0, 0]}
      garden2: {object: garden, at: [31, 0, 0]}
      pitch1: {object: horseshoes, at: [20, 0, 10]}
      pitch2: {object: horseshoes, at: [24, 0, 10]}
  - set: {lev.food: 5}
    reason: came a long way
  - advance: 1h
  - {advance: 15d, each: colonist, never: food == famished}
