axes:
  sleepiness:
    kind: need
    range: [0, 100]
    bands:
      - {id: rested, range: [0, 60], mention: never}
      - {id: spent, range: [60, 100], text: {en: can hardly stay awake}}
  trust:
    kind: relationship
    range: [0, 10]
    model_delta: 3
    bands:
      - {id: guarded, range: [0, 2], mention: never}
      - {id: warm, range: [2, 10], text: {en: "is at ease with {target}"}}
verbs:
  race:
    text: {en: challenge someone to a race}
    params: {rival: target}
    when: sleepiness == rested
    note: too tired to run
characters:
  mara: {subject: {en: Mara}, verbs: [race, feel], persona: {en: You keep the inn.}}
