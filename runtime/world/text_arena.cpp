#include "runtime/world/text_arena.hpp"

#include <algorithm>
#include <cstring>

namespace mien::detail {

TextArena::Label TextArena::label_at(std::uint32_t offset) const {
  Label label{};
  std::memcpy(&label, &bytes_[offset], sizeof label);
  return label;
}

std::string_view TextArena::text(std::uint32_t owner) const {
  const Link place = places_[owner];
  if (!place) return {};
  return {&bytes_[place.index() + sizeof(Label)], label_at(place.index()).size};
}

void TextArena::drop(std::uint32_t owner) {
  used_ -= static_cast<std::uint32_t>(footprint(text(owner).size()));
  places_[owner] = {};
}

std::span<char> TextArena::make(std::uint32_t owner, std::uint32_t size) {
  drop(owner);
  if (size == 0) return {};
  const auto needed = static_cast<std::uint32_t>(footprint(size));
  if (needed > capacity_ - end_) close_holes();
  const Label label{owner, size};
  std::memcpy(&bytes_[end_], &label, sizeof label);
  places_[owner] = Link(end_);
  end_ += needed;
  used_ += needed;
  least_room_ = std::min(least_room_, room());
  return {start(owner), size};
}

std::span<char> TextArena::lend(std::uint32_t size) {
  if (size > capacity_ - end_) close_holes();
  capacity_ -= size;
  least_room_ = std::min(least_room_, room());
  return {lent(), size};
}

void TextArena::close_holes() {
  std::uint32_t to = 0;
  for (std::uint32_t from = 0; from < end_;) {
    const Label label = label_at(from);
    const auto size = static_cast<std::uint32_t>(footprint(label.size));
    if (places_[label.owner] == Link(from)) {
      std::memmove(&bytes_[to], &bytes_[from], size);
      places_[label.owner] = Link(to);
      to += size;
    }
    from += size;
  }
  end_ = to;
}

}  // namespace mien::detail
