#include "runtime/behavior/saving_parts.hpp"

#include <array>
#include <utility>

#include "runtime/behavior/messages.hpp"
#include "runtime/behavior/participants.hpp"
#include "runtime/behavior/round.hpp"
#include "runtime/save_format/saved_names.hpp"

namespace mien::detail {
namespace {

/// Where a message stands in the round. The pass that is under way has been past a `heard` one.
enum class Hearing : std::uint8_t { later, heard, current };
constexpr std::array<std::string_view, 3> progress_words{"later", "heard", "current"};

void write_message(const SceneView& scene, Message& message, Writer& out) {
  if (message.kind == Message::Kind::proposal) {
    const blob::Machine& machine = scene.machines[message.index];
    out.key("machine").string(scene.texts[machine.name()]).key("states").raw("[");
    for (const std::uint16_t state : message.candidates()) {
      out.next().string(scene.texts[part(scene.states, machine.states())[state].name()]);
    }
    out.raw("]");
    return;
  }
  if (message.kind == Message::Kind::event) {
    out.key("event").string(scene.texts[scene.events[message.index].name()]);
  } else {
    out.key("script").string(scene.texts[scene.scripts[message.index].name()]);
  }
  write_arguments(scene, params_of(scene, message.kind, message.index), message.arguments(), out);
}

void write_messages(const SceneView& scene, Writer& out) {
  const Round& round = scene.storage.round;
  const Message* last = nullptr;
  for (std::uint32_t place = 0; place < scene.storage.inbox.size(); ++place) {
    Message& message = scene.storage.inbox[place];
    const Character to = scene.storage.inbox.recipient(place);
    if (!scene.core.has(to)) continue;
    if (last == nullptr) out.key(messages_key.name).raw("[");
    write_message(scene, message, out.next().raw("{").key("to").string(id_of(scene.world, to)));
    write_flag("copy", std::exchange(last, &message) == &message, out);
    if (place < round.messages) {
      const Hearing progress = place < round.message ? Hearing::heard : Hearing::current;
      out.key("round").string(progress_words[static_cast<std::size_t>(progress)]);
    }
    out.raw("}");
  }
  if (last != nullptr) out.raw("]");
}

/// `member` counts only if the character or the message that it is part of is still there.
void write_cursor(const SceneView& scene, Writer& out) {
  const Round& round = scene.storage.round;
  out.key(round_key.name).raw("{").key("pass").integer(round.pass);
  bool is_there = false;
  if (is_message_pass(round.pass)) {
    is_there = round.message < round.messages &&
               scene.core.has(scene.storage.inbox.recipient(round.message));
  } else if (round.place < round.characters) {
    const Participant next = scene.storage.participants[round.place];
    out.key("order").integer(next.spawn_order);
    is_there = is_alive(scene, next);
  } else {
    out.key("order").integer(nothing);
  }
  out.key("member").integer(is_there ? round.member : 0).raw("}");
}

template <class T>
std::uint32_t find_saved(const Scene& scene, std::span<const T> things, Named kind,
                         const Json& name) {
  JsonStringRoom room;
  return find_named(scene.texts, things, current_name(scene.world.catalog(), kind, name, room));
}

void read_proposal(const Scene& scene, Character to, std::uint32_t number, const Json& states) {
  const blob::Machine& machine = scene.machines[number];
  Message& message = scene.storage.inbox.push(to, Message::Kind::proposal, number, 0);
  for (const JsonMember& name : states) {
    JsonStringRoom room;
    const std::uint32_t state =
        find_named(scene.texts, part(scene.states, machine.states()),
                   current_name(scene.world.catalog(), Named::state, name.value.content(room),
                                scene.texts[machine.name()]));
    if (state == nothing || message.count == max_params) continue;
    ++message.count;
    message.candidates().back() = static_cast<std::uint16_t>(state);
  }
}

/// False if it is dropped.
bool read_message(const Scene& scene, Character to, const Json& saved) {
  const std::uint32_t machine = find_saved(scene, scene.machines, Named::machine, saved["machine"]);
  if (machine != nothing) {
    read_proposal(scene, to, machine, saved["states"]);
    return true;
  }
  const std::uint32_t event = find_saved(scene, scene.events, Named::event, saved["event"]);
  const std::uint32_t index =
      event != nothing ? event : find_saved(scene, scene.scripts, Named::script, saved["script"]);
  if (index == nothing) return false;
  const auto kind = event != nothing ? Message::Kind::event : Message::Kind::invocation;
  const auto params = params_of(scene, kind, index);
  read_arguments(scene, params,
                 scene.storage.inbox.push(to, kind, index, params.size()).arguments(), saved);
  return true;
}

Result<Character> recipient_of(const World& world, const Json& saved) {
  JsonStringRoom room;
  const auto living = find_character(world, saved["to"].content(room));
  if (living) return living;
  return find_character(world, current_name(world.catalog(), Named::target, saved["to"], room));
}

/// Everyone takes part in the rest of it, which makes no difference to those who did not.
void read_cursor(const Scene& scene, const Json& saved) {
  Round& round = scene.storage.round;
  round.pass = read_count(saved["pass"], pass_count);
  if (round.pass == 0) return;
  scene.core.mid_instant = true;
  for (auto who = next_character(scene.world); who; who = next_character(scene.world, who)) {
    scene.storage.in_round.insert(who->index);
  }
  line_up_participants(scene);
  round.place = place_in_round(scene, {read_count(saved["order"], nothing), 0});
  round.member = read_count(saved["member"], max_members);
}

}  // namespace

void write_round(const World& world, std::uint32_t /*owner*/, Purpose /*purpose*/, Writer& out) {
  if (!core(world).runs(LayerId::behavior)) return;
  const SceneView scene(world);
  write_messages(scene, out);
  if (scene.storage.round.pass != 0) write_cursor(scene, out);
}

void count_messages(const Load& load, KeptWriter& /*kept*/, Room& needed) {
  bool can_share = false;
  for (const JsonMember& saved : load.save[messages_key]) {
    ++needed.recipients;
    if (!std::exchange(can_share, true) || !read_flag(saved.value["copy"])) ++needed.messages;
  }
}

void count_unused_recipients(const World& world, Room& unused) {
  unused.recipients = core(world).runs(LayerId::behavior)
                          ? behavior_storage(world).inbox.most_places()
                          : core(world).options.messages;
}

void list_names_of_messages(const Load& load, HeldNames& names) {
  for (const JsonMember& message : load.save[messages_key]) {
    list_arguments(load.catalog, message.value, names);
  }
}

void abandon_round(World& world) {
  Core& state = core(world);
  if (!state.runs(LayerId::behavior)) return;
  BehaviorStorage& storage = behavior_storage(world);
  // Once a start has not been drained, neither has any later one in the same slot.
  state.events.keep_if([&](const EventRecord& event) {
    if (event.type == EventType::action_started) storage.head(event.who.index).unannounced = true;
    return event.type != EventType::action_cancelled || !storage.head(event.who.index).unannounced;
  });
  for (std::uint32_t slot = 0; slot < state.characters.extent(); ++slot) {
    Head& head = storage.head(slot);
    if (!head.unannounced) continue;
    head.unannounced = false;
    head.owes_cancel = false;
    head.action = {};
  }
  storage.inbox.pop(world, storage.inbox.size());
  end_round(storage);
  storage.world_dirty = 0;
}

void apply_round(const Load& load, World& world, std::uint32_t /*owner*/) {
  if (!core(world).runs(LayerId::behavior)) return;
  const Scene scene(world);
  Round& round = scene.storage.round;
  scene.storage.world_changed = 0;
  read_cursor(scene, load.save[round_key]);
  bool has_original = false;
  for (const JsonMember& saved : load.save[messages_key]) {
    has_original = has_original && read_flag(saved.value["copy"]);
    const auto to = recipient_of(world, saved.value);
    if (!to) continue;
    if (has_original) scene.storage.inbox.push_copy(*to);
    has_original = has_original || read_message(scene, *to, saved.value);
    if (!has_original) continue;
    const auto progress = read_word<Hearing>(saved.value["round"], progress_words);
    if (round.pass == 0 || progress == Hearing::later) {
      scene.storage.mark_stale(to->index, bit_of(Input::message));
      continue;
    }
    round.messages = scene.storage.inbox.size();
    if (progress == Hearing::heard) round.message = round.messages;
  }
}

}  // namespace mien::detail
