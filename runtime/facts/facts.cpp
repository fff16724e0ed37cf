#include "mien/facts.hpp"

#include "runtime/facts/cell.hpp"
#include "runtime/facts/pair_facts.hpp"
#include "runtime/world/recording.hpp"

namespace mien {
namespace {

using detail::Access;
using detail::FactCell;

inline Result<FactId> owned_fact(const World& world, std::uint32_t owner, IdOrName<FactId> fact,
                                 std::string_view toward) {
  const std::string_view name = Access::name(fact);
  const std::uint32_t index =
      name.empty() ? Access::id(fact).index : detail::find_fact_index(world.catalog(), name);
  const auto facts = detail::facts_of(world);
  if (index >= facts.size() || facts[index].of_world() != (owner == detail::the_world))
    return Status::unknown_fact;
  if (detail::is_of_pairs(world, index) == toward.empty()) return Status::bad_target;
  return FactId{index};
}

FactCell cell_toward(const World& world, std::uint32_t owner, FactId fact,
                     std::string_view toward) {
  return toward.empty() ? FactCell(world, owner, fact.index)
                        : detail::pair_cell(world, owner, fact.index, toward);
}

Status check_pair_room(const World& world, std::uint32_t owner, FactId fact, const Value& value,
                       std::string_view toward) {
  if (!detail::needs_pair_fact(world, owner, fact.index, toward, value)) return Status::ok;
  if (detail::fact_storage(world).pairs.room() == 0) return Status::pairs_full;
  const bool has_name = detail::holds_names(detail::facts_in(world.catalog())[fact.index]);
  return detail::core(world).names.can_hold(world.catalog(), toward, has_name ? value.text : "");
}

Status write_fact(World& world, std::uint32_t owner, IdOrName<FactId> named, Value value,
                  std::string_view toward = {}) {
  const Catalog& catalog = world.catalog();
  const Result<FactId> id = owned_fact(world, owner, named, toward);
  if (!id) return id.status();
  const blob::Fact& fact = detail::facts_of(world)[id->index];
  const FactCell cell = cell_toward(world, owner, *id, toward);
  Status status = detail::check_value(catalog, fact.typed(), value);
  if (value.kind == Value::Kind::number) value.number = detail::bounded(fact.typed(), value.number);
  // A default text may be longer than the world's names, and can still be written back.
  if (status != Status::ok || cell.holds(value)) return status;
  if (detail::holds_names(fact)) status = detail::core(world).names.can_hold(catalog, value.text);
  if (status == Status::ok && !toward.empty())
    status = check_pair_room(world, owner, *id, value, toward);
  if (status != Status::ok) return status;
  if (toward.empty()) {
    cell.write(value);
  } else {
    detail::write_pair_fact(world, owner, id->index, toward, value);
  }
  if (const auto* behavior = detail::listener(world))
    behavior->fact_written(world, owner, id->index);
  return Status::ok;
}

Result<Value> read_fact(const World& world, std::uint32_t owner, IdOrName<FactId> named,
                        std::string_view toward = {}) {
  const Result<FactId> id = owned_fact(world, owner, named, toward);
  if (!id) return id.status();
  return cell_toward(world, owner, *id, toward).value();
}

}  // namespace

Result<FactId> find_fact(const Catalog& catalog, std::string_view name) {
  const std::uint32_t index = detail::find_fact_index(catalog, name);
  if (index == detail::nothing) return Status::unknown_fact;
  return FactId{index};
}

Status set_fact(World& world, Character who, IdOrName<FactId> fact, const Value& value,
                std::string_view toward) {
  detail::record<detail::Entry::set_fact>(world, who, fact, value, toward);
  if (!detail::core(world).has(who)) return Status::stale_character;
  return write_fact(world, who.index, fact, value, toward);
}

Status set_fact(World& world, IdOrName<FactId> fact, const Value& value) {
  detail::record<detail::Entry::set_world_fact>(world, fact, value);
  return write_fact(world, detail::the_world, fact, value);
}

Result<Value> fact_of(const World& world, Character who, IdOrName<FactId> fact,
                      std::string_view toward) {
  if (!detail::core(world).has(who)) return Status::stale_character;
  return read_fact(world, who.index, fact, toward);
}

Result<Value> fact_of(const World& world, IdOrName<FactId> fact) {
  return read_fact(world, detail::the_world, fact);
}

Result<std::size_t> list_fact_pairs(const World& world, Character who, std::span<FactPair> pairs) {
  const detail::Core& core = detail::core(world);
  if (!core.has(who)) return Status::stale_character;
  std::size_t count = 0;
  detail::each_pair_fact(world, who.index, [&](const detail::PairFact& pair) {
    if (count < pairs.size())
      pairs[count] = {FactId{pair.fact}, core.names.text(world.catalog(), pair.target)};
    ++count;
  });
  return count;
}

}  // namespace mien
