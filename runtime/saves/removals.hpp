#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "runtime/world/core.hpp"

// The last states of removed characters wait for Autosave in the room that `kept` does not use, so
// that they cost a world no memory. Each is its id, its save and its head, the oldest last.

namespace mien::detail {

struct RemovalHead {
  Character who;
  std::uint32_t id_size;
  /// 0 if the store has it already.
  std::uint32_t save_size;
  LoadedBy loaded_by;
  bool has_earned;
  std::uint16_t padding;
};

struct Removal : RemovalHead {
  std::string_view id;
  std::string_view save;
};

[[nodiscard]] inline std::uint32_t removals_size(const Core& core) {
  return core.options.kept_bytes - core.kept.capacity();
}

/// Calls `visit` with each, oldest first, until it gives false. Returns the size of those before.
std::uint32_t each_removal(const Core& core, const auto& visit) {
  const char* const first = core.kept.lent();
  std::uint32_t left = removals_size(core);
  while (left > 0) {
    RemovalHead head{};
    std::memcpy(&head, first + left - sizeof head, sizeof head);
    const char* const save = first + left - sizeof head - head.save_size;
    const char* const id = save - head.id_size;
    if (!visit(Removal{head, {id, head.id_size}, {save, head.save_size}})) break;
    left = static_cast<std::uint32_t>(id - first);
  }
  return removals_size(core) - left;
}

/// Drops the oldest removals, which take `size` bytes.
inline void drop_removals(Core& core, std::uint32_t size) {
  std::memmove(core.kept.lent() + size, core.kept.lent(), removals_size(core) - size);
  core.kept.take_back(size);
}

/// The first step of a reload.
inline void carry_removals(const World& old, World& next) {
  Access::autosave(next) = Access::autosave(old);
  const std::uint32_t size = removals_size(core(old));
  std::copy_n(core(old).kept.lent(), size, core(next).kept.lend(size).begin());
}

}  // namespace mien::detail
