#include "runtime/world/memory.hpp"

namespace mien::detail {

std::uint32_t Planner::number(std::uint64_t count) {
  too_large_ = too_large_ || count >= nothing;
  return static_cast<std::uint32_t>(count);
}

std::byte* Planner::take(std::uint64_t count, std::uint64_t stride) {
  constexpr std::uint64_t max_size = PTRDIFF_MAX / world_alignment * world_alignment;
  too_large_ = too_large_ || (stride != 0 && count > (max_size - size_) / stride);
  if (too_large_) return nullptr;
  std::byte* address = memory_ != nullptr ? memory_ + size_ : nullptr;
  size_ += align(count * stride);
  return address;
}

void Planner::place_array(std::ptrdiff_t& offset, std::uint64_t count, std::uint64_t stride) {
  if (const std::byte* address = take(count, stride))
    offset = address - reinterpret_cast<std::byte*>(&offset);
}

}  // namespace mien::detail
