#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <variant>

#include "mien/diagnostic.hpp"
#include "mien/events.hpp"
#include "playtest/stage/values.hpp"

// What happens on a stage. Records own their texts, and an empty name stands for none.

namespace mien::playtest {

struct CrossingRecord {
  std::string who;
  std::string axis;
  std::string target;
  std::string from;
  std::string to;
  Direction direction = Direction::up;
  std::string reason;
};

struct RefusedRecord {
  std::string who;
  Status status = Status::ok;
  /// What was tried, such as "modify mara.trust(player)".
  std::string attempt;
  std::string hint;
  /// Where the scenario's step is, and whether it says `refused`. A Player fills these in.
  Location location;
  bool foreseen = false;
};

/// A load or a reload. `who` is empty for the whole world.
struct RestoredRecord {
  std::string who;
};

/// Something that is no failure, and that a designer should know of.
struct NoticeRecord {
  std::string who;
  /// Stable, such as "kept".
  std::string code;
  std::string message;
};

/// What came of a model's reply. A refused one may still have speech.
struct ReplyRecord {
  std::string who;
  std::string say;
  std::string verb;
  /// In the order in which the verb declares them.
  OwnedArguments params;
};

struct ActionRecord {
  enum class Kind : std::uint8_t { started, done, failed, cancelled };

  std::string who;
  std::string action;
  Kind kind = Kind::started;
  /// In the order in which the action declares them.
  OwnedArguments args;
  /// The placed object that the character is using, if any.
  std::string object;
  /// It starts and is done in one instant.
  bool takes_no_time = false;
};

struct ScriptRecord {
  std::string who;
  std::string script;
  ScriptChange::Kind kind = ScriptChange::Kind::started;
  std::string goal;
  /// Why it failed.
  std::string reason;
};

struct TransitionRecord {
  std::string who;
  std::string machine;
  std::string from;
  std::string to;
};

struct CueRecord {
  std::string who;
  std::string cue;
  OwnedArguments args;
};

struct LineRecord {
  std::string who;
  std::string id;
  std::string to;
  std::string text;
};

struct ShowRecord {
  std::string who;
  /// What show() gave. Never null.
  std::shared_ptr<const Json> shown;
};

/// An expectation that did not hold.
struct FailedRecord {
  Location location;
  /// What was checked, such as "mara.values.trust(player)" or a condition.
  std::string check;
  std::string expected;
  std::string actual;
  std::string hint;
};

struct Record {
  using Content = std::variant<CrossingRecord, RefusedRecord, RestoredRecord, NoticeRecord,
                               ReplyRecord, ActionRecord, ScriptRecord, TransitionRecord, CueRecord,
                               LineRecord, ShowRecord, FailedRecord>;

  Time time{};
  Content content;
};

using RecordSink = std::function<void(Record)>;

}  // namespace mien::playtest
