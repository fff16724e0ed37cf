#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "runtime/catalog/limits.hpp"
#include "runtime/conditions/variable.hpp"

namespace mien::detail {

/// An event, an invocation or a proposal of states. Its arguments or its candidates follow it.
struct Message {
  enum class Kind : std::uint16_t { event, invocation, proposal };

  /// The event, the script or the machine.
  std::uint32_t index;
  /// How many arguments or candidates it has.
  std::uint16_t count;
  Kind kind;

  [[nodiscard]] std::span<Variable> arguments() {
    return {reinterpret_cast<Variable*>(this + 1), kind != Kind::proposal ? count : 0U};
  }
  /// Of a proposal, which has room for max_params.
  [[nodiscard]] std::span<std::uint16_t> candidates() {
    return {reinterpret_cast<std::uint16_t*>(this + 1), count};
  }
};

/// The messages that have not been heard, oldest first. Each recipient has a place of its own, and
/// the places of one message share its slot.
class Inbox {
 public:
  /// With no `places` there is one for each slot, and each recipient counts as a message.
  void plan(Planner& planner, std::uint32_t slots, std::uint32_t most_arguments,
            std::uint64_t places) {
    stride_ = sizeof(Message) +
              std::max(most_arguments * sizeof(Variable), max_params * sizeof(std::uint16_t));
    slot_ring_.capacity = slots;
    place_ring_.capacity = places != 0 ? planner.number(places) : slots;
    planner.place(slots_, slots, stride_);
    planner.place(places_, place_ring_.capacity);
  }

  [[nodiscard]] std::uint32_t size() const { return place_ring_.count; }
  [[nodiscard]] std::uint32_t most_places() const { return place_ring_.capacity; }
  /// These two are in the units of WorldOptions::messages.
  [[nodiscard]] std::uint32_t used() const { return slot_ring_.capacity - room(); }
  [[nodiscard]] std::uint32_t most_used() const { return most_used_; }
  /// For so many messages of one recipient each.
  [[nodiscard]] std::uint32_t room() const {
    return std::min(slot_ring_.room(), place_ring_.room());
  }
  /// For one message to so many.
  [[nodiscard]] bool has_room_for(std::size_t recipients) const {
    return recipients == 0 || (room() > 0 && recipients <= place_ring_.room());
  }

  Message& operator[](std::uint32_t place) const {
    return slot(places_[place_ring_.at(place)].slot);
  }
  [[nodiscard]] Character& recipient(std::uint32_t place) const {
    return places_[place_ring_.at(place)].to;
  }

  /// Needs room. Its arguments are unknown.
  Message& push(Character to, Message::Kind kind, std::uint32_t index, std::size_t count) {
    Message& message = slot(slot_ring_.at(slot_ring_.count++));
    push_copy(to);
    message = {index, static_cast<std::uint16_t>(count), kind};
    std::ranges::fill(message.arguments(), Variable());
    return message;
  }
  /// Gives the newest message one more recipient. Needs room.
  void push_copy(Character to) {
    places_[place_ring_.at(place_ring_.count++)] = {to, slot_ring_.at(slot_ring_.count - 1)};
    most_used_ = std::max(most_used_, used());
  }

  /// Drops the oldest places, and the messages that have no other.
  void pop(World& world, std::uint32_t places) {
    place_ring_.pop(places);
    while (slot_ring_.count > 0 && (size() == 0 || &(*this)[0] != &slot(slot_ring_.oldest))) {
      for (Variable& argument : slot(slot_ring_.oldest).arguments()) argument.release(world);
      slot_ring_.pop(1);
    }
  }

 private:
  static_assert(sizeof(Message) % alignof(Variable) == 0);

  struct Ring {
    std::uint32_t capacity = 0;
    std::uint32_t oldest = 0;
    std::uint32_t count = 0;

    [[nodiscard]] std::uint32_t room() const { return capacity - count; }
    [[nodiscard]] std::uint32_t at(std::uint32_t place) const {
      return place < capacity - oldest ? oldest + place : place - (capacity - oldest);
    }
    /// An empty ring starts again at the front, which is likely to be in the cache.
    void pop(std::uint32_t some) {
      count -= some;
      oldest = count > 0 ? at(some) : 0;
    }
  };

  struct Place {
    Character to;
    std::uint32_t slot;
  };

  [[nodiscard]] Message& slot(std::uint32_t at) const {
    return *reinterpret_cast<Message*>(&slots_[at * stride_]);
  }

  Region<std::byte> slots_;
  Region<Place> places_;
  std::size_t stride_ = 0;
  Ring slot_ring_;
  Ring place_ring_;
  std::uint32_t most_used_ = 0;
};

}  // namespace mien::detail
