# A theft is seen by those who are near and awake, and they tell whomever they meet.
events:
  robbed: {params: {source: target}, note: The game sends it to the victim.}
  saw_theft: {params: {thief: target}}
  heard_of_theft: {params: {thief: target}}

rules:
  cry_thief:
    event: robbed
    steps:
      - {if: not asleep, then: [{remember: {saw_stealing: source}}, {say: accuse, to: source}]}
      - send: {saw_theft: {thief: source}}
        to: {as: other, among: villager, within: 10, where: not other.asleep and other != source}

  witness:
    event: saw_theft
    steps: [{remember: {saw_stealing: thief}}, {emote: surprise}]

  gossip:
    average: 10m
    when: saw_stealing and not asleep
    steps:
      - choose: {as: thief, about: saw_stealing}
      - choose:
          as: pal
          among: villager
          within: 15
          where: pal != thief and not (pal.asleep or pal.saw_stealing(thief) or pal.heard_of_stealing(thief))
          best: trust(pal)
      - {send: {heard_of_theft: {thief: thief}}, to: pal}

  listen:
    event: heard_of_theft
    steps: [{remember: {heard_of_stealing: thief}}]
