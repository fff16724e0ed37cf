#include "runtime/world/event_queue.hpp"

#include <algorithm>
#include <new>

#include "runtime/world/core.hpp"
#include "runtime/world/recording.hpp"

namespace mien {
namespace detail {
namespace {

/// A crossing, or an action without arguments, with 32 bytes of text.
constexpr std::uint64_t ordinary_event_size = sizeof(EventRecord) + 32;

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
  const auto [takes, elapsed] = record.timing;
  ::new (&event.action) Action{.handle = {record.who, record.numbers[0]},
                               .id = {record.numbers[1]},
                               .name = texts[record.name],
                               .object = {record.letters(), record.first_size},
                               .arguments = arguments_in(record, texts),
                               .takes = takes >= Time::zero() ? std::optional(takes) : std::nullopt,
                               .elapsed = elapsed};
}

void unpack(EventRecord& record, const Texts& texts, Event& event) {
  event.type = record.type;
  event.time = record.time;
  event.who = record.who;
  if (record.type == EventType::action_started || record.type == EventType::action_cancelled) {
    return unpack_action(record, texts, event);
  }
  const std::string_view first(record.letters(), record.first_size);
  const std::string_view second(record.letters() + record.first_size, record.second_size);
  const auto& numbers = record.numbers;
  const auto other_name = [&](std::size_t which) { return texts[record.other_names[which]]; };
  switch (record.type) {
    case EventType::action_started:
    case EventType::action_cancelled:
      break;  // they are most events, and so come first
    case EventType::crossing: {
      const AxisId axis{numbers[0]};
      ::new (&event.crossing) Crossing{.axis = axis,
                                       .from = {axis, numbers[1]},
                                       .to = {axis, numbers[2]},
                                       .direction = static_cast<Direction>(record.code),
                                       .target = first,
                                       .reason = second};
      break;
    }
    case EventType::restored:
      ::new (&event.restored) Restored{numbers[0], first};
      break;
    case EventType::script: {
      const auto failure = static_cast<Failure>(numbers[0]);
      ::new (&event.script) ScriptChange{
          static_cast<ScriptChange::Kind>(record.code), texts[record.name], other_name(0),
          failure == Failure::authored ? other_name(1) : words_for(failure)};
      break;
    }
    case EventType::transition:
      ::new (&event.transition) Transition{texts[record.name], other_name(0), other_name(1)};
      break;
    case EventType::cue:
      ::new (&event.cue) Cue{texts[record.name], arguments_in(record, texts)};
      break;
    case EventType::line:
      // A text that takes no names or facts stays in the blob.
      ::new (&event.line) Line{texts[record.name], second, first.empty() ? other_name(0) : first};
      break;
    case EventType::notice:
      ::new (&event.notice) Notice{static_cast<Notice::Kind>(record.code),
                                   static_cast<Status>(numbers[0]), texts[record.name]};
  }
}

}  // namespace

void EventQueue::plan(Planner& planner, const Catalog& catalog, const WorldOptions& options,
                      EventRoom room) {
  const std::uint64_t crossing_texts =
      longest_name(catalog, options) +
      std::max<std::uint64_t>(options.reason_length, drift_reason.size());
  const std::uint64_t texts = std::max<std::uint64_t>(crossing_texts, max_notice_size);
  const std::uint64_t largest = Planner::align(sizeof(EventRecord) + std::max(texts, room.bytes));
  const std::uint64_t events = event_capacity(options);
  // With both in 32 bits, no product overflows.
  planner.number(events + 2 * room.reserve + 3);
  largest_ = planner.number(largest);
  share_ = static_cast<std::uint32_t>(
      std::max(ordinary_event_size, (options.events * largest + events - 1) / events));
  capacity_ = limit_ = events * share_;
  reserve_ = room.reserve * largest;
  // Beside all that waits there is room for the event last taken, and for the next.
  const std::uint64_t last_start = capacity_ + 2 * (reserve_ + largest);
  last_start_ = static_cast<std::size_t>(last_start);
  planner.place(ring_, last_start + largest);
  planner.place(last_taken_, largest);
}

void EventQueue::add_texts(EventRecord& record, std::string_view first, std::string_view second) {
  record.first_size = static_cast<std::uint32_t>(first.size());
  record.second_size = static_cast<std::uint16_t>(second.size());
  std::copy(first.begin(), first.end(), record.letters());
  std::copy(second.begin(), second.end(), record.letters() + first.size());
  extend(record, first.size() + second.size());
}

void EventQueue::push(Time time, Character who, const Crossing& crossing) {
  EventRecord& record = append(EventType::crossing, time, who);
  add_texts(record, crossing.target, crossing.reason);
  record.numbers = {crossing.axis.index, crossing.from.position, crossing.to.position};
  record.code = static_cast<std::uint8_t>(crossing.direction);
}

void EventQueue::push(Time time, Character who, const Restored& restored) {
  EventRecord& record = append(EventType::restored, time, who);
  add_texts(record, restored.kept_names, {});
  record.numbers = {restored.kept};
}

bool take_event(World& world, Event& event) {
  EventQueue& events = core(world).events;
  if (events.empty()) return false;
  record<Entry::take>(world);
  unpack(events.pop(), texts_of(world), event);
  return true;
}

}  // namespace detail

Argument Arguments::at(std::size_t position) const {
  if (position >= count_) return {};
  const auto& packed = reinterpret_cast<const detail::PackedArgument*>(packed_)[position];
  Argument argument{{blob_text_ + packed.name.first(), packed.name.count()}};
  if (packed.kind == Value::Kind::boolean) argument.value = packed.point.x != 0;
  if (packed.kind == Value::Kind::number) argument.value = packed.point.x;
  if (packed.kind == Value::Kind::point) argument.value = packed.point;
  if (packed.kind == Value::Kind::text) {
    const char* letters = packed.text_in_blob ? blob_text_ : reinterpret_cast<const char*>(packed_);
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
