#pragma once

#include <cstdint>

#include "runtime/json/reader.hpp"
#include "runtime/json/writer.hpp"
#include "runtime/saves/kept.hpp"

// The keys `states`, `rules`, `scripts`, `goals` and `picks` of a character's save.

namespace mien::detail {

/// Adds them to the object that `out` has open, unless they would be empty.
void write_behavior(const World& world, std::uint32_t character, Writer& out);

/// Those of a save that has been checked, read against one of a catalog's characters.
class BehaviorLoad {
 public:
  BehaviorLoad(const Catalog& catalog, Link model, const Json& save)
      : catalog_(catalog), model_(model), save_(save) {}

  /// Calls `visit` with each target and text among the arguments of its scripts and goals.
  void each_name(const auto& visit) const {
    const auto visit_arguments = [&](const Json& owner) {
      for (const JsonMember& argument : owner["args"]) {
        JsonStringRoom room;
        if (const auto text = argument.value.string(room); text && !text->empty()) visit(*text);
      }
    };
    for (const JsonMember& script : save_[behavior_key(Section::scripts)]) {
      if (slot_of(Section::scripts, script) == nothing) continue;
      for (const JsonMember& frame : script.value["frames"]) visit_arguments(frame.value);
    }
    for (const JsonMember& goal : save_[behavior_key(Section::goals)]) {
      if (slot_of(Section::goals, goal) != nothing) visit_arguments(goal.value);
    }
  }

  /// What the character has no machine, state, rule, script or goal for.
  void keep_the_rest(KeptWriter& kept) const;

  /// What the save lacks starts anew. Needs its names to be among the world's.
  void apply(World& world, std::uint32_t character) const;

  [[nodiscard]] static std::string_view behavior_key(Section section);

 private:
  [[nodiscard]] std::uint32_t slot_of(Section section, const JsonMember& member) const;

  const Catalog& catalog_;
  Link model_;
  Json save_;
};

/// The last step of a load, once facts and places are all as they will be.
void rearm(World& world, std::uint32_t character);

/// Lets a reloaded world cancel the action that a character had in the old one.
void carry_action(const World& old, World& next, std::uint32_t character);

/// Whether anything has been sent and not yet heard.
[[nodiscard]] bool has_unheard_messages(const World& world);

}  // namespace mien::detail
