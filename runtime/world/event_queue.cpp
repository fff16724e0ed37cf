#include "runtime/world/event_queue.hpp"

#include <algorithm>
#include <array>

#include "runtime/world/core.hpp"

namespace mien {
namespace detail {

struct EventQueue::Record {
  Time time;
  Character who;
  /// What these and the two texts mean depends on the type.
  std::array<std::uint32_t, 3> numbers;
  std::uint32_t first_size;
  std::uint16_t second_size;
  EventType type;
  Direction direction;

  char* letters() { return reinterpret_cast<char*>(this + 1); }
};

void EventQueue::plan(Planner& planner, const Catalog& catalog, const WorldOptions& options) {
  std::uint64_t target_length = options.name_length;
  for (const blob::Target& target : all(content(catalog).state()->targets())) {
    target_length = std::max<std::uint64_t>(target_length, target.name().count());
  }
  capacity_ = planner.number(options.events);
  reason_length_ = options.reason_length;
  const std::uint64_t crossing_texts =
      target_length + std::max<std::uint64_t>(reason_length_, drift_reason.size());
  stride_ =
      Planner::align(sizeof(Record) + std::max<std::uint64_t>(crossing_texts, max_notice_size));
  planner.place(slots_, std::uint64_t{capacity_} + 1, stride_);
}

Status EventQueue::check_reason(std::string_view reason) const {
  return check_text(reason, reason_length_);
}

EventQueue::Record& EventQueue::slot(std::uint32_t index) const {
  return *reinterpret_cast<Record*>(&slots_[static_cast<std::size_t>(index * stride_)]);
}

EventQueue::Record& EventQueue::append(EventType type, Time time, Character who,
                                       std::string_view first_text, std::string_view second_text) {
  Record& record = slot(free_);
  free_ = free_ == capacity_ ? 0 : free_ + 1;
  ++count_;
  record.type = type;
  record.time = time;
  record.who = who;
  record.first_size = static_cast<std::uint32_t>(first_text.size());
  record.second_size = static_cast<std::uint16_t>(second_text.size());
  std::copy(first_text.begin(), first_text.end(), record.letters());
  std::copy(second_text.begin(), second_text.end(), record.letters() + record.first_size);
  return record;
}

void EventQueue::push(Time time, Character who, const Crossing& crossing) {
  Record& record = append(EventType::crossing, time, who, crossing.target, crossing.reason);
  record.numbers = {crossing.axis.index, crossing.from.position, crossing.to.position};
  record.direction = crossing.direction;
}

void EventQueue::push(Time time, Character who, const Restored& restored) {
  append(EventType::restored, time, who, restored.kept_names, {}).numbers = {restored.kept};
}

std::optional<Event> EventQueue::pop() {
  if (count_ == 0) return std::nullopt;
  Record& record = slot(oldest_);
  oldest_ = oldest_ == capacity_ ? 0 : oldest_ + 1;
  --count_;
  const std::string_view first_text(record.letters(), record.first_size);
  const std::string_view second_text(record.letters() + record.first_size, record.second_size);
  std::optional<Event> event(Event{.type = record.type, .time = record.time, .who = record.who});
  switch (record.type) {
    case EventType::crossing: {
      const AxisId axis{record.numbers[0]};
      event->crossing = {.axis = axis,
                         .from = {axis, record.numbers[1]},
                         .to = {axis, record.numbers[2]},
                         .direction = record.direction,
                         .target = first_text,
                         .reason = second_text};
      break;
    }
    case EventType::restored:
      event->restored = {.kept = record.numbers[0], .kept_names = first_text};
      break;
  }
  return event;
}

}  // namespace detail

std::optional<Event> next_event(World& world) {
  return detail::core(world).events.pop();
}

}  // namespace mien
