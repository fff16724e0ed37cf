#include "runtime/world/event_queue.hpp"

#include <algorithm>

#include "runtime/world/core.hpp"

namespace mien {
namespace detail {

struct EventQueue::Record {
  Time time;
  Character who;
  std::uint32_t axis;
  std::uint32_t from;
  std::uint32_t to;
  std::uint32_t target_size;
  std::uint16_t reason_size;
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
  stride_ = Planner::align(sizeof(Record) + target_length +
                           std::max<std::uint64_t>(reason_length_, drift_reason.size()));
  planner.place(slots_, std::uint64_t{capacity_} + 1, stride_);
}

Status EventQueue::check_reason(std::string_view reason) const {
  return check_text(reason, reason_length_);
}

EventQueue::Record& EventQueue::slot(std::uint32_t index) const {
  return *reinterpret_cast<Record*>(&slots_[static_cast<std::size_t>(index * stride_)]);
}

void EventQueue::push(Time time, Character who, const Crossing& crossing) {
  Record& record = slot(free_);
  free_ = free_ == capacity_ ? 0 : free_ + 1;
  ++count_;
  record.time = time;
  record.who = who;
  record.axis = crossing.axis.index;
  record.from = crossing.from.position;
  record.to = crossing.to.position;
  record.target_size = static_cast<std::uint32_t>(crossing.target.size());
  record.reason_size = static_cast<std::uint16_t>(crossing.reason.size());
  record.type = EventType::crossing;
  record.direction = crossing.direction;
  std::copy(crossing.target.begin(), crossing.target.end(), record.letters());
  std::copy(crossing.reason.begin(), crossing.reason.end(), record.letters() + record.target_size);
}

std::optional<Event> EventQueue::pop() {
  if (count_ == 0) return std::nullopt;
  Record& record = slot(oldest_);
  oldest_ = oldest_ == capacity_ ? 0 : oldest_ + 1;
  --count_;
  const AxisId axis{record.axis};
  return Event{
      .type = record.type,
      .time = record.time,
      .who = record.who,
      .crossing = {.axis = axis,
                   .from = {axis, record.from},
                   .to = {axis, record.to},
                   .direction = record.direction,
                   .target = {record.letters(), record.target_size},
                   .reason = {record.letters() + record.target_size, record.reason_size}},
  };
}

}  // namespace detail

std::optional<Event> next_event(World& world) {
  return detail::core(world).events.pop();
}

}  // namespace mien
