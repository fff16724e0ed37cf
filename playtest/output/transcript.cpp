#include "playtest/output/transcript.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "compiler/diagnostics/terminal_text.hpp"
#include "playtest/output/story.hpp"
#include "playtest/stage/show.hpp"
#include "playtest/stage/spelling.hpp"

namespace mien::playtest {
namespace {

// Of one line in one second.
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
    lines.push_back(reply.params.items.empty() ? reply.verb
                                               : reply.verb + ' ' + spell(reply.params));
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

bool tells_nothing(const Value& value) {
  if (value.kind == Value::Kind::list) return value.items.empty();
  return value.kind == Value::Kind::null || (value.kind == Value::Kind::map && value.items.empty());
}

Lines lines_for(const ShowRecord& show) {
  Lines lines{show.who};
  const Value& values = *show.shown.find("values");
  const Value& bands = *show.shown.find("bands");
  for (std::size_t i = 0; i < values.keys.size(); ++i) {
    const std::string& band = bands.items[i].text;
    lines.push_back(fmt::format("{}: {}{}", values.keys[i], spell(values.items[i]),
                                band.empty() ? "" : " (" + band + ")"));
  }
  for (std::size_t i = 0; i < show.shown.keys.size(); ++i) {
    const Value& item = show.shown.items[i];
    const std::string& key = show.shown.keys[i];
    // The save would only say the values again.
    if (&item == &values || &item == &bands || key == "save" || tells_nothing(item)) continue;
    if ((key == "turning" && !item.boolean) || (key == "blinks" && item.number == 0)) continue;
    if (key != shown_why) {
      lines.push_back(fmt::format("{}: {}", key, spell(item)));
      continue;
    }
    for (std::size_t part = 0; part < item.items.size(); ++part) {
      if (tells_nothing(item.items[part])) continue;
      lines.push_back(fmt::format("{}.{}: {}", key, item.keys[part], spell(item.items[part])));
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

}  // namespace

bool Transcript::is_news(const Record& record) {
  if (const auto* script = std::get_if<ScriptRecord>(&record.content)) {
    doing_[script->who].action.clear();
    doing_[script->who].walk_is_old = true;
  }
  const auto* action = std::get_if<ActionRecord>(&record.content);
  if (action == nullptr) return true;
  const std::string sentence = sentence_for(*action);
  if (sentence.empty()) return false;
  Doings& told = doing_[action->who];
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
