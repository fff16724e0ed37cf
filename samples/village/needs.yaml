# A need grows by itself, at `rate` points a game hour, until the game does something about it.
# None has a `model_delta`, so a language model can't talk a character out of being hungry.
axes:
  hunger:
    kind: need
    note: Peckish five hours after a meal. People and animals share these texts.
    range: [0, 100]
    baseline: 10
    rate: 6
    rates: [{when: asleep, rate: 2}] # The first that holds takes the place of `rate`.
    bands:
      - {id: fed, range: [0, 40], mention: never}
      - id: peckish
        range: [40, 65]
        text:
          en: could do with a bite
          ja: 小腹がすいている
          zh: 有点想吃东西
          ru: не прочь перекусить
          de: könnte einen Happen vertragen
          es: tiene ganas de picar algo
      - id: hungry
        range: [65, 85]
        pace: 0.5 # Hunger slows as it deepens: one missed meal is not a famine.
        text:
          en: keeps thinking about food
          ja: 食べ物のことばかり考えている
          zh: 满脑子都是吃的
          ru: думает только о еде
          de: denkt ständig ans Essen
          es: no deja de pensar en comida
      - id: starving
        range: [85, 100]
        pace: 0.25
        mention: always # Said ahead of anything that is merely notable.
        text:
          en: is faint with hunger
          ja: 空腹でふらふらしている
          zh: 饿得发晕
          ru: "{gender, select, feminine {ослабела} other {ослабел}} от голода"
          de: ist ganz schwach vor Hunger
          es: "está {gender, select, feminine {muerta} other {muerto}} de hambre"

  sleepiness:
    kind: need
    note: Whoever rises at six is drowsy by nine at night.
    range: [0, 100]
    rate: 4
    rates: [{when: asleep, rate: -10}]
    bands:
      - {id: rested, range: [0, 60], mention: never}
      - id: drowsy
        range: [60, 80]
        text:
          en: keeps yawning
          ja: あくびばかりしている
          zh: 哈欠连天
          ru: то и дело зевает
          de: gähnt in einem fort
          es: no para de bostezar
      - id: spent
        range: [80, 100]
        pace: 0.5
        text:
          en: can hardly stay awake
          ja: 今にも眠りに落ちそうだ
          zh: 困得睁不开眼
          ru: засыпает на ходу
          de: kann kaum noch die Augen offen halten
          es: se cae de sueño

  loneliness:
    kind: need
    note: Lower it whenever the character has a conversation.
    range: [0, 100]
    rate: 30/d # A rate may name its own unit: /s, /m, /h or /d.
    bands:
      - {id: content, range: [0, 45], mention: never}
      - id: chatty
        range: [45, 80]
        text:
          en: would welcome a chat
          ja: 誰かと話したがっている
          zh: 想找人聊聊天
          ru: "{gender, select, feminine {соскучилась} other {соскучился}} по разговорам"
          de: hätte gern jemanden zum Plaudern
          es: tiene ganas de charlar
      - id: lonely
        range: [80, 100]
        text:
          en: clings to any company
          ja: 人恋しくてたまらない
          zh: 寂寞得发慌
          ru: изнывает от одиночества
          de: sehnt sich nach Gesellschaft
          es: "se siente muy {gender, select, feminine {sola} other {solo}}"

  mischief:
    kind: need
    note: Only the cat has it. Play brings it down.
    range: [0, 100]
    rate: 12
    bands:
      - {id: idle, range: [0, 50], mention: never}
      - id: playful
        range: [50, 100]
        text:
          en: pounces on anything that moves
          ja: 動くものに片っ端から飛びかかっている
          zh: 见什么动就扑什么
          ru: гоняется за каждой тенью
          de: jagt jedem Schatten nach
          es: persigue todo lo que se mueve
