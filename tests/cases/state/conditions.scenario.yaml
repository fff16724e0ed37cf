# A band's name asks for the held band and a number for the value, so the two can differ.
catalog:
  axes:
    trust:
      kind: relationship
      range: [0, 10]
      bands:
        - {id: guarded, range: [0, 3], mention: never}
        - {id: warm, range: [3, 10], mention: never}
start: 23:00
cast: {mara: {}, old tom: {}}
steps:
  - set: {mara.trust(player): 2.7}
  - modify: {mara.trust(player): 0.1}
  - modify: {mara.trust(player): 0.1}
  - modify: {mara.trust(player): 0.1}
  - expect: mara.trust(player) == warm and mara.trust(player) == 3
  - set: {mara.trust(player): 2.8}
  - expect: warm <= mara.trust(player) and mara.trust(player) < 3
  - set:
      old tom.trust(guild/east): 5
      mara.trust("cart (red)"): 6
  - expect: not "old tom".trust(guild/east) > mara.trust('cart (red)')
  - expect: mara.trust(target) == 6
    toward: cart (red)
  - expect:
      mara:
        values:
          trust(cart (red)): 6
          trust("cart (red)"): 6
          trust(a stranger): 0
  - expect: day == 1 and clock in 22:00..06:00
  - advance: 1h
  - expect: day == 2 and clock == 00:00 and clock in 22:00..06:00
  - advance: 6h
  - expect: not clock in 22:00..06:00
