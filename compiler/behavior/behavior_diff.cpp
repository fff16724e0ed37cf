#include "compiler/behavior/behavior_diff.hpp"

#include <algorithm>
#include <set>

#include "compiler/diff/name_diff.hpp"
#include "compiler/diff/type_diff.hpp"
#include "runtime/catalog/behavior_content.hpp"

namespace mien::compiler::diff {
namespace {

std::vector<Thing> repertoire_of(const Release& release, std::uint32_t character) {
  const blob::Behavior& tables = *detail::behavior_in(release.catalog);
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

class BehaviorDiff {
 public:
  explicit BehaviorDiff(Update& update)
      : update_(update),
        was_(*detail::behavior_in(update.before.catalog)),
        is_(*detail::behavior_in(update.after.catalog)) {}

  void compare(const Thing& thing, std::uint32_t number, std::uint32_t heir) {
    if (thing.kind == Named::character) {
      compare_repertoires(thing, number, heir);
    } else if (thing.kind == Named::rule) {
      compare_once(thing, was_.rules()->Get(number)->trigger().once(),
                   is_.rules()->Get(heir)->trigger().once());
    } else if (thing.kind == Named::script) {
      compare_scripts(thing, *was_.scripts()->Get(number), *is_.scripts()->Get(heir));
    } else if (thing.kind == Named::goal) {
      compare_goals(thing, number, heir);
    } else if (thing.kind == Named::event) {
      compare_params(thing, was_.events()->Get(number)->params(), is_.events()->Get(heir)->params(),
                     update_);
    } else if (thing.kind == Named::object) {
      compare_steps(thing, was_.objects()->Get(number)->routine(),
                    is_.objects()->Get(heir)->routine());
    }
  }

 private:
  void compare_repertoires(const Thing& character, std::uint32_t number, std::uint32_t heir) {
    const std::vector<Thing> listed = repertoire_of(update_.after, heir);
    const std::set<Thing> kept(listed.begin(), listed.end());
    for (const Thing& thing : repertoire_of(update_.before, number)) {
      if (is_saved(update_.before, thing) && update_.heir_of(thing) &&
          !kept.contains(update_.read_as(thing))) {
        update_.add(Effect::orphaned, described(character) + " no longer has " + described(thing),
                    "give it back");
      }
    }
  }

  void compare_once(const Thing& thing, bool was_once, bool is_once) {
    if (!was_once || is_once) return;
    update_.add(Effect::orphaned,
                described(thing) + " is no longer `once`, so it comes again where it was spent",
                "keep `once: true`, and add another that repeats");
  }

  void compare_steps(const Thing& thing, std::uint32_t routine, std::uint32_t heir) {
    const std::int64_t saved = detail::saved_hash(was_.routines()->Get(routine)->hash());
    if (detail::has_same_steps(update_.after.catalog, heir, saved)) return;
    update_.add(Effect::changed, described(thing) +
                                     " has other steps or parameters, so a saved run of it starts "
                                     "over");
  }

  void compare_scripts(const Thing& thing, const blob::Script& was, const blob::Script& is) {
    const auto params_of = [](const blob::Routine& routine) {
      return blob::Slice(routine.variables().first(), routine.params());
    };
    compare_once(thing, was.trigger().once(), is.trigger().once());
    compare_params(thing, params_of(*was_.routines()->Get(was.routine())),
                   params_of(*is_.routines()->Get(is.routine())), update_);
    compare_steps(thing, was.routine(), is.routine());
  }

  void compare_goals(const Thing& thing, std::uint32_t number, std::uint32_t heir) {
    const blob::Goal& is = *is_.goals()->Get(heir);
    const bool can_reopen = is.when() != detail::nothing || is.event() != detail::nothing ||
                            is.until() != detail::nothing || is.again() >= 0;
    compare_once(thing, std::ranges::binary_search(detail::once_goals(was_), number),
                 std::ranges::binary_search(detail::once_goals(is_), heir) || !can_reopen);
  }

  Update& update_;
  const blob::Behavior& was_;
  const blob::Behavior& is_;
};

}  // namespace

void compare_behavior(Update& update) {
  // Otherwise there was nothing to lose, or each thing has been reported as gone.
  if (detail::behavior_in(update.before.catalog) == nullptr ||
      detail::behavior_in(update.after.catalog) == nullptr) {
    return;
  }
  BehaviorDiff diff(update);
  for (const auto& [thing, number] : update.before.things) {
    const auto heir = update.heir_of(thing);
    if (heir && is_saved(update.before, thing)) diff.compare(thing, number, *heir);
  }
}

}  // namespace mien::compiler::diff
