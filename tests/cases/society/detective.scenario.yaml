# A small murder case: who knows what, who has been told, and when the culprit cracks.
catalog:
  prompt: {max_tokens: 90}
  axes:
    nerves:
      kind: mood
      range: [0, 100]
      baseline: 10
      rate: 30
      bands:
        - {id: calm, range: [0, 40], mention: never}
        - {id: rattled, range: [40, 75], text: keeps glancing at the door}
        - {id: cornered, range: [75, 100], text: is about to crack}
    trust:
      kind: relationship
      range: [-10, 10]
      bands:
        - {id: hostile, range: [-10, -3], text: "refuses to help {target}"}
        - {id: wary, range: [-3, 3], mention: never}
        - {id: open, range: [3, 10], text: "confides in {target}"}
  targets: {player: {name: the inspector}}
  facts:
    knife_found: {type: bool, scope: world}
    in_room_with: {type: bool, scope: relationship}
  events:
    shown: {params: {clue: {choice: [knife, letter, ticket]}}}
    accused: {}
    whispered: {params: {by: target, about: target}}
  thoughts:
    guilty: {while: knife_found, pulls: {nerves: 20}, mention: always, text: killed the colonel but hides it}
    saw_butler: {while: trust(player) == open and not in_room_with(butler), mention: always, text: saw the butler leave at nine}
    confronted: {adds: {nerves: 25}, lasts: 2h, stack: 3, text: was just confronted with evidence}
    wronged: {adds: {trust(player): -6}, lasts: 1d, fades: true, text: was wrongly accused}
    suspects: {adds: {trust(target): -5}, text: "suspects {target}"}
  rules:
    flinch: {event: shown, when: clue != ticket, steps: [{remember: confronted}]}
    protest:
      event: accused
      when: not guilty
      steps:
        - remember: wronged
        - choose: {as: confidant, where: in_room_with(confidant), best: trust(confidant)}
        - {send: {whispered: {by: self, about: butler}}, to: confidant}
    believe: {event: whispered, when: trust(by) >= 0, steps: [{remember: {suspects: about}}]}
  verbs:
    confess: {text: confess to the murder, when: guilty and nerves == cornered and maid.suspects(self)}
  characters:
    suspect: {rules: [protest, believe]}
    butler: {is: suspect, subject: Hobbs, thoughts: [guilty], rules: [flinch], verbs: [confess]}
    maid: {is: suspect, subject: Elsie, thoughts: [saw_butler], starts: {trust(widow): 4, trust(butler): 1}}
    widow: {is: suspect, subject: Lady Ash, starts: {trust(maid): 2}}
cast: {butler: butler, maid: maid, widow: widow}
steps:
  - set: {knife_found: true, maid.in_room_with(butler): true, maid.trust(player): 5}
  - expect: {maid: {prompt: "Right now: Elsie confides in the inspector."}}
  - set: {maid.in_room_with(butler): false, widow.in_room_with(maid): true}
  - expect: {maid: {prompt: "Right now: Elsie confides in the inspector, and saw the butler leave at nine."}}
  - advance: 1h
  - send: {butler.shown: {clue: knife}}
  - send: {butler.shown: {clue: letter}}
  - expect:
      butler:
        values: {nerves: 80}
        verbs: []
        prompt: "Right now: Hobbs is about to crack, killed the colonel but hides it, and was just confronted with evidence."
  - send: widow.accused
  - expect: {widow: {bands: {trust(player): hostile}}, butler: {verbs: [confess]}}
  - save: slot
  - load: slot
  - expect: {maid: {prompt: "Right now: Elsie refuses to help Hobbs, saw the butler leave at nine, and suspects Hobbs."}}
    toward: butler
  - advance: 1d
  - expect: {butler: {values: {nerves: 30}, verbs: []}, widow: {thoughts: {}}}
