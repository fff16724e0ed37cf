# Presence runs on real seconds, and a step's request starts on time inside a long advance.
catalog:
  clock: {scale: 60}
  emotes:
    yawn: {attack: 2s, sustain: 0s, decay: 2s, face: {jaw: 1}}
  profiles: {human: {}}
  rules:
    tire: {every: 1h, steps: [{emote: yawn}, {look: {at: player, for: 1500ms}}]}
  characters: {guide: {profile: human, rules: [tire]}}
cast: {g: guide}
steps:
  - advance: 3h1m
  - expect: {g: {emote: yawn, face: {jaw: 0.5}, gaze: player}}
  - save: before
  - advance: 30s
  - expect: {g: {face: {jaw: 0.75}, gaze: null}}
  - load: before
  - advance: {by: 500ms real, step: 10ms real}
  - expect: {g: {face: {jaw: 1}}}
