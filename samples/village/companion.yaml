# Finn is always in one state of this machine. The state says which scripts may run, and what kind
# of object he looks for.
machines:
  stance:
    start: idle
    exits: # From any state, and tried first.
      - {when: wolf_in_sight and stance != combat, to: combat}
    states:
      # He sets off at 15 meters and stops at 3. With a single distance for both, a player who
      # dawdled there would have him start and stop at every step.
      idle:
        scripts: [pass_the_time, doze]
        seeks: [comfort]
        exits:
          - {event: greeted, to: dialogue}
          - {when: distance(player) > 15, to: follow}
      follow:
        scripts: [keep_up]
        exits:
          - {event: greeted, to: dialogue}
          - {when: distance(player) < 3, to: idle}
      combat:
        scripts: [take_cover]
        seeks: [cover]
        on_enter: [{modify: {fear: 30}, reason: saw a wolf}, {emote: surprise}]
        exits:
          - {when: since(wolf_in_sight) > 10s, to: idle}
      dialogue:
        scripts: [converse]
        on_enter: [{look: {at: player, priority: 60}}, {emote: grin}]
        on_exit: [{unlook: player}, {modify: {loneliness: -30}, reason: had a chat}]
        exits:
          - {event: took_leave, to: idle}
          - {when: distance(player) > 20, to: follow}

scripts:
  pass_the_time:
    when: stance == idle
    loop: true
    steps:
      - first:
          - [{use: seeks}]
          - [{do: look_around, at: player}]

  doze:
    priority: 5
    when: clock in 22:00..06:00
    while: clock in 22:00..06:00
    resume: restart
    steps: [{set: {asleep: true}}, {do: sleep}]
    finally: [{set: {asleep: false}}]

  keep_up:
    when: stance == follow
    loop: true
    steps:
      - do: {go_to: {to: player}}
      - wait: 1s

  take_cover:
    when: stance == combat
    steps:
      - first:
          - [{use: seeks}]
          - [{do: stand_ground}]

  converse:
    when: stance == dialogue
    steps: [{do: listen}]

  # The verb `scout_ahead` invokes it, so a language model can set it off.
  scout:
    priority: 10
    while: stance != combat
    steps: [{do: search_the_road}]

events:
  greeted: {note: The player has begun a conversation.}
  took_leave: {note: The player has ended it.}

actions:
  look_around: {takes: 10m}
  search_the_road: {takes: 5m}
  stand_ground: {note: It lasts until its script ends.}
  listen: {note: It lasts until its script ends., intents: {upper_body: {clip: nod, priority: 20}}}
