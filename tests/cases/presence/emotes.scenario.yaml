# Who takes over, who is dropped and who shows again.
catalog:
  axes:
    happiness: {kind: mood, range: [0, 1], baseline: 0.4}
  emotes:
    grin: {priority: 10, attack: 1s, sustain: 8s, decay: 1s, face: {smile: 1}}
    gape: {priority: 10, attack: 1s, sustain: 1s, decay: 1s, face: {jaw: 1}}
    blush: {priority: 5, attack: 1s, sustain: 1m, decay: 1s, face: {cheeks: 1}}
  profiles:
    human: {face: {smile: {from: happiness, curve: [[0, 0], [1, 1]]}, cheeks: 0.1}}
  characters: {guide: {profile: human}}
cast: {g: guide}
steps:
  - expect: {g: {emote: null, face: {smile: 0.4, cheeks: 0.1, jaw: 0}}}
  - emote: g.grin
  - advance: 500ms
  - expect: {g: {emote: grin, face: {smile: 0.7}}}
  - advance: 500ms
  - emote: g.blush
  - emote: g.gape
  - expect: {g: {emote: gape, face: {smile: 1, jaw: 0}}}
  - advance: 1s
  - expect: {g: {emote: gape, face: {smile: 0.4, jaw: 1}}}
  - advance: 1500ms
  - expect: {g: {face: {smile: 0.7, jaw: 0.5}}}
  - advance: 500ms
  - expect: {g: {emote: grin, face: {smile: 1, jaw: 0}}}
  - advance: 6s
  - expect: {g: {emote: null, face: {smile: 0.4, cheeks: 0.1}}}
