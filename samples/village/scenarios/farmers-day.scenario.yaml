# Nobody tells Tobin what to do. `mien run` on this file tells the story.
catalog: ..
start: 05:00
cast: {tobin: farmer}
steps:
  - move: {home: [0, 0, 0], field: [120, 0, 0], well: [60, 0, 0], inn: [0, 0, 90]}
  - advance: 1h5m
  - expect: {tobin: {script: get_up, action: put_on_clothes}}
  - advance: 1h
  - expect: {tobin: {script: farm, action: plough}}
  - expect: tobin.distance(field) < 1

  - advance: 5h10m
  - expect: {tobin: {script: lunch, action: eat, why: {scripts: {farm: paused}}}}
  - advance: 1h
  - expect: {tobin: {script: farm, action: plough, bands: {hunger: fed}}}

  - advance: 6h
  - expect: {tobin: {script: pub, action: down_a_mug}}

  # He was too drunk to undress, which saves time in the morning.
  - advance: 4h
  - expect: {tobin: {script: bed, action: sleep, facts: {asleep: true, clothed: true}}}
  - advance: 6h50m
  - expect: {tobin: {action: plough, bands: {sleepiness: rested, drink: sober}, facts: {asleep: false}}}
