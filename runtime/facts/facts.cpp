#include "mien/facts.hpp"

#include "runtime/facts/cell.hpp"

namespace mien {
namespace {

using detail::Access;
using detail::FactCell;

Result<FactId> owned_fact(const Catalog& catalog, std::uint32_t owner, IdOrName<FactId> fact) {
  const std::string_view name = Access::name(fact);
  const std::uint32_t index =
      name.empty() ? Access::id(fact).index : detail::find_fact_index(catalog, name);
  const auto facts = detail::facts_in(catalog);
  if (index >= facts.size() || !detail::is_owner(owner, facts[index])) return Status::unknown_fact;
  return FactId{index};
}

Status write_fact(World& world, std::uint32_t owner, IdOrName<FactId> named, Value value) {
  const Catalog& catalog = world.catalog();
  const Result<FactId> id = owned_fact(catalog, owner, named);
  if (!id) return id.status();
  const blob::Fact& fact = detail::facts_in(catalog)[id->index];
  const FactCell cell(world, owner, id->index);
  Status status = detail::check_value(catalog, fact.typed(), value);
  if (value.kind == Value::Kind::number) value.number = detail::bounded(fact.typed(), value.number);
  // A default text may be longer than the world's names, and can still be written back.
  if (status != Status::ok || cell.value() == value) return status;
  if (detail::holds_names(fact)) status = detail::core(world).names.can_hold(catalog, value.text);
  if (status != Status::ok) return status;
  cell.write(value);
  if (const auto* behavior = detail::listener(world))
    behavior->fact_written(world, owner, id->index);
  return Status::ok;
}

Result<Value> read_fact(const World& world, std::uint32_t owner, IdOrName<FactId> named) {
  const Result<FactId> id = owned_fact(world.catalog(), owner, named);
  if (!id) return id.status();
  return FactCell(world, owner, id->index).value();
}

}  // namespace

Result<FactId> find_fact(const Catalog& catalog, std::string_view name) {
  const std::uint32_t index = detail::find_fact_index(catalog, name);
  if (index == detail::nothing) return Status::unknown_fact;
  return FactId{index};
}

Status set_fact(World& world, Character who, IdOrName<FactId> fact, const Value& value) {
  if (!detail::core(world).has(who)) return Status::stale_character;
  return write_fact(world, who.index, fact, value);
}

Status set_fact(World& world, IdOrName<FactId> fact, const Value& value) {
  return write_fact(world, detail::the_world, fact, value);
}

Result<Value> fact_of(const World& world, Character who, IdOrName<FactId> fact) {
  if (!detail::core(world).has(who)) return Status::stale_character;
  return read_fact(world, who.index, fact);
}

Result<Value> fact_of(const World& world, IdOrName<FactId> fact) {
  return read_fact(world, detail::the_world, fact);
}

}  // namespace mien
