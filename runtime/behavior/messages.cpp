#include "runtime/behavior/messages.hpp"

#include "runtime/behavior/operands.hpp"

namespace mien::detail {

namespace {

void expect_message(BehaviorStorage& storage, std::uint32_t character) {
  storage.head(character).fresh |= bit_of(Input::message);
  storage.wake(character);
}

/// BehaviorStorage::note_write(), for one who expects the message. Nobody else reads that.
void note_post(BehaviorStorage& storage, std::uint32_t character) {
  storage.count_write(bit_of(Input::message));
  Head& head = storage.head(character);
  if (head.has_runaway) head.changed_while_off |= bit_of(Input::message);
  if (storage.busy || storage.round.pass != 0) head.dirty |= bit_of(Input::message);
}

}  // namespace

Message& leave_message(World& world, std::uint32_t character, Message::Kind kind,
                       std::uint32_t index, std::size_t count) {
  BehaviorStorage& storage = behavior_storage(world);
  expect_message(storage, character);
  return storage.inbox.push(core(world).handle(character), kind, index, count);
}

Status post(World& world, std::uint32_t character, Message::Kind kind, std::uint32_t index,
            std::span<const blob::Param> params, std::span<const Value> values) {
  BehaviorStorage& storage = behavior_storage(world);
  if (storage.inbox.room() == 0) return Status::messages_full;
  if (const Status room = check_room_for(world, params, values); room != Status::ok) return room;
  Message& message = leave_message(world, character, kind, index, params.size());
  take_all(world, params, values, message.arguments());
  note_post(storage, character);
  return Status::ok;
}

void post_copy(World& world, std::uint32_t character) {
  BehaviorStorage& storage = behavior_storage(world);
  expect_message(storage, character);
  storage.inbox.push_copy(core(world).handle(character));
  note_post(storage, character);
}

std::span<const blob::Param> params_of(const Program& program, Message::Kind kind,
                                       std::uint32_t index) {
  return kind == Message::Kind::event ? program.params_of_event(index)
                                      : program.params_of(program.scripts[index].routine());
}

void fill_by_name(const Scene& scene, std::span<const blob::Param> to_params, Variables to,
                  std::span<const blob::Param> from_params, Variables from) {
  for (std::size_t place = 0; place < to_params.size(); ++place) {
    const std::uint32_t found =
        find_named(scene.texts, from_params, scene.texts[to_params[place].name()]);
    if (found != nothing) to[place].copy(scene.world, from[found]);
  }
}

}  // namespace mien::detail
