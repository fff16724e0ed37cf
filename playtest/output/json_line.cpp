#include "playtest/output/json_line.hpp"

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

namespace mien::playtest {
namespace {

void add_content(const CrossingRecord& crossing, Json& json) {
  json["type"] = "crossing";
  json["who"] = crossing.who;
  json["axis"] = crossing.axis;
  json["target"] = name_or_null(crossing.target);
  json["from"] = name_or_null(crossing.from);
  json["to"] = name_or_null(crossing.to);
  json["direction"] = crossing.direction == Direction::up ? "up" : "down";
  json["reason"] = crossing.reason;
}

void add_content(const RefusedRecord& refused, Json& json) {
  json["type"] = "refused";
  json["who"] = name_or_null(refused.who);
  json["status"] = name(refused.status);
}

void add_content(const RestoredRecord& restored, Json& json) {
  json["type"] = "restored";
  json["who"] = name_or_null(restored.who);
}

void add_content(const NoticeRecord& notice, Json& json) {
  json["type"] = "notice";
  json["who"] = name_or_null(notice.who);
  json["code"] = notice.code;
  json["message"] = notice.message;
}

void add_content(const ReplyRecord& reply, Json& json) {
  json["type"] = "reply";
  json["who"] = reply.who;
  json["say"] = reply.say;
  json["verb"] = name_or_null(reply.verb);
  json["params"] = as_json(reply.params);
}

void add_content(const ActionRecord& action, Json& json) {
  // In the order of ActionRecord::Kind.
  constexpr std::array changes{"started", "done", "failed", "cancelled"};
  json["type"] = "action";
  json["who"] = action.who;
  json["action"] = action.action;
  json["change"] = changes.at(static_cast<std::size_t>(action.kind));
  json["args"] = as_json(action.args);
  json["object"] = name_or_null(action.object);
}

void add_content(const ScriptRecord& script, Json& json) {
  // In the order of ScriptChange::Kind.
  constexpr std::array changes{"started", "paused", "resumed", "finished",
                               "failed",  "ended",  "waiting", "dropped"};
  json["type"] = "script";
  json["who"] = script.who;
  json["script"] = script.script;
  json["change"] = changes.at(static_cast<std::size_t>(script.kind));
  json["goal"] = name_or_null(script.goal);
  json["reason"] = name_or_null(script.reason);
}

void add_content(const TransitionRecord& transition, Json& json) {
  json["type"] = "transition";
  json["who"] = transition.who;
  json["machine"] = transition.machine;
  json["from"] = transition.from;
  json["to"] = transition.to;
}

void add_content(const CueRecord& cue, Json& json) {
  json["type"] = "cue";
  json["who"] = cue.who;
  json["cue"] = cue.cue;
  json["args"] = as_json(cue.args);
}

void add_content(const LineRecord& line, Json& json) {
  json["type"] = "line";
  json["who"] = line.who;
  json["id"] = line.id;
  json["to"] = line.to;
  json["text"] = line.text;
}

void add_content(const ShowRecord& show, Json& json) {
  json["type"] = "show";
  json["who"] = show.who;
  json.update(*show.shown);
}

void add_content(const FailedRecord& failed, Json& json) {
  json["type"] = "failed";
  json["file"] = failed.location.file;
  json["line"] = failed.location.line;
  json["check"] = failed.check;
  json["expected"] = failed.expected;
  json["actual"] = failed.actual;
  json["hint"] = name_or_null(failed.hint);
}

}  // namespace

void drop_fractions(Json& json) {
  if (json.is_structured()) {
    for (Json& item : json) drop_fractions(item);
  } else if (json.is_number_float()) {
    const auto number = json.get<double>();
    const bool whole = std::abs(number) < 0x1p53 && number == std::trunc(number);
    if (whole) json = static_cast<std::int64_t>(number);
  }
}

std::string json_line(const Record& record) {
  return json_line_about(record, {});
}

std::string json_line_about(const Record& record, std::string_view blamed) {
  Json json = {{"type", nullptr}, {"time", std::chrono::duration<double>(record.time).count()}};
  std::visit([&](const auto& content) { add_content(content, json); }, record.content);
  if (std::holds_alternative<FailedRecord>(record.content)) json["who"] = name_or_null(blamed);
  drop_fractions(json);
  // A file's name need not be UTF-8.
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace mien::playtest
