#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "mien/character.hpp"
#include "mien/status.hpp"
#include "mien/turn.hpp"
#include "mien/world.hpp"
#include "playtest/model/request.hpp"

// A turn has three steps: make_request() on the world's thread, complete() on any thread, and
// hear_reply() on the world's thread again. The world may change in between.

namespace mien::playtest {

struct Exchange {
  /// What was said to the character.
  std::string line;
  /// The model's raw reply.
  std::string reply;
  /// Why the runtime refused the reply, or `ok`.
  Status status = Status::ok;
  std::string say;
  /// Such as `race(rival: "player", stake: "coin")`. Empty if there is none, or it was refused.
  std::string action;
  /// The name alone.
  std::string verb;
};

struct Conversation {
  std::string toward = "player";
  /// Whom the character perceives.
  std::vector<std::string> targets = {"player"};
  /// Empty for the character's own.
  std::string language;
  Constraint constraint = Constraint::json_schema;
  StatePlacement placement = StatePlacement::before_line;
  bool without_examples = false;
  /// Oldest first.
  std::vector<Exchange> history;
};

/// What the model is told of the character's state; empty if nothing is notable.
Result<std::string> state_sentence(const World& world, Character who,
                                   const Conversation& conversation);

/// The request in which `line` is said to the character as it is now. It changes nothing.
Result<ChatRequest> make_request(const World& world, Character who,
                                 const Conversation& conversation, std::string_view line);

/// Has the runtime judge the reply to `line`, which carries out `feel`, and adds the exchange to
/// the history. The caller drains the world's events.
Exchange hear_reply(World& world, Character who, Conversation& conversation, std::string_view line,
                    std::string_view reply);

}  // namespace mien::playtest
