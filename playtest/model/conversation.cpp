#include "playtest/model/conversation.hpp"

#include <fmt/format.h>

#include <deque>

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
  const auto form = form_of_replies(world, who, conversation.constraint, held.turn);
  if (!form) return form.status();
  std::deque<std::string> replies;
  std::vector<PastTurn> history;
  for (const Exchange& exchange : conversation.history) {
    if (exchange.say.empty() && exchange.action.empty()) continue;
    history.push_back({exchange.line, replies.emplace_back(reply_as_remembered(exchange))});
  }
  const Talk talk{line, history, conversation.placement, conversation.without_examples};
  const WrittenMessages needed = write_messages(world, who, {}, {}, talk, held.turn);
  std::vector<char> buffer(needed.size);
  std::vector<TurnMessage> messages(needed.count);
  const WrittenMessages written = write_messages(world, who, buffer, messages, talk, held.turn);
  if (written.status != Status::ok) return written.status;

  ChatRequest request{.constraint = conversation.constraint, .form = *form};
  for (const TurnMessage& message : written.messages)
    request.messages.push_back({name(message.role), std::string(message.text)});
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
                                  .action = spell_chosen_action(heard),
                                  .verb = std::string(heard.verb)});
  return conversation.history.back();
}

}  // namespace mien::playtest
