# The game pushes a mood, and it drifts back to the character's baseline at `rate`.
axes:
  spirits:
    kind: mood
    note: How the day is going. A gift or a kind word is worth about 3.
    range: [-10, 10]
    rate: 1
    model_delta: 2 # A language model may move it, by this much at a time.
    bands:
      - id: miserable
        range: [-10, -6]
        pace: 0.5 # Misery is slow to lift.
        text:
          en: is close to tears
          ja: 今にも泣き出しそうだ
          zh: 难过得快要哭了
          ru: едва сдерживает слёзы
          de: ist den Tränen nahe
          es: está a punto de llorar
      - id: glum
        range: [-6, -2]
        text:
          en: answers everything with a sigh
          ja: ため息ばかりついている
          zh: 一个劲儿地叹气
          ru: "чем-то {gender, select, feminine {расстроена} other {расстроен}}"
          de: lässt den Kopf hängen
          es: "anda {gender, select, feminine {cabizbaja} other {cabizbajo}}"
      - {id: even, range: [-2, 2], mention: never}
      - id: cheerful
        range: [2, 6]
        text:
          en: is quick to smile
          ja: にこにこしている
          zh: 脸上总挂着笑
          ru: охотно улыбается
          de: ist gut aufgelegt
          es: está de buen humor
      - id: elated
        range: [6, 10]
        pace: 2 # Joy is quick to fade.
        text:
          en: is beaming with joy
          ja: うれしくてたまらない
          zh: 高兴得合不拢嘴
          ru: сияет от счастья
          de: strahlt vor Freude
          es: está radiante de alegría

  fear:
    kind: mood
    note: A slammed door is worth about 25, a wolf about 70. People and animals share these texts.
    range: [0, 100]
    rate: 1/m
    hysteresis: 0.2 # Once on edge at 20, a character is not calm again until 12.
    bands:
      - {id: calm, range: [0, 20], mention: never}
      - id: uneasy
        range: [20, 60]
        text:
          en: starts at every noise
          ja: 物音がするたびにびくっとしている
          zh: 一有动静就吓一跳
          ru: вздрагивает от каждого шороха
          de: zuckt bei jedem Geräusch zusammen
          es: se sobresalta con cualquier ruido
      - id: terrified
        range: [60, 100]
        mention: always
        text:
          en: is shaking with fright
          ja: 恐怖で震えている
          zh: 吓得浑身发抖
          ru: "до смерти {gender, select, feminine {напугана} other {напуган}}"
          de: zittert vor Angst
          es: tiembla de miedo

  temper:
    kind: mood
    note: Anger at the world. Anger at one person is `grudge`.
    range: [0, 100]
    rate: 20
    model_delta: 15
    bands:
      - {id: patient, range: [0, 30], mention: never}
      - id: curt
        range: [30, 70]
        text:
          en: has no patience for small talk
          ja: いらいらしている
          zh: 很不耐烦
          ru: отвечает сквозь зубы
          de: ist kurz angebunden
          es: contesta de mala gana
      - id: furious
        range: [70, 100]
        text:
          en: is one word away from shouting
          ja: 今にも怒鳴り出しそうだ
          zh: 眼看就要发火
          ru: вот-вот сорвётся на крик
          de: kocht vor Wut
          es: "está {gender, select, feminine {hecha} other {hecho}} una furia"

  drink:
    kind: mood
    note: Counted in mugs of ale. One wears off in an hour.
    range: [0, 8]
    rate: 1
    edge: below # A shared edge belongs to the lower band: the third mug is still merry.
    bands:
      - {id: sober, range: [0, 1], mention: never}
      - id: merry
        range: [1, 3]
        text:
          en: is talkative with ale
          ja: ほろ酔いで口数が増えている
          zh: 带着几分醉意
          ru: слегка навеселе
          de: hat einen kleinen Schwips
          es: "está algo {gender, select, feminine {achispada} other {achispado}}"
      - id: drunk
        range: [3, 8]
        mention: always
        text:
          en: slurs every other word
          ja: 酔ってろれつが回らない
          zh: 醉得舌头都打结了
          ru: "изрядно {gender, select, feminine {пьяна} other {пьян}}"
          de: lallt bei jedem zweiten Wort
          es: arrastra las palabras por la bebida
