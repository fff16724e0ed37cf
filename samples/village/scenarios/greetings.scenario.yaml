# Written lines follow the state, cool down and take turns, and names and numbers agree.
catalog: ..
start: '18:00'
cast: {mara: mara, farmer: {character: farmer, language: ru}}
steps:
  - set: {free_rooms: 1}
  - say: mara.greet
  - expect: {mara: {line: {id: greet.rooms, text: I have 1 room free.}}}
  - set: {farmer.trust(mara): 5}
  - {say: farmer.greet, toward: mara}
  - expect: {farmer: {line: {text: Привет Маре!}}}
  - send: {mara.got_a_gift: {source: player}}
  - expect: {mara: {line: {id: thank.first}}}
  - send: {mara.got_a_gift: {source: player}}
  - expect: {mara: {line: {id: thank.plain}}}
