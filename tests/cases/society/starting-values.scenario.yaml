# A character is a target under its own subject, and heirs inherit and replace what they start at.
catalog:
  languages: [en, de]
  axes:
    hunger: {kind: need, range: [0, 100], rate: 10}
    temper: {kind: mood, range: [0, 10], rate: 1, persist: false}
    trust:
      kind: relationship
      range: [0, 20]
      bands:
        - {id: cool, range: [0, 10], mention: never}
        - {id: fond, range: [10, 20], text: {en: "loves {target}", de: "liebt {target}"}}
  facts: {spouse: target}
  characters:
    villager: {starts: {hunger: 40, temper: 4, trust(player): 3}}
    tobin: {is: villager, subject: Tobin, starts: {hunger: 20, trust(wife): 12}, facts: {spouse: wife}}
    wife: {is: villager, subject: {en: his wife, de: seine Frau}}
    ghost: {is: villager, axes: [temper]}
cast: {tobin: tobin, mara: villager, boo: ghost}
steps:
  - expect: {tobin: {values: {hunger: 20, temper: 4, trust(wife): 12, trust(player): 3}, facts: {spouse: wife}, prompt: "Right now: Tobin loves his wife."}}
    toward: wife
  - expect: mara.hunger > 39.9 and mara.trust(wife) == 0 and boo.temper > 3.9
  - advance: 2h
  - set: {tobin.trust(wife): 15}
  - save: slot
  - advance: 1h
  - load: slot
  # What no save holds starts anew.
  - expect: {tobin: {values: {hunger: 40, temper: 4, trust(wife): 15, trust(player): 3}}}
  # A value that a save lacks starts anew too, but a relationship that it lacks was forgotten.
  - load: {tobin: {schemaVersion: 1, values: {}}}
  - expect: {tobin: {values: {hunger: 20, trust(player): 0}}}
