#include "playtest/output/json_line.hpp"

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

namespace mien::playtest {
namespace {

using RecordJson = nlohmann::ordered_json;

// Whole numbers have no fraction, so that a reader may take them as integers.
RecordJson number_json(double number) {
  const bool whole = std::abs(number) < 0x1p53 && number == std::trunc(number);
  return whole ? RecordJson(static_cast<std::int64_t>(number)) : RecordJson(number);
}

RecordJson name_json(const std::string& name) {
  return name.empty() ? RecordJson() : RecordJson(name);
}

RecordJson value_json(const Value& value) {
  switch (value.kind) {
    case Value::Kind::null:
      break;
    case Value::Kind::boolean:
      return value.boolean;
    case Value::Kind::number:
      return number_json(value.number);
    case Value::Kind::text:
      return value.text;
    case Value::Kind::list: {
      RecordJson list = RecordJson::array();
      for (const Value& item : value.items) list.push_back(value_json(item));
      return list;
    }
    case Value::Kind::map: {
      RecordJson map = RecordJson::object();
      for (std::size_t i = 0; i < value.keys.size(); ++i) {
        map[value.keys[i]] = value_json(value.items[i]);
      }
      return map;
    }
  }
  return nullptr;
}

void add_content(const CrossingRecord& crossing, RecordJson& json) {
  json["type"] = "crossing";
  json["who"] = crossing.who;
  json["axis"] = crossing.axis;
  json["target"] = name_json(crossing.target);
  json["from"] = name_json(crossing.from);
  json["to"] = name_json(crossing.to);
  json["direction"] = crossing.direction == Direction::up ? "up" : "down";
  json["reason"] = crossing.reason;
}

void add_content(const RefusedRecord& refused, RecordJson& json) {
  json["type"] = "refused";
  json["who"] = name_json(refused.who);
  json["status"] = name(refused.status);
}

void add_content(const RestoredRecord& restored, RecordJson& json) {
  json["type"] = "restored";
  json["who"] = name_json(restored.who);
}

void add_content(const NoticeRecord& notice, RecordJson& json) {
  json["type"] = "notice";
  json["who"] = name_json(notice.who);
  json["code"] = notice.code;
  json["message"] = notice.message;
}

void add_content(const ReplyRecord& reply, RecordJson& json) {
  json["type"] = "reply";
  json["who"] = reply.who;
  json["say"] = reply.say;
  json["verb"] = name_json(reply.verb);
  json["params"] = value_json(reply.params);
}

void add_content(const ActionRecord& action, RecordJson& json) {
  // In the order of ActionRecord::Kind.
  constexpr std::array changes{"started", "done", "failed", "cancelled"};
  json["type"] = "action";
  json["who"] = action.who;
  json["action"] = action.action;
  json["change"] = changes.at(static_cast<std::size_t>(action.kind));
  json["args"] = value_json(action.args);
  json["object"] = name_json(action.object);
}

void add_content(const ScriptRecord& script, RecordJson& json) {
  // In the order of ScriptChange::Kind.
  constexpr std::array changes{"started", "paused", "resumed", "finished",
                               "failed",  "ended",  "waiting", "dropped"};
  json["type"] = "script";
  json["who"] = script.who;
  json["script"] = script.script;
  json["change"] = changes.at(static_cast<std::size_t>(script.kind));
  json["goal"] = name_json(script.goal);
  json["reason"] = name_json(script.reason);
}

void add_content(const TransitionRecord& transition, RecordJson& json) {
  json["type"] = "transition";
  json["who"] = transition.who;
  json["machine"] = transition.machine;
  json["from"] = transition.from;
  json["to"] = transition.to;
}

void add_content(const CueRecord& cue, RecordJson& json) {
  json["type"] = "cue";
  json["who"] = cue.who;
  json["cue"] = cue.cue;
  json["args"] = value_json(cue.args);
}

void add_content(const ShowRecord& show, RecordJson& json) {
  json["type"] = "show";
  json["who"] = show.who;
  json.update(value_json(show.shown));
}

void add_content(const FailedRecord& failed, RecordJson& json) {
  json["type"] = "failed";
  json["file"] = failed.location.file;
  json["line"] = failed.location.line;
  json["check"] = failed.check;
  json["expected"] = failed.expected;
  json["actual"] = failed.actual;
  json["hint"] = name_json(failed.hint);
}

}  // namespace

std::string json_line(const Record& record) {
  RecordJson json = {{"type", nullptr},
                     {"time", number_json(std::chrono::duration<double>(record.time).count())}};
  std::visit([&](const auto& content) { add_content(content, json); }, record.content);
  // A file's name need not be UTF-8.
  return json.dump(-1, ' ', false, RecordJson::error_handler_t::replace) + '\n';
}

}  // namespace mien::playtest
