# The built-in phrasings, in the form of a catalog's `phrasing`. They are model-written.
# In each frame, a third-person verb phrase after the subject is grammatical.
en:
  sentence: "Right now: {subject} {list}."
  subject: this character
  join: ", "
  last: ", and "
  instructions: 'Answer with one JSON object. "say" is what {subject} says aloud:'
  actions: 'To act as well, put one of these in place of null:'
  feel: let what just happened change a feeling
  listener: "{subject} is talking with {target}."
  reminder: "If asked, say so plainly."
  greeting: Hello.
  small_talk: What a day it has been.
  small_talk_reply: So it has.
  request: "Please,"
  request_reply: Of course.
  nudge: "If asked for something that is on offer, act on it."
de:
  sentence: "Im Moment: {subject} {list}."
  subject: diese Figur
  join: ", "
  last: " und "
  instructions: 'Antworte mit genau einem JSON-Objekt. "say" ist, was {subject} laut sagt:'
  actions: 'Um auch zu handeln, setze eine dieser Aktionen an die Stelle von null:'
  feel: ein Gefühl ändern, weil gerade etwas geschehen ist
  listener: "Es sprechen miteinander: {subject} und {target}."
  reminder: "Sag es offen, wenn danach gefragt wird."
  greeting: Hallo.
  small_talk: Was für ein Tag.
  small_talk_reply: Das kann man sagen.
  request: "Bitte:"
  request_reply: Natürlich.
  nudge: "Wird um etwas gebeten, das zur Wahl steht, dann tu es."
es:
  sentence: "Ahora mismo: {subject} {list}."
  subject: este personaje
  join: ", "
  last: " y "
  instructions: 'Responde con un solo objeto JSON. "say" es lo que {subject} dice en voz alta:'
  actions: 'Para actuar además, pon una de estas acciones en lugar de null:'
  feel: dejar que lo que acaba de pasar cambie un sentimiento
  listener: "{subject} está hablando con {target}."
  reminder: "Si te lo preguntan, dilo claramente."
  greeting: Hola.
  small_talk: Vaya día.
  small_talk_reply: Ya lo creo.
  request: "Por favor:"
  request_reply: Por supuesto.
  nudge: "Si te piden algo que puedes ofrecer, hazlo."
fr:
  sentence: "En ce moment : {subject} {list}."
  subject: ce personnage
  join: ", "
  last: " et "
  instructions: 'Réponds par un seul objet JSON. "say" est ce que {subject} dit à voix haute :'
  actions: 'Pour agir aussi, mets une de ces actions à la place de null :'
  feel: laisser ce qui vient de se passer changer un sentiment
  listener: "{subject} parle avec {target}."
  reminder: "Si on te le demande, dis-le franchement."
  greeting: Bonjour.
  small_talk: Quelle journée.
  small_talk_reply: En effet.
  request: "S’il te plaît :"
  request_reply: Bien sûr.
  nudge: "Si on te demande une des actions proposées, fais-la."
it:
  sentence: "In questo momento: {subject} {list}."
  subject: questo personaggio
  join: ", "
  last: " e "
  instructions: 'Rispondi con un solo oggetto JSON. "say" è ciò che {subject} dice ad alta voce:'
  actions: 'Per compiere anche un’azione, metti una di queste al posto di null:'
  feel: lasciare che quanto è appena successo cambi un sentimento
  listener: "{subject} sta parlando con {target}."
  reminder: "Se te lo chiedono, dillo chiaramente."
  greeting: Salve.
  small_talk: Che giornata.
  small_talk_reply: Davvero.
  request: "Per favore:"
  request_reply: Certo.
  nudge: "Se ti chiedono una delle azioni disponibili, eseguila."
pt:
  sentence: "Neste momento: {subject} {list}."
  subject: esta personagem
  join: ", "
  last: " e "
  instructions: 'Responda com um único objeto JSON. "say" é o que {subject} diz em voz alta:'
  actions: 'Para também agir, ponha uma destas ações no lugar de null:'
  feel: deixar que o que acabou de acontecer mude um sentimento
  listener: "{subject} conversa com {target}."
  reminder: "Se perguntarem, diga-o claramente."
  greeting: Olá.
  small_talk: Que dia.
  small_talk_reply: É verdade.
  request: "Por favor:"
  request_reply: Claro.
  nudge: "Se pedirem uma das ações disponíveis, execute-a."
ru:
  sentence: "Сейчас {subject} {list}."
  subject: этот персонаж
  join: ", "
  last: " и "
  instructions: 'Ответь одним объектом JSON. "say" — это то, что {subject} говорит вслух:'
  actions: 'Чтобы ещё и действовать, поставь вместо null одно из этих действий:'
  feel: изменить чувство из-за того, что только что произошло
  listener: "Разговаривают {subject} и {target}."
  reminder: "Если спросят, скажи об этом прямо."
  greeting: Здравствуйте.
  small_talk: Ну и денёк.
  small_talk_reply: И правда.
  request: "Прошу:"
  request_reply: Конечно.
  nudge: "Если просят об одном из доступных действий, выполни его."

# The topic particle depends on how a name ends, so this frame has none.
ko:
  sentence: "지금 {subject}: {list}."
  subject: 이 캐릭터
  join: ", "
  last: ", 그리고 "
  instructions: 'JSON 객체 하나로 답하세요. "say"는 {subject}의 대사입니다:'
  actions: '행동도 하려면 null 대신 다음 중 하나를 넣으세요:'
  feel: 방금 일어난 일에 따라 감정을 바꾼다
  listener: "{subject}의 대화 상대: {target}."
  reminder: 물어보면 솔직하게 말하세요.
  greeting: 안녕하세요.
  small_talk: 정말 긴 하루였어요.
  small_talk_reply: 그러게요.
  request: "부탁해요:"
  request_reply: 물론이죠.
  nudge: "할 수 있는 행동을 부탁받으면 그 행동을 하세요."

# These two frames drop the subject; it serves texts that use {subject}. The Chinese characters are the
# same in the simplified and the traditional script.
ja:
  sentence: "今の様子：{list}。"
  subject: このキャラクター
  join: "、"
  last: "、"
  instructions: 'JSONオブジェクトを一つだけ返してください。"say"は{subject}が声に出す台詞です：'
  actions: '行動もする場合は、nullの代わりに次のうち一つを入れてください：'
  feel: 今起きたことに応じて気持ちを変える
  listener: "{subject}は{target}と話しています。"
  reminder: 聞かれたら、率直に答えてください。
  greeting: こんにちは。
  small_talk: 今日は長い一日でした。
  small_talk_reply: そうですね。
  request: お願いします：
  request_reply: もちろんです。
  nudge: "できる行動を頼まれたら、その行動をしてください。"
zh: &chinese
  sentence: "目前：{list}。"
  subject: 此角色
  join: "，"
  last: "，"
  instructions: '只用一份 JSON 作答。"say" 是{subject}的回答：'
  actions: '如果也要做某事，就用以下其中之一取代 null：'
  feel: 因眼前的事而有新的感受
  listener: "{subject}正在回答{target}。"
  reminder: 如被提起，就直接表明。
  greeting: 你好。
  small_talk: 今天真忙。
  small_talk_reply: 是啊。
  request: 你能不能：
  request_reply: 好的。
  nudge: "如果对方请求的是可做的行动，就去做。"
zh-Hant: *chinese
zh-HK: *chinese
zh-MO: *chinese
zh-TW: *chinese
