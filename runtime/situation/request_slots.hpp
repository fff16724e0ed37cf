#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "mien/value.hpp"
#include "runtime/catalog/presence_content.hpp"
#include "runtime/world/core.hpp"

// Where requests wait for presence. Times count from the character's first frame.

namespace mien::detail {

/// How many looks, emotes and intents a character has room for, each.
inline constexpr std::size_t short_list_size = 8;

/// A view of one character's list, which keeps its order, oldest first. The items lie apart from
/// their count, since most lists are empty, and what every frame reads should be close together.
template <class T>
class ShortList {
 public:
  ShortList(const Region<T>& all, std::uint32_t seat, std::uint16_t& size)
      : items_(all.data() + seat * short_list_size), size_(size) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool full() const { return size_ == short_list_size; }
  [[nodiscard]] T* begin() const { return items_; }
  [[nodiscard]] T* end() const { return items_ + size_; }
  [[nodiscard]] T& back() const { return items_[size_ - 1]; }

  /// Needs room.
  void push(const T& item) const { items_[size_++] = item; }
  void erase(T* item) const {
    std::copy(item + 1, end(), item);
    --size_;
  }

 private:
  T* items_;
  std::uint16_t& size_;
};

/// After a frame at most this many emotes play. Any past them have not been shown yet.
inline constexpr std::size_t max_shown_emotes = short_list_size / 2;

struct PlayingEmote {
  Time start;
  std::uint32_t emote;
  std::uint32_t stamp;
  /// The game time at which it was asked for.
  Time asked;
};

struct Look {
  /// A point, or in `x` the index of a target, which is held among the world's names.
  Point place;
  double priority;
  /// `never` for one with no length.
  Time end;
  /// The game time at which it was asked for.
  Time asked;
  std::uint32_t stamp;
  bool has_target;
  bool overrides;
  /// The target has had a position, so that losing it means that it is gone.
  bool was_placed;
  std::uint8_t padding;

  [[nodiscard]] std::uint32_t target_index() const { return static_cast<std::uint32_t>(place.x); }
  [[nodiscard]] Link target() const { return has_target ? Link(target_index()) : Link(); }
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
  std::uint32_t outranked;
  std::uint16_t emote_count;
  std::uint16_t look_count;
};

struct RequestStorage {
  /// For each character; nothing for one with no profile.
  Region<Link> seats;
  Pool<Requests> requests;
  Region<Look> looks;
  /// It has no room in a catalog without emotes.
  Region<PlayingEmote> emotes;

  [[nodiscard]] ShortList<Look> looks_of(Requests& own) const {
    return {looks, own.seat, own.look_count};
  }
  /// By ascending priority, and none has ended.
  [[nodiscard]] ShortList<PlayingEmote> emotes_of(Requests& own) const {
    return {emotes, own.seat, own.emote_count};
  }
};

[[nodiscard]] inline RequestStorage& request_storage(const World& world) {
  return layer_memory<RequestStorage>(world, LayerId::requests);
}

[[nodiscard]] inline std::uint32_t seat_count(const WorldOptions& options) {
  return std::min(options.profiles, options.characters);
}

/// Null for a character with no profile.
[[nodiscard]] inline Requests* requests_of(const World& world, std::uint32_t character) {
  if (!core(world).runs(LayerId::requests)) return nullptr;
  const RequestStorage& storage = request_storage(world);
  const Link seat = storage.seats[character];
  return seat ? &storage.requests[seat] : nullptr;
}

/// The next one takes its place.
void drop_look(World& world, Requests& requests, Look* look);
void drop_all_looks(World& world, Requests& requests);

/// Withdraws each look for which `goes` is true.
void drop_looks(World& world, Requests& requests, const auto& goes) {
  const auto looks = request_storage(world).looks_of(requests);
  for (Look* look = looks.begin(); look != looks.end();) {
    if (goes(*look)) {
      drop_look(world, requests, look);
    } else {
      ++look;
    }
  }
}

/// `not_finite`, or `bad_value` for a point too far out to measure from.
Status check_point(const Point& point);

extern const Layer requests_layer;

}  // namespace mien::detail
