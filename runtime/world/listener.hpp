#pragma once

#include <cstdint>
#include <string_view>

#include "mien/world.hpp"

namespace mien::detail {

/// How the layers below behavior tell it of changes, without naming it and so without linking it.
/// Characters are given by index.
struct Listener {
  /// How many more crossings of this character there is room for, if they are messages.
  std::uint32_t (*room_for_crossings)(const World&, std::uint32_t character);
  /// Hears the messages that wait. False if the event queue filled up first.
  bool (*make_room)(World&);
  /// `band` is BandId::none for no band.
  void (*crossed)(World&, std::uint32_t character, BandId band, std::string_view target);
  /// A value or its rate has been written. `axis` is `nothing` where it may be any.
  void (*axis_written)(World&, std::uint32_t character, std::uint32_t axis);
  /// `owner` is a character, or `nothing` for the world.
  void (*fact_written)(World&, std::uint32_t owner, std::uint32_t fact);
  /// For tools: a rule runs or a script is called, which raises no event. It may be null.
  void (*unannounced)(const World&, bool is_rule, std::string_view name) = nullptr;
};

}  // namespace mien::detail
