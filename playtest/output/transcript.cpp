#include "playtest/output/transcript.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "compiler/diagnostics/render.hpp"
#include "playtest/stage/show.hpp"

namespace mien::playtest {
namespace {

// How often the same line is told within one second.
constexpr int most_tellings = 3;

// A headline, then its details.
using Lines = std::vector<std::string>;

std::string_view band_or_none(const std::string& band) {
  return band.empty() ? "no band" : std::string_view(band);
}

std::string file_and_line(const Location& location) {
  return location.file.empty() ? "" : fmt::format("{}:{}: ", location.file, location.line);
}

Lines lines_for(const CrossingRecord& crossing) {
  return {fmt::format("{}.{}: {} -> {}{}", crossing.who, axis_key(crossing.axis, crossing.target),
                      band_or_none(crossing.from), band_or_none(crossing.to),
                      crossing.reason.empty() ? "" : " (" + crossing.reason + ")")};
}

Lines lines_for(const RefusedRecord& refused) {
  Lines lines{fmt::format("{}{} was refused: {}", file_and_line(refused.location), refused.attempt,
                          name(refused.status)),
              message(refused.status)};
  if (!refused.hint.empty()) lines.push_back(refused.hint);
  return lines;
}

Lines lines_for(const RestoredRecord& restored) {
  return {(restored.who.empty() ? "the world" : restored.who) + " is restored"};
}

Lines lines_for(const NoticeRecord& notice) {
  return {(notice.who.empty() ? "" : notice.who + ": ") + notice.message};
}

Lines lines_for(const ReplyRecord& reply) {
  Lines lines{reply.say.empty() ? reply.who + " says nothing"
                                : fmt::format("{} says \"{}\"", reply.who, reply.say)};
  if (!reply.verb.empty()) {
    lines.push_back(reply.params.empty() ? reply.verb
                                         : reply.verb + ' ' + spell(as_json(reply.params)));
  }
  return lines;
}

template <class Content>
concept PartOfStory = requires(const Content& content) {
  sentence_for(content);
};

Lines lines_for(const PartOfStory auto& content) {
  return {sentence_for(content)};
}

Lines lines_for(const ShowRecord& show) {
  Lines lines{show.who};
  for (const auto& [key, value, band] : shown_axes(*show.shown)) {
    lines.push_back(fmt::format("{}: {}{}", key, value, band.empty() ? "" : " (" + band + ")"));
  }
  for (const auto& [key, item] : show.shown->items()) {
    // The save would only say the values again.
    if (key == shown_values || key == shown_bands || key == "save" || item.empty()) continue;
    if ((key == "turning" && !item.get<bool>()) || (key == "blinks" && item == 0)) continue;
    if (key != shown_why) {
      lines.push_back(fmt::format("{}: {}", key, spell(item)));
      continue;
    }
    for (const auto& [kind, part] : item.items()) {
      if (kind == "because") {
        for (const auto& [id, terms] : part.items())
          lines.push_back(fmt::format("{} needs {}", id, terms.get<std::string>()));
      } else if (!part.empty()) {
        lines.push_back(fmt::format("{}.{}: {}", key, kind, spell(part)));
      }
    }
  }
  return lines;
}

Lines lines_for(const FailedRecord& failed) {
  Lines lines{fmt::format("{}failed: {}", file_and_line(failed.location), failed.check),
              "expected: " + failed.expected, "actual:   " + failed.actual};
  if (!failed.hint.empty()) lines.push_back(failed.hint);
  return lines;
}

std::string lay_out(const Record& record, std::string_view margin) {
  const Lines lines =
      std::visit([](const auto& content) { return lines_for(content); }, record.content);
  std::string text = fmt::format("{}{}\n", margin, compiler::printable(lines[0]));
  for (std::size_t i = 1; i < lines.size(); ++i) {
    text += fmt::format("{:{}}{}\n", "", margin.size() + 2, compiler::printable(lines[i]));
  }
  return text;
}

std::string plain_words(const Value& value) {
  return value.kind == Value::Kind::text ? std::string(value.text) : spell(as_json(value));
}

/// " (threat: wolf)", leaving out those that are none.
std::string in_parentheses(const OwnedArguments& args) {
  std::string text;
  for (const auto& [name, value] : args) {
    if (value.view().kind == Value::Kind::none) continue;
    text += fmt::format("{}{}: {}", text.empty() ? " (" : ", ", name, plain_words(value.view()));
  }
  return text.empty() ? text : text + ')';
}

std::string walks_end(const OwnedArguments& args) {
  for (const auto& [name, place] : args) {
    if (place.view().kind != Value::Kind::none) return plain_words(place.view());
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

std::string sentence_for(const LineRecord& line) {
  return fmt::format("{} says to {}: \"{}\" ({})", line.who, line.to, line.text, line.id);
}

bool Transcript::is_news(const Record& record) {
  if (const auto* script = std::get_if<ScriptRecord>(&record.content)) {
    last_told_[script->who].action.clear();
    last_told_[script->who].walk_is_old = true;
  }
  const auto* action = std::get_if<ActionRecord>(&record.content);
  if (action == nullptr) return true;
  const std::string sentence = sentence_for(*action);
  if (sentence.empty()) return false;
  LastTold& told = last_told_[action->who];
  if (action->action != "go_to") return std::exchange(told.action, sentence) != sentence;
  const bool sets_out_anew = std::exchange(told.walk_is_old, false) && !action->takes_no_time;
  if (std::exchange(told.walk, sentence) == sentence && !sets_out_anew) return false;
  told.action.clear();
  return true;
}

int Transcript::count_telling(const Record& record) {
  const Time second = std::chrono::floor<std::chrono::seconds>(record.time);
  if (std::exchange(second_, second) != second) tellings_.clear();
  int& times = tellings_[lay_out(record, "")];
  return times = std::min(times, most_tellings) + 1;
}

std::string Transcript::tell(const Record& record) {
  if (!is_news(record)) return {};
  // The start is added last, where it cannot overflow.
  constexpr std::chrono::hours whole_day(24);
  const Time clock = record.time % whole_day + start_;
  const std::int64_t day = record.time / whole_day + clock / whole_day + 1;
  const std::string heading = day == day_ ? "" : fmt::format("day {}\n", day);
  day_ = day;
  // Walks end at any fraction of a second, which is of no interest in a story.
  const bool is_story = std::visit(
      []<class Content>(const Content&) { return PartOfStory<Content>; }, record.content);
  const Time told = is_story ? std::chrono::floor<std::chrono::seconds>(clock) : clock;
  std::string text = lay_out(record, spell_clock(told) + "  ");
  const bool may_repeat = is_story || std::holds_alternative<CrossingRecord>(record.content) ||
                          std::holds_alternative<NoticeRecord>(record.content);
  const int times = may_repeat ? count_telling(record) : 1;
  if (times == most_tellings) text.insert(text.size() - 1, " (further repeats are left out)");
  return times <= most_tellings ? heading + text : heading;
}

std::string explain_failure(const Record& record) {
  return lay_out(record, "");
}

}  // namespace mien::playtest
