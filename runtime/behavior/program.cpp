#include "runtime/behavior/program.hpp"

namespace mien::detail {
namespace {

template <class T>
const T* first_of(const flatbuffers::Vector<const T*>* optional) {
  return optional != nullptr ? all(optional).data() : nullptr;
}

}  // namespace

Program::Program(const Catalog& catalog)
    : texts(catalog),
      code(first_of(content(catalog).code())),
      params(first_of(content(catalog).params())) {
  const blob::Behavior& tables = *behavior_in(catalog);
  expressions = all(tables.expressions());
  operands = first_of(tables.operands());
  steps = all(tables.steps());
  routines = all(tables.routines());
  events = all(tables.events());
  actions = all(tables.actions());
  cues = all(tables.cues());
  rules = all(tables.rules());
  scripts = all(tables.scripts());
  machines = all(tables.machines());
  states = first_of(tables.states());
  exits = first_of(tables.exits());
  objects = all(tables.objects());
  goals = all(tables.goals());
  servings = first_of(tables.servings());
  roles = first_of(tables.roles());
  weights = first_of(tables.weights());
  members = all(tables.members());
  repertoires = all(tables.repertoires());
  rates = all(tables.rates());
  rate_choices = first_of(tables.rate_choices());
  lists = tables.lists()->data();
  if (tables.once_goals() != nullptr) once_goals = all(tables.once_goals());
  if (tables.pacings() != nullptr) pacings = all(tables.pacings());
  if (tables.searches() != nullptr) searches = all(tables.searches());
  if (tables.role_preferences() != nullptr) role_preferences = all(tables.role_preferences());
}

std::uint32_t find_member(std::span<const blob::Member> members, std::uint32_t number) {
  const auto found = std::ranges::lower_bound(members, number, {}, &blob::Member::number);
  if (found == members.end() || found->number() != number) return nothing;
  return static_cast<std::uint32_t>(found - members.begin());
}

}  // namespace mien::detail
