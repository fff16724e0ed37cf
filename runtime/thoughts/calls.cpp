#include "mien/thoughts.hpp"
#include "runtime/thoughts/change.hpp"
#include "runtime/world/recording.hpp"

namespace mien {
namespace detail {
namespace {

Status change_by_name(decltype(remember_thought)& change, World& world, Character who,
                      std::string_view name, std::string_view about) {
  if (!core(world).has(who)) return Status::stale_character;
  const std::uint32_t thought = find_thought(world.catalog(), name);
  if (thought == nothing) return Status::unknown_thought;
  if (core(world).events.full()) return Status::events_full;
  const Status status = change(world, who.index, thought, about);
  if (status == Status::ok) core(world).events.end_work();
  return status;
}

}  // namespace

std::uint32_t count_copies(const World& world, std::uint32_t character, std::uint32_t thought,
                           std::string_view about) {
  const Link target = about.empty() ? Link() : core(world).names.find(world.catalog(), about);
  if (!about.empty() && !target) return 0;
  const StateView view(world, character);
  return static_cast<std::uint32_t>(
      std::ranges::count_if(Mind(view).copies(), [&](const ThoughtCopy& copy) {
        return copy.thought == thought && (!target || copy.about == target);
      }));
}

}  // namespace detail

using detail::core;
using detail::Mind;
using detail::StateView;
using detail::ThoughtCopy;

Status remember(World& world, Character who, std::string_view thought, std::string_view about) {
  detail::record<detail::Entry::remember>(world, who, thought, about);
  return detail::change_by_name(detail::remember_thought, world, who, thought, about);
}

Status forget_thought(World& world, Character who, std::string_view thought,
                      std::string_view about) {
  detail::record<detail::Entry::forget>(world, who, thought, about);
  return detail::change_by_name(detail::forget_copies, world, who, thought, about);
}

Result<std::size_t> list_thoughts(const World& world, Character who, std::span<Thought> thoughts) {
  if (!core(world).has(who)) return Status::stale_character;
  std::size_t count = 0;
  if (!core(world).runs(detail::LayerId::thoughts)) return count;
  const StateView view(world, who.index);
  const Mind mind(view);
  const auto copies = mind.copies();
  for (auto copy = copies.rbegin(); copy != copies.rend(); ++copy) {
    if (copy->rank > 0 || count++ >= thoughts.size()) continue;
    const auto is_like = [&](const ThoughtCopy& other) { return copy->is_like(other); };
    thoughts[count - 1] = {
        .name = mind.name_of(*copy),
        .about = mind.text_of(copy->about),
        .left = copy->ends != detail::never ? std::optional(copy->ends - now(world)) : std::nullopt,
        .copies = static_cast<std::uint32_t>(std::ranges::count_if(copies, is_like)),
        .held = mind.thoughts[copy->thought].is_held()};
  }
  return count;
}

Result<std::size_t> list_thought_amounts(const World& world, Character who,
                                         std::string_view thought, std::string_view about,
                                         std::span<ThoughtAmount> amounts) {
  if (!core(world).has(who)) return Status::stale_character;
  const std::uint32_t number = detail::find_thought(world.catalog(), thought);
  if (number == detail::nothing) return Status::unknown_thought;
  const StateView view(world, who.index);
  const Mind mind(view);
  std::size_t count = 0;
  for (const blob::Amount& amount : detail::part(mind.amounts, mind.thoughts[number].amounts())) {
    const ThoughtCopy* found = nullptr;
    detail::Share sum;
    for (const ThoughtCopy& copy : mind.copies()) {
      if (copy.thought != number || mind.text_of(copy.about) != about) continue;
      found = &copy;
      sum += share_of(mind, copy, amount, view.tuning(amount.axis()).sensitivity, now(world));
    }
    if (found == nullptr || !view.has_axis(amount.axis()) || count++ >= amounts.size()) continue;
    amounts[count - 1] = {
        {amount.axis()}, mind.text_of(mind.toward(amount, *found)), sum.adds, sum.pulls};
  }
  return count;
}

Result<double> own_value_of(const World& world, Character who, IdOrName<AxisId> axis,
                            std::string_view toward) {
  if (!core(world).has(who)) return Status::stale_character;
  const StateView view(world, who.index);
  const auto key = view.find_value(axis, toward);
  if (!key) return key.status();
  return view.own_value(*key, view.tuning(key->axis));
}

}  // namespace mien
