#include "compiler/diff/update.hpp"

#include <fmt/format.h>

#include <utility>

#include "runtime/catalog/behavior_content.hpp"

namespace mien::compiler::diff {

using detail::all;
using detail::part;

std::string described(const Thing& thing) {
  if (thing.kind == Named::axis) return fmt::format("`{}`", thing.name);
  return fmt::format("the {} `{}`", blob::EnumNameNamed(thing.kind), thing.name);
}

Release::Release(const Catalog& opened)
    : catalog(opened), state(*detail::content(opened).state()), texts(opened) {
  const auto add_names = [&](Named kind, auto names, std::string_view owner) {
    std::uint32_t number = 0;
    for (const blob::Slice& name : names) things.emplace(Thing{kind, texts[name], owner}, number++);
  };
  const auto add = [&](Named kind, auto named, std::string_view owner = {}) {
    std::vector<blob::Slice> names;
    for (const auto& one : named) names.push_back(one.name());
    add_names(kind, names, owner);
  };
  add(Named::axis, all(state.axes()));
  add(Named::target, all(state.targets()));
  add(Named::character, all(state.characters()));
  add_names(Named::trait, all(state.traits()), {});
  add(Named::fact, detail::facts_in(catalog));
  for (const blob::Fact& fact : detail::facts_in(catalog)) {
    if (fact.typed().type() != blob::Type::choice) continue;
    add_names(Named::choice, part(all(detail::content(catalog).choices()), fact.typed().choices()),
              texts[fact.name()]);
  }
  const blob::Behavior* tables = detail::behavior_in(catalog);
  if (tables == nullptr) return;
  add(Named::script, all(tables->scripts()));
  add(Named::rule, all(tables->rules()));
  add(Named::goal, all(tables->goals()));
  add(Named::event, all(tables->events()));
  add(Named::object, all(tables->objects()));
  add(Named::machine, all(tables->machines()));
  for (const blob::Machine& machine : all(tables->machines()))
    add(Named::state, part(all(tables->states()), machine.states()), texts[machine.name()]);
}

Thing Update::read_as(const Thing& saved) const {
  const Named owner_kind = saved.kind == Named::state ? Named::machine : Named::fact;
  const std::string_view owner = detail::current_name(after.catalog, owner_kind, saved.owner);
  return {saved.kind, detail::current_name(after.catalog, saved.kind, saved.name, owner), owner};
}

std::optional<std::uint32_t> Update::heir_of(const Thing& saved) const {
  const auto found = after.things.find(read_as(saved));
  return found != after.things.end() ? std::optional(found->second) : std::nullopt;
}

void Update::add(Effect effect, std::string message, std::string fix) {
  changes.push_back({effect, std::move(message), std::move(fix)});
}

}  // namespace mien::compiler::diff
