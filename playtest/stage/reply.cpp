#include "playtest/stage/reply.hpp"

#include <utility>
#include <vector>

#include "mien/verbs.hpp"

namespace mien::playtest {

void take_reply(Stage& stage, const std::string& who, std::string_view text, const View& view) {
  const std::vector<std::string_view> targets(view.targets.begin(), view.targets.end());
  std::vector<char> buffer(text.size());
  const Reply reply = accept_reply(stage.world(), stage.handle(who), text, buffer,
                                   {.toward = view.toward, .targets = targets});
  if (reply.status == Status::ok || !reply.say.empty()) {
    ReplyRecord record{who, std::string(reply.say), std::string(reply.verb)};
    for (const Argument& argument : reply.arguments()) {
      record.params.add(std::string(argument.name), Value::of(argument.value));
    }
    stage.record(std::move(record));
  }
  stage.conclude(reply.status, {.who = who, .attempt = "the reply of " + who});
}

}  // namespace mien::playtest
