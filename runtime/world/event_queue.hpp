#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>
#include <utility>

#include <algorithm>
#include "mien/events.hpp"
#include "runtime/world/layer.hpp"
#include "runtime/world/memory.hpp"

namespace mien::detail {

inline constexpr std::string_view drift_reason = "drift";
inline constexpr std::size_t max_notice_size = 192;

/// An argument of an event. A text that is not in the blob lies after the last argument.
struct PackedArgument {
  /// A number or a truth is in `x`.
  Point point;
  blob::Slice name;
  /// From the blob's text, or from the first argument.
  blob::Slice text;
  Value::Kind kind;
  bool text_in_blob;
};

/// What its members mean depends on its type. Its own texts and its arguments follow it.
struct EventRecord {
  Time time;
  Character who;
  std::array<std::uint32_t, 3> numbers;
  std::uint32_t first_size;
  std::uint16_t second_size;
  EventType type;
  std::uint8_t code;
  /// Texts in the blob.
  std::array<blob::Slice, 3> names;
  Time takes;
  Time elapsed;

  char* letters() { return reinterpret_cast<char*>(this + 1); }
  std::byte* arguments() {
    return reinterpret_cast<std::byte*>(this + 1) + Planner::align(first_size);
  }
};

/// Why a script failed. Only for `authored` does the catalog give the words.
enum class Failure : std::uint8_t { authored, action, timeout, no_object, object_gone, notice };

/// A ring of events, each followed by its own copy of its texts. It has one slot to spare, so that
/// the event last taken stays intact while the queue fills up again.
class EventQueue {
 public:
  void plan(Planner& planner, const Catalog& catalog, const WorldOptions& options, EventRoom room);

  [[nodiscard]] bool full() const { return count_ >= limit_; }
  [[nodiscard]] std::uint32_t room() const { return full() ? 0 : limit_ - count_; }
  [[nodiscard]] bool empty() const { return count_ == 0; }
  [[nodiscard]] std::uint32_t size() const { return count_; }
  [[nodiscard]] std::uint32_t peak() const { return peak_; }
  /// There are two reserves past the capacity. Behavior's work may use both. If it leaves the queue
  /// at its capacity, the game's writes may use the first, since they are made while draining.
  void begin_work() { limit_ = last_slot_; }
  void end_work() { limit_ = at_capacity() ? capacity_ + (last_slot_ - capacity_) / 2 : capacity_; }
  [[nodiscard]] bool at_capacity() const { return count_ >= capacity_; }
  Status check_reason(std::string_view reason) const;

  /// Needs room, a reason that has been checked, and a target that is one of the world's names.
  void push(Time time, Character who, const Crossing& crossing);
  /// Needs room, and names no longer than max_notice_size.
  void push(Time time, Character who, const Restored& restored);

  /// Needs room. `source` is a name in the blob.
  void push_notice(Time time, Character who, const blob::Slice& source, Notice::Kind kind,
                   Status status) {
    EventRecord& record = append(EventType::notice, time, who);
    record.code = static_cast<std::uint8_t>(kind);
    record.numbers[0] = static_cast<std::uint32_t>(status);
    record.names[0] = source;
  }

  /// Needs room. The caller fills in the rest.
  EventRecord& append(EventType type, Time time, Character who) {
    EventRecord& record = slot(free_);
    free_ = following(free_);
    peak_ = std::max(peak_, ++count_);
    record.type = type;
    record.time = time;
    record.who = who;
    record.first_size = 0;
    record.second_size = 0;
    return record;
  }

  [[nodiscard]] std::optional<Event> pop(const Catalog& catalog);

  /// Drops the events for which `keep` is false. It is asked in order.
  void keep_if(const auto& keep) {
    free_ = oldest_;
    std::uint32_t left = std::exchange(count_, 0);
    for (std::uint32_t from = oldest_; left > 0; --left, from = following(from)) {
      if (!keep(slot(from))) continue;
      std::memmove(static_cast<void*>(&slot(free_)), &slot(from),
                   static_cast<std::size_t>(stride_));
      free_ = following(free_);
      ++count_;
    }
  }

 private:
  [[nodiscard]] std::uint32_t following(std::uint32_t index) const {
    return index == last_slot_ ? 0 : index + 1;
  }
  [[nodiscard]] EventRecord& slot(std::uint32_t index) const {
    return *reinterpret_cast<EventRecord*>(&slots_[static_cast<std::size_t>(index * stride_)]);
  }

  Region<std::byte> slots_;
  std::uint64_t stride_ = 0;
  std::uint32_t capacity_ = 0;
  std::uint32_t limit_ = 0;
  std::uint32_t last_slot_ = 0;
  std::uint32_t reason_length_ = 0;
  /// Where the blob's text starts.
  std::uint32_t text_offset_ = 0;
  std::uint32_t oldest_ = 0;
  std::uint32_t free_ = 0;
  std::uint32_t count_ = 0;
  std::uint32_t peak_ = 0;
};

}  // namespace mien::detail
