# An arrow hits Finn in the middle of a chat. Seven reactions follow, and then he recovers.
catalog: ..
start: 10:00
cast: {finn: companion}
steps:
  - move: {player: [0, 0, 2], archer: [9, 0, 12]}
  - send: finn.greeted
  - advance: 4s real
  - expect: {finn: {gaze: player, emote: null, face: {smile: 0.2, frown: 0}}}

  - send: {finn.hit: {source: archer, force: 1, wound: [0.1, 1.2, 0.3], part: right_arm}}
  - advance: 300ms real
  - expect:
      finn:
        bands: {hurt: smarting}
        emote: pain
        face: {smile: 0, frown: 1, brow_down: 1}
        cues: [groan, ragdoll, blood, clutch]
        gaze: [0.1, 1.2, 0.3]

  # The wince and the glance are soon over. The mood is not.
  - advance: 2200ms real
  - expect: {finn: {emote: null, gaze: player, face: {frown: 0.64, brow_down: 0}}}
  - advance: 7500ms real
  - expect: finn.hurt > 0 and finn.nerves > 0
  - advance: 5s real
  - expect: {finn: {values: {hurt: 0, nerves: 0}, face: {smile: 0.2, frown: 0, brow_up: 0}}}
