# `about` finds each target of a thought once, for as long as a copy lasts.
catalog:
  axes: {trust: {kind: relationship, range: [-10, 10]}}
  facts: {worst: target, least_trusted: target, glares: integer}
  events: {brood: {}, glared_at: {}}
  thoughts:
    insulted: {adds: {trust(target): -2}, lasts: 2h, stack: 3}
    helped: {}
  rules:
    brood:
      event: brood
      steps:
        - set: {worst: none, least_trusted: none}
        - {send: glared_at, to: {about: insulted}}
        - choose: {as: foe, about: trust, best: -trust(foe)}
        - set: {least_trusted: foe}
        - choose: {as: foe, about: insulted, within: 5, best: insulted(foe)}
        - set: {worst: foe}
    glared_at: {event: glared_at, steps: [{modify: {glares: 1}}]}
  characters: {villager: {rules: [brood, glared_at]}}
cast: {ann: villager, bob: villager, cy: villager, dee: villager}
steps:
  - remember: {ann.insulted: cy}
  - remember: {ann.insulted: cy}
  - remember: {ann.helped: dee}
  - advance: 1h
  - remember: {ann.insulted: bob}
  - remember: {ann.insulted: pedlar}
  - remember: {ann.insulted: pedlar}
  - remember: {ann.insulted: pedlar}
  - save: sore
  # The pedlar has no position, and so is not within 5 meters.
  - send: ann.brood
  - expect: {ann: {facts: {worst: cy, least_trusted: pedlar}}}
  - expect: bob.glares == 1 and cy.glares == 1 and dee.glares == 0
  - advance: 1h
  - send: ann.brood
  - expect: ann.worst == bob and bob.glares == 2 and cy.glares == 1
  - advance: 1h
  - send: ann.brood
  - expect: ann.worst == none and ann.least_trusted == none and bob.glares == 2
  - load: sore
  - send: ann.brood
  - expect: {ann: {facts: {worst: cy, least_trusted: pedlar}}}
  - advance: 2h
  - send: ann.brood
  - expect: ann.worst == none and ann.least_trusted == none and bob.glares == 1
