# `distance` takes a fact or a parameter that is a point.
catalog:
  facts: {camp: {type: point}, flag: {type: point, scope: world}, heard: {type: number}, arrivals: {type: integer}}
  events: {noise: {params: {spot: point}}}
  rules:
    hear: {event: noise, when: distance(spot) < 10, steps: [{set: {heard: distance(spot)}}]}
    arrive: {when: distance(camp) < 2, steps: [{modify: {arrivals: 1}}]}
  characters: {c: {rules: [hear, arrive]}}
cast: {a: c}
steps:
  - send: {a.noise: {spot: [3, 0, 4]}}
  - send: {a.noise: {spot: [30, 0, 40]}}
  - expect: a.heard == 5 and a.arrivals == 0
  - set: {a.camp: [0, 0, 20], flag: [0, 7, 0]}
  - expect: a.distance(camp) == 20 and a.distance(flag) == 7
  - move: {a: [0, 0, 19]}
  - expect: a.arrivals == 1
  - set: {a.camp: [0, 0, 0]}
  - set: {a.camp: [1, 0, 19]}
  - expect: a.arrivals == 2
