# What a language model may have a character do, besides speak. The game carries a verb out; Mien
# offers it only while its `when` is true, and refuses a reply that uses it at any other time.
#
# In a gate, `target` is whom the character is talking to. Compare with bands rather than numbers,
# so that a gate moves when its band does. The verb `feel` is built in.
#
# The model is shown an example turn for each verb on offer. A small model follows one in your own
# words far better than the one that Mien makes from the verb's text.
verbs:
  pour_ale:
    text:
      en: pour someone a mug of ale
      ja: 誰かにエールを一杯注ぐ
      zh: 给某人倒一杯麦酒
      ru: налить кому-нибудь кружку эля
      de: jemandem einen Krug Bier einschenken
      es: servirle a alguien una jarra de cerveza
    example_line:
      en: I could do with a drink.
      ja: 一杯もらえるかな。
      zh: 我想喝一杯。
      ru: Мне бы чего-нибудь выпить.
      de: Ich könnte etwas zu trinken vertragen.
      es: Me vendría bien un trago.
    example_reply:
      en: Coming right up.
      ja: すぐ持ってくるよ。
      zh: 马上就来。
      ru: Сейчас будет.
      de: Kommt sofort.
      es: Ahora mismo.
    params: {guest: target} # One of those whom the game says the character perceives.
    when: grudge(target) < bitter
    note: won't serve someone she can't forgive

  serve_meal:
    text:
      en: bring a dish from the kitchen
      ja: 台所から料理を運ぶ
      zh: 从厨房端来一道菜
      ru: принести блюдо с кухни
      de: ein Gericht aus der Küche bringen
      es: traer un plato de la cocina
    example_line:
      en: Anything hot in the pot?
      ja: 何か温かいものはある？
      zh: 锅里有热乎的吗？
      ru: Есть что-нибудь горячее?
      de: Gibt es etwas Warmes im Topf?
      es: ¿Hay algo caliente en la olla?
    example_reply:
      en: I'll bring you a bowl.
      ja: 一杯よそってくるよ。
      zh: 我给你盛一碗。
      ru: Принесу тебе миску.
      de: Ich bringe dir eine Schüssel.
      es: Te traigo un cuenco.
    params: {dish: {choice: [stew, bread, pie]}}
    when: sleepiness <= drowsy
    note: too tired to cook

  offer_room:
    text:
      en: offer a room for the night, at a price in coins
      ja: 銅貨で値段を決めて、一晩の部屋を勧める
      zh: 提供一间过夜的客房，并报出铜币价格
      ru: предложить комнату на ночь и назвать цену в монетах
      de: ein Zimmer für die Nacht anbieten, zu einem Preis in Münzen
      es: ofrecer una habitación para la noche, a un precio en monedas
    example_line:
      en: Where can I sleep?
      ja: どこかで泊まれる？
      zh: 我能在哪儿过夜？
      ru: Где тут можно переночевать?
      de: Wo kann ich schlafen?
      es: ¿Dónde puedo dormir?
    example_reply:
      en: There's a room upstairs for you.
      ja: 二階に部屋があるよ。
      zh: 楼上有间房给你。
      ru: Наверху есть для тебя комната.
      de: Oben ist ein Zimmer für dich.
      es: Arriba hay una habitación para ti.
    params: {price: {type: integer, range: [2, 8]}} # No flattery gets it for less.
    when: grudge(target) == square and free_rooms > 0
    note: has no room free, or none for someone who has given offense

  share_rumor:
    text:
      en: confide a rumor
      ja: 噂をこっそり打ち明ける
      zh: 悄悄透露一个传闻
      ru: поделиться слухом по секрету
      de: ein Gerücht anvertrauen
      es: confiar un rumor
    params: {topic: {choice: [wolves, mill, market]}}
    when: trust(target) >= warm or drink == drunk
    note: tells strangers nothing while sober

  throw_out:
    text:
      en: throw someone out
      ja: 誰かを追い出す
      zh: 把某人赶出去
      ru: выставить кого-нибудь вон
      de: jemanden hinauswerfen
      es: echar a alguien
    params: {guest: target}
    when: temper == furious
    note: not angry enough

  open_gate:
    text:
      en: open the village gate
      ja: 村の門を開ける
      zh: 打开村口的大门
      ru: открыть деревенские ворота
      de: das Dorftor öffnen
      es: abrir el portón de la aldea
    when: fear == calm and since(wolf_in_sight) > 1h and (clock in 06:00..22:00 or trust(target) >= close)
    note: opens only when all is calm, and at night only for a friend

  scout_ahead:
    text:
      en: go ahead and look around
      ja: 先へ行って様子を見る
      zh: 到前面去探路
      ru: пойти вперёд и осмотреться
      de: vorausgehen und sich umsehen
      es: adelantarse a explorar
    when: fear < terrified and sleepiness <= drowsy
    script: scout # Mien carries this one out itself; see companion.yaml.
    note: too frightened or too tired to go alone
