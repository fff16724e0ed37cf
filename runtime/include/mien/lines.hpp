#pragma once

#include <string_view>

#include "mien/character.hpp"
#include "mien/status.hpp"
#include "mien/world.hpp"

// Written speech, chosen by state. A remark, such as `greet`, is a key of the catalog's `lines`.

namespace mien {

struct SayOptions {
  /// The listener: `target` in conditions and texts. The default is "player".
  std::string_view toward;
  /// The default is the character's language.
  std::string_view language;
};

/// Chooses the remark's most fitting line, and raises a `line` event with its text. Returns the
/// line's id, which lies in the blob. If no line fits, that is empty and nothing is raised.
Result<std::string_view> say(World& world, Character who, std::string_view remark,
                             const SayOptions& options = {});

}  // namespace mien
