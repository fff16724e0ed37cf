# A farming game: one gift a day and two a week, tastes, birthdays, neglect, and a jealous spouse.
catalog:
  axes:
    friendship:
      kind: relationship
      range: [0, 2500]
      hysteresis: 0
      rates: [{when: not talked_to(player), rate: 2/d}]
      bands:
        - {id: stranger, range: [0, 250], mention: never}
        - {id: acquaintance, range: [250, 500], text: "knows {target}"}
        - {id: friend, range: [500, 2500], text: "is fond of {target}"}
  facts:
    loves: &items {choice: [amethyst, coffee, clay]}
    hates: *items
    birthday: {type: integer, range: [1, 28]}
    spouse: target
    cutscenes: integer
  events:
    talk: {params: {from: target}}
    gift: {params: {from: target, item: *items}}
    saw_gift: {params: {from: target, to: target}}
  thoughts:
    talked_to: {}
    gift_today: {}
    gift_this_week: {stack: 2}
    loved_gift: {lasts: 3d, text: "treasures a present from {target}"}
    jealous: {adds: {friendship(target): -200}, lasts: 7d, fades: true, text: "is jealous because of {target}"}
  cues: {refuse: {}}
  rules:
    chat:
      event: talk
      when: not talked_to(from)
      steps: [{modify: {friendship(from): 20}}, {remember: {talked_to: from}}]
    receive:
      event: gift
      steps:
        - if: gift_today(from) or gift_this_week(from) >= 2 and day % 28 != birthday
          then: [{cue: refuse}]
          else:
            - remember: {gift_today: from}
            - remember: {gift_this_week: from}
            - if: item == loves
              then:
                - remember: {loved_gift: from}
                - {if: day % 28 == birthday, then: [{modify: {friendship(from): 640}}], else: [{modify: {friendship(from): 80}}]}
              else: [{if: item == hates, then: [{modify: {friendship(from): -40}}], else: [{modify: {friendship(from): 20}}]}]
            - {send: {saw_gift: {from: from, to: self}}, to: {as: other, where: other.spouse == from}}
    envy: {event: saw_gift, steps: [{remember: {jealous: from}}]}
    new_day: {when: clock < 00:01, steps: [{forget: talked_to}, {forget: gift_today}]}
    new_week: {when: day % 7 == 1, steps: [{forget: gift_this_week}]}
    two_hearts: {when: friendship(player) == friend, once: true, steps: [{modify: {cutscenes: 1}}]}
  characters:
    townie: {rules: [chat, receive, envy, new_day, new_week, two_hearts]}
    abigail: {is: townie, subject: Abigail, facts: {loves: amethyst, hates: clay, birthday: 4}}
    harvey: {is: townie, subject: Harvey, facts: {loves: coffee, spouse: player}, starts: {friendship(player): 600}}
start: 06:00
cast: {abigail: abigail, harvey: harvey}
steps:
  - send: {abigail.talk: {from: player}, harvey.talk: {from: player}}
  - send: {abigail.talk: {from: player}}
  - send: {abigail.gift: {from: player, item: amethyst}}
  - send: {abigail.gift: {from: player, item: amethyst}}
  - expect:
      abigail: {values: {friendship(player): 100}, cues: [refuse]}
      harvey: {values: {friendship(player): 420}, prompt: "Right now: Harvey knows player, and is jealous because of player."}
  - advance: 1d
  - send: {abigail.gift: {from: player, item: clay}}
  - advance: 1d
  - send: {abigail.gift: {from: player, item: coffee}}
  - expect: {abigail: {values: {friendship(player): 57.5}, cues: [refuse, refuse]}}
  - save: slot
  - load: slot
  - advance: 1d
  - send: {abigail.gift: {from: player, item: amethyst}}
  - expect: {abigail: {values: {friendship(player): 695.5}, facts: {cutscenes: 1}}}
  - advance: 7d
  - expect: not abigail.gift_this_week and not harvey.jealous and harvey.cutscenes == 1
