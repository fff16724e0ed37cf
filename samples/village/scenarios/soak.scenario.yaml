# Two weeks with a restless traveler about. Nobody starves, and nobody goes without sleep. To see
# what else happens:
#   mien simulate scenarios/soak.scenario.yaml --seeds 50 --html village.html
catalog: ..
start: 06:00
cast: {mara: mara, tobin: farmer, edda: wife, hedda: guard, oswin: constable, pia: tinker, finn: companion, cat: cat}
sometimes:
  # The traveler walks about, and has a word with people.
  - {average: 5h, steps: [{move: {player: [0, 0, 88]}}, {say: mara.greet}, {say: pia.greet}, {say: cat.greet}]}
  - {average: 9h, steps: [{move: {player: [58, 0, 0]}}, {say: tobin.greet}, {say: edda.greet}]}
  - {average: 12h, steps: [{send: finn.greeted}]}
  - {average: 10m, steps: [{send: finn.took_leave}]}
  - {average: 2d, steps: [{invoke: finn.scout}]}

  # Kindness and its opposite.
  - {average: 1d, steps: [{send: {mara.got_a_gift: {source: player}}}]}
  - {average: 2d, steps: [{send: {finn.got_a_gift: {source: player}}}]}
  - {average: 5d, steps: [{send: {pia.robbed: {source: player}}}]}
  - average: 3d
    steps:
      - modify: {tobin.grudge(player): 3, tobin.temper: 50, tobin.spirits: -6}
        reason: was called a turnip
  - {average: 8h, steps: [{send_around: {startled: {source: player}}, at: [0, 0, 88], within: 6}]}

  # The weather, and trouble.
  - {average: 2d, steps: [{set: {raining: true}}]}
  - {average: 4h, steps: [{set: {raining: false}}, {send: tobin.saw_puddle}]}
  - {average: 3d, steps: [{set: {finn.wolf_in_sight: true}}, {send: {tobin.beast_came: {beast: wolf}}}]}
  - {average: 30m, steps: [{set: {finn.wolf_in_sight: false}}]}
  - {average: 3d, steps: [{send: {mara.saw_brawl: {hooligan: lout}}}]}
  - {average: 3d, steps: [{send: {finn.hit: {source: lout, force: 0.7, wound: [0, 1.4, 0], part: chest}}}]}
  - {average: 10d, steps: [{send: tobin.struck_gold}]}
steps:
  - move: {home: [0, 0, 0], field: [120, 0, 0], well: [60, 0, 0], inn: [0, 0, 90], gate: [0, 0, 30], jail: [0, 0, 60]}
  - move: {bank: [20, 0, 60], lout: [5, 0, 85], player: [0, 0, 0], pia: [4, 0, 90]}
  - place: {milk: {object: saucer, at: [2, 0, 90]}, seat: {object: bench, at: [3, 0, 86]}}
  - set: {finn.hunger: 90}
    reason: came a long way
  - advance: 1h
  - advance: 14d
    each: [mara, tobin, edda, hedda, oswin, pia, finn, cat]
    never: [hunger == starving, sleepiness >= 100]
