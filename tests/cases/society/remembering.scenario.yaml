# Steps remember and forget, amounts follow sensitivity, and saves follow renames and keep what is gone.
catalog:
  axes:
    liking: {kind: relationship, range: [0, 100], baseline: 20, model_delta: 5}
    trust: {kind: relationship, range: [-10, 10], persist: false}
  traits: {tender: {axes: {liking: {sensitivity: 2}}}}
  facts: {thanks: integer}
  events: {gift: {params: {by: target}}, spat: {params: {by: target}}, blow: {}}
  thoughts:
    gift_of: {adds: {liking(target): 8, trust(player): 1}, stack: 2, falloff: 0.25, lasts: 3d}
    met: {}
  rules:
    take:
      event: gift
      steps:
        - {if: not met(by), then: [{modify: {thanks: 1}}]}
        - remember: {met: by}
        - remember: {gift_of: by}
    quarrel: {event: spat, steps: [{forget: {gift_of: by}}]}
    amnesia: {event: blow, steps: [{forget: met}]}
  characters: {farmer: {rules: [take, quarrel, amnesia], verbs: [feel]}}
cast: {ada: farmer}
steps:
  - send: {ada.gift: {by: bob}}
  - advance: 1d
  - send: {ada.gift: {by: bob}}
  - send: {ada.gift: {by: bob}}
  - send: {ada.gift: {by: cy}}
  - expect: &gifts
      ada:
        values: {liking(bob): 30, liking(cy): 28, trust(player): 2.25}
        thoughts: {gift_of(bob): 2, gift_of(cy): 1, gift_of: 3, met(dan): 0}
        facts: {thanks: 2}
  - save: {ada: own}
  - gain: ada.tender
  - expect: ada.liking(bob) == 40 and ada.gift_of(bob) == 2 and ada.met == 2
  - set: {ada.liking(bob): 90}
  - expect: {ada: {values: {liking(bob): 100}, save: {values: {liking/bob: 90}}}}
  - send: {ada.spat: {by: bob}}
  - send: ada.blow
  - expect: {ada: {values: {liking(bob): 90, trust(player): 1}, thoughts: {gift_of: 1, met: 0}}}
  - load: {ada: own}
  - expect: *gifts
  - reply: {ada: '{"verb": "feel", "params": {"axis": "liking", "delta": 3, "reason": "a smile"}}'}
    toward: cy
  - expect: ada.liking(cy) == 31
  - remember: ada.gift_of
    refused: bad_target
  - advance: 2d
  - reload:
      axes: {liking: {kind: relationship, range: [0, 100], baseline: 20}}
      thoughts: {present: {renamed_from: [gift_of], adds: {liking(target): 10}, lasts: 3d}}
      characters: {farmer: {}}
  - expect: {ada: {values: {liking(bob): 30, liking(cy): 33}, thoughts: {present(bob): 1}}}
  - advance: 1d
  - expect: {ada: {values: {liking(bob): 20, liking(cy): 23}, thoughts: {}}}
  - reload: {thoughts: {met: {}}, characters: {farmer: {}}}
  - expect: ada.met(bob) and ada.met(cy)
