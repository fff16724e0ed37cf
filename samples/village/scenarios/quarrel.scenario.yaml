# One insult, and how long each of them stays sore.
catalog: ..
cast: {mara: mara, tobin: farmer, finn: companion}
steps:
  - modify: {mara.grudge(player): 3, tobin.grudge(player): 3, finn.grudge(player): 3}
    reason: called the village a pigsty
  - expect: mara.grudge(player) == sore and tobin.grudge(player) == sore
  - expect: finn.grudge(player) == square
  - advance: 2d
  - expect: mara.grudge(player) == square and tobin.grudge(player) == sore
  - advance: 1d
  - expect: tobin.grudge(player) == square
