# What villagers say with no language model. Of a remark's lines, the highest priority that can be
# said wins: 1 with a `when`, and 0 without. Equals take turns.
lines:
  # The game says this one, when the player comes near.
  greet:
    meow:
      when: is(animal)
      priority: 4
      text:
        en: Meow.
        ja: にゃあ。
        zh: 喵。
        ru: Мяу.
        de: Miau.
        es: Miau.
    snore:
      when: asleep
      priority: 5
      text:
        en: Zzz…
        ja: すう、すう……
        zh: 呼……呼……
        ru: Хр-р-р…
        de: Chrrr…
        es: Zzz…
    thief:
      when: saw_stealing(target) or heard_of_stealing(target)
      priority: 3
      note: Low and cold.
      text:
        en: Keep your hands where I can see them.
        ja: その手は見えるところに出しておけ。
        zh: 把手放在我看得见的地方。
        ru: Держи руки на виду.
        de: Lass die Hände, wo ich sie sehe.
        es: Las manos donde pueda verlas.
    sore:
      when: grudge(target) >= sore
      priority: 2
      text:
        en: You again.
        ja: またあんたか。
        zh: 又是你。
        ru: Опять ты.
        de: Du schon wieder.
        es: Otra vez tú.
    rooms:
      when: is(mara) and clock in 17:00..22:00
      cooldown: 2h
      text:
        en: "{free_rooms, plural, =0 {We're full tonight.} one {I have # room free.} other {I have # rooms free.}}"
        ja: "{free_rooms, plural, =0 {今夜は満室だよ。} other {部屋は#つ空いてるよ。}}"
        zh: "{free_rooms, plural, =0 {今晚客满了。} other {还有#间空房。}}"
        ru: "{free_rooms, plural, =0 {Сегодня мест нет.} one {У меня есть # свободная комната.} few {У меня есть # свободные комнаты.} other {У меня есть # свободных комнат.}}"
        de: "{free_rooms, plural, =0 {Heute ist alles belegt.} one {Ich habe ein Zimmer frei.} other {Ich habe # Zimmer frei.}}"
        es: "{free_rooms, plural, =0 {Esta noche no queda sitio.} one {Me queda # habitación.} other {Me quedan # habitaciones.}}"
    friend:
      when: trust(target) >= warm
      cooldown: 1h
      text:
        en: Look, it's {target}!
        ja: おや、{target}じゃないか！
        zh: 瞧，是{target}！
        ru: Привет {target, form, dative}!
        de: Sieh an, {target}!
        es: ¡Mira, es {target}!
    rain:
      when: raining
      cooldown: 1h
      text:
        en: Wet enough for you?
        ja: よく降るねえ。
        zh: 这雨可真大。
        ru: Ну и льёт!
        de: Was für ein Regen!
        es: ¡Cómo llueve!
    morning:
      when: clock in 05:00..11:00
      cooldown: 12h
      text:
        en: Morning.
        ja: おはよう。
        zh: 早啊。
        ru: Доброе утро.
        de: Morgen.
        es: Buenos días.
    hello:
      text:
        en: Hello.
        ja: やあ。
        zh: 你好。
        ru: Здравствуй.
        de: Hallo.
        es: Hola.
    nod:
      text:
        en: Hm.
        ja: ん。
        zh: 嗯。
        ru: Угу.
        de: Hm.
        es: Mm.

  thank:
    first:
      once: true
      priority: 1
      text:
        en: For me? Nobody brings me things.
        ja: 私に？贈り物なんて久しぶりだ。
        zh: 给我的？可没人送过我东西。
        ru: Это мне? Мне никто ничего не дарит.
        de: Für mich? Mir schenkt sonst keiner was.
        es: ¿Para mí? Nadie me trae nada.
    plain:
      text:
        en: Thank you.
        ja: ありがとう。
        zh: 谢谢。
        ru: Спасибо.
        de: Danke.
        es: Gracias.

  cry_out:
    hiss:
      when: is(animal)
      text:
        en: Hsss!
        ja: シャーッ！
        zh: 嘶！
        ru: Ш-ш-ш!
        de: Fauch!
        es: ¡Fff!
    fright:
      text:
        en: You gave me a fright!
        ja: おどかさないでよ！
        zh: 吓我一跳！
        ru: Ты меня {target_gender, select, feminine {напугала} other {напугал}}!
        de: Hast du mich erschreckt!
        es: ¡Qué susto!

  accuse:
    thief:
      note: Shouted, for the whole square to hear.
      text:
        en: Thief!
        ja: 泥棒！
        zh: 抓小偷！
        ru: Держи {target_gender, select, feminine {воровку} other {вора}}!
        de: Haltet den Dieb!
        es: ¡Al ladrón!
