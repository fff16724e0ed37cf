#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "runtime/catalog/limits.hpp"
#include "runtime/conditions/variable.hpp"

namespace mien::detail {

/// An event, an invocation or a proposal of states. Its arguments follow it.
struct Message {
  enum class Kind : std::uint8_t { event, invocation, proposal };

  /// Read it through Inbox::recipient(), since a message may have several.
  Character first_recipient;
  /// The event, the script or the machine.
  std::uint32_t index;
  /// How many arguments or candidates it has.
  std::uint8_t count;
  Kind kind;
  std::array<std::uint16_t, max_params> candidates;

  [[nodiscard]] std::span<Variable> arguments() {
    return {reinterpret_cast<Variable*>(this + 1), kind != Kind::proposal ? count : 0U};
  }
};

/// The messages that have not been heard, oldest first. Each recipient has a place of its own. In
/// a catalog that sends to a search, the places of one step's recipients share one slot.
class Inbox {
 public:
  /// With no `places`, each place has its own slot.
  void plan(Planner& planner, std::uint32_t slots, std::uint32_t most_arguments,
            std::uint64_t places) {
    stride_ = sizeof(Message) + most_arguments * sizeof(Variable);
    shares_slots_ = places != 0;
    slot_ring_.capacity = slots;
    place_ring_.capacity = shares_slots_ ? planner.number(places) : slots;
    planner.place(slots_, slots, stride_);
    planner.place(places_, places);
  }

  [[nodiscard]] std::uint32_t size() const { return place_ring_.count; }
  [[nodiscard]] std::uint32_t most_places() const { return place_ring_.capacity; }
  [[nodiscard]] std::uint32_t slots_used() const { return slot_ring_.count; }
  [[nodiscard]] std::uint32_t most_slots_used() const { return most_slots_used_; }
  /// For so many messages of one recipient each.
  [[nodiscard]] std::uint32_t room() const {
    return std::min(slot_ring_.room(), place_ring_.room());
  }
  /// For one message to so many.
  [[nodiscard]] bool has_room_for(std::size_t recipients) const {
    return recipients == 0 || (room() > 0 && recipients <= place_ring_.room());
  }

  Message& operator[](std::uint32_t place) const {
    const std::uint32_t at = place_ring_.at(place);
    return slot(shares_slots_ ? places_[at].slot : at);
  }
  [[nodiscard]] Character& recipient(std::uint32_t place) const {
    const std::uint32_t at = place_ring_.at(place);
    return shares_slots_ ? places_[at].to : slot(at).first_recipient;
  }

  /// Needs room. Its arguments are unknown.
  Message& push(Character to, Message::Kind kind, std::uint32_t index, std::size_t count) {
    Message& message = slot(slot_ring_.at(slot_ring_.count++));
    most_slots_used_ = std::max(most_slots_used_, slot_ring_.count);
    add_place(to);
    return message = {to, index, static_cast<std::uint8_t>(count), kind};
  }

  /// Gives the newest message one more recipient. Needs room.
  void push_copy(World& world, Character to) {
    if (shares_slots_) return add_place(to);
    Message& original = (*this)[size() - 1];
    Message& copy = push(to, original.kind, original.index, original.count);
    copy.candidates = original.candidates;
    for (std::size_t each = 0; each < copy.arguments().size(); ++each) {
      copy.arguments()[each].copy(world, original.arguments()[each]);
    }
  }

  void pop(World& world) {
    Message& oldest = (*this)[0];
    place_ring_.pop();
    if (size() > 0 && &(*this)[0] == &oldest) return;
    for (Variable& argument : oldest.arguments()) argument.release(world);
    slot_ring_.pop();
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
    void pop() {
      oldest = at(1);
      --count;
    }
  };
  struct Place {
    Character to;
    std::uint32_t slot;
  };

  [[nodiscard]] Message& slot(std::uint32_t at) const {
    return *reinterpret_cast<Message*>(&slots_[at * stride_]);
  }
  void add_place(Character to) {
    const std::uint32_t at = place_ring_.at(place_ring_.count++);
    if (shares_slots_) places_[at] = {to, slot_ring_.at(slot_ring_.count - 1)};
  }

  Region<std::byte> slots_;
  Region<Place> places_;
  std::size_t stride_ = 0;
  Ring slot_ring_;
  Ring place_ring_;
  std::uint32_t most_slots_used_ = 0;
  bool shares_slots_ = false;
};

}  // namespace mien::detail
