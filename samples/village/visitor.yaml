# What the player can do to anyone in samples/game. The game only sends events, so change what
# follows from them while you play: here, and for a theft in gossip.yaml.
events:
  got_a_gift: {params: {source: target}}
  startled: {params: {source: target}}

rules:
  gratitude:
    event: got_a_gift
    steps:
      - modify: {spirits: 3, trust(source): 2}
        reason: got a gift
      - remember: {gift_from: source}
      - emote: grin
      - {say: thank, to: source}

  alarm:
    event: startled
    steps:
      - modify: {fear: 35}
        reason: was startled
      - emote: surprise
      - {say: cry_out, to: source}
      - look: {at: source, priority: 70, for: 3s}

scripts:
  bolt:
    priority: 70
    event: startled
    when: fear == terrified
    resume: never
    steps: [{do: {run_from: {threat: source}}}]

profiles:
  neighbor: # Finn's is richer: see presence.yaml.
    face:
      smile: {from: spirits, curve: [[-2, 0], [0, 0.2], [10, 1]]}
      frown: {from: spirits, curve: [[-10, 1], [-2, 0]]}
      brow_down: {from: temper, curve: [[20, 0], [100, 1]]}
      brow_up: {from: fear, curve: [[0, 0], [100, 0.7]]}
      eyes_wide: {from: fear, curve: [[20, 0], [100, 1]]}
      jaw_open: 0
    blink: {from: fear, curve: [[0, 4], [100, 0.8]]}
    glance: {from: fear, curve: [[0, 8], [100, 1.5]]}
    turn: {engage: 45, release: 15, priority: 50}
