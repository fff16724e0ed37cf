#include <algorithm>
#include <array>
#include <utility>

#include "compiler/catalog/verbs.hpp"
#include "playtest/stage/reply.hpp"
#include "playtest/steps/show_step.hpp"

namespace mien::playtest {
namespace {

constexpr compiler::Shape raw_reply_shape{.type = compiler::Type::text,
                                          .noun = "a reply in quotes"};
constexpr compiler::Shape replies_shape{.type = compiler::Type::map,
                                        .noun = "a map such as `{mara: 'Good evening.'}`",
                                        .key = &cast_id_shape,
                                        .item = &raw_reply_shape};
constexpr std::array reply_modifiers{&view_toward_field, &view_targets_field, &refused_field};

/// `"key": "text"`, as views into a reply.
struct QuotedMember {
  std::string_view key;
  std::string_view text;
};

/// A scenario's reply may be malformed on purpose, so this asks no more of it than paired quotes.
std::vector<QuotedMember> quoted_members(std::string_view reply) {
  std::vector<QuotedMember> members;
  std::string_view previous;
  std::size_t from = 0;
  for (std::size_t open = reply.find('"'); open != std::string_view::npos;
       open = reply.find('"', from)) {
    std::size_t close = open + 1;
    while (close < reply.size() && reply[close] != '"') close += reply[close] == '\\' ? 2U : 1U;
    if (close >= reply.size()) break;
    const std::string_view between = reply.substr(from, open - from);
    const std::string_view text = reply.substr(open + 1, close - open - 1);
    if (between.find(':') != std::string_view::npos &&
        between.find_first_not_of(": \t\r\n") == std::string_view::npos) {
      members.push_back({previous, text});
    }
    previous = text;
    from = close + 1;
  }
  return members;
}

/// So that a rename reaches the verb, the axis and the targets that a reply names.
void refer_to_reply(const compiler::yaml::Node& scalar, const View& view, StepContext& context) {
  const std::vector<QuotedMember> members = quoted_members(scalar.text);
  const bool feels = std::any_of(members.begin(), members.end(), [](const QuotedMember& member) {
    return member.key == "verb" && member.text == compiler::catalog::feel_name;
  });
  for (const auto& [key, text] : members) {
    const bool is_perceived = std::count(view.targets.begin(), view.targets.end(), text) > 0;
    if (key == "verb") {
      context.references.push_back({NameKind::verb, text, &scalar});
    } else if (feels && key == "axis") {
      context.references.push_back({NameKind::axis, text, &scalar});
    } else if (!feels && key != "say" && is_perceived) {
      context.references.push_back({NameKind::target, text, &scalar});
    }
  }
}

Action read_replies(const compiler::Slot& value, const compiler::Record& step,
                    StepContext& context) {
  const View view = read_view(step, context);
  std::vector<std::pair<std::string, std::string>> replies;
  for (const auto& [key, slot] : required_entries(value)) {
    std::string who = read_cast_id(*key.node(), key.node()->text, context);
    const auto reply = slot.text();
    if (!reply.given()) continue;
    refer_to_reply(*reply.node, view, context);
    // `feel` may write a relationship, with any part of the reply as its reason.
    ++context.world.pairs;
    ++context.world.names;
    make_room(context.world.reason_length, reply.value);
    replies.emplace_back(std::move(who), reply.value);
  }
  return [view, replies = std::move(replies)](Stage& stage) {
    for (const auto& [who, text] : replies) take_reply(stage, who, text, view);
  };
}

}  // namespace

constexpr StepKind reply_step{
    {"reply", &replies_shape, "Checks a language model's raw reply, and carries out its `feel`."},
    reply_modifiers,
    read_replies};

}  // namespace mien::playtest
