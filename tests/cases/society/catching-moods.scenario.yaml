# A held thought may read in another the axis that it moves. Two that turn each other on and off run away, and time goes on.
catalog:
  axes:
    nerves: {kind: mood, range: [0, 100], baseline: 0, rate: 10}
    cheer: {kind: mood, range: [0, 10], baseline: 0}
  facts: {other: target}
  thoughts:
    worried: {while: other.nerves > 50, pulls: {nerves: 30}}
    follows: {while: other.cheer > 3, adds: {cheer: 5}}
    contrary: {while: other.cheer < 3, adds: {cheer: 5}}
  characters:
    mother: {thoughts: [worried]}
    follower: {thoughts: [follows]}
    rebel: {thoughts: [contrary]}
cast: {mara: mother, pip: mother, ada: follower, boris: rebel}
steps:
  - set: {mara.other: pip, pip.other: mara, pip.nerves: 70}
  - advance: 1h
  - expect: mara.worried and mara.nerves > 9.9 and not pip.worried
  - advance: 3h
  - expect: not mara.worried and mara.nerves < 0.1
  - set: {ada.other: boris, boris.other: ada}
  - advance: 1d
  - set: {ada.other: none, ada.cheer: 1}
  - expect: boris.contrary and not ada.follows
