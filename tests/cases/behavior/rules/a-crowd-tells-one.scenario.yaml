# A round's messages are no runaway, however many one character acts on.
catalog:
  facts: {coins: integer, turns: integer, entries: integer}
  events: {paid: {params: {by: target}}}
  thoughts: {even: {while: coins % 2 == 0}}
  rules:
    pay:
      when: clock in 12:00..13:00
      steps: [{send: {paid: {by: self}}, to: mayor}]
    collect: {event: paid, steps: [{modify: {coins: 1}}]}
  machines:
    stile:
      states:
        left: {exits: [{event: paid, to: right}], on_enter: [{modify: {turns: 1}}]}
        right: {exits: [{event: paid, to: left}], on_enter: [{modify: {turns: 1}}]}
  scripts:
    write_down: {steps: [{modify: {entries: 1}}]}
    keep_books: {when: true, steps: [{repeat: [{await: paid}, {call: write_down}]}]}
  characters:
    villager: {rules: [pay]}
    mayor: {rules: [collect], machines: [stile], scripts: [keep_books], thoughts: [even]}
cast: {mayor: mayor, v: {character: villager, count: 301}}
steps:
  - advance: 14h
  - expect: {mayor: {facts: {coins: 301, turns: 302, entries: 301}, script: keep_books}}
  - expect: not mayor.even
  - advance: 1d
  - expect: {mayor: {facts: {coins: 602, turns: 603, entries: 602}}}
  - expect: mayor.even
