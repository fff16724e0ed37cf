# The jet pack won't start on an empty tank, and stops when it runs dry.
catalog: ..
cast: {pia: tinker}
steps:
  - set: {pia.wants_up: true}
  - expect: {pia: {states: {movement: hopping}, cues: [sputter]}}

  - set: {pia.wants_up: false, pia.fuel: 6}
  - set: {pia.wants_up: true}
  - advance: 2m
  - expect: {pia: {states: {movement: flying}, values: {fuel: 2}}}
  - advance: 1m
  - expect: {pia: {states: {movement: falling}}}
  - set: {pia.wants_up: false}
  - send: pia.landed
  - expect: {pia: {states: {movement: walking}}}
