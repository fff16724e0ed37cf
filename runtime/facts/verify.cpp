#include "runtime/catalog/verify.hpp"
#include <algorithm>
#include <functional>
#include "runtime/catalog/finite.hpp"
#include "runtime/facts/facts_layer.hpp"

namespace mien::detail {
namespace {

bool valid_fact_value(const blob::Catalog& catalog, const blob::Typed& typed,
                      const blob::FactValue& value) {
  std::uint32_t max_ordinal = 1;
  if (typed.type() == blob::Type::choice) max_ordinal = typed.choices().count();
  if (typed.type() == blob::Type::target) max_ordinal = catalog.state()->targets()->size();
  return value.ordinal() <= max_ordinal && within(value.text(), catalog.text()->size()) &&
         is_finite(value.number()) && is_finite(value.y()) && is_finite(value.z());
}

bool valid_axis_starts(const blob::State& state, const blob::Facts& table) {
  const auto start_ok = [&](const blob::AxisStart& start) {
    if (start.character() >= state.characters()->size() || start.axis() >= state.axes()->size())
      return false;
    const blob::Axis& axis = all(state.axes())[start.axis()];
    return has_axis(state, all(state.characters())[start.character()], start.axis()) &&
           !axis.broken() && is_finite(start.value()) && start.value() >= axis.min() &&
           start.value() <= axis.max() && start.target() <= state.targets()->size() &&
           (start.target() != 0) == (axis.kind() == blob::AxisKind::relationship);
  };
  return each(table.axis_starts(), start_ok) &&
         std::ranges::is_sorted(all_if_any(table.axis_starts()), {}, &blob::AxisStart::character);
}

bool valid_relationships(const blob::Facts& table) {
  if (table.relationships() == nullptr) return true;
  const auto listed = all(table.relationships());
  const auto is_listed = [&](const blob::FactStart& start) {
    return std::ranges::binary_search(listed, start.fact());
  };
  const auto is_of_world = [&](std::uint32_t fact) { return all(table.facts())[fact].of_world(); };
  return all_below(listed, table.facts()->size()) && std::ranges::none_of(listed, is_of_world) &&
         std::ranges::adjacent_find(listed, std::greater_equal{}) == listed.end() &&
         std::ranges::none_of(all(table.starts()), is_listed);
}

}  // namespace

bool valid_facts(const blob::Catalog& catalog) {
  const blob::Facts& table = *catalog.facts();
  const std::uint32_t count = table.facts()->size();

  const auto fact_ok = [&](const blob::Fact& fact) {
    return within(fact.name(), catalog.text()->size()) && valid_typed(catalog, fact.typed()) &&
           valid_fact_value(catalog, fact.typed(), fact.start());
  };
  const auto start_ok = [&](const blob::FactStart& start) {
    if (start.fact() >= count) return false;
    const blob::Fact& fact = all(table.facts())[start.fact()];
    return !fact.of_world() && valid_fact_value(catalog, fact.typed(), start.value());
  };
  const auto run_ok = [&](const blob::Slice& run) { return within(run, table.starts()->size()); };
  return each(table.facts(), fact_ok) && each(table.starts(), start_ok) &&
         table.facts_by_name()->size() == count && all_below(all(table.facts_by_name()), count) &&
         table.characters()->size() == catalog.state()->characters()->size() &&
         each(table.characters(), run_ok) && valid_relationships(table) &&
         valid_axis_starts(*catalog.state(), table);
}

}  // namespace mien::detail
