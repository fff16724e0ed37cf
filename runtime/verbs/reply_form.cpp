#include "runtime/verbs/reply_form.hpp"

namespace mien::detail {
namespace {

using Type = Json::Type;

std::size_t count_of(const Json& object, JsonPiece key) {
  std::size_t count = 0;
  for (const JsonMember& member : object) {
    if (member.key.equals(key)) ++count;
  }
  return count;
}

bool is_left_out(const Json& value) {
  return value.is(Type::absent) || value.is(Type::null);
}

/// Other names for the speech count only beside an action. Without one, the object may be some
/// other kind of message.
Json speech_of(const Json& reply, bool has_action) {
  if (!has_action || count_of(reply, "say") > 0) return reply["say"];
  for (const char* key :
       {"Say", "says", "speech", "dialogue", "reply", "response", "text", "message", "content"}) {
    if (reply[key].is(Type::string)) return reply[key];
  }
  return {};
}

Result<ReplyForm> form_of(const Json& reply) {
  const Json nested = reply["action"];
  const std::size_t actions = count_of(reply, "action") + count_of(reply, "verb");
  const Json say = speech_of(reply, actions > 0);
  if (actions > 1 || count_of(reply, "actions") > 0 ||
      !(say.is(Type::string) || (is_left_out(say) && actions == 1))) {
    return Status::malformed;
  }
  const bool is_bare = count_of(reply, "verb") == 1;
  if (!is_bare && is_left_out(nested)) {
    // Its speech is under a key that is not known.
    if (say.is(Type::absent) && reply.size() > 1) return Status::malformed;
    return ReplyForm{.say = say};
  }

  const Json action = is_bare ? reply : nested;
  if (count_of(action, "verb") != 1 || count_of(action, "params") > 1 ||
      !action["verb"].is(Type::string)) {
    return Status::malformed;
  }
  return ReplyForm{.say = say, .verb = action["verb"], .params = action["params"]};
}

}  // namespace

Result<ReplyForm> read_reply_form(std::string_view text, std::span<char> room) {
  const Result<ModelAnswer> answer = find_answer(text, room);
  if (!answer) return answer.status();
  if (answer->object.is(Type::absent)) return ReplyForm{.prose = answer->prose};
  return form_of(answer->object);
}

}  // namespace mien::detail
