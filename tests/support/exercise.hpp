#pragma once

#include <array>
#include <cmath>
#include <string_view>
#include <vector>

#include "mien/mien.hpp"
#include "runtime/catalog/thought_content.hpp"
#include "runtime/catalog/word_content.hpp"
#include "runtime/thoughts/thoughts.hpp"
#include "tests/support/exercise_behavior.hpp"
#include "tests/support/exercise_inspect.hpp"
#include "tests/support/exercise_presence.hpp"

namespace mien::test {

/// Reads every name, and writes and describes every axis. False if a value leaves its range.
inline bool exercise_character(World& world, Character who) {
  const Catalog& catalog = world.catalog();
  std::array<char, 256> buffer{};
  bool sound = true;
  for (std::uint32_t index = 0; index < std::min(catalog.axis_count(), 16U); ++index) {
    const AxisId id{index};
    const AxisInfo axis = catalog.axis(id);
    const std::string_view toward = axis.kind == AxisKind::relationship ? "player" : "";
    const BandInfo band = catalog.band({id, axis.band_count / 2});
    (void)set(world, who, axis.name, band.max, {.toward = toward});
    (void)modify(world, who, id, -1, {.toward = toward});
    (void)at_least_band(world, who, id, band.name, toward);
    if (const auto value = value_of(world, who, id, toward)) {
      sound = sound && *value >= axis.min && *value <= axis.max;
    }
    const auto language = catalog.language(index % catalog.language_count());
    (void)describe(world, who, buffer, {.language = language});
  }
  (void)describe(world, who, buffer, {.toward = id_of(world, who)});
  return sound;
}

/// Writes each fact a value of every kind. False if a write does not show.
inline bool exercise_facts(World& world, Character who) {
  const std::array<Value, 5> values{true, 3, Point{1, 2, 3}, Value(), "someone"};
  bool sound = true;
  const auto count = std::min<std::size_t>(detail::facts_in(world.catalog()).size(), 16);
  for (FactId id{0}; id.index < count; ++id.index) {
    for (const Value& value : values) {
      if (set_fact(world, who, id, value) == Status::ok) {
        sound = sound && fact_of(world, who, id)->kind == value.kind;
      }
      (void)set_fact(world, id, value);
    }
  }
  return sound;
}

/// Remembers, lists, words and forgets thoughts. False if one that was taken is not listed.
inline bool exercise_thoughts(World& world, Character who) {
  const auto declared = detail::declared_thoughts(world.catalog());
  std::array<Thought, 2> listed;
  std::array<ThoughtAmount, 2> amounts;
  std::array<char, 64> buffer{};
  bool sound = true;
  for (const blob::Thought& thought : declared.first(std::min<std::size_t>(declared.size(), 16))) {
    const std::string_view name = detail::Texts(world.catalog())[thought.name()];
    for (const std::string_view about : {"", "player", "someone", "player"}) {
      if (remember(world, who, name, about) == Status::ok) {
        const std::size_t count = *list_thoughts(world, who, listed);
        // In a mind that is full of copies with no end, the newcomer may be the one to give way.
        const detail::StateView view(world, who.index);
        const bool may_give_way = !listed[0].left && detail::Mind(view).copies().size() >=
                                                         detail::core(world).options.thoughts;
        sound = sound && count > 0 && (listed[0].about == about || may_give_way);
      }
      (void)list_thought_amounts(world, who, name, about, amounts);
      (void)describe_thought(world, who, name, buffer, {.toward = about});
    }
    (void)forget_thought(world, who, name, "someone");
  }
  return sound;
}

/// Says each remark twice, and writes a turn. False if a turn takes another size than it asked for.
inline bool exercise_words(World& world, Character who) {
  if (const blob::Words* table = detail::words_in(world.catalog())) {
    const auto remarks = detail::all(table->remarks());
    for (const blob::Remark& remark : remarks.first(std::min<std::size_t>(remarks.size(), 4))) {
      for (const std::string_view toward : {"player", "someone"})
        (void)say(world, who, detail::Texts(world.catalog())[remark.name()], {.toward = toward});
    }
  }
  std::array<char, 4096> buffer{};
  return write_turn(world, who, {}, {"Hi."}).size == write_turn(world, who, buffer, {"Hi."}).size;
}

/// Runs whatever a catalog holds, as a game would. False if the runtime breaks a promise; a fault
/// of memory is for the sanitizers to find.
inline bool exercise(const Catalog& catalog) {
  const WorldOptions options{.characters = 5,
                             .pairs = 8,
                             .names = 4,
                             .rates = 2,
                             .events = 64,
                             .objects = 2,
                             .messages = 8,
                             .thoughts = 4};
  const auto size = World::bytes_needed(catalog, options);
  if (!size) return false;
  std::vector<std::byte> memory(*size);
  auto world = World::create(catalog, options, memory);
  if (!world) return false;

  const detail::Texts texts(catalog);
  const blob::State& state = *detail::content(catalog).state();
  std::vector<std::string_view> traits;
  for (const blob::Slice& trait : detail::all(state.traits())) traits.push_back(texts[trait]);
  const std::array<NameForm, 1> forms{{{"dative", "Pia's"}}};
  (void)spawn(*world, "player", "", {.traits = traits});
  (void)spawn(*world, "someone", "", {.subject = "Pia", .forms = forms});
  for (const blob::Character& character : detail::all(state.characters())) {
    (void)spawn(*world, texts[character.name()], texts[character.name()]);
  }

  bool sound = exercise_lists(catalog);
  for (const Time step : {Time(1), Time(3'600'000'000), Time::max() / 2}) {
    for (auto who = next_character(*world); who; who = next_character(*world, who)) {
      sound = exercise_thoughts(*world, *who) && sound;
      sound = exercise_character(*world, *who) && sound;
      sound = exercise_facts(*world, *who) && sound;
      sound = exercise_words(*world, *who) && sound;
      sound = exercise_presence(*world, *who) && sound;
      sound = exercise_why_not(*world, *who) && sound;
    }
    if (detail::behavior_in(catalog) != nullptr) {
      sound = exercise_behavior(*world) && sound;
      continue;
    }
    Progress progress{.remaining = step};
    do {
      progress = advance(*world, progress.remaining);
      for (const Event& event : drain_events(*world)) {
        sound = sound && event.time <= now(*world) &&
                (event.type != EventType::crossing || event.crossing.from != event.crossing.to);
      }
    } while (progress.status == Status::events_full);
  }
  // A forged blob's names need not be text, so these may be refused.
  std::vector<char> save(export_world(*world, {}).size);
  (void)import_world(*world, export_world(*world, save).text);
  sound = exercise_instant(*world, Time::zero()) && sound;
  for (auto who = next_character(*world); who; who = next_character(*world, who))
    (void)remove(*world, *who);
  return sound;
}

}  // namespace mien::test
