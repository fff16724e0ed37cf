# The host is the one with the most cheer who has a guest in reach, and the guest is the nearest.
catalog:
  facts: {cheer: integer, keen: bool, partner: target}
  scripts:
    pour: {steps: [{set: {partner: guest}}, {wait: 10m}]}
    sip: {steps: [{set: {partner: host}}, {wait: 10m}]}
  goals:
    tea:
      serves: {company: 1}
      when: keen
      roles:
        host: {script: pour, best: cheer}
        guest: {script: sip, within: 10, best: -distance(host)}
  characters: {villager: {values: {company: like}, goals: [tea]}}
cast: {ann: villager, bob: villager, cy: villager, dee: villager}
steps:
  - move: {ann: [6, 0, 0], bob: [-3, 0, 0], dee: [100, 0, 0]}
  - set: {cy.cheer: 2, dee.cheer: 3, ann.keen: true, bob.keen: true, cy.keen: true, dee.keen: true}
  - expect:
      cy: {script: pour, facts: {partner: bob}}
      bob: {script: sip, facts: {partner: cy}}
      ann: {why: {goals: {tea: {standing: short_of_roles}}}}
      dee: {why: {goals: {tea: {standing: short_of_roles}}}}
  - save: waiting
  - move: {ann: [89.5, 0, 0]}
  - expect: {ann: {script: null}}
  - move: {ann: [90, 0, 0]}
  - expect: {dee: {script: pour, facts: {partner: ann}}, ann: {script: sip}}
  - move: {ann: [6, 0, 0]}
  - load: waiting
  - expect: {ann: {script: null}, cy: {script: pour}}
  - move: {dee: [16, 0, 0]}
  - expect: {dee: {script: pour, facts: {partner: ann}}, ann: {script: sip}}
