# yaml-language-server: $schema=.schemas/scenario.schema.json
#
# A scenario plays the catalog in this folder as a game would. `mien run` prints what happens, and
# `mien test` checks each `expect`.
start: 06:00

cast:
  mara: mara # id: character

steps:
  - expect: mara.hunger == fed

  - advance: 4h
  - expect: mara.hunger == peckish

  - modify: {mara.trust(player): 3}
    reason: carried the firewood in
  - modify: {mara.temper: 3}
    reason: the bread burned
  - show: mara
  - expect:
      mara:
        values: {temper: 6} # twice 3, since she is hot-headed
        prompt: "Right now: Mara snaps at small things, keeps glancing at the kitchen, and is glad to see the guest."

  - set: {mara.hunger: 0}
    reason: lunch
  - advance: 2h
  - expect: mara.temper == calm and mara.trust(player) >= warm
  - show: mara
