#include "runtime/world/event_queue.hpp"

#include <algorithm>
#include <new>

#include "runtime/world/core.hpp"
#include "runtime/world/recording.hpp"

namespace mien {
namespace detail {
namespace {

void copy_texts(EventRecord& record, std::string_view first, std::string_view second) {
  record.first_size = static_cast<std::uint32_t>(first.size());
  record.second_size = static_cast<std::uint16_t>(second.size());
  std::copy(first.begin(), first.end(), record.letters());
  std::copy(second.begin(), second.end(), record.letters() + record.first_size);
}

std::string_view words_for(Failure failure) {
  using namespace std::string_view_literals;
  switch (failure) {
    case Failure::authored:
      break;
    case Failure::action:
      return "its action failed"sv;
    case Failure::timeout:
      return "a step timed out"sv;
    case Failure::no_object:
      return "no object is free"sv;
    case Failure::object_gone:
      return "its object is gone"sv;
    case Failure::notice:
      return "a step could not be carried out"sv;
  }
  return ""sv;
}

Arguments arguments_in(EventRecord& record, const Texts& texts) {
  return Access::arguments<Arguments>(texts[{}].data(), record.arguments(), record.numbers[2]);
}

void unpack_action(EventRecord& record, const Texts& texts, Event& event) {
  ::new (&event.action)
      Action{.handle = {record.who, record.numbers[0]},
             .id = {record.numbers[1]},
             .name = texts[record.names[0]],
             .object = {record.letters(), record.first_size},
             .arguments = arguments_in(record, texts),
             .takes = record.takes >= Time::zero() ? std::optional(record.takes) : std::nullopt,
             .elapsed = record.elapsed};
}

void unpack_crossing(EventRecord& record, Event& event) {
  const AxisId axis{record.numbers[0]};
  event.crossing = {.axis = axis,
                    .from = {axis, record.numbers[1]},
                    .to = {axis, record.numbers[2]},
                    .direction = static_cast<Direction>(record.code),
                    .target = {record.letters(), record.first_size},
                    .reason = {record.letters() + record.first_size, record.second_size}};
}

void unpack(EventRecord& record, const Texts& texts, Event& event) {
  const auto name = [&](std::size_t which) { return texts[record.names[which]]; };
  switch (record.type) {
    case EventType::crossing:
      return unpack_crossing(record, event);
    case EventType::action_started:
    case EventType::action_cancelled:
      return unpack_action(record, texts, event);
    case EventType::restored:
      ::new (&event.restored) Restored{record.numbers[0], {record.letters(), record.first_size}};
      break;
    case EventType::script: {
      const auto failure = static_cast<Failure>(record.numbers[0]);
      ::new (&event.script)
          ScriptChange{static_cast<ScriptChange::Kind>(record.code), name(0), name(1),
                       failure == Failure::authored ? name(2) : words_for(failure)};
      break;
    }
    case EventType::transition:
      ::new (&event.transition) Transition{name(0), name(1), name(2)};
      break;
    case EventType::cue:
      ::new (&event.cue) Cue{name(0), arguments_in(record, texts)};
      break;
    case EventType::line:
      // A text that takes no names or facts stays in the blob.
      ::new (&event.line) Line{
          name(0),
          {record.letters() + record.first_size, record.second_size},
          record.first_size > 0 ? std::string_view(record.letters(), record.first_size) : name(1)};
      break;
    case EventType::notice:
      ::new (&event.notice) Notice{static_cast<Notice::Kind>(record.code),
                                   static_cast<Status>(record.numbers[0]), name(0)};
  }
}

}  // namespace

void EventQueue::plan(Planner& planner, const Catalog& catalog, const WorldOptions& options,
                      EventRoom room) {
  capacity_ = options.events;
  limit_ = capacity_;
  last_slot_ = planner.number(capacity_ + 2 * room.reserve);
  text_offset_ = static_cast<std::uint32_t>(
      reinterpret_cast<const std::byte*>(Texts(catalog)[{}].data()) - catalog.bytes().data());
  reason_length_ = options.reason_length;
  const std::uint64_t crossing_texts =
      longest_name(catalog, options) + std::max<std::uint64_t>(reason_length_, drift_reason.size());
  stride_ = Planner::align(sizeof(EventRecord) +
                           std::max<std::uint64_t>({crossing_texts, max_notice_size, room.bytes}));
  planner.place(slots_, std::uint64_t{last_slot_} + 1, stride_);
}

Status EventQueue::check_reason(std::string_view reason) const {
  return check_text(reason, reason_length_);
}

void EventQueue::push(Time time, Character who, const Crossing& crossing) {
  EventRecord& record = append(EventType::crossing, time, who);
  copy_texts(record, crossing.target, crossing.reason);
  record.numbers = {crossing.axis.index, crossing.from.position, crossing.to.position};
  record.code = static_cast<std::uint8_t>(crossing.direction);
}

void EventQueue::push(Time time, Character who, const Restored& restored) {
  EventRecord& record = append(EventType::restored, time, who);
  copy_texts(record, restored.kept_names, {});
  record.numbers = {restored.kept};
}

std::optional<Event> EventQueue::pop(const Catalog& catalog) {
  // Made in one piece: an empty optional that is filled later is zeroed whole first.
  std::optional<Event> event(std::in_place);
  if (count_ == 0) {
    event.reset();
    return event;
  }
  EventRecord& record = slot(oldest_);
  oldest_ = following(oldest_);
  --count_;
  event->type = record.type;
  event->time = record.time;
  event->who = record.who;
  unpack(record, Texts(reinterpret_cast<const char*>(catalog.bytes().data() + text_offset_)),
         *event);
  return event;
}

}  // namespace detail

std::optional<Event> next_event(World& world) {
  if (!detail::core(world).events.empty()) detail::record<detail::Entry::take>(world);
  return detail::core(world).events.pop(world.catalog());
}

Argument Arguments::at(std::size_t position) const {
  if (position >= count_) return {};
  const auto& packed = reinterpret_cast<const detail::PackedArgument*>(packed_)[position];
  Argument argument{{blob_text_ + packed.name.first(), packed.name.count()}};
  const char* letters = packed.text_in_blob ? blob_text_ : reinterpret_cast<const char*>(packed_);
  if (packed.kind == Value::Kind::boolean) argument.value = packed.point.x != 0;
  if (packed.kind == Value::Kind::number) argument.value = packed.point.x;
  if (packed.kind == Value::Kind::point) argument.value = packed.point;
  if (packed.kind == Value::Kind::text) {
    argument.value = std::string_view(letters + packed.text.first(), packed.text.count());
  }
  return argument;
}

Value Arguments::operator[](std::string_view name) const {
  for (std::size_t position = 0; position < count_; ++position) {
    if (const Argument argument = at(position); argument.name == name) return argument.value;
  }
  return {};
}

}  // namespace mien
