# How Finn looks from up close, and what one hit does to him. Times here are real, whatever
# `clock.scale` is.
axes:
  hurt:
    kind: mood
    note: A full blow is worth 1, and wears off in twelve and a half real seconds.
    range: [0, 1]
    rate: 0.08/s real
    bands:
      - {id: unhurt, range: [0, 0.3], mention: never}
      - id: smarting
        range: [0.3, 1]
        mention: always
        text:
          en: is wincing with pain
          ja: 痛みに顔をしかめている
          zh: 疼得直皱眉
          ru: морщится от боли
          de: verzieht vor Schmerz das Gesicht
          es: hace muecas de dolor

  nerves:
    kind: mood
    note: Passes sooner than `fear`. It has no bands, so only the face tells of it.
    range: [0, 1]
    rate: 0.07/s real

profiles:
  human:
    face: # The names are those of your rig's blend shapes.
      smile: {from: spirits, curve: [[-2, 0], [0, 0.2], [10, 1]]}
      frown: {from: hurt, curve: [[0, 0], [1, 0.8]]}
      brow_down: {from: temper, curve: [[20, 0], [100, 1]]}
      brow_up: {from: nerves, curve: [[0, 0], [1, 0.7]]}
      eyes_wide: {from: fear, curve: [[20, 0], [100, 1]]}
      jaw_open: 0 # Only emotes move it.
    blink: {from: nerves, curve: [[0, 4], [1, 0.8]]} # Mean seconds between two.
    glance: {from: nerves, curve: [[0, 8], [1, 1.5]]}
    settle: 1s
    turn: {engage: 45, release: 15, priority: 50}

emotes:
  pain:
    priority: 80
    attack: 100ms
    sustain: 400ms
    decay: 500ms
    face: {smile: 0, frown: 1, brow_down: 1, brow_up: 0, jaw_open: 0.4}
  surprise:
    priority: 50
    attack: 150ms
    sustain: 600ms
    decay: 800ms
    face: {brow_up: 1, eyes_wide: 1, jaw_open: 0.6}
  grin: {priority: 10, attack: 300ms, sustain: 2s, decay: 700ms, face: {smile: 1}}

events:
  hit:
    params:
      source: target
      force: {type: number, range: [0, 1]}
      wound: point # Where it landed, in the world.
      part: {choice: [head, chest, left_arm, right_arm, leg]}

cues:
  groan: {params: {volume: number, sound: {choice: [grunt, scream]}}}
  ragdoll: {params: {from: target, impulse: number, at: point}}
  blood: {params: {at: point, amount: number}}
  clutch: {params: {hand: {choice: [left, right, both]}, at: point}}

# Seven rules hear the one event, and none knows of another. Take any away, and the rest still work.
rules:
  hit_shakes:
    event: hit
    steps: [{modify: {hurt: force, nerves: force}, reason: was hit}]

  hit_winces:
    event: hit
    steps: [{emote: pain}]

  hit_groans:
    event: hit
    steps:
      - if: force > 0.6
        then: [{cue: {groan: {volume: force, sound: scream}}}]
        else: [{cue: {groan: {volume: force, sound: grunt}}}]

  hit_staggers:
    event: hit
    steps: [{cue: {ragdoll: {from: source, impulse: force * 40, at: wound}}}]

  hit_bleeds:
    event: hit
    steps: [{cue: {blood: {at: wound, amount: force}}}]

  hit_clutches: # An arm is held by the other hand.
    event: hit
    steps:
      - if: part == head or part == chest
        then: [{cue: {clutch: {hand: both, at: wound}}}]
        else:
          - if: part == right_arm
            then: [{cue: {clutch: {hand: left, at: wound}}}]
            else: [{cue: {clutch: {hand: right, at: wound}}}]

  hit_glances:
    event: hit
    steps: [{look: {at: wound, priority: 70, for: 2s}}]
