#include "playtest/output/story.hpp"

#include <fmt/format.h>

#include <array>

#include "playtest/stage/spelling.hpp"

namespace mien::playtest {
namespace {

std::string plain_words(const Value& value) {
  return value.kind == Value::Kind::text ? value.text : spell(value);
}

/// " (threat: wolf)", leaving out those that are none.
std::string in_parentheses(const Value& args) {
  std::string text;
  for (std::size_t i = 0; i < args.items.size(); ++i) {
    if (args.items[i].kind == Value::Kind::null) continue;
    text += fmt::format("{}{}: {}", text.empty() ? " (" : ", ", args.keys[i],
                        plain_words(args.items[i]));
  }
  return text.empty() ? text : text + ')';
}

std::string walks_end(const Value& args) {
  for (const Value& place : args.items) {
    if (place.kind != Value::Kind::null) return plain_words(place);
  }
  return "nowhere";
}

}  // namespace

std::string sentence_for(const ActionRecord& action) {
  const bool walks = action.action == "go_to";
  if (action.kind == ActionRecord::Kind::failed) {
    return walks ? fmt::format("{} can't get to {}", action.who, walks_end(action.args))
                 : fmt::format("{} fails to {}", action.who, action.action);
  }
  // The next action, or the script's own sentence, tells that this one is over.
  if (action.kind != ActionRecord::Kind::started) return {};
  if (walks) return fmt::format("{} walks to {}", action.who, walks_end(action.args));
  return fmt::format("{} does {}{}{}", action.who, action.action, in_parentheses(action.args),
                     action.object.empty() ? "" : " at " + action.object);
}

std::string sentence_for(const ScriptRecord& script) {
  // In the order of ScriptChange::Kind.
  constexpr std::array verbs{"starts",   "breaks off", "goes back to", "finishes",
                             "gives up", "stops",      "puts off",     "passes up"};
  std::string text = fmt::format("{} {} {}", script.who,
                                 verbs.at(static_cast<std::size_t>(script.kind)), script.script);
  if (script.kind == ScriptChange::Kind::started && !script.goal.empty()) {
    text += ", for the goal " + script.goal;
  }
  return script.reason.empty() ? text : text + ": " + script.reason;
}

std::string sentence_for(const TransitionRecord& transition) {
  return fmt::format("{}'s {} goes from {} to {}", transition.who, transition.machine,
                     transition.from, transition.to);
}

std::string sentence_for(const CueRecord& cue) {
  return fmt::format("{} cues {}{}", cue.who, cue.cue, in_parentheses(cue.args));
}

}  // namespace mien::playtest
