# Far more crossings in one instant than the event queue holds, and none is lost.
catalog:
  axes:
    hunger:
      kind: need
      range: [0, 100]
      rate: 10
      bands:
        - {id: fed, range: [0, 40], mention: never}
        - {id: hungry, range: [40, 70], mention: never}
        - {id: starving, range: [70, 100], mention: never}
cast:
  crowd: {count: 100000, subject: a passer-by}
steps:
  - advance: 4h
  - modify: {crowd_50000.hunger: -40}
  - advance: 3h
  - expect:
      crowd_1: {bands: {hunger: starving}, crossings: 2}
      crowd_50000: {values: {hunger: 30}, crossings: 2}
      crowd_100000: {bands: {hunger: starving}, crossings: 2}
