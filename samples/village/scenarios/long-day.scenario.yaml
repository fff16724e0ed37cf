# Nobody feeds Mara or sends her to bed. `mien run` on this file tells the story.
catalog: ..
start: 06:00
cast: {mara: mara}
steps:
  - advance: 5h
  - expect: mara.hunger == peckish
  - advance: 10h
  - expect: mara.hunger == hungry and mara.sleepiness == drowsy
  - show: mara

  # Supper, at last.
  - modify: {mara.hunger: -80}
    reason: ate supper
  - expect:
      mara:
        bands: {hunger: fed}
        prompt: "Right now: Mara keeps yawning, and keeps the traveler at arm's length."
