# The same two favors win Mara over, and leave Tobin where he was.
catalog: ..
cast: {mara: mara, tobin: farmer}
steps:
  - modify: {mara.trust(player): 1, tobin.trust(player): 1}
    reason: carried firewood
  - modify: {mara.trust(player): 1, tobin.trust(player): 1}
    reason: mended the fence
  - expect: mara.trust(player) == warm and tobin.trust(player) == guarded

  # Trust is kept for each pair, and does not fade.
  - advance: 30d
  - expect: mara.trust(player) == warm and mara.trust(peddler) == guarded
