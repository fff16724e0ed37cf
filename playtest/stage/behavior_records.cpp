#include "playtest/stage/behavior_records.hpp"

#include <fmt/format.h>

namespace mien::playtest {
namespace {

NoticeRecord notice_record(const std::string& who, const Notice& notice) {
  switch (notice.kind) {
    case Notice::Kind::unknown_argument:
      return {who, "unknown_argument",
              fmt::format("a step of `{}` failed, as an argument was unknown", notice.source)};
    case Notice::Kind::runaway:
      return {who, "runaway",
              fmt::format("`{}` ran 256 times in one instant, and is off until an input changes",
                          notice.source)};
    case Notice::Kind::unheard:
      return {who, "unheard",
              fmt::format("`{}` called on someone who is not there, or who lacks the script",
                          notice.source)};
    case Notice::Kind::refused:
      break;
  }
  return {who, "refused",
          fmt::format("a step of `{}` was refused: {}", notice.source, name(notice.status))};
}

}  // namespace

void record_behavior(const Event& event, const std::string& who, const RecordSink& sink) {
  using Text = std::string;
  if (event.type == EventType::script) {
    const ScriptChange& script = event.script;
    sink({event.time, ScriptRecord{who, Text(script.name), script.kind, Text(script.goal),
                                   Text(script.reason)}});
  } else if (event.type == EventType::transition) {
    const Transition& change = event.transition;
    sink({event.time,
          TransitionRecord{who, Text(change.machine), Text(change.from), Text(change.to)}});
  } else if (event.type == EventType::cue) {
    sink({event.time,
          CueRecord{who, Text(event.cue.name), Value::of_arguments(event.cue.arguments)}});
  } else if (event.type == EventType::notice) {
    sink({event.time, notice_record(who, event.notice)});
  }
}

}  // namespace mien::playtest
