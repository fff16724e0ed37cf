# Each who hears takes the next number, which shows the order.
catalog:
  facts: {number: integer, caller: target, taken: {type: integer, scope: world}}
  events: {shout: {}, rally: {}, heard: {params: {from: target}}}
  rules:
    shout: {event: shout, steps: [{send: {heard: {from: self}}, to: {as: other, within: 10, where: distance(other) > 1}}]}
    rally: {event: rally, steps: [{invoke: muster, to: {}}]}
    hear: {event: heard, steps: [{modify: {taken: 1}}, {set: {number: taken, caller: from}}]}
  scripts: {muster: {steps: [{wait: 1m}]}}
  characters:
    villager: {rules: [shout, rally, hear]}
    guard: {is: villager, scripts: [muster]}
cast: {eve: guard, ann: villager, dan: villager, bob: guard, cy: villager}
steps:
  - move: {eve: [9, 0, 0], dan: [-3, 0, 0], bob: [11, 0, 0], cy: [1, 0, 0]}
  - save: start
  - send: ann.shout
  - expect: eve.number == 1 and dan.number == 2 and taken == 2 and dan.caller == ann
  - load: start
  - send: [ann.shout, ann.shout]
  - expect: eve.number == 3 and dan.number == 4 and taken == 4
  # Those who lack the script are passed over, and so is the one who asks.
  - send: eve.rally
  - expect: {eve: {script: null}, bob: {script: muster}}
  - advance: 1m
  # The game's own call reaches whoever is at the point too.
  - send_around: {heard: {from: player}}
    at: [1, 0, 0]
    within: 8
  - expect: eve.number == 5 and ann.number == 6 and dan.number == 7 and cy.number == 8 and taken == 8
  - invoke_around: muster
    within: 10
  - expect: {eve: {script: muster}, bob: {script: null}}
  - send_around: heard
    within: -1
    refused: bad_value
