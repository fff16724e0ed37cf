# `choose` in rules, in `finally` and in a script, which keeps the one found through a save.
catalog:
  axes: {liking: {kind: relationship, range: [-10, 10]}}
  facts: {picked: target, parted_from: target, lonely: integer}
  events: {nearest: {}, dearest: {params: {but: target}}, any_guard: {}, mourn: {}}
  actions: {wave: {params: {whom: target}, takes: 1m}}
  rules:
    nearest:
      event: nearest
      steps:
        - choose: {as: pal, within: 10, best: -distance(pal)}
        - set: {picked: pal}
    dearest:
      event: dearest
      steps:
        - choose: {as: pal, among: villager, where: pal != but, best: liking(pal)}
        - set: {picked: pal}
    any_guard:
      event: any_guard
      steps:
        - first:
            - [{choose: {as: pal, among: guard, within: 5}}, {set: {picked: pal}}]
            - [{modify: {lonely: 1}}]
    mourn:
      event: mourn
      steps:
        - choose: {as: pal, about: liking, best: liking(pal)}
        - set: {picked: pal}
  scripts:
    visit:
      steps:
        - choose: {as: pal, among: guard}
        - wait: 1h
        - do: {wave: {whom: pal}}
      finally:
        - choose: {as: other, best: distance(other)}
        - set: {parted_from: other}
  characters:
    villager: {rules: [nearest, dearest, any_guard, mourn], scripts: [visit]}
    guard: {is: villager}
    goat: {}
cast: {ann: villager, zed: villager, bob: villager, gil: guard, nan: goat}
steps:
  - move: {zed: [4, 0, 0], bob: [0, 0, 4], gil: [30, 0, 0], nan: [0, 50, 0]}
  # Of two who are equally near, the one who was spawned first. Never the searcher.
  - send: ann.nearest
  - expect: ann.picked == zed
  - save: start
  - load: start
  - set: {ann.picked: null}
  - send: ann.nearest
  - expect: ann.picked == zed
  # The edge is within. Finding nobody ends the rule.
  - move: {zed: [10.5, 0, 0], bob: [0, 0, 10]}
  - send: [ann.nearest, nan.nearest]
  - expect: ann.picked == bob
  - send: gil.nearest
  - expect: gil.picked == none
  # An heir is among its parent's, and a goat is not.
  - set: {ann.liking(nan): 9, ann.liking(gil): 5, ann.liking(bob): 3}
  - send: {ann.dearest: {but: zed}}
  - expect: ann.picked == gil
  - send: {ann.dearest: {but: gil}}
  - expect: ann.picked == bob
  # A short step is enough to come within reach.
  - move: {gil: [5.5, 0, 0]}
  - send: ann.any_guard
  - expect: ann.lonely == 1 and ann.picked == bob
  - move: {gil: [4.5, 0, 0]}
  - send: ann.any_guard
  - expect: ann.lonely == 1 and ann.picked == gil
  - invoke: [ann.visit, gil.visit]
  - expect: {ann: {script: visit}, gil: {script: null, facts: {parted_from: nan}}}
  - advance: 30m
  - save: waiting
  - advance: 30m
  - expect: {ann: {action: wave, args: {whom: gil}}}
  - load: waiting
  - advance: 30m
  - expect: {ann: {action: wave, args: {whom: gil}}}
  - advance: 1m
  - expect: ann.parted_from == nan
  # `about` finds those who are gone too. Among equals the living come first, and then ids decide.
  - remove: nan
  - send: ann.mourn
  - expect: {ann: {facts: {picked: nan}}}
  - set: {ann.liking(mum): 9}
  - send: ann.mourn
  - expect: {ann: {facts: {picked: mum}}}
  - set: {ann.liking(zed): 9}
  - send: ann.mourn
  - expect: ann.picked == zed
