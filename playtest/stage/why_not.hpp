#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mien/inspect.hpp"

namespace mien::playtest {

/// A mien::Unmet that owns its texts.
struct OwnedUnmet {
  Unmet::Kind kind = Unmet::Kind::script;
  /// Its name. A state's is like `stance.following`, and a line's like `greet.sore`.
  std::string id;
  /// Such as `meals >= 1 (meals is 0)`.
  std::string terms;
};

/// All that conditions hold back for a character. `toward` is `target` for verbs and lines.
Result<std::vector<OwnedUnmet>> list_unmet(const World& world, Character who,
                                           std::string_view toward = {});

/// Empty if no condition holds that one back.
[[nodiscard]] std::string_view terms_of(const std::vector<OwnedUnmet>& all, Unmet::Kind kind,
                                        std::string_view id);

}  // namespace mien::playtest
