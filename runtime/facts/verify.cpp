#include "runtime/catalog/verify.hpp"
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
         each(table.characters(), run_ok);
}

}  // namespace mien::detail
