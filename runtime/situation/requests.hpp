#pragma once

#include <cstdint>
#include <optional>

#include "mien/value.hpp"
#include "mien/world.hpp"

// What steps ask of a character's face and eyes. Behavior leaves these, and presence takes them
// up. For a character with no profile, and for a blob with no presence, each is `ok` and does
// nothing. A call that fails changes nothing.

namespace mien::detail {

struct LookRequest {
  /// A target's id, or a point.
  Value at;
  double priority = 0;
  /// In frame time. With none it lasts until it is withdrawn.
  std::optional<Time> length;
  bool overrides = false;
};

Status request_emote(World& world, std::uint32_t character, std::uint32_t emote);
Status request_look(World& world, std::uint32_t character, const LookRequest& look);
Status request_unlook(World& world, std::uint32_t character, const Value& at);

}  // namespace mien::detail
