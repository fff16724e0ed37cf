#include "runtime/words/lines.hpp"

#include <algorithm>
#include <tuple>

#include "mien/lines.hpp"
#include "runtime/conditions/evaluate.hpp"
#include "runtime/json/writer.hpp"
#include "runtime/prompt/wording.hpp"
#include "runtime/words/texts.hpp"
#include "runtime/world/chance.hpp"
#include "runtime/world/clock.hpp"
#include "runtime/world/recording.hpp"

namespace mien {
namespace detail {
namespace {

struct LineStorage {
  Region<Time> timers;
  /// For each character, its count and then its orders.
  Region<std::uint32_t> orders;
  /// What each event has for a text.
  std::uint64_t text_room;
};

void plan_lines(Planner& planner, const Catalog& catalog, const WorldOptions& options) {
  LineStorage stand_in{};
  LineStorage& storage = planner.place(stand_in);
  const std::uint64_t lines = lines_in(catalog).size();
  if (lines == 0) return;
  planner.place(storage.timers, options.characters, words_in(catalog)->timers() * sizeof(Time));
  planner.place(storage.orders, options.characters, (lines + 1) * sizeof(std::uint32_t));
  storage.text_room = planner.number(longest_rendered_line(catalog, options));
}

void add_room_for_lines(const Catalog& catalog, const WorldOptions& options, EventRoom& room) {
  room.bytes = std::max(room.bytes,
                        longest_rendered_line(catalog, options) + longest_name(catalog, options));
}

void admit_to_lines(World& /*world*/, std::uint32_t /*character*/,
                    const SpawnOptions& /*options*/) {}

/// Only a line that would beat the best so far has its condition evaluated.
std::uint32_t choose_line(const World& world, std::uint32_t character, const blob::Slice& among,
                          std::string_view toward) {
  const auto lines = lines_in(world.catalog());
  const LineHistory history = history_of(world, character);
  const std::uint64_t stream = draw(stream_of(world, character, Stream::line), history.count);
  std::uint32_t best = nothing;
  std::tuple<double, std::uint32_t, std::uint64_t> best_rank;
  for (std::uint32_t place = 0; place < among.count(); ++place) {
    const std::uint32_t number = among.first() + place;
    const blob::Line& line = lines[number];
    const std::uint32_t order = history.orders[number];
    const std::tuple rank(-line.priority(), order, draw(stream, place));
    if ((best != nothing && rank >= best_rank) || (line.once() && order != 0) ||
        (line.cooldown() != 0 && history.timers[line.timer()] > now(world))) {
      continue;
    }
    if (line.when().count() > 0 &&
        evaluate_stored(world, line.when(), core(world).handle(character), toward) != Answer::yes) {
      continue;
    }
    best = number;
    best_rank = rank;
  }
  return best;
}

void announce_line(World& world, std::uint32_t character, std::uint32_t line,
                   std::string_view toward, std::uint32_t language) {
  Core& state = core(world);
  const Catalog& catalog = world.catalog();
  const Wording wording(world, state.characters[character], state.names.find(catalog, toward),
                        toward, language);
  const blob::Message& text = wording.in_language(all(words_in(catalog)->texts()).data(), line);
  EventRecord& event = state.events.append(EventType::line, state.now, state.handle(character));
  event.name = lines_in(catalog)[line].name();
  event.other_names = {};
  const auto pieces = part(state.blob_offsets.pieces.in(catalog), text.pieces());
  if (pieces.size() == 1 && pieces[0].kind() == blob::PieceKind::literal) {
    wording.walk(
        text, [&](const Words&) { event.other_names[0] = pieces[0].text(); }, [] {});
  } else {
    const std::uint64_t room = layer_memory<LineStorage>(world, LayerId::lines).text_room;
    Writer out({event.letters(), static_cast<std::size_t>(room)});
    wording.walk(
        text, [&](const Words& words) { out.raw(words.text); }, [] {});
    event.first_size = static_cast<std::uint32_t>(out.result().text.size());
  }
  event.second_size = static_cast<std::uint16_t>(toward.size());
  std::ranges::copy(toward, event.letters() + event.first_size);
  state.events.extend(event, event.first_size + toward.size());
}

}  // namespace

LineHistory history_of(const World& world, std::uint32_t character) {
  const auto& storage = layer_memory<LineStorage>(world, LayerId::lines);
  const blob::Words& table = *words_in(world.catalog());
  const std::size_t lines = table.lines()->size();
  std::uint32_t* const own = &storage.orders[character * (lines + 1)];
  return {{&storage.timers[std::size_t{character} * table.timers()], table.timers()},
          {own + 1, lines},
          *own};
}

void forget_lines(World& world, std::uint32_t character) {
  if (lines_in(world.catalog()).empty()) return;
  const LineHistory history = history_of(world, character);
  std::ranges::fill(history.timers, Time::zero());
  std::ranges::fill(history.orders, 0U);
  history.count = 0;
}

std::uint32_t say_line(World& world, std::uint32_t character, std::uint32_t remark,
                       std::string_view toward, std::uint32_t language) {
  const blob::Slice& among = all(words_in(world.catalog())->remarks())[remark].lines();
  const std::uint32_t number =
      among.count() > 0 ? choose_line(world, character, among, toward) : nothing;
  if (number == nothing) return nothing;
  const blob::Line& line = lines_in(world.catalog())[number];
  const LineHistory history = history_of(world, character);
  history.count += history.count < UINT32_MAX ? 1 : 0;
  history.orders[number] = history.count;
  if (line.cooldown() != 0) history.timers[line.timer()] = after(now(world), Time(line.cooldown()));
  announce_line(world, character, number, toward, language);
  return number;
}

constinit const Layer lines_layer{
    .id = LayerId::lines,
    .feature = blob::Feature::words,
    .plan = plan_lines,
    .admit = admit_to_lines,
    .dismiss = forget_lines,
    .add_event_room = add_room_for_lines,
};

}  // namespace detail

Result<std::string_view> say(World& world, Character who, std::string_view remark,
                             const SayOptions& options) {
  detail::record<detail::Entry::say>(world, who, remark, options.toward, options.language);
  const Catalog& catalog = world.catalog();
  const detail::Core& core = detail::core(world);
  if (!core.has(who)) return Status::stale_character;
  const std::uint32_t number = detail::find_remark(catalog, remark);
  if (number == detail::nothing) return Status::unknown_remark;
  const std::string_view toward = options.toward.empty() ? "player" : options.toward;
  if (!core.names.find(catalog, toward)) {
    const Status status = detail::check_text(toward, core.options.name_length);
    if (status != Status::ok) return status;
  }
  if (core.events.full()) return Status::events_full;
  const std::uint32_t language = options.language.empty()
                                     ? core.characters[who.index].language.index
                                     : detail::choose_language(catalog, options.language).index;
  const std::uint32_t line = detail::say_line(world, who.index, number, toward, language);
  if (line == detail::nothing) return std::string_view();
  return detail::texts_of(world)[detail::lines_in(catalog)[line].name()];
}

}  // namespace mien
