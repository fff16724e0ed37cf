#include "playtest/model/conversation.hpp"

#include <fmt/format.h>

#include "mien/prompt.hpp"
#include "mien/verbs.hpp"
#include "playtest/stage/values.hpp"

namespace mien::playtest {
namespace {

/// A Turn, and the list of targets that it points to.
struct HeldTurn {
  explicit HeldTurn(const Conversation& conversation)
      : targets(conversation.targets.begin(), conversation.targets.end()),
        turn{conversation.toward, targets, conversation.language} {}
  HeldTurn(const HeldTurn&) = delete;
  HeldTurn& operator=(const HeldTurn&) = delete;

  std::vector<std::string_view> targets;
  Turn turn;
};

// `write` is a call of the runtime that tells the size it needs when given no room.
template <class Write, class Options>
Result<std::string> text_written_by(Write write, const World& world, Character who,
                                    const Options& options) {
  std::vector<char> buffer(write(world, who, {}, options).size);
  const auto written = write(world, who, buffer, options);
  if (written.status != Status::ok) return written.status;
  return std::string(written.text);
}

Result<std::string> form_of_replies(const World& world, Character who, Constraint constraint,
                                    const Turn& turn) {
  if (constraint == Constraint::none) return std::string();
  return text_written_by(constraint == Constraint::gbnf ? write_grammar : write_schema, world, who,
                         turn);
}

std::string as_paragraphs(const std::string& first, const std::string& second) {
  return first + (first.empty() || second.empty() ? "" : "\n\n") + second;
}

// A model imitates its earlier replies, so it is shown no action that was refused.
std::string reply_as_remembered(const Exchange& exchange) {
  if (!exchange.action.empty()) return exchange.reply;
  return fmt::format(R"({{"say": {}, "action": null}})", json_string(exchange.say));
}

std::string spell_parameter(const Value& value) {
  switch (value.kind) {
    case Value::Kind::boolean:
      return value.boolean ? "true" : "false";
    case Value::Kind::number:
      return fmt::format("{}", value.number);
    case Value::Kind::text:
      return json_string(value.text);
    case Value::Kind::point:
      return fmt::format("[{}, {}, {}]", value.point.x, value.point.y, value.point.z);
    case Value::Kind::none:
      break;
  }
  return "none";
}

std::string spell_chosen_action(const Reply& reply) {
  if (reply.verb.empty()) return "";
  std::string parameters;
  for (const Argument& argument : reply.arguments()) {
    parameters += fmt::format("{}{}: {}", parameters.empty() ? "" : ", ", argument.name,
                              spell_parameter(argument.value));
  }
  return fmt::format("{}({})", reply.verb, parameters);
}

}  // namespace

Result<std::string> state_sentence(const World& world, Character who,
                                   const Conversation& conversation) {
  return text_written_by(describe, world, who,
                         DescribeOptions{conversation.language, conversation.toward});
}

Result<ChatRequest> make_request(const World& world, Character who,
                                 const Conversation& conversation, std::string_view line) {
  const HeldTurn held(conversation);
  const auto persona = text_written_by(write_persona, world, who, held.turn);
  const auto instructions = text_written_by(write_instructions, world, who, held.turn);
  const auto form = form_of_replies(world, who, conversation.constraint, held.turn);
  const auto state = state_sentence(world, who, conversation);
  for (const auto* part : {&persona, &instructions, &form, &state}) {
    if (!*part) return part->status();
  }

  std::string system = as_paragraphs(*persona, *instructions);
  std::string user(line);
  if (conversation.placement == StatePlacement::system) system = as_paragraphs(system, *state);
  if (conversation.placement == StatePlacement::before_line) user = as_paragraphs(*state, user);
  if (conversation.placement == StatePlacement::after_line) user = as_paragraphs(user, *state);

  ChatRequest request{.constraint = conversation.constraint, .form = *form};
  request.messages.push_back({"system", system});
  for (const Exchange& exchange : conversation.history) {
    if (exchange.say.empty() && exchange.action.empty()) continue;
    request.messages.push_back({"user", exchange.line});
    request.messages.push_back({"assistant", reply_as_remembered(exchange)});
  }
  request.messages.push_back({"user", user});
  return request;
}

Exchange hear_reply(World& world, Character who, Conversation& conversation, std::string_view line,
                    std::string_view reply) {
  const HeldTurn held(conversation);
  std::vector<char> buffer(reply.size());
  const Reply heard = accept_reply(world, who, reply, buffer, held.turn);
  conversation.history.push_back({.line = std::string(line),
                                  .reply = std::string(reply),
                                  .status = heard.status,
                                  .say = std::string(heard.say),
                                  .action = spell_chosen_action(heard)});
  return conversation.history.back();
}

}  // namespace mien::playtest
