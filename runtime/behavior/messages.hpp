#pragma once

#include <cstdint>
#include <span>

#include "runtime/behavior/agent.hpp"

namespace mien::detail {

/// Queues a message whose arguments are yet to be filled. Needs room in the inbox.
Message& leave_message(World& world, std::uint32_t character, Message::Kind kind,
                       std::uint32_t index, std::size_t count);

/// Queues an event or an invocation, whose values have been checked.
Status post(World& world, std::uint32_t character, Message::Kind kind, std::uint32_t index,
            std::span<const blob::Param> params, std::span<const Value> values);

/// Sends the newest message to one more character. Needs Inbox::has_room_for() all who get it.
void post_copy(World& world, std::uint32_t character);

/// The parameters of an event or an invocation.
[[nodiscard]] std::span<const blob::Param> params_of(const Program& program, Message::Kind kind,
                                                     std::uint32_t index);

/// Anyone can be sent an event, but only one who has a script can be asked to run it.
[[nodiscard]] inline bool can_receive(const SceneView& scene, std::uint32_t character,
                                      Message::Kind kind, std::uint32_t index) {
  return kind == Message::Kind::event || AgentView(scene, character).find_script(index) != nothing;
}

[[nodiscard]] inline bool is_event(const Message& message, std::uint32_t event) {
  return message.kind == Message::Kind::event && message.index == event;
}

[[nodiscard]] inline bool is_invocation(const Message& message, std::uint32_t script) {
  return message.kind == Message::Kind::invocation && message.index == script;
}

/// Gives each of `to` that has a namesake in `from` its value. They must have been released.
void fill_by_name(const Scene& scene, std::span<const blob::Param> to_params, Variables to,
                  std::span<const blob::Param> from_params, Variables from);

}  // namespace mien::detail
