# Facts start from the catalog, take what the game sets, and are read by conditions.
catalog:
  axes:
    trust: {kind: relationship, range: [0, 10]}
  targets: {wolf: {}}
  facts:
    raining: {type: bool, scope: world}
    asleep: bool
    fuel: {type: number, range: [1, 5]}
    coins: {type: integer, default: 3}
    rival: {type: target}
    home: {type: point}
    motto: {type: text}
    tool: {type: {choice: [hoe, none]}}
  characters:
    farmer: {facts: {fuel: 2, rival: wolf, tool: hoe}}
    miser: {facts: {fuel: 3, coins: 99}}
    heir: {is: [farmer, miser], facts: {rival: none}}
cast: {mara: farmer, tom: heir, ann: {}}
steps:
  - expect:
      mara: {facts: {raining: false, fuel: 2, coins: 3, rival: wolf, home: null, tool: hoe}}
      tom: {facts: {fuel: 3, coins: 99, rival: null, tool: hoe}}
      ann: {facts: {fuel: 1, tool: none}}
  - expect: since(raining) > 100000d and not since(mara.asleep) < 1d

  - set: {raining: true, mara.fuel: 9, mara.trust(tom): 4, mara.rival: tom, mara.home: [1, 0, -2], mara.motto: 42}
  - expect: {mara: {facts: {fuel: 5, home: [1, 0, -2], motto: "42"}}}
  - advance: 1h
  - expect: raining and since(raining) == 0s and mara.fuel > 0
  - expect: mara.rival == tom and mara.trust(rival) == 4 and tom.rival == none
  - expect: mara.tool == hoe and mara.tool == tom.tool and ann.tool == none

  - set: {raining: false, mara.asleep: true, mara.rival: none, mara.home: null, mara.tool: none}
  - advance: 2h
  - set: {raining: false, mara.asleep: false}
  - advance: 1h
  - expect: since(raining) == 3h and mara.since(asleep) == 1h and since(tom.asleep) > 1h
  - expect: {mara: {facts: {rival: null, home: null, tool: none}}}

  - {set: {raining: 3}, refused: wrong_type}
  - {set: {mara.fuel: .nan}, refused: not_finite}
  - {set: {mara.coins: 0.5}, refused: bad_value}
  - {set: {mara.tool: rake}, refused: bad_value}
  - {set: {mara.aslep: true}, refused: unknown_fact}
