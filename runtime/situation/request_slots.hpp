#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "mien/value.hpp"
#include "runtime/catalog/presence_content.hpp"
#include "runtime/world/core.hpp"

// Where requests wait for presence. Times count from the character's first frame.

namespace mien::detail {

/// A short list that keeps its order, oldest first.
template <class T, std::size_t capacity>
class FixedList {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool full() const { return size_ == capacity; }
  [[nodiscard]] T* begin() { return items_.data(); }
  [[nodiscard]] T* end() { return begin() + size_; }
  [[nodiscard]] const T* begin() const { return items_.data(); }
  [[nodiscard]] const T* end() const { return begin() + size_; }
  [[nodiscard]] const T& back() const { return items_[size_ - 1]; }

  /// Needs room.
  void push(const T& item) { items_[size_++] = item; }
  void erase(T* item) {
    std::copy(item + 1, end(), item);
    --size_;
  }
  /// Calls `goes` once for each item, in order.
  void erase_if(const auto& goes) {
    for (T* item = begin(); item != end();) {
      if (goes(*item)) {
        erase(item);
      } else {
        ++item;
      }
    }
  }

 private:
  std::size_t size_;
  std::array<T, capacity> items_;
};

/// After a frame at most this many emotes play. Any past them have not been shown yet.
inline constexpr std::size_t max_shown_emotes = 4;

struct PlayingEmote {
  Time start;
  Time end;
  std::uint32_t emote;
  std::uint32_t stamp;
  /// The game time at which it was asked for.
  Time asked;
};

struct Look {
  /// Used if there is no target.
  Point point;
  double priority;
  /// `never` for one with no length.
  Time end;
  /// The game time at which it was asked for.
  Time asked;
  /// Held among the world's names.
  Link target;
  std::uint32_t stamp;
  bool overrides;
  /// The target has had a position, so that losing it means that it is gone.
  bool was_placed;
  std::array<std::uint8_t, 6> padding;
};

struct Requests {
  /// The time of the character's last frame.
  Time clock;
  std::uint32_t profile;
  /// The latest stamp, which counts requests. Of two providers with one priority, the higher stamp
  /// wins.
  std::uint32_t stamp;
  /// Its place among the characters that have a profile, which is presence's index too.
  std::uint32_t seat;
  /// Used by the pool while it is free.
  Link next;
  /// The last emote that was outranked, and the game time of that. The next frame may find that the
  /// other was over by then.
  Time outranked_at;
  std::uint64_t outranked;
  /// By ascending priority, and none has ended.
  FixedList<PlayingEmote, 2 * max_shown_emotes> emotes;
  FixedList<Look, 8> looks;
};

struct RequestStorage {
  /// For each character; nothing for one with no profile.
  Region<Link> seats;
  Pool<Requests> requests;
};

[[nodiscard]] inline std::uint32_t seat_count(const WorldOptions& options) {
  return std::min(options.profiles, options.characters);
}

/// Null for a character with no profile.
[[nodiscard]] inline Requests* requests_of(const World& world, std::uint32_t character) {
  if (!core(world).runs(LayerId::requests)) return nullptr;
  const auto& storage = layer_memory<RequestStorage>(world, LayerId::requests);
  const Link seat = storage.seats[character];
  return seat ? &storage.requests[seat] : nullptr;
}

/// Withdraws each look for which `goes` is true.
void drop_looks(World& world, Requests& requests, const auto& goes) {
  requests.looks.erase_if([&](Look& look) {
    if (!goes(look)) return false;
    if (look.target) core(world).names.release(world.catalog(), look.target);
    return true;
  });
}

/// `not_finite`, or `bad_value` for a point too far out to measure from.
Status check_point(const Point& point);

extern const Layer requests_layer;

}  // namespace mien::detail
