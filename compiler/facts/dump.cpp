#include "compiler/core/dump.hpp"
#include "compiler/facts/facts.hpp"

namespace mien::compiler::catalog {
namespace {

Json dumped_fact(const Dump& dump, const blob::Fact& fact, std::uint32_t index) {
  Json out = dumped_type(dump.root, fact.typed());
  out["scope"] = fact.of_world() ? "world" : "character";
  if (detail::is_relationship_fact(dump.catalog, index)) out["scope"] = "relationship";
  out["default"] = dumped_fact_value(dump, fact.typed(), fact.start());
  return out;
}

}  // namespace

void dump_facts(Dump& dump) {
  if (dump.root.facts() != nullptr)
    dump.add_things("facts", detail::facts_in(dump.catalog), dumped_fact);
}

}  // namespace mien::compiler::catalog
