# Mara works, eats when she is hungry, and is worn out by night. `mien run` on this file tells the story.
catalog: ..
start: 06:00
cast: {mara: mara}
steps:
  - advance: 5h
  - expect: mara.hunger == peckish
  - advance: 4h20m
  - expect: {mara: {script: have_a_bite, bands: {hunger: hungry}}}
  - advance: 5h50m
  - show: mara
  - expect:
      mara:
        script: keep_inn
        prompt: "Right now: Mara keeps yawning, and keeps the traveler at arm's length."
  - advance: 2h
  - expect: {mara: {script: turn_in, action: sleep}}
