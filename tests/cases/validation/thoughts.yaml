axes:
  food: {kind: need, range: [0, 10], rate: -1, rates: [{when: sluggish > 0, rate: 0}]}
  mood: {kind: mood, range: [0, 10], rate: 1}
  opinion: {kind: relationship, range: [-10, 10]}
  heat:
    kind: mood
    range: [0, 10]
    rate: 1
    hysteresis: 0
    bands: [{id: cool, range: [0, 5], mention: never}, {id: hot, range: [5, 10], pace: 0, mention: never}]
facts: {pal: target, coins: integer}
targets: {wife: {}, rival: {}}
events: {met: {}}
thoughts:
  opinion: {}  #! duplicate
  full: {pulls: {food: 1}}  #! bad-value
  rich: {adds: {coins: 1}}  #! bad-value
  vague: {adds: {opinion: 1}}  #! bad-value
  fickle: {adds: {opinion(pal): 1}}  #! bad-value
  nosy: {adds: {pal.food: 1}}  #! bad-value
  lost: {adds: {moood: 1}}  #! unknown-name
  blank: {adds: {food: }}  #! missing-field
  endless: {fades: true}  #! missing-field
  steep: {falloff: 2}  #! bad-value
  timed: {while: coins > 1, lasts: 1h}  #! bad-value
  aimed: {while: coins > 1, text: "envies {target}"}  #! bad-value
  lucky: {while: chance(0.5)}  #! bad-value
  spiral: {while: heat < 3, pulls: {heat: -1}}  #! cycle
  sluggish: {while: food < 3}  #! cycle
  jealous: {while: opinion(wife) > 5, adds: {opinion(rival): -3}}
  insulted: {adds: {opinion(target): -1}}
rules:
  react:
    event: met
    steps:
      - remember: insulted  #! missing-field
      - remember: jealous  #! bad-value
      - forget: jealous  #! bad-value
      - remember: {insulted: coins}  #! bad-value
      - remember: insultd  #! unknown-name
      - forget: insulted
characters:
  ada:
    rules: [react]
    thoughts:
      - jealous
      - insulted  #! bad-value
