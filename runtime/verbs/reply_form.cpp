#include "runtime/verbs/reply_form.hpp"

#include <algorithm>

#include "runtime/world/utf8.hpp"

namespace mien::detail {
namespace {

using Type = Json::Type;

constexpr std::uint32_t max_reply_depth = 16;
constexpr std::string_view fence = "```";
constexpr std::size_t not_found = std::string_view::npos;

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const auto is_space = [](char letter) { return static_cast<std::uint8_t>(letter) <= ' '; };
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view from(std::string_view text, std::size_t offset) {
  text.remove_prefix(std::min(offset, text.size()));
  return trimmed(text);
}

/// A list counts only if it holds an object, since `[sighs] No.` is speech.
bool starts_as_json(std::string_view text) {
  return text.starts_with('{') || (text.starts_with('[') && from(text, 1).starts_with('{'));
}

/// Empty if the thinking is cut off. Some chat templates write the opening tag themselves.
std::string_view after_thinking(std::string_view text) {
  constexpr std::string_view closer = "</think>";
  if (starts_as_json(text) || text.starts_with(fence)) return text;
  const std::size_t end = text.find(closer);
  if (end != not_found) return from(text, end + closer.size());
  return text.starts_with("<think>") ? std::string_view() : text;
}

/// Models often lead up to the JSON with words or a fence, and neither it nor they are speech. But
/// prose may have braces too.
std::string_view from_json_on(std::string_view text) {
  const std::string_view json = from(text, text.find('{'));
  if (starts_as_json(text) || !from(json, 1).starts_with('"')) return text;
  for (const char* sign : {"```", "\"say\"", "\"action\"", "\"verb\""}) {
    if (text.find(sign) != not_found) return json;
  }
  return text;
}

/// What a code fence holds, if the text starts with one.
std::string_view inside_fence(std::string_view text) {
  if (!text.starts_with(fence)) return text;
  text.remove_prefix(std::min(text.find_first_not_of('`'), text.size()));
  const std::size_t tag_size = text.find_first_not_of("abcdefghijklmnopqrstuvwxyzJSON5");
  if (tag_size == not_found || text[tag_size] == '\n' || text[tag_size] == '\r') {
    text = from(text, tag_size);
  }
  while (text.ends_with('`')) text.remove_suffix(1);
  return trimmed(text);
}

std::size_t count_of(const Json& object, std::string_view key) {
  std::size_t count = 0;
  for (const JsonMember& member : object) {
    if (member.key.equals(key)) ++count;
  }
  return count;
}

bool is_left_out(const Json& value) {
  return value.is(Type::absent) || value.is(Type::null);
}

Result<ReplyForm> form_of(const Json& reply) {
  const Json say = reply["say"];
  const Json nested = reply["action"];
  const std::size_t actions = count_of(reply, "action") + count_of(reply, "verb");
  if (!reply.is(Type::object) || actions > 1 || count_of(reply, "actions") > 0 ||
      !(say.is(Type::string) || (is_left_out(say) && actions == 1))) {
    return Status::malformed;
  }
  const bool is_bare = count_of(reply, "verb") == 1;
  if (!is_bare && is_left_out(nested)) return ReplyForm{.say = say};

  const Json action = is_bare ? reply : nested;
  if (count_of(action, "verb") != 1 || count_of(action, "params") > 1 ||
      !action["verb"].is(Type::string)) {
    return Status::malformed;
  }
  return ReplyForm{.say = say, .verb = action["verb"], .params = action["params"]};
}

}  // namespace

Result<ReplyForm> read_reply_form(std::string_view text) {
  text = inside_fence(from_json_on(after_thinking(trimmed(text))));
  if (text.empty()) return Status::malformed;
  if (!starts_as_json(text)) {
    if (!is_utf8(text)) return Status::malformed;
    return ReplyForm{.prose = text};
  }
  const Json reply = take_json(text, max_reply_depth);
  // Words may follow, and a second object may not.
  if (text.find('{') != not_found) return Status::malformed;
  return form_of(reply);
}

}  // namespace mien::detail
