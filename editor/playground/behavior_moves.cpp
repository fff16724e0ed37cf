#include "editor/playground/behavior_moves.hpp"

#include <algorithm>

#include "editor/playground/fact_text.hpp"
#include "mien/presence.hpp"

namespace mien::editor {

using playtest::Stage;

namespace {

/// After an edit of a type, a scenario would read the argument's text as another value.
bool has_its_type(const TypedArgument& argument, const Message& message, const Stage& stage) {
  const bool is_event = message.kind == Message::Kind::send;
  for (const auto& signature : is_event ? stage.catalog().events() : stage.catalog().scripts()) {
    if (signature.name != message.name) continue;
    return std::any_of(signature.params.begin(), signature.params.end(), [&](const auto& param) {
      return param.name == argument.name && param.type.kind == argument.type;
    });
  }
  return false;
}

}  // namespace

Status perform_move(Stage& stage, const Message& message) {
  std::vector<Argument> arguments;
  for (const TypedArgument& argument : message.arguments) {
    if (!has_its_type(argument, message, stage)) return Status::bad_params;
    const std::optional<Value> value = fact_value(argument.text, argument.type);
    if (!value) return Status::bad_value;
    arguments.push_back({argument.name, *value});
  }
  const Character who = stage.handle(message.who);
  switch (message.kind) {
    case Message::Kind::send:
      return send_event(stage.world(), who, message.name, arguments);
    case Message::Kind::invoke:
      return invoke_script(stage.world(), who, message.name, arguments);
    case Message::Kind::disable:
      return disable_script(stage.world(), who, message.name);
    case Message::Kind::enable:
      break;
  }
  return enable_script(stage.world(), who, message.name);
}

Status perform_move(Stage& stage, const Finish& finish) {
  return stage.finish(finish.who, finish.outcome);
}

Status perform_move(Stage& stage, const Put& put) {
  return stage.stand_in.move(stage.world(), put.id, put.to);
}

Status perform_move(Stage& stage, const PlaceObject& place) {
  return stage.stand_in.place(stage.world(), place.id, {place.object}, place.at);
}

Status perform_move(Stage& stage, const RemoveObject& removal) {
  return stage.stand_in.remove_object(stage.world(), removal.id);
}

Status perform_move(Stage& stage, const Emote& emote) {
  return play_emote(stage.world(), stage.handle(emote.who), emote.emote);
}

Status perform_move(Stage& stage, const Look& look) {
  const Character who = stage.handle(look.who);
  if (look.withdraws) return unlook(stage.world(), who, look.at);
  return look_at(stage.world(), who, look.at, {.priority = Look::priority});
}

Status perform_move(Stage& stage, const Facing& facing) {
  return set_facing(stage.world(), stage.handle(facing.who), facing.yaw);
}

}  // namespace mien::editor
