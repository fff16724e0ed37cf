# The game says where each of these is. Until it does, a scenario's walk there takes no time.
targets:
  home: {}
  field: {}
  well: {}
  inn: {}
  bank: {}
  gate: {}
  jail: {}

# Kinds of thing, of which the game places as many as it likes. A script asks for a tag, and the
# object lends its own steps, so a new kind of seat needs no change to anyone who sits.
#
# The best is the one with the highest priority less its distance in meters: a bench is worth a
# walk of four meters more than a stump.
objects:
  bench:
    tags: [comfort]
    priority: 5
    slots: 2
    timeout: 10s # Nobody walks far for a seat.
    enter: [{do: sit_down}]
    run: [{wait: 10m}, {modify: {spirits: 0.2}, reason: had a rest}]
    exit: [{do: stand_up}] # It plays even when the rest is cut short.

  stump:
    tags: [comfort]
    priority: 1
    timeout: 10s
    enter: [{do: sit_down}]
    run: [{wait: 5m}]
    exit: [{do: stand_up}]

  cart:
    tags: [cover]
    enter: [{do: duck}]
    run: [{until: not wolf_in_sight}]
    exit: [{do: stand_up}]

  saucer:
    tags: [food]
    run: [{do: lap}, {modify: {hunger: -40}, reason: found a saucer of milk}]

# Mien starts an action, and the game says when it is over. `takes` stands in for the game in a
# scenario.
actions:
  sit_down: {takes: 2s}
  stand_up: {takes: 2s}
  duck: {takes: 1s}
  lap: {takes: 3m}
