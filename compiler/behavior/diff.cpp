
#include <algorithm>
#include <set>

#include "compiler/behavior/behavior.hpp"
#include "compiler/diff/update.hpp"
#include "compiler/diff/values.hpp"
#include "runtime/catalog/behavior_content.hpp"

namespace mien::compiler::diff {
namespace {

const blob::Behavior& tables_of(const Release& release) {
  return *detail::behavior_in(release.catalog);
}

std::vector<Thing> repertoire_of(const Release& release, std::uint32_t character) {
  const blob::Behavior& tables = tables_of(release);
  const blob::Repertoire& repertoire = *tables.repertoires()->Get(character);
  std::vector<Thing> things;
  const auto add = [&](Named kind, const blob::Slice& run, const auto* all) {
    for (const blob::Member& member : detail::part(detail::all(tables.members()), run))
      things.push_back({kind, release.texts[all->Get(member.number())->name()]});
  };
  add(Named::goal, repertoire.goals(), tables.goals());
  add(Named::rule, repertoire.rules(), tables.rules());
  add(Named::script, repertoire.scripts(), tables.scripts());
  for (const std::uint32_t machine :
       detail::part(detail::all(tables.lists()), repertoire.machines())) {
    things.push_back({Named::machine, release.texts[tables.machines()->Get(machine)->name()]});
  }
  return things;
}

void compare_once(const Thing& thing, bool was_once, bool is_once, Update& update) {
  if (!was_once || is_once) return;
  update.add(Effect::orphaned,
             described(thing) + " is no longer `once`, so it comes again where it was spent",
             "keep `once: true`, and add another that repeats");
}

void compare_steps(const Thing& thing, std::uint32_t routine, std::uint32_t heir, Update& update) {
  const std::int64_t saved =
      detail::saved_hash(tables_of(update.before).routines()->Get(routine)->hash());
  if (detail::has_same_steps(update.after.catalog, heir, saved)) return;
  update.add(Effect::changed, described(thing) +
                                  " has other steps or parameters, so a saved run of it starts "
                                  "over");
}

}  // namespace

void compare_repertoire(const Match& match, Update& update) {
  // Without behavior there was nothing to lose, or each thing has been reported as gone.
  if (detail::behavior_in(update.before.catalog) == nullptr ||
      detail::behavior_in(update.after.catalog) == nullptr)
    return;
  const std::vector<Thing> listed = repertoire_of(update.after, match.heir);
  const std::set<Thing> kept(listed.begin(), listed.end());
  for (const Thing& thing : repertoire_of(update.before, match.number)) {
    if (is_saved(update.before, thing) && update.heir_of(thing) &&
        !kept.contains(update.read_as(thing))) {
      update.add(Effect::orphaned, described(match.thing) + " no longer has " + described(thing),
                 "give it back");
    }
  }
}

void compare_event(const Match& match, Update& update) {
  compare_params(match.thing, tables_of(update.before).events()->Get(match.number)->params(),
                 tables_of(update.after).events()->Get(match.heir)->params(), update);
}

void compare_rule(const Match& match, Update& update) {
  compare_once(match.thing, tables_of(update.before).rules()->Get(match.number)->trigger().once(),
               tables_of(update.after).rules()->Get(match.heir)->trigger().once(), update);
}

void compare_script(const Match& match, Update& update) {
  const auto params_of = [](const Release& release, const blob::Script& script) {
    const blob::Routine& routine = *tables_of(release).routines()->Get(script.routine());
    return blob::Slice(routine.variables().first(), routine.params());
  };
  const blob::Script& was = *tables_of(update.before).scripts()->Get(match.number);
  const blob::Script& is = *tables_of(update.after).scripts()->Get(match.heir);
  compare_once(match.thing, was.trigger().once(), is.trigger().once(), update);
  compare_params(match.thing, params_of(update.before, was), params_of(update.after, is), update);
  compare_steps(match.thing, was.routine(), is.routine(), update);
}

void compare_object(const Match& match, Update& update) {
  compare_steps(match.thing, tables_of(update.before).objects()->Get(match.number)->routine(),
                tables_of(update.after).objects()->Get(match.heir)->routine(), update);
}

void compare_goal(const Match& match, Update& update) {
  const auto is_once = [](const Release& release, std::uint32_t goal) {
    return std::ranges::binary_search(detail::once_goals(tables_of(release)), goal);
  };
  const blob::Goal& is = *tables_of(update.after).goals()->Get(match.heir);
  const bool can_reopen = is.when() != detail::nothing || is.event() != detail::nothing ||
                          is.until() != detail::nothing || is.again() >= 0;
  compare_once(match.thing, is_once(update.before, match.number),
               is_once(update.after, match.heir) || !can_reopen, update);
}

}  // namespace mien::compiler::diff
