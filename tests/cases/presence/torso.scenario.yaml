# A target that wobbles around `engage` starts one turn, which lasts until it is within `release`.
catalog:
  profiles:
    human: {turn: {engage: 45, release: 15, priority: 50}}
    statue: {}
  characters: {guide: {profile: human}, bust: {profile: statue}}
cast: {g: guide, b: bust}
steps:
  - move: {player: [1, 0, 1], moth: [0, 0, -1]}
  - look: {g: {at: moth, priority: 49}, b: {at: moth, priority: 99}}
  - expect: {g: {gaze: moth, turning: false}, b: {gaze: moth, turning: false}}
  - look: {g: {at: player, priority: 50}}
  - expect: {g: {gaze: player, turning: false}}
  - move: {player: [1.02, 0, 1]}
  - expect: {g: {turning: true}}
  - move: {player: [0.98, 0, 1]}
  - advance: 1s
  - expect: {g: {turning: true}}
  - move: {player: [1.02, 0, 1]}
  - expect: {g: {turning: true}}
  - move: {player: [1, 0, 1]}
  - facing: {g: 29}
  - expect: {g: {turning: true}}
  - facing: {g: 30}
  - expect: {g: {turning: false}}
  - move: {player: [1.02, 0, 1]}
  - expect: {g: {turning: false}}
  - facing: {g: -90}
  - expect: {g: {turning: true}}
  - unlook: {g: player}
  - expect: {g: {gaze: moth, turning: false}}
