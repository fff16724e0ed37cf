#include "runtime/facts/saving.hpp"

#include "runtime/facts/cell.hpp"
#include "runtime/facts/facts_layer.hpp"
#include "runtime/save_format/format.hpp"
#include "runtime/save_format/saved_names.hpp"
#include "runtime/state/saving.hpp"

namespace mien::detail {
namespace {

/// The owner's fact that a kept member names, if the member was kept only for its value.
std::uint32_t fact_refusing(const World& world, std::uint32_t owner, const Json& kept_key) {
  JsonStringRoom room;
  const std::string_view key = kept_key.content(room);
  if (!key.starts_with(facts_key.kept_letter)) return nothing;
  const std::uint32_t fact = find_fact_index(
      world.catalog(),
      current_name(world.catalog(), Named::fact, std::string_view(key.data() + 1, key.size() - 1)));
  return fact != nothing && is_owner(owner, facts_in(world.catalog())[fact]) ? fact : nothing;
}

void write_fact_values(const World& world, std::uint32_t owner, Writer& out) {
  const auto facts = facts_in(world.catalog());
  for (std::uint32_t fact = 0; fact < facts.size(); ++fact) {
    if (!is_owner(owner, facts[fact]) || is_at_start(world, owner, fact)) continue;
    write_saved_value(FactCell(world, owner, fact).value(),
                      out.key(Texts(world.catalog())[facts[fact].name()]));
  }
  // A value that a fact could not take is saved back, until the fact is given another.
  for (const JsonMember& member : kept_of(world, owner)) {
    const std::uint32_t fact = fact_refusing(world, owner, member.key);
    if (fact == nothing || is_at_start(world, owner, fact)) write_if_in(facts_key, member, out);
  }
}

void write_times_since(const World& world, std::uint32_t owner, Writer& out) {
  const auto facts = facts_in(world.catalog());
  for (std::uint32_t fact = 0; fact < facts.size(); ++fact) {
    if (!is_owner(owner, facts[fact]) || facts[fact].typed().type() != blob::Type::boolean)
      continue;
    const FactCell cell(world, owner, fact);
    if (const auto since = cell.since(); since && !cell.value().boolean) {
      out.key(Texts(world.catalog())[facts[fact].name()]).integer(since->count());
    }
  }
  write_kept(world, owner, since_key, out);
}

void write_fact_scales(const World& world, std::uint32_t owner, Writer& out) {
  write_kept(world, owner, scales_key, out);
  const auto facts = facts_in(world.catalog());
  for (std::uint32_t fact = 0; fact < facts.size() && has_rescalings(world.catalog()); ++fact) {
    if (!is_owner(owner, facts[fact])) continue;
    write_revision(world.catalog(), Rescaled::fact, fact, facts[fact].name(), out);
  }
}

/// `nothing` unless it is a fact of the save's owner.
std::uint32_t fact_named(const Load& load, const Json& key) {
  JsonStringRoom room;
  const std::uint32_t fact =
      find_fact_index(load.catalog, current_name(load.catalog, Named::fact, key, room));
  return fact != nothing && facts_in(load.catalog)[fact].of_world() == load.save.is_of_world()
             ? fact
             : nothing;
}

std::uint32_t bool_named(const Load& load, const Json& key) {
  const std::uint32_t fact = fact_named(load, key);
  if (fact == nothing) return nothing;
  return facts_in(load.catalog)[fact].typed().type() == blob::Type::boolean ? fact : nothing;
}

struct SavedFact {
  std::uint32_t fact;
  Value value;
};

/// Nothing if the catalog has no such fact, or the fact cannot have the value.
std::optional<SavedFact> entry_of(const Load& load, const JsonMember& member,
                                  JsonStringRoom& room) {
  const std::uint32_t fact = fact_named(load, member.key);
  std::optional<Value> value = read_saved_value(member.value, room);
  if (fact == nothing || !value) return std::nullopt;
  const blob::Fact& declared = facts_in(load.catalog)[fact];
  if (value->kind == Value::Kind::number && has_rescalings(load.catalog)) {
    const std::uint32_t revision = saved_revision(load.save, member.key.content(room));
    value = rescaled(load.catalog, Rescaled::fact, fact, revision, value->number);
  } else if (declared.typed().type() == blob::Type::choice) {
    value->text = current_name(load.catalog, Named::choice, value->text,
                               Texts(load.catalog)[declared.name()]);
  } else if (declared.typed().type() == blob::Type::target) {
    value->text = current_name(load.catalog, Named::target, value->text);
  }
  if (check_value(load.catalog, declared.typed(), *value) != Status::ok) return std::nullopt;
  return SavedFact{fact, *value};
}

}  // namespace

void write_facts(const World& world, std::uint32_t owner, Purpose purpose, Writer& out) {
  write_object(facts_key.name, out, [&](Writer& to) { write_fact_values(world, owner, to); });
  write_object(since_key.name, out, [&](Writer& to) { write_times_since(world, owner, to); });
  write_object(scales_key.name, out, [&](Writer& to) {
    write_fact_scales(world, owner, to);
    if (owner != the_world) write_axis_scales(world, owner, purpose, to);
  });
}

bool has_changed_facts(const World& world, std::uint32_t owner) {
  Writer measured;
  write_fact_values(world, owner, measured);
  write_times_since(world, owner, measured);
  return measured.size() > 0;
}

void list_names_of_facts(const Load& load, HeldNames& names) {
  JsonStringRoom room;
  for (const JsonMember& member : load.save[facts_key]) {
    if (!member.value.is(Json::Type::string)) continue;
    const auto entry = entry_of(load, member, room);
    if (entry && holds_names(facts_in(load.catalog)[entry->fact])) names.list(entry->value.text);
  }
}

// A character of an unknown kind also keeps what is at its default, since that kind may start the
// fact elsewhere.
void keep_unknown_facts(const Load& load, KeptWriter& kept, Room& /*needed*/) {
  JsonStringRoom room;
  const auto is_default = [&](const SavedFact& entry) {
    const blob::Fact& fact = facts_in(load.catalog)[entry.fact];
    return entry.value == value_in(load.catalog, fact, fact.start());
  };
  for (const JsonMember& member : load.save[facts_key]) {
    const auto entry = entry_of(load, member, room);
    if ((!entry || (load.is_of_unknown_kind && is_default(*entry))) &&
        !is_superseded(load.catalog, Named::fact, load.save[facts_key], member.key)) {
      kept.add(facts_key, member);
    }
  }
  for (const JsonMember& member : load.save[since_key]) {
    if (bool_named(load, member.key) == nothing) kept.add(since_key, member);
  }
  for (const JsonMember& scale : load.save[scales_key]) {
    const bool is_axis = !load.save.is_of_world() && takes_axis(load, scale.key);
    if (!is_axis && fact_named(load, scale.key) == nothing) kept.add(scales_key, scale);
  }
}

void apply_facts(const Load& load, World& world, std::uint32_t owner) {
  start_facts(world, owner);
  JsonStringRoom room;
  for (const JsonMember& member : load.save[facts_key]) {
    const auto entry = entry_of(load, member, room);
    if (!entry || is_superseded(load.catalog, Named::fact, load.save[facts_key], member.key))
      continue;
    const FactCell cell(world, owner, entry->fact);
    cell.start({});  // a default of true does not count as having been true
    cell.write(entry->value);
  }
  for (const JsonMember& member : load.save[since_key]) {
    const std::uint32_t fact = bool_named(load, member.key);
    if (fact == nothing) continue;
    const FactCell cell(world, owner, fact);
    if (!cell.value().boolean) cell.write_since(Time(member.value.integer().value_or(0)));
  }
}

}  // namespace mien::detail
