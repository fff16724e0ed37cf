#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>

#include "mien/events.hpp"
#include "runtime/world/layer.hpp"
#include "runtime/world/memory.hpp"

namespace mien::detail {

inline constexpr std::string_view drift_reason = "drift";
inline constexpr std::size_t max_notice_size = 192;

/// An argument of an event. A text that is not in the blob lies after the last argument.
struct alignas(world_alignment) PackedArgument {
  union {
    /// A number or a truth is in `x`.
    Point point;
    /// From the blob's text, or from the first argument.
    blob::Slice text;
  };
  blob::Slice name;
  Value::Kind kind;
  bool text_in_blob;
};

/// What its members mean depends on its type. Its own texts and its arguments follow it.
struct EventRecord {
  struct Timing {
    Time takes;
    Time elapsed;
  };

  Time time;
  Character who;
  /// With all that follows it.
  std::uint32_t size;
  std::uint32_t first_size;
  std::uint16_t second_size;
  EventType type;
  std::uint8_t code;
  std::array<std::uint32_t, 3> numbers;
  /// The names are texts in the blob.
  blob::Slice name;
  union {
    std::array<blob::Slice, 2> other_names;
    Timing timing;
  };

  char* letters() { return reinterpret_cast<char*>(this + 1); }
  std::byte* arguments() {
    return reinterpret_cast<std::byte*>(this + 1) + Planner::align(first_size);
  }
};

// They decide when the queue is full, which must be the same on every platform.
static_assert(sizeof(EventRecord) == 64 && sizeof(PackedArgument) == 40);

/// Why a script failed. Only for `authored` does the catalog give the words.
enum class Failure : std::uint8_t { authored, action, timeout, no_object, object_gone, notice };

/// How many events a world holds. Left at its default, that grows with the characters.
[[nodiscard]] inline std::uint32_t event_capacity(const WorldOptions& options) {
  return std::max(options.events, options.events == WorldOptions().events ? options.characters : 0);
}

/// A ring of events, each as long as its texts make it. An event weighs its size, or one share of
/// the capacity if that is more. A share is such that WorldOptions::events of the largest fit.
class EventQueue {
 public:
  void plan(Planner& planner, const Catalog& catalog, const WorldOptions& options, EventRoom room);

  [[nodiscard]] bool full() const { return weight_ >= limit_; }
  [[nodiscard]] bool has_room_for(std::uint32_t events) const {
    return events == 0 || weight_ + std::uint64_t{events - 1} * largest_ < limit_;
  }
  [[nodiscard]] bool empty() const { return count_ == 0; }
  [[nodiscard]] std::uint32_t size() const { return count_; }
  [[nodiscard]] std::uint32_t peak() const { return std::max(peak_, count_); }
  /// There are two reserves past the capacity. Behavior's work may use both. If it leaves the queue
  /// at its capacity, the game's writes may use the first, since they are made while draining.
  void begin_work() { limit_ = capacity_ + 2 * reserve_; }
  void end_work() { limit_ = at_capacity() ? capacity_ + reserve_ : capacity_; }
  [[nodiscard]] bool at_capacity() const { return weight_ >= capacity_; }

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
    record.name = source;
  }

  /// Needs room. The caller fills in the rest, and may write behind it before calling extend().
  EventRecord& append(EventType type, Time time, Character who) {
    EventRecord& record = record_at(free_);
    free_ += sizeof record;
    weight_ += share_;
    ++count_;
    record.time = time;
    record.who = who;
    record.size = sizeof record;
    record.first_size = 0;
    record.second_size = 0;
    record.type = type;
    return record;
  }

  /// Makes so many bytes behind the newest record a part of it. Call it at most once for each.
  void extend(EventRecord& newest, std::size_t bytes) {
    const auto added = static_cast<std::uint32_t>(Planner::align(bytes));
    newest.size += added;
    free_ += added;
    weight_ += weight_of(newest) - share_;
  }

  /// Needs an event. It stays intact until the next is taken.
  [[nodiscard]] EventRecord& pop() {
    EventRecord* record = &record_at(oldest_);
    oldest_ += record->size;
    weight_ -= weight_of(*record);
    peak_ = peak();
    if (--count_ > 0) return *record;
    // An empty queue starts again at the front, which is still in the processor's cache.
    oldest_ = free_ = 0;
    return *static_cast<EventRecord*>(std::memcpy(last_taken_.data(), record, record->size));
  }

  /// Drops the events for which `keep` is false. It is asked in order.
  void keep_if(const auto& keep) {
    peak_ = peak();
    free_ = oldest_;
    weight_ = 0;
    std::size_t from = oldest_;
    for (std::uint32_t left = std::exchange(count_, 0); left > 0; --left) {
      EventRecord& record = record_at(from);
      const std::uint32_t size = record.size;
      from += size;
      if (!keep(record)) continue;
      weight_ += weight_of(record);
      std::memmove(static_cast<void*>(&record_at(free_)), &record, size);
      free_ += size;
      ++count_;
    }
  }

 private:
  /// For the newest record.
  void add_texts(EventRecord& record, std::string_view first, std::string_view second);
  /// Moves `offset` to the front if the largest event might not fit there.
  [[nodiscard]] EventRecord& record_at(std::size_t& offset) const {
    if (offset > last_start_) [[unlikely]]
      offset = 0;
    return *reinterpret_cast<EventRecord*>(&ring_[offset]);
  }
  [[nodiscard]] std::uint32_t weight_of(const EventRecord& record) const {
    return std::max(record.size, share_);
  }

  Region<std::byte> ring_;
  std::size_t last_start_ = 0;
  std::size_t oldest_ = 0;
  std::size_t free_ = 0;
  /// These six are in bytes.
  std::uint64_t weight_ = 0;
  std::uint64_t capacity_ = 0;
  std::uint64_t reserve_ = 0;
  std::uint64_t limit_ = 0;
  std::uint32_t share_ = 0;
  std::uint32_t largest_ = 0;
  std::uint32_t count_ = 0;
  std::uint32_t peak_ = 0;
  Region<std::byte> last_taken_;
};

}  // namespace mien::detail
