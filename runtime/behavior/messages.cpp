#include "runtime/behavior/messages.hpp"

#include "runtime/behavior/operands.hpp"

namespace mien::detail {

Message& leave_message(const Scene& scene, std::uint32_t character, Message::Kind kind,
                       std::uint32_t index, std::size_t count) {
  scene.storage.head(character).fresh |= bit_of(Input::message);
  scene.storage.wake(character);
  return scene.storage.inbox.push(scene.core.handle(character), kind, index, count);
}

Status post(const Scene& scene, std::uint32_t character, Message::Kind kind, std::uint32_t index,
            std::span<const Value> values) {
  const auto params = params_of(scene, kind, index);
  prefetch(&scene.storage.head(character), sizeof(Head));
  if (scene.storage.inbox.room() == 0) return Status::messages_full;
  if (const Status room = check_room_for(scene.world, params, values); room != Status::ok)
    return room;
  Message& message = leave_message(scene, character, kind, index, params.size());
  take_all(scene.world, params, values, message.arguments());
  scene.storage.note_write(character, bit_of(Input::message));
  return Status::ok;
}

void post_copy(const Scene& scene, std::uint32_t character) {
  scene.storage.head(character).fresh |= bit_of(Input::message);
  scene.storage.wake(character);
  scene.storage.inbox.push_copy(scene.world, scene.core.handle(character));
  scene.storage.note_write(character, bit_of(Input::message));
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
