#include "runtime/behavior/messages.hpp"

#include "runtime/behavior/operands.hpp"

namespace mien::detail {

Message& leave_message(const Scene& scene, std::uint32_t character, Message::Kind kind,
                       std::uint32_t index, std::size_t count) {
  scene.storage.head(character).fresh |= inputs::news;
  scene.storage.wake(character);
  return scene.storage.inbox.push(scene.core.handle(character), kind, index, count);
}

Status post(const Scene& scene, std::uint32_t character, Message::Kind kind, std::uint32_t index,
            std::span<const Value> values) {
  const auto params = params_of(scene, kind, index);
  if (scene.storage.inbox.room() == 0) return Status::messages_full;
  if (const Status room = check_room_for(scene.world, params, values); room != Status::ok)
    return room;
  Message& message = leave_message(scene, character, kind, index, params.size());
  take_all(scene.world, params, values, message.arguments());
  scene.storage.prod(character, inputs::news);
  return Status::ok;
}

std::span<const blob::Param> params_of(const Program& program, Message::Kind kind,
                                       std::uint32_t index) {
  return kind == Message::Kind::event ? program.params_of_event(index)
                                      : program.params_of(program.scripts[index].routine());
}

}  // namespace mien::detail
