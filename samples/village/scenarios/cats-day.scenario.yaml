# The cat wants all that any animal does, and more.
catalog: ..
start: 06:00
cast: {cat: cat, fox: animal}
steps:
  - place: {milk: {object: saucer, at: [5, 0, 0]}}
  - expect: {cat: {goal: patrolled}, fox: {goal: null}}
  - advance: 12m
  - expect: {cat: {goal: admired}}
  - advance: 4h
  - expect: {cat: {goal: amused}}

  # Hunger comes before play. There is one saucer, so the fox must hunt.
  - set: {cat.hunger: 70, fox.hunger: 70}
  - expect: {cat: {goal: sated, object: milk}, fox: {goal: sated, action: hunt}}

  - advance: 11h
  - expect: {cat: {goal: well_slept, action: sleep}, fox: {goal: well_slept}}
