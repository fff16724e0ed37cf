axes:
  joy: {kind: mood, range: [0, 1]}
  trust: {kind: relationship, range: [0, 1]}
channels: [tail, face, tail]  #! duplicate
actions:
  wag: {intents: {tial: {clip: wag}}}  #! unknown-name
  nod: {intents: {face: {priority: .nan}}}  #! not-finite
objects:
  vase: {look: {within: -1}}  #! bad-value
emotes:
  typo: {face: {smiel: 1}}  #! unknown-name
  own_weight: {face: {tongue: 1}}
  blank: {face: {smile: }}  #! missing-field
  instant: {attack: 0s, decay: 0s}  #! bad-value
  backward: {attack: -1s}  #! bad-value
profiles:
  curves:
    face:
      smile: {from: jyo, curve: [[0, 0]]}  #! unknown-name
      fond: {from: trust, curve: [[0, 0]]}  #! bad-value
      falling: {from: joy, curve: [[1, 0], [0, 1]]}  #! bad-value
      upright: {from: joy, curve: [[0, 0], [0, 1]]}  #! bad-value
      endless: {from: joy, curve: [[0, .inf]]}  #! not-finite
      comma: {from: joy, curve: [[0, 1, 5]]}  #! bad-value
      empty: {from: joy, curve: []}  #! bad-value
      aimless: {curve: [[0, 0]]}  #! missing-field
      shapeless: {from: joy}  #! missing-field
    blink: {from: joy, curve: [[0, 4], [1, 0]]}  #! bad-value
    glance: -1  #! bad-value
    view_cone: 200  #! bad-value
    turn: {engage: 15, release: 45}  #! bad-value
  twitchy: {turn: {engage: 15}}  #! bad-value
characters:
  guide: {profile: curvs}  #! unknown-name
