# A little of every layer.
languages: [en, ru]
clock: {scale: 60}

facts:
  raining: {type: bool, scope: world}
  coins: {type: integer, range: [0, 100], default: 3}
  friend: {type: target}
  home: {type: point}
  drink: {choice: [tea, ale]}
  sees: {type: bool, scope: relationship}

axes:
  hunger:
    kind: need
    range: [0, 100]
    baseline: 0
    rate: 10
    bands:
      - {id: fed, range: [0, 50], mention: never}
      - {id: hungry, range: [50, 100], text: {en: is hungry, ru: хочет есть}}
  fear: {kind: mood, range: [0, 10], baseline: 0, rate: 0}
  trust:
    kind: relationship
    range: [0, 10]
    baseline: 0
    bands:
      - {id: cool, range: [0, 5], mention: never}
      - {id: warm, range: [5, 10], text: {en: is friendly, ru: рада гостю}}

traits:
  jumpy: {axes: {fear: {sensitivity: 2}}}

thoughts:
  treated: {adds: {trust(target): 2}, lasts: 1d, stack: 3, text: {en: "was treated by {target}", ru: рада}}

lines:
  greet:
    nod: {text: {en: Hm., ru: Хм.}}

verbs:
  pour: {text: {en: pour a drink, ru: налить}, params: {guest: target}}
  confide: {text: {en: tell a secret, ru: открыть тайну}, when: trust(target) >= warm, note: shy}

events:
  attacked: {params: {source: target, force: number}}
  met: {params: {who: target}}
actions:
  run_from: {params: {threat: target}, takes: 2m}
  sit: {}
cues:
  groan: {params: {volume: number}}

rules:
  fright: {event: attacked, steps: [{modify: {fear: force}}, {cue: {groan: {volume: force}}}]}
  meet: {event: met, steps: [{modify: {trust(who): 1}}]}
scripts:
  flee: {priority: 90, event: attacked, steps: [{do: {run_from: {threat: source}}}]}
  rest: {priority: 10, steps: [{use: comfort}]}
objects:
  bench: {tags: [comfort], priority: 5, run: [{do: sit}]}
machines:
  shelter:
    start: outside
    states:
      outside: {exits: [{when: raining, to: [inside]}]}
      inside: {}

emotes:
  pain: {priority: 80, attack: 100ms, sustain: 400ms, decay: 500ms, face: {frown: 1}}
profiles:
  human:
    blink: {from: fear, curve: [[0, 4], [10, 1]]}
    face:
      frown: {from: fear, curve: [[0, 0], [8, 1]]}

characters:
  mara:
    subject: {en: Mara, ru: Мара}
    persona: {en: You keep the inn., ru: Ты держишь трактир.}
    axes: [hunger, fear, trust]
    verbs: [pour, confide]
    rules: [fright, meet]
    scripts: [flee, rest]
    machines: [shelter]
    profile: human
  cat: {subject: {en: the cat, ru: кошка}, axes: [hunger]}
