#include <algorithm>
#include <array>
#include <utility>

#include "compiler/verbs/verbs.hpp"
#include "mien/verbs.hpp"
#include "playtest/calls/call_kind.hpp"

namespace mien::playtest {

using compiler::Shape;
using compiler::Slot;
using compiler::Type;
namespace yaml = compiler::yaml;

namespace {

constexpr Shape raw_reply_shape{.type = Type::text, .noun = "a reply in quotes"};
constexpr Shape replies_shape{.type = Type::map,
                              .noun = "a map such as `{mara: 'Good evening.'}`",
                              .key = &cast_id_shape,
                              .item = &raw_reply_shape};
constexpr std::array reply_modifiers{&view_toward_field, &view_targets_field, &refused_field};

/// `"key": "text"`, as views into a reply.
struct QuotedMember {
  std::string_view key;
  /// Empty unless the value is in quotes.
  std::string_view text;
  /// It stands within the braces of `"params"`.
  bool is_argument = false;
};

/// A scenario's reply may be malformed on purpose, so this asks no more of it than paired quotes.
std::vector<QuotedMember> quoted_members(std::string_view reply) {
  constexpr std::string_view blank = " \t\r\n";
  std::vector<QuotedMember> members;
  bool is_in_params = false;
  std::size_t value_begin = std::string_view::npos;
  std::size_t from = 0;
  for (std::size_t open = reply.find('"'); open != std::string_view::npos;
       open = reply.find('"', from)) {
    std::size_t close = open + 1;
    while (close < reply.size() && reply[close] != '"') close += reply[close] == '\\' ? 2U : 1U;
    if (close >= reply.size()) break;
    const std::string_view text = reply.substr(open + 1, close - open - 1);
    const std::size_t next = reply.find_first_not_of(blank, close + 1);
    if (reply.substr(from, open - from).find('}') != std::string_view::npos) is_in_params = false;
    if (open == value_begin) {
      members.back().text = text;
    } else if (next != std::string_view::npos && reply[next] == ':') {
      members.push_back({text, {}, is_in_params});
      value_begin = reply.find_first_not_of(blank, next + 1);
      is_in_params = is_in_params ||
                     (text == "params" && value_begin < reply.size() && reply[value_begin] == '{');
    }
    from = close + 1;
  }
  return members;
}

/// Records the verb, parameters, choices, axis and targets that a reply names, for renaming.
void refer_to_reply(const yaml::Node& scalar, const View& view, StepContext& context) {
  const std::vector<QuotedMember> members = quoted_members(scalar.text);
  const auto named = std::find_if(members.begin(), members.end(), [](const QuotedMember& member) {
    return member.key == "verb" && !member.is_argument;
  });
  if (named == members.end() || named->text.empty()) return;
  References& references = context.references;
  const std::string_view verb = named->text;
  references.push_back({NameKind::verb, verb, &scalar});
  for (const auto& [key, text, is_argument] : members) {
    if (verb == compiler::catalog::feel_name) {
      if (key == "axis" && !text.empty()) references.push_back({NameKind::axis, text, &scalar});
      continue;
    }
    if (!is_argument || key.empty()) continue;
    references.push_back({NameKind::verb, verb, &scalar, key});
    if (text.empty()) continue;
    references.push_back({NameKind::verb, verb, &scalar, text, false, key});
    if (std::count(view.targets.begin(), view.targets.end(), text) > 0) {
      references.push_back({NameKind::target, text, &scalar});
    }
  }
}

void read_replies(const Slot& value, const compiler::Record& step, StepContext& context) {
  const View view = read_view(step, context);
  for (const auto& [key, slot] : required_entries(value)) {
    const std::string who = read_cast_id(*key.node(), key.node()->text, context);
    const auto reply = slot.text();
    if (!reply.given()) continue;
    refer_to_reply(*reply.node, view, context);
    // `feel` may write a relationship, with any part of the reply as its reason.
    ++context.world.pairs;
    ++context.world.names;
    make_room(context.world.reason_length, reply.value);
    context.add(call::Reply{who, std::string(reply.value), view.toward, view.targets},
                "the reply of " + who);
  }
}

/// It also records what is said and done.
CallResult perform_call(Stage& stage, const call::Reply& call) {
  const std::vector<std::string_view> targets(call.targets.begin(), call.targets.end());
  std::vector<char> buffer(call.text.size());
  const Reply reply = accept_reply(stage.world(), stage.handle(call.who), call.text, buffer,
                                   {.toward = call.toward, .targets = targets});
  if (reply.status == Status::ok || !reply.say.empty()) {
    ReplyRecord record{call.who, std::string(reply.say), std::string(reply.verb)};
    for (const Argument& argument : reply.arguments()) {
      record.params.push_back({std::string(argument.name), argument.value});
    }
    stage.record(std::move(record));
  }
  return reply.status;
}

std::string write_call(const call::Reply& call) {
  const View usual;
  std::string text = write_entry(call.who, yaml::spell(call.text));
  if (call.toward != usual.toward)
    text += write_modifier(view_toward_field, yaml::spell(call.toward));
  if (call.targets != usual.targets)
    text += write_modifier(view_targets_field, write_list(call.targets));
  return text;
}

}  // namespace

constexpr CallKind<call::Reply> call::Reply::kind{
    {{"reply", &replies_shape, "Checks a language model's raw reply, and carries out its `feel`."},
     reply_modifiers,
     read_replies},
    perform_call,
    write_call};

}  // namespace mien::playtest
