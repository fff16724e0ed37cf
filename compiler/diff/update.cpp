#include "compiler/diff/update.hpp"

#include <fmt/format.h>

#include <utility>

#include "compiler/core/section.hpp"
#include "runtime/catalog/behavior_content.hpp"
#include "runtime/catalog/word_content.hpp"

namespace mien::compiler::diff {

using detail::all;
using detail::part;

Thing owner_of(const Thing& part) {
  if (part.kind == Named::line) return {Named::remark, part.owner};
  return {part.kind == Named::state ? Named::machine : Named::fact, part.owner};
}

std::string described(const Thing& thing) {
  if (thing.kind == Named::axis) return fmt::format("`{}`", thing.name);
  return fmt::format("the {} `{}`", blob::EnumNameNamed(thing.kind), thing.name);
}

Release::Release(const Catalog& opened)
    : catalog(opened), state(*detail::content(opened).state()), texts(opened) {
  for (const catalog::Section& section : catalog::sections()) {
    if (!section.diff.as) continue;
    std::uint32_t number = 0;
    for (const std::string_view name : section.diff.list(catalog))
      things.emplace(Thing{*section.diff.as, name}, number++);
  }
  for (const blob::Fact& fact : detail::facts_in(catalog)) {
    if (fact.typed().type() != blob::Type::choice) continue;
    std::uint32_t number = 0;
    for (const blob::Slice& name :
         part(all(detail::content(catalog).choices()), fact.typed().choices()))
      things.emplace(Thing{Named::choice, texts[name], texts[fact.name()]}, number++);
  }
  std::uint32_t line = 0;
  for (const blob::Line& each : detail::lines_in(catalog)) {
    const std::string_view id = texts[each.name()];
    things.emplace(Thing{Named::line, id.substr(id.find('.') + 1), id.substr(0, id.find('.'))},
                   line++);
  }
  const blob::Behavior* tables = detail::behavior_in(catalog);
  if (tables == nullptr) return;
  for (const blob::Machine& machine : all(tables->machines())) {
    std::uint32_t number = 0;
    for (const blob::MachineState& one : part(all(tables->states()), machine.states()))
      things.emplace(Thing{Named::state, texts[one.name()], texts[machine.name()]}, number++);
  }
}

Thing Update::read_as(const Thing& saved) const {
  const std::string_view owner =
      detail::current_name(after.catalog, owner_of(saved).kind, saved.owner);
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
