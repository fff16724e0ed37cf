# A transition has two sides. Walking knows only that the tinker wants to go up, and offers two
# ways. Flying knows about fuel, and may say no.
machines:
  movement:
    start: walking
    states:
      walking:
        exits: [{when: wants_up, to: [flying, hopping]}]
      flying:
        accept: fuel > 0
        from: [walking]
        on_enter: [{cue: roar}]
        exits:
          - {when: fuel <= 0, to: falling}
          - {when: not wants_up, to: falling}
      hopping:
        on_enter: [{cue: sputter}]
        exits: [{when: not wants_up, to: walking}]
      falling:
        exits: [{event: landed, to: walking}]

axes:
  fuel:
    kind: need
    note: In liters. It has no bands, so no prompt mentions it.
    range: [0, 10]
    rates: [{when: movement == flying, rate: -2/m}]

facts:
  wants_up: {type: bool, note: The jet pack's lever is pulled.}

events:
  landed: {}

# The engine plays a cue, and nothing waits for it.
cues:
  roar: {}
  sputter: {}
