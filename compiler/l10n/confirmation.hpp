#pragma once

#include <string>

namespace mien::compiler::l10n {

/// Says that a translation fits its source as that now stands.
struct Confirmation {
  std::string language;
  std::string key;
  /// Which entry of which translator's file it was taken from, if from any.
  std::string origin;
};

}  // namespace mien::compiler::l10n
