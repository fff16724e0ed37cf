#include "runtime/thoughts/saving.hpp"

#include <optional>

#include "runtime/save_format/saved_names.hpp"
#include "runtime/state/drift.hpp"
#include "runtime/state/saving.hpp"
#include "runtime/thoughts/change.hpp"
#include "runtime/world/clock.hpp"

namespace mien::detail {
namespace {

void write_copies(const Mind& mind, const ThoughtCopy& newest, Writer& out) {
  out.next().raw("\"").escaped(mind.name_of(newest));
  if (newest.about) out.raw("/").escaped(mind.text_of(newest.about));
  out.raw("\":[");
  for (const ThoughtCopy& copy : mind.copies()) {
    if (!copy.is_like(newest)) continue;
    out.next().raw("{").key("order").integer(&copy - mind.copies().data());
    if (copy.ends != never) out.key("left").integer((copy.ends - now(mind.view.world)).count());
    write_flag("held", mind.thoughts[copy.thought].is_held(), out);
    out.raw("}");
  }
  out.raw("]");
}

struct SavedThought {
  std::uint32_t number;
  const blob::Thought& declared;
  std::string_view about;
  /// How many of the oldest copies are past the thought's `stack`, and how many are not.
  std::size_t surplus;
  std::size_t copies;
};

bool was_held(const JsonMember& member) {
  return read_flag(member.value.item(0)["held"]);
}

/// Nothing if the catalog has no place for it.
std::optional<SavedThought> saved_thought(const Load& load, const JsonMember& member,
                                          JsonStringRoom& room) {
  const std::string_view key = member.key.content(room);
  const std::size_t slash = std::min(key.find('/'), key.size());
  const std::uint32_t number =
      find_thought(load.catalog, current_name(load.catalog, Named::thought, {key.data(), slash}));
  if (number == nothing || !member.value.is(Json::Type::array)) return std::nullopt;
  const blob::Thought& declared = declared_thoughts(load.catalog)[number];
  std::string_view about = key;
  about.remove_prefix(std::min(slash + 1, key.size()));
  if (declared.is_held() != was_held(member)) return std::nullopt;
  if (declared.is_held()) {
    if (!load.model || !about.empty()) return std::nullopt;
    const auto listed = held_by(*thoughts_in(load.catalog), load.model.index());
    if (std::ranges::find(listed, number) == listed.end()) return std::nullopt;
  } else if (declared.needs_target() && about.empty()) {
    return std::nullopt;
  }
  const std::size_t size = member.value.size();
  const std::size_t copies = std::min<std::size_t>(size, declared.is_held() ? 1 : declared.stack());
  return SavedThought{number, declared, current_name(load.catalog, Named::target, about),
                      size - copies, copies};
}

/// How many of a thought's relationships the save has no value for.
std::uint32_t pairs_left_out(const Load& load, const SavedThought& saved, bool may_search) {
  const blob::State& state = *content(load.catalog).state();
  const Texts texts(load.catalog);
  std::uint32_t count = 0;
  for (const blob::Amount& amount :
       part(all(thoughts_in(load.catalog)->amounts()), saved.declared.amounts())) {
    const blob::Axis& axis = all(state.axes())[amount.axis()];
    if (axis.kind() != blob::AxisKind::relationship ||
        (load.model &&
         !has_axis(state, all(state.characters())[load.model.index()], amount.axis())))
      continue;
    JsonStringRoom room;
    Writer key(room);
    key.raw(texts[axis.name()]).raw("/");
    key.raw(amount.toward() != nothing ? texts[all(state.targets())[amount.toward()].name()]
                                       : saved.about);
    const Json values = load.save[axis.saved() ? values_key : live_values_key];
    if (!may_search || values[key.result().text].is(Json::Type::absent)) ++count;
  }
  return count;
}

/// Takes the place that its saved `order` gives it. Until the last has come, `rank` holds that.
void insert_saved(const Mind& mind, ThoughtCopy copy) {
  ++mind.storage.counts[mind.view.character];
  const std::span<ThoughtCopy> copies = mind.copies();
  std::size_t place = copies.size() - 1;
  for (; place > 0 && copies[place - 1].rank > copy.rank; --place)
    copies[place] = copies[place - 1];
  copies[place] = copy;
}

}  // namespace

void write_thoughts(const World& world, std::uint32_t character, Purpose /*purpose*/, Writer& out) {
  write_object(thoughts_key.name, out, [&](Writer& to) {
    if (core(world).runs(LayerId::thoughts)) {
      const StateView view(world, character);
      const Mind mind(view);
      for (const ThoughtCopy& copy : mind.copies()) {
        if (copy.rank == 0) write_copies(mind, copy, to);
      }
    }
    write_kept(world, character, thoughts_key, to);
  });
}

bool has_remembered(const World& world, std::uint32_t character) {
  if (!core(world).runs(LayerId::thoughts)) return false;
  const StateView view(world, character);
  const Mind mind(view);
  return std::ranges::any_of(mind.copies(), [&](const ThoughtCopy& copy) {
    return !mind.thoughts[copy.thought].is_held();
  });
}

void count_needed_by_thoughts(const Load& load, KeptWriter& kept, Room& needed) {
  // Each search reads all of the save's values, so past this many a pair counts as left out.
  constexpr std::uint64_t most_searches = 1024;
  std::uint64_t searches = 0;
  std::uint64_t remembered = 0;
  for (const JsonMember& member : load.save[thoughts_key]) {
    JsonStringRoom room;
    const auto saved = saved_thought(load, member, room);
    if (!saved) {
      // One that was held would come back by itself.
      if (!was_held(member)) kept.add(thoughts_key, member);
      continue;
    }
    if (!saved->declared.is_held()) remembered += saved->copies;
    needed.pairs += pairs_left_out(load, *saved, ++searches <= most_searches);
  }
  needed.thoughts = std::max(needed.thoughts, remembered);
}

void list_names_of_thoughts(const Load& load, HeldNames& names) {
  for (const JsonMember& member : load.save[thoughts_key]) {
    JsonStringRoom room;
    if (const auto saved = saved_thought(load, member, room)) names.list(saved->about);
  }
}

void apply_thoughts(const Load& load, World& world, std::uint32_t character) {
  if (load.is_as_spawned || !core(world).runs(LayerId::thoughts)) return;
  const StateView view(world, character);
  const Mind mind(view);
  Names& names = core(world).names;
  ThoughtChange change(world, view, ThoughtChange::Crossings::postponed);
  while (!mind.copies().empty()) change.remove(mind.copies().size() - 1);
  change.finish();

  for (const JsonMember& member : load.save[thoughts_key]) {
    JsonStringRoom room;
    const auto saved = saved_thought(load, member, room);
    if (!saved ||
        (saved->declared.is_held() && count_copies(world, character, saved->number, {}) > 0))
      continue;
    const Time lasts(saved->declared.lasts());
    std::size_t place = 0;
    for (const JsonMember& item : member.value) {
      if (place++ < saved->surplus) continue;
      const Time left = std::min(read_length(item.value["left"], lasts), lasts);
      const std::int64_t order = item.value["order"].integer_or(UINT16_MAX);
      insert_saved(mind,
                   {lasts != Time::zero() ? after(now(world), left) : never,
                    saved->about.empty() ? Link() : names.find(world.catalog(), saved->about),
                    static_cast<std::uint16_t>(saved->number),
                    static_cast<std::uint16_t>(std::clamp<std::int64_t>(order, 0, UINT16_MAX))});
    }
  }
  // Each is added from where it lies, now that they are in order.
  const std::span<const ThoughtCopy> sorted = mind.copies();
  mind.storage.counts[character] = 0;
  for (const ThoughtCopy copy : sorted) change.add_without_pairs(copy);
  change.remove_if(
      [&](const ThoughtCopy& copy) { return copy.rank >= mind.thoughts[copy.thought].stack(); });
  change.finish();
  // Only now, so that a band which hysteresis holds outlasts the exchange.
  each_value(view, [&](ValueKey key) {
    if (!mind.storage.is_touched[key.axis]) return;
    const Tuning tuning = view.tuning(key.axis);
    const AxisValue value = view.load(key);
    const double felt = view.felt_value(key, tuning);
    store(view, key,
          {value.origin, view.bands(key.axis).after_move(value.band, felt, tuning.baseline)},
          tuning);
  });
  reschedule(view);
}

void add_pairs_of_thoughts(const Load& /*load*/, World& world, std::uint32_t character) {
  if (!core(world).runs(LayerId::thoughts)) return;
  const StateView view(world, character);
  ThoughtChange change(world, view, ThoughtChange::Crossings::silent);
  for (const ThoughtCopy& copy : Mind(view).copies()) change.review(copy);
  change.finish();
}

void reorder_thoughts(World& world, std::uint32_t character) {
  if (!core(world).runs(LayerId::thoughts)) return;
  const StateView view(world, character);
  schedule_end(Mind(view));
}

}  // namespace mien::detail
