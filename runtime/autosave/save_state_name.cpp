#include <array>

#include "mien/autosave.hpp"

namespace mien {

const char* name(SaveState state) {
  static constexpr std::array<const char*, 5> names{"missing", "loaded", "damaged", "newer",
                                                    "store_failed"};
  static_assert(names.size() == static_cast<std::size_t>(SaveState::store_failed) + 1);
  const auto index = static_cast<std::size_t>(state);
  return index < names.size() ? names[index] : "invalid";
}

}  // namespace mien
