#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "mien/value.hpp"
#include "mien/world.hpp"

namespace mien {
enum class Offer : std::uint8_t;
}

namespace mien::detail {

/// What the event queue sets aside for behavior.
struct EventRoom {
  /// Events past the queue's capacity, so that work which can't stop half way need not.
  std::uint64_t reserve = 0;
  /// For one event's texts and arguments.
  std::uint64_t bytes = 0;
};

/// How the layers below behavior tell it of changes, without naming it and so without linking it.
/// Characters are given by index.
struct Listener {
  EventRoom (*event_room)(const Catalog&, const WorldOptions&);
  /// False if a crossing of this character would be a message for which there is no room.
  bool (*can_hear_crossing)(const World&, std::uint32_t character);
  /// Hears the messages that wait. False if the event queue filled up first.
  bool (*make_room)(World&);
  /// `band` is BandId::none for no band.
  void (*crossed)(World&, std::uint32_t character, BandId band, std::string_view target);
  /// A value or its rate has been written. `axis` is `nothing` where it may be any.
  void (*axis_written)(World&, std::uint32_t character, std::uint32_t axis);
  /// `owner` is a character, or `nothing` for the world.
  void (*fact_written)(World&, std::uint32_t owner, std::uint32_t fact);
  bool (*is_object)(const World&, std::string_view id);
  /// The character is to be removed, unless this fails.
  Status (*leave)(World&, std::uint32_t character);
  /// Whether a verb's script would be heard.
  Offer (*verb_offer)(const World&, std::uint32_t character, std::uint32_t verb);
  /// A reply has been accepted, unless this fails.
  Status (*verb_used)(World&, std::uint32_t character, std::uint32_t verb,
                      std::span<const Argument> arguments, std::string_view toward);
};

}  // namespace mien::detail
