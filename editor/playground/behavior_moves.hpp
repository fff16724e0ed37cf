#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "playtest/stage/stage.hpp"

// What a designer does in the game's place. Each is one step of a scenario.

namespace mien::editor {

struct TypedArgument {
  std::string name;
  /// As fact_text() spells it.
  std::string text;
  compiler::catalog::TypeKind type{};
};

/// An event or a script, for one character.
struct Message {
  enum class Kind : std::uint8_t { send, invoke, disable, enable };

  Kind kind = Kind::send;
  std::string who;
  std::string name;
  std::vector<TypedArgument> arguments;
};

/// Ends a character's action.
struct Finish {
  std::string who;
  Outcome outcome = Outcome::done;
};

/// Moves a character, an object or another target. With no point, that target leaves the map.
struct Put {
  std::string id;
  std::optional<Point> to;
};

struct PlaceObject {
  std::string id;
  std::string object;
  Point at;
};

struct RemoveObject {
  std::string id;
};

struct Emote {
  std::string who;
  std::string emote;
};

struct Look {
  /// Above what a catalog's `turn` asks for by default, so that the torso follows.
  static constexpr double priority = 60;

  std::string who;
  std::string at;
  bool withdraws = false;
};

struct Facing {
  std::string who;
  /// The new facing, in degrees.
  double yaw = 0;
};

/// None of these settles the stage.
Status perform_move(playtest::Stage& stage, const Message& message);
Status perform_move(playtest::Stage& stage, const Finish& finish);
Status perform_move(playtest::Stage& stage, const Put& put);
Status perform_move(playtest::Stage& stage, const PlaceObject& place);
Status perform_move(playtest::Stage& stage, const RemoveObject& removal);
Status perform_move(playtest::Stage& stage, const Emote& emote);
Status perform_move(playtest::Stage& stage, const Look& look);
Status perform_move(playtest::Stage& stage, const Facing& facing);

}  // namespace mien::editor
