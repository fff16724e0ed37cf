#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "runtime/catalog/limits.hpp"
#include "runtime/conditions/variable.hpp"

namespace mien::detail {

/// An event, an invocation or a proposal of states, for one character. Its arguments follow it.
struct Message {
  enum class Kind : std::uint8_t { event, invocation, proposal };

  Character to;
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

/// The messages that have not been heard, oldest first.
class Inbox {
 public:
  void plan(Planner& planner, std::uint32_t capacity, std::uint32_t most_arguments) {
    capacity_ = capacity;
    stride_ = sizeof(Message) + most_arguments * sizeof(Variable);
    planner.place(slots_, capacity, stride_);
  }

  [[nodiscard]] std::uint32_t size() const { return count_; }
  [[nodiscard]] std::uint32_t room() const { return capacity_ - count_; }
  Message& operator[](std::uint32_t place) const {
    const auto slot = static_cast<std::size_t>((std::uint64_t{oldest_} + place) % capacity_);
    return *reinterpret_cast<Message*>(&slots_[slot * stride_]);
  }

  /// Needs room. Its arguments are unknown.
  Message& push(Character to, Message::Kind kind, std::uint32_t index, std::size_t count) {
    return (*this)[count_++] = {to, index, static_cast<std::uint8_t>(count), kind};
  }

  void pop(World& world) {
    for (Variable& argument : (*this)[0].arguments()) argument.release(world);
    oldest_ = (oldest_ + 1) % capacity_;
    --count_;
  }

 private:
  static_assert(sizeof(Message) % alignof(Variable) == 0);

  Region<std::byte> slots_;
  std::size_t stride_ = 0;
  std::uint32_t capacity_ = 0;
  std::uint32_t oldest_ = 0;
  std::uint32_t count_ = 0;
};

}  // namespace mien::detail
