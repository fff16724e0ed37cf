# An override, then targets and objects by priority and nearness, then nothing.
catalog:
  objects:
    painting: {look: {priority: 20, within: 5}}
  profiles: {human: {}}
  characters: {person: {profile: human}, guide: {is: person}, extra: {}}
cast: {g: guide, tom: extra}
steps:
  - place: {far: {object: painting, at: [0, 0, 6]}}
  - expect: {g: {gaze: null}, tom: {gaze: null, face: {}, blinks: 0}}
  - place: {near: {object: painting, at: [0, 0, -5]}}
  - expect: {g: {gaze: near}}
  - move: {player: [0, 0, 7], tom: [2, 0, 0]}
  - look: {g: {at: player, priority: 20}}
  - expect: {g: {gaze: near}}
  - look: {g: {at: tom, priority: 20}}
  - expect: {g: {gaze: tom}}
  - look: {g: {at: player, priority: 70, for: 3s}}
  - look: {g: {at: [1, 2, 3], override: true, for: 1s}}
  - expect: {g: {gaze: [1, 2, 3]}}
  - advance: 1s
  - expect: {g: {gaze: player}}
  - advance: 2s
  - expect: {g: {gaze: tom}}
  - look: {tom: player}
    refused: no_profile
  - remove: tom
  - expect: {g: {gaze: near}}
  - remove: near
  - expect: {g: {gaze: player}}          # the look with no length outlives the one with
  - unlook: {g: player}
  - expect: {g: {gaze: null}}
