#pragma once

#include <memory>
#include <string>
#include <vector>

#include "playtest/calls/calls.hpp"
#include "playtest/model/conversation.hpp"

namespace mien::editor {

namespace call = playtest::call;
using playtest::CastMember;

struct RecordedCall {
  playtest::Call call;
  /// How many of the recording's renames came before it.
  std::size_t renames = 0;

  /// Null for a call of another kind.
  template <class Data>
  [[nodiscard]] const Data* as() const {
    return std::get_if<Data>(&call);
  }
};

[[nodiscard]] bool arranges_map(const RecordedCall& recorded);

struct AxisRename {
  std::string from;
  std::string to;
};

/// A point in a recording: after some whole calls, and part of the advance that comes next.
struct Mark {
  std::size_t calls = 0;
  Time waited{};
};

/// What was played, by name, so that it outlives a blob. As in a scenario, all of the cast is there
/// from the start.
struct Recording {
  std::vector<CastMember> cast;
  std::vector<RecordedCall> calls;
  std::vector<AxisRename> renames;

  /// Two advances in a row become one.
  void add(RecordedCall recorded);
  /// The call at this position sets the same axis as the one before it, as the calls of a drag do.
  /// The earlier ones matter, since the way to a value decides which band hysteresis holds.
  [[nodiscard]] bool continues_drag(std::size_t position) const;
  /// Drops what comes after the mark.
  void cut(const Mark& mark);
  /// What has become of a name that an axis had after this many renames.
  [[nodiscard]] std::string_view present_name(std::string_view axis, std::size_t since) const;
};

/// Calls that were played on one version of the catalog.
struct Segment {
  std::shared_ptr<const playtest::CompiledCatalog> catalog;
  /// How many of the recording's renames came before it.
  std::size_t renames = 0;
  std::vector<RecordedCall> calls;
};

/// The longest target, in bytes. With every byte escaped, it still fits in a key of YAML.
inline constexpr std::size_t max_target_size = 128;

/// The member as it can be spawned on this catalog: without the traits that are gone.
[[nodiscard]] CastMember resolved(CastMember member, const playtest::CompiledCatalog& catalog);

/// False if the catalog lacks the member's character.
[[nodiscard]] bool can_play(const CastMember& member, const playtest::CompiledCatalog& catalog);
void spawn_member(playtest::Stage& stage, const CastMember& member);

/// Enough for the recording's cast and calls, and some more.
[[nodiscard]] WorldOptions room_for(const Recording& recording);
/// Doubles the limit that a status asks to raise. False if there is none, or it is huge already.
[[nodiscard]] bool double_limit(WorldOptions& limits, Status status);

/// A world at time 0 with the recording's cast.
[[nodiscard]] std::unique_ptr<playtest::Stage> open_stage(
    std::shared_ptr<const playtest::CompiledCatalog> catalog, const Recording& recording,
    playtest::RecordSink sink);

/// The sink of a stage that nobody watches.
void ignore_record(const playtest::Record& record);

/// Performs a call, and runs what follows from it in this instant.
Status play_call(playtest::Stage& stage, const playtest::Call& call);

/// With no history, and with the target alone perceived.
[[nodiscard]] playtest::Conversation conversation_with(const std::string& target);

/// A shorter recording with the same outcome on this catalog. It has no call that the catalog
/// refuses, and of each drag only as many values as it takes to end in the same band.
[[nodiscard]] Recording simplified(const Recording& recording,
                                   const std::shared_ptr<const playtest::CompiledCatalog>& catalog);

}  // namespace mien::editor
