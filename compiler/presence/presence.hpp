#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "compiler/core/names.hpp"
#include "compiler/core/section.hpp"

// Channels, profiles and emotes.

namespace mien::compiler::catalog {

struct Channel {
  /// It has no node if it is built in.
  Name name;
  Read<std::string_view> note;
};

struct CurvePoint {
  Read<double> x;
  Read<double> y;
};

/// How a number follows an axis. A constant has one point, and no `from`.
struct Curve {
  /// Null when it is left out.
  const yaml::Node* node = nullptr;
  Name from;
  /// By strictly rising x. Those at fault are left out.
  std::vector<CurvePoint> points;
  /// Set by check_profiles().
  std::optional<std::uint32_t> axis;
};

struct MoodWeight {
  Name name;
  Curve curve;
};

struct Turn {
  /// Null when it is left out, and then the torso never turns.
  const yaml::Node* node = nullptr;
  Read<double> engage;
  Read<double> release;
  Read<double> priority;
};

struct Profile {
  Name name;
  const yaml::Node* node = nullptr;
  std::vector<MoodWeight> face;
  Curve blink;
  Curve glance;
  Read<double> view_cone;
  Read<Duration> settle;
  Turn turn;
  Read<std::string_view> note;
};

struct EmoteWeight {
  Name name;
  Read<double> value;
};

struct Emote {
  Name name;
  const yaml::Node* node = nullptr;
  Read<double> priority;
  Read<Duration> attack;
  Read<Duration> sustain;
  Read<Duration> decay;
  std::vector<EmoteWeight> face;
  Read<std::string_view> note;
};

void declare_built_in_channels(Model& model, Report& report);
void read_channels(const Slot& section, Model& model);
/// With the face weights. It opens Tables::open_presence, if the catalog has presence.
void emit_channels(const Model& model, Tables& tables);
void dump_channels(Dump& dump);

void read_profiles(const Slot& section, Model& model);
void check_profiles(Model& model, Report& report);
void emit_profiles(const Model& model, Tables& tables);
void dump_profiles(Dump& dump);

void read_emotes(const Slot& section, Model& model);
/// After check_profiles().
void check_emotes(Model& model, Report& report);
void emit_emotes(const Model& model, Tables& tables);
void dump_emotes(Dump& dump);

/// Resolves the intents of actions, and sets Model::has_presence.
void check_presence(Model& model, Report& report);
/// Adds each character's profile, each action's intents and each object's look, and then writes
/// Tables::presence.
void close_presence(const Model& model, Tables& tables);
/// Adds those keys to the dump's characters, actions and objects.
void dump_presence_keys(Dump& dump);

}  // namespace mien::compiler::catalog
