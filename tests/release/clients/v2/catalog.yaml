mien: 1
traits:
  shy: {axes: {spirits: {rate_scale: {up: 0.5}}}}
axes:
  spirits:
    kind: mood
    renamed_from: [cheer]
    range: [-10, 10]
    baseline: 0
    rate: 1
    model_delta: 2
    model_budget: 3/d
    bands:
      - {id: glum, range: [-10, -3], text: is glum}
      - {id: even, range: [-3, 10], mention: never}
  trust: {kind: relationship, range: [-10, 10], baseline: 0}
facts:
  debt: {type: integer, default: 2}
  owes: {type: bool, scope: relationship}
thoughts:
  insulted:
    adds: {trust(target): -4, spirits: -5}
    lasts: 1d
    stack: 2
    text: "was insulted by {target, form, whom}"
  in_debt: {while: debt > 5, pulls: {spirits: -2}, text: frets about money}
lines:
  greet:
    sore: {when: insulted(target) > 0, text: You again., cooldown: 1h, priority: 2}
    owed: {when: debt > 0, text: "{debt, plural, one {# coin} other {# coins}}, {target}."}
events:
  shout: {params: {by: target}}
rules:
  take_offence: {event: shout, when: by != self, cooldown: 1m, steps: [{remember: {insulted: by}}]}
  mingle:
    average: 2h
    steps:
      - choose: {as: pal, within: 10, best: trust(pal) + pal.spirits}
      - {say: greet, to: pal}
objects:
  bed: {tags: [rest], when: owner == self, run: [{wait: 1h}]}
scripts:
  nap: {when: has(shy), steps: [{use: rest, within: 50}]}
  wave: {priority: 10, steps: [{do: wave}]}
actions:
  wave: {takes: 1m}
characters:
  lodger:
    subject: {en: {default: the lodger, whom: that lodger}}
    verbs: [feel]
    thoughts: [in_debt]
    rules: [take_offence, mingle]
    scripts: [nap, wave]
