events:
  chat: {params: {from: target}}
  insult: {params: {from: target}}
  comfort: {params: {from: target}}
  broke_down: {params: {who: target}}

rules:
  # People seek out those whom they feel strongly about, so that likes and dislikes both deepen.
  mingle:
    average: 90m
    when: not asleep
    steps:
      - choose: {as: pal, within: 8, where: not pal.asleep, best: "abs(opinion(pal)) + random(0, 60)"}
      - if: pal.mood <= low and (has(kind) or opinion(pal) == friend)
        then: [{send: {comfort: {from: self}}, to: pal}]
        else:
          - if: >-
              not has(kind) and (chance(0.03) or has(abrasive) and chance(0.3)
              or opinion(pal) == rival and chance(0.6) or mood <= low and chance(0.2))
            then: [{send: {insult: {from: self}}, to: pal}]
            else: [{remember: {chatted: pal}}, {send: {chat: {from: self}}, to: pal}]
  hear_chat: {event: chat, steps: [{remember: {chatted: from}}]}
  hear_insult: {event: insult, steps: [{remember: {insulted: from}}, {forget: {chatted: from}}]}
  take_comfort: {event: comfort, steps: [{remember: {comforted: from}}]}
  see_breakdown: {event: broke_down, steps: [{remember: {saw_breakdown: who}}]}
