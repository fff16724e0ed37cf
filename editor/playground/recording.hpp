#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "editor/playground/behavior_moves.hpp"
#include "playtest/model/conversation.hpp"
#include "playtest/stage/stage.hpp"

namespace mien::editor {

struct CastMember {
  std::string id;
  /// One of the catalog's, or empty for a plain one that has every axis.
  std::string character;
  /// On top of the character's own.
  std::vector<std::string> traits;
  friend bool operator==(const CastMember&, const CastMember&) = default;
};

/// Values given to one axis at one instant. Those before the last matter too, since the way to a
/// value decides which band hysteresis holds.
struct Drag {
  std::string who;
  std::string axis;
  /// Empty unless the axis is a relationship.
  std::string target;
  std::vector<double> values;
  /// How many of the recording's renames came before it.
  std::size_t renames = 0;
};

struct Wait {
  Time length{};
};

struct FactChange {
  /// Empty for a fact of the world.
  std::string who;
  std::string fact;
  /// As fact_text() spells it.
  std::string text;
  compiler::catalog::TypeKind type{};
};

/// A model's raw reply, to a character that perceives only whom it talks to.
struct ModelReply {
  std::string who;
  std::string toward;
  std::string text;
};

using Move = std::variant<Drag, Wait, FactChange, ModelReply, Message, Finish, Put, PlaceObject,
                          RemoveObject, Emote, Look, Facing>;

/// The id of the character, object or target that it is for, if any.
[[nodiscard]] std::string_view subject_of(const Move& move);
[[nodiscard]] bool arranges_map(const Move& move);

struct AxisRename {
  std::string from;
  std::string to;
};

/// A point in a recording: after some whole moves, and part of the wait that comes next.
struct Mark {
  std::size_t moves = 0;
  Time waited{};
};

/// What was played, by name, so that it outlives a blob. As in a scenario, all of the cast is there
/// from the start.
struct Recording {
  std::vector<CastMember> cast;
  std::vector<Move> moves;
  std::vector<AxisRename> renames;

  /// Joins a move to the last one, where it continues it.
  void add(Move move);
  /// Drops what comes after the mark.
  void cut(const Mark& mark);
  /// What has become of a name that an axis had after this many renames.
  [[nodiscard]] std::string_view present_name(std::string_view axis, std::size_t since) const;
};

/// Moves that were played on one version of the catalog.
struct Take {
  std::shared_ptr<const playtest::CompiledCatalog> catalog;
  /// How many of the recording's renames came before it.
  std::size_t renames = 0;
  std::vector<Move> moves;
};

/// The longest target, in bytes. With every byte escaped, it still fits in a key of YAML.
inline constexpr std::size_t max_target_size = 128;

/// The member as it can be spawned on this catalog: without the traits that are gone.
[[nodiscard]] CastMember resolved(CastMember member, const playtest::CompiledCatalog& catalog);

/// False if the catalog lacks the member's character.
[[nodiscard]] bool can_play(const CastMember& member, const playtest::CompiledCatalog& catalog);
void spawn_member(playtest::Stage& stage, const CastMember& member);

/// Enough for the recording's cast and moves, and some more.
[[nodiscard]] WorldOptions room_for(const Recording& recording);

/// A world at time 0 with the recording's cast.
[[nodiscard]] std::unique_ptr<playtest::Stage> open_stage(
    std::shared_ptr<const playtest::CompiledCatalog> catalog, const Recording& recording,
    playtest::RecordSink sink);

/// The sink of a stage that nobody watches.
void ignore_record(const playtest::Record& record);

/// A move that the runtime refuses changes nothing.
Status perform(playtest::Stage& stage, const Move& move);

/// With no history, and with the target alone perceived.
[[nodiscard]] playtest::Conversation conversation_with(const std::string& target);
/// perform(), with all that was heard.
playtest::Exchange judge(playtest::Stage& stage, const ModelReply& reply, std::string_view line);

/// The same outcome on this catalog with the least to read: nothing that the catalog refuses, and
/// of each drag only as many values as it takes to end in the same band.
[[nodiscard]] Recording tidied(const Recording& recording,
                               const std::shared_ptr<const playtest::CompiledCatalog>& catalog);

}  // namespace mien::editor
