#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "playtest/stage/stage.hpp"

// The calls that a game makes to change a world, as data. A scenario's steps are read into them,
// and the editor records them. They use names rather than ids, so they outlive a blob, and they
// reach the runtime unchecked, so that a scenario can show what a game's faulty call would do.
//
// A new call is a struct here, a place in `Call`, and a CallKind in the file of its subject.

namespace mien::playtest {

/// How one kind of call is read, performed and written. See playtest/calls/call_kind.hpp.
template <class Data>
struct CallKind;

namespace call {

struct Modify {
  static const CallKind<Modify> kind;
  std::string who;
  std::string axis;
  /// Empty unless the axis is a relationship.
  std::string target;
  double amount = 0;
  std::string reason;
};

struct Set {
  static const CallKind<Set> kind;
  std::string who;
  std::string axis;
  /// Empty unless the axis is a relationship.
  std::string target;
  double amount = 0;
  std::string reason;
};

struct SetFact {
  static const CallKind<SetFact> kind;
  /// Empty for a fact of the world.
  std::string who;
  std::string fact;
  OwnedValue value;
  /// Empty unless it is a relationship.
  std::string target;
};

struct SetRate {
  static const CallKind<SetRate> kind;
  std::string who;
  std::string axis;
  double per_hour = 0;
};

struct ClearRate {
  static const CallKind<ClearRate> kind;
  std::string who;
  std::string axis;
};

struct Gain {
  static const CallKind<Gain> kind;
  std::string who;
  std::string trait;
};

struct Lose {
  static const CallKind<Lose> kind;
  std::string who;
  std::string trait;
};

struct Remember {
  static const CallKind<Remember> kind;
  std::string who;
  std::string thought;
  /// Empty for no one.
  std::string about;
};

struct Forget {
  static const CallKind<Forget> kind;
  std::string who;
  std::string thought;
  /// Empty for every copy.
  std::string about;
};

struct Say {
  static const CallKind<Say> kind;
  std::string who;
  std::string remark;
  std::string toward = "player";
  /// Empty for the character's own.
  std::string language;
};

struct Advance {
  static const CallKind<Advance> kind;
  Time length{};
  /// Time passes in frames of this length, which is above 0. The last may be shorter.
  Time frame = Time::max();
};

struct Send {
  static const CallKind<Send> kind;
  std::string who;
  std::string event;
  OwnedArguments arguments;
};

struct Invoke {
  static const CallKind<Invoke> kind;
  std::string who;
  std::string script;
  OwnedArguments arguments;
};

/// These two are for everyone within so many meters of a point.
struct SendAround {
  static const CallKind<SendAround> kind;
  std::string name;
  OwnedArguments arguments;
  Point at;
  double within = 0;
};

struct InvokeAround {
  static const CallKind<InvokeAround> kind;
  std::string name;
  OwnedArguments arguments;
  Point at;
  double within = 0;
};

struct Disable {
  static const CallKind<Disable> kind;
  std::string who;
  std::string script;
};

struct Enable {
  static const CallKind<Enable> kind;
  std::string who;
  std::string script;
};

struct Propose {
  static const CallKind<Propose> kind;
  std::string who;
  std::string machine;
  std::vector<std::string> states;
};

/// Ends a character's action.
struct Finish {
  static const CallKind<Finish> kind;
  std::string who;
  Outcome outcome = Outcome::done;
};

/// Moves a character, an object or another target. With no point, it loses its position.
struct Move {
  static const CallKind<Move> kind;
  std::string id;
  std::optional<Point> to;
};

struct Place {
  static const CallKind<Place> kind;
  std::string id;
  PlacedObject object;
  Point at;
};

struct Emote {
  static const CallKind<Emote> kind;
  std::string who;
  std::string emote;
};

struct Facing {
  static const CallKind<Facing> kind;
  std::string who;
  /// In degrees.
  double yaw = 0;
};

struct Look {
  static const CallKind<Look> kind;
  std::string who;
  /// A target's id or a point.
  OwnedValue at;
  LookOptions options;
};

struct Unlook {
  static const CallKind<Unlook> kind;
  std::string who;
  OwnedValue at;
};

struct Spawn {
  static const CallKind<Spawn> kind;
  CastMember member;
};

/// Drops all that a character holds about a target.
struct ForgetTarget {
  static const CallKind<ForgetTarget> kind;
  std::string who;
  std::string target;
};

struct Remove {
  static const CallKind<Remove> kind;
  std::string who;
};

struct RemoveObject {
  static const CallKind<RemoveObject> kind;
  std::string id;
};

struct Save {
  static const CallKind<Save> kind;
  /// Empty for the whole world.
  std::string who;
  std::string slot;
};

struct Load {
  static const CallKind<Load> kind;
  /// Empty for the whole world.
  std::string who;
  /// A slot's name, or the text of a save.
  std::string save;
};

struct Reload {
  static const CallKind<Reload> kind;
  /// A path or a catalog, as one line of YAML.
  std::string source;
  /// What `source` gives, or why it gives no catalog.
  Result<std::shared_ptr<const CompiledCatalog>> catalog = Status::damaged;
};

/// A language model's raw reply.
struct Reply {
  static const CallKind<Reply> kind;
  std::string who;
  std::string text;
  std::string toward = "player";
  /// Whom the character perceives.
  std::vector<std::string> targets{"player"};
};

}  // namespace call

/// Messages and the JSON Schema list a scenario's steps in this order.
using Call =
    std::variant<call::Modify, call::Set, call::SetFact, call::SetRate, call::ClearRate, call::Gain,
                 call::Lose, call::Remember, call::Forget, call::Say, call::Advance, call::Send,
                 call::Invoke, call::SendAround, call::InvokeAround, call::Disable, call::Enable,
                 call::Propose, call::Finish, call::Move, call::Place, call::Emote, call::Facing,
                 call::Look, call::Unlook, call::Spawn, call::ForgetTarget, call::Remove,
                 call::RemoveObject, call::Save, call::Load, call::Reload, call::Reply>;

struct CallResult {
  CallResult(Status outcome, std::string advice = {}) : status(outcome), hint(std::move(advice)) {}

  Status status;
  /// What more is known of a refusal, for a person. Often empty.
  std::string hint;
};

/// A call that is refused changes nothing. Follow it with Stage::record_result() or
/// Stage::settle().
CallResult perform(Stage& stage, const Call& call);

/// Whole lines that are one item of a scenario's `steps`. They are read back as the same call if
/// its texts are in NFC and its values have the types that the catalog declares.
[[nodiscard]] std::string write_step(const Call& call);

/// The character that a call is for. Empty if it is for an object, a position or the world.
[[nodiscard]] std::string_view character_of(const Call& call);
/// The id of the character, object or other target that a call is for, if any.
[[nodiscard]] std::string_view subject_of(const Call& call);

}  // namespace mien::playtest
