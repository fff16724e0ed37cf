#include "compiler/diff/behavior_diff.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <span>
#include <string_view>
#include <utility>

#include "runtime/catalog/behavior_content.hpp"

namespace mien::compiler {
namespace {

/// What it is, and its name.
using SavedThing = std::pair<std::string_view, std::string_view>;
using SavedThings = std::set<SavedThing>;

/// All that saves can name of one catalog's behavior.
struct SavedBehavior {
  SavedThings things;
  std::map<std::string_view, std::set<std::string_view>> states;
  std::map<std::string_view, std::uint64_t> script_hashes;
  std::map<std::string_view, SavedThings> characters;
};

SavedThings things_of_character(const blob::Repertoire& repertoire, const blob::Behavior& tables,
                                const detail::Texts& texts) {
  SavedThings things;
  const auto add = [&](std::string_view noun, const blob::Slice& run, const auto* all) {
    for (const blob::Member& member : detail::part(detail::all(tables.members()), run)) {
      things.emplace(noun, texts[all->Get(member.number())->name()]);
    }
  };
  add("rule", repertoire.rules(), tables.rules());
  add("script", repertoire.scripts(), tables.scripts());
  add("goal", repertoire.goals(), tables.goals());
  for (const std::uint32_t machine :
       detail::part(detail::all(tables.lists()), repertoire.machines())) {
    things.emplace("machine", texts[tables.machines()->Get(machine)->name()]);
  }
  return things;
}

/// `rules_once` leaves out the rules of which saves hold nothing.
SavedBehavior saved_behavior(const Catalog& catalog, bool rules_once) {
  SavedBehavior saved;
  const blob::Behavior* tables = detail::behavior_in(catalog);
  if (tables == nullptr) return saved;
  const detail::Texts texts(catalog);
  for (const blob::Rule* rule : *tables->rules()) {
    if (rule->trigger().once() || !rules_once) saved.things.emplace("rule", texts[rule->name()]);
  }
  for (const blob::Script* script : *tables->scripts()) {
    saved.things.emplace("script", texts[script->name()]);
    saved.script_hashes[texts[script->name()]] = tables->routines()->Get(script->routine())->hash();
  }
  for (const blob::Goal* goal : *tables->goals()) saved.things.emplace("goal", texts[goal->name()]);
  for (const blob::Machine* machine : *tables->machines()) {
    saved.things.emplace("machine", texts[machine->name()]);
    for (const auto& state : detail::part(detail::all(tables->states()), machine->states())) {
      saved.states[texts[machine->name()]].insert(texts[state.name()]);
    }
  }
  const auto characters = detail::all(detail::content(catalog).state()->characters());
  for (std::uint32_t number = 0; number < characters.size(); ++number) {
    saved.characters[texts[characters[number].name()]] =
        things_of_character(*tables->repertoires()->Get(number), *tables, texts);
  }
  return saved;
}

}  // namespace

std::vector<SaveChange> diff_behavior(const Catalog& before, const Catalog& after) {
  const SavedBehavior was = saved_behavior(before, true);
  const SavedBehavior is = saved_behavior(after, false);
  std::vector<SaveChange> changes;
  const auto orphan = [&](std::string message) {
    changes.push_back({SaveChange::Effect::orphaned, std::move(message)});
  };
  for (const SavedThing& thing : was.things) {
    if (is.things.contains(thing)) continue;
    orphan(fmt::format("the {} `{}` is gone", thing.first, thing.second));
  }
  for (const auto& [machine, states] : was.states) {
    const auto kept = is.states.find(machine);
    if (kept == is.states.end()) continue;
    for (const std::string_view state : states) {
      if (kept->second.contains(state)) continue;
      orphan(fmt::format("the machine `{}` loses the state `{}`", machine, state));
    }
  }
  for (const auto& [character, things] : was.characters) {
    const auto kept = is.characters.find(character);
    if (kept == is.characters.end()) continue;
    for (const SavedThing& thing : things) {
      if (kept->second.contains(thing) || !was.things.contains(thing) ||
          !is.things.contains(thing)) {
        continue;
      }
      orphan(fmt::format("the character `{}` no longer has the {} `{}`", character, thing.first,
                         thing.second));
    }
  }
  for (const auto& [script, hash] : was.script_hashes) {
    const auto kept = is.script_hashes.find(script);
    if (kept == is.script_hashes.end() || kept->second == hash) continue;
    changes.push_back({SaveChange::Effect::changed,
                       fmt::format("the script `{}` has other steps or parameters, so a saved run "
                                   "of it starts over",
                                   script)});
  }
  return changes;
}

}  // namespace mien::compiler
