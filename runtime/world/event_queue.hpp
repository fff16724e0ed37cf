#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "mien/events.hpp"
#include "runtime/world/memory.hpp"

namespace mien::detail {

inline constexpr std::string_view drift_reason = "drift";
inline constexpr std::size_t max_notice_size = 192;

/// A ring of events, each followed by its own copy of its texts. It has one slot more than its
/// capacity, so that the event last taken stays intact while the queue fills up again.
class EventQueue {
 public:
  void plan(Planner& planner, const Catalog& catalog, const WorldOptions& options);

  [[nodiscard]] bool full() const { return count_ == capacity_; }
  [[nodiscard]] bool empty() const { return count_ == 0; }
  Status check_reason(std::string_view reason) const;

  /// Needs room, a reason that has been checked, and a target that is one of the world's names.
  void push(Time time, Character who, const Crossing& crossing);
  /// Needs room, and names no longer than max_notice_size.
  void push(Time time, Character who, const Restored& restored);
  [[nodiscard]] std::optional<Event> pop();

 private:
  struct Record;

  [[nodiscard]] Record& slot(std::uint32_t index) const;
  Record& append(EventType type, Time time, Character who, std::string_view first_text,
                 std::string_view second_text);

  Region<std::byte> slots_;
  std::uint64_t stride_ = 0;
  std::uint32_t capacity_ = 0;
  std::uint32_t reason_length_ = 0;
  std::uint32_t oldest_ = 0;
  std::uint32_t free_ = 0;
  std::uint32_t count_ = 0;
};

}  // namespace mien::detail
