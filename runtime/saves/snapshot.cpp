#include "mien/snapshot.hpp"

#include <cstring>

#include <cstddef>
#include <utility>
#include "runtime/world/core.hpp"
#include "runtime/world/recording.hpp"

namespace mien {

std::size_t snapshot_size(const World& world) {
  return static_cast<std::size_t>(detail::core(world).size);
}

Status take_snapshot(const World& world, std::span<std::byte> buffer) {
  if (buffer.size() < snapshot_size(world)) return Status::buffer_too_small;
  std::memmove(buffer.data(), detail::Access::memory(world), snapshot_size(world));
  if (const detail::Recorder* recorder = detail::Access::journal(world).recorder) {
    const std::uint64_t number = recorder->calls + 1;
    std::memcpy(&buffer[offsetof(detail::Core, snapshot_number)], &number, sizeof number);
    detail::record<detail::Entry::snapshot>(world, number);
  }
  return Status::ok;
}

Status restore_snapshot(World& world, std::span<const std::byte> snapshot) {
  // The fingerprint is the first thing in a world's memory.
  const std::uint64_t& fingerprint = detail::core(world).fingerprint;
  if (snapshot.size() < snapshot_size(world) ||
      std::memcmp(snapshot.data(), &fingerprint, sizeof fingerprint) != 0) {
    return Status::wrong_snapshot;
  }
  std::memmove(detail::Access::memory(world), snapshot.data(), snapshot_size(world));
  detail::record<detail::Entry::restore>(world,
                                         std::exchange(detail::core(world).snapshot_number, 0));
  detail::AutosaveLink& link = detail::Access::autosave(world);
  link = {.leave = link.leave, .is_restored = true, .restored_spawns = detail::core(world).spawns};
  return Status::ok;
}

}  // namespace mien
