
#include <fmt/format.h>

#include <algorithm>
#include "compiler/diff/update.hpp"
#include "runtime/catalog/behavior_content.hpp"
#include "runtime/catalog/thought_content.hpp"
#include "runtime/catalog/word_content.hpp"

namespace mien::compiler::diff {
namespace {

/// False for a part that needs no report of its own: its owner is gone, or is a fact that is no
/// longer a choice.
bool owner_stays(const Thing& thing, const Update& update) {
  if (thing.kind == Named::state || thing.kind == Named::line)
    return update.heir_of(owner_of(thing)).has_value();
  if (thing.kind != Named::choice) return true;
  const auto fact = update.heir_of({Named::fact, thing.owner});
  return fact && detail::facts_in(update.after.catalog)[*fact].typed().type() == blob::Type::choice;
}

void report_gone(const Thing& thing, Update& update) {
  const std::string_view noun = blob::EnumNameNamed(thing.kind);
  const Thing owner = owner_of(thing);
  const std::string message = thing.owner.empty() ? described(thing) + " is gone"
                                                  : described(owner) + " loses " + described(thing);
  const std::string declaration =
      thing.kind == Named::choice
          ? fmt::format("write the new choice as `{{id: NEW, renamed_from: [{}]}}`", thing.name)
          : fmt::format("give the new {} `renamed_from: [{}]`", noun, thing.name);
  update.add(Effect::orphaned, message, "keep it, or if it was renamed, " + declaration);
}

/// These are keys in a save, so of two that become one, only one keeps its value.
bool keys_a_value(Named kind) {
  return kind == Named::axis || kind == Named::fact || kind == Named::target ||
         kind == Named::machine || kind == Named::script || kind == Named::rule ||
         kind == Named::goal;
}

/// A player who has not played since the renaming still has the former name.
void follow_former_name(const Thing& thing, std::string_view former, Update& update) {
  const Thing saved{thing.kind, former, thing.owner};
  const Thing heir = update.read_as(thing);
  if (update.read_as(saved) == heir) return;
  const bool is_taken = update.heir_of(saved).has_value();
  // A character's id may be a target that neither catalog declares.
  const bool matters = update.before.things.contains(thing)
                           ? is_saved(update.before, thing) && update.heir_of(thing)
                           : is_taken;
  if (!matters) return;
  update.add(is_taken ? Effect::misread : Effect::orphaned,
             fmt::format("`{}` is no longer in the `renamed_from` of {}, and older saves have it",
                         former, described(heir)),
             is_taken ? "list it there again, and give what has that name now another"
                      : "list it there again");
}

void follow_former_names(Update& update) {
  const Release& old = update.before;
  for (const blob::FormerName& former : detail::all(old.state.former_names())) {
    follow_former_name({Named::axis, old.catalog.axis({former.axis()}).name},
                       old.texts[former.name()], update);
  }
  const blob::History* history = detail::content(old.catalog).history();
  if (history == nullptr) return;
  for (const blob::Renaming& one : detail::all(history->renamings())) {
    follow_former_name({one.kind(), old.texts[one.current()], old.texts[one.owner()]},
                       old.texts[one.former()], update);
  }
}

/// Such a target shares the character's text in the blob, which a declared one never does.
bool is_character_target(const Release& release, std::uint32_t number, const Thing& thing) {
  const auto character = release.things.find({Named::character, thing.name});
  return thing.kind == Named::target && character != release.things.end() &&
         release.state.targets()->Get(number)->name().first() ==
             release.state.characters()->Get(character->second)->name().first();
}

}  // namespace

bool is_saved(const Release& release, const Thing& thing) {
  const std::uint32_t number = release.things.at(thing);
  if (thing.kind == Named::axis) return detail::is_in_world_save(release.state, number);
  // The first event is built in.
  if (thing.kind == Named::event) return number > 0;
  // One with `while` comes back by itself.
  if (thing.kind == Named::thought)
    return !detail::declared_thoughts(release.catalog)[number].is_held();
  // Of any other line, only its place in the order would be lost.
  const auto is_limited = [](const blob::Line& line) {
    return line.once() || line.cooldown() != 0;
  };
  const auto lines = detail::lines_in(release.catalog);
  if (thing.kind == Named::line) return is_limited(lines[number]);
  if (thing.kind == Named::remark) {
    const blob::Remark& remark = *detail::words_in(release.catalog)->remarks()->Get(number);
    return std::ranges::any_of(detail::part(lines, remark.lines()), is_limited);
  }
  if (thing.kind != Named::rule) return true;
  const blob::Behavior& tables = *detail::behavior_in(release.catalog);
  const blob::Trigger& trigger = tables.rules()->Get(number)->trigger();
  return trigger.once() || trigger.event() == detail::nothing ||
         detail::pacing_of(tables, number).cooldown() != 0;
}

void compare_names(Update& update) {
  std::map<Thing, Thing> sources;
  for (const auto& [thing, number] : update.before.things) {
    if (!is_saved(update.before, thing) || !owner_stays(thing, update)) continue;
    const Thing heir = update.read_as(thing);
    if (!update.heir_of(thing)) {
      // It was a target by being a character, which is compared by itself.
      if (is_character_target(update.before, number, thing)) continue;
      report_gone(thing, update);
    } else if (const auto [other, is_first] = sources.emplace(heir, thing);
               !is_first && keys_a_value(thing.kind)) {
      update.add(Effect::orphaned,
                 fmt::format("{} and `{}` both load into `{}`, so one is lost",
                             described(other->second), thing.name, heir.name),
                 "keep them apart");
    } else if (heir.name != thing.name) {
      update.add(Effect::renamed,
                 fmt::format("{} carries over to `{}`", described(thing), heir.name));
    }
  }
  follow_former_names(update);

  for (const auto& [thing, number] : update.after.things) {
    if (sources.contains(thing)) continue;
    if (thing.kind == Named::fact) {
      update.add(Effect::added, described(thing) + " is new, and loads at its default");
    } else if (thing.kind == Named::axis && is_saved(update.after, thing)) {
      update.add(Effect::added, described(thing) + " is newly saved, and loads at its baseline");
    }
  }
}

}  // namespace mien::compiler::diff
