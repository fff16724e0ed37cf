# Values are written as a designer writes them.
catalog:
  axes:
    hunger:
      kind: need
      range: [0, 100]
      baseline: 33.33333333
      bands: [{id: fed, range: [0, 50], mention: never}, {id: hungry, range: [50, 100], mention: never}]
    trust: {kind: relationship, range: [0, 10]}
  traits: {shy: {}}
  thoughts: {hurt: {adds: {trust(target): -1}, lasts: 1h, text: sulks}}
  facts:
    raining: {type: bool, scope: world}
    tool: {choice: [hoe, rake]}
    rival: target
    motto: text
    home: point
    coins: integer
  machines: {stance: {states: {idle: {exits: [{when: false, to: [alert]}]}, alert: {}}}}
  verbs:
    by_band: {when: hunger == hungry}
    by_number: {when: hunger > 80 or hunger < 10}
    close: {when: hunger >= 33.333334}
    by_clock: {when: clock in 22:00..06:00 and day > 1}
    by_length: {when: since(raining) < 1h}
    by_choice: {when: tool == hoe and stance == alert}
    by_target: {when: rival == player and trust(target) > 3}
    by_text: {when: motto == none and home == none}
    by_others: {when: has(shy) and hurt and hurt(target) > 1 and distance(player) < 3}
    by_sum: {when: not (raining or coins + coins > 5)}
  lines: {greet: {sore: {when: trust(target) > 5, text: Hm.}}}
  characters:
    ada:
      machines: [stance]
      verbs: [by_band, by_number, close, by_clock, by_length, by_choice, by_target, by_text, by_others, by_sum]
start: 07:00
cast: {ada: ada}
steps:
  - expect:
      ada:
        why:
          because:
            by_band: hunger == hungry (hunger is fed)
            by_number: hunger > 80 (hunger is 33.3333) or hunger < 10 (hunger is 33.3333)
            close: hunger >= 33.333334 (hunger is 33.33333333)
            by_clock: clock in 22:00..06:00 (clock is 07:00) and day > 1 (day is 1)
            by_length: since(raining) < 1h (since(raining) is longer than any time)
            by_choice: tool == hoe (tool is none) and stance == alert (stance is idle)
            by_target: rival == player (rival is none) and trust(target) > 3 (trust(target) is 0)
            by_text: null
            by_others: >-
              has(shy) (has(shy) is false) and hurt (hurt is false) and hurt(target) > 1 (hurt(target) is 0)
              and distance(player) < 3 (distance(player) is unknown)
            by_sum: null
            greet.sore: trust(target) > 5 (trust(target) is 0)
  - set: {raining: true, ada.tool: rake, ada.rival: tom, ada.motto: Early to bed, ada.home: [1, 0, 2.5], ada.coins: 1234567}
  - set: {raining: false, ada.trust(tom): 6}
  - advance: 1d1h30m5s
  - toward: tom
    expect:
      ada:
        why:
          because:
            by_clock: clock in 22:00..06:00 (clock is 08:30:05)
            by_length: since(raining) < 1h (since(raining) is 1d1h30m5s)
            by_choice: tool == hoe (tool is rake) and stance == alert (stance is idle)
            by_target: rival == player (rival is tom)
            by_text: motto == none (motto is "Early to bed") and home == none (home is [1, 0, 2.5])
            by_sum: not (raining or coins + coins > 5) (raining is false, coins is 1234567)
            greet.sore: null
