#include "runtime/saves/saved_facts.hpp"

#include "runtime/facts/facts_layer.hpp"
#include "runtime/saves/format.hpp"
#include "runtime/saves/saved_value.hpp"

namespace mien::detail {
namespace {

/// The owner's fact that a kept member is named after, which could not have its value.
std::uint32_t fact_refusing(const World& world, std::uint32_t owner, const Json& kept_key) {
  JsonStringRoom room;
  const std::string_view key = kept_key.content(room);
  if (!key.starts_with(static_cast<char>(Section::facts))) return nothing;
  const std::uint32_t fact = find_fact_index(world.catalog(), {key.data() + 1, key.size() - 1});
  return fact != nothing && is_owner(owner, facts_in(world.catalog())[fact]) ? fact : nothing;
}

/// A value that a fact could not have stands in its place for as long as the fact is at its start.
bool yields_to_kept(const World& world, std::uint32_t owner, std::uint32_t fact, const Json& kept) {
  for (const JsonMember& member : kept) {
    if (fact_refusing(world, owner, member.key) == fact) return is_at_start(world, owner, fact);
  }
  return false;
}

Json kept_of(const World& world, std::uint32_t owner) {
  return Json(core(world).kept.text(owner == the_world ? world_as_owner(core(world)) : owner));
}

void write_fact_values(const World& world, std::uint32_t owner, Writer& out) {
  const auto facts = facts_in(world.catalog());
  const Json kept = kept_of(world, owner);
  for (std::uint32_t fact = 0; fact < facts.size(); ++fact) {
    if (!is_owner(owner, facts[fact])) continue;
    const FactCell cell(world, owner, fact);
    // A default text may be too long to be loaded, and need not be.
    if (cell.is_default_text() || yields_to_kept(world, owner, fact, kept)) continue;
    write_saved_value(cell.value(), out.key(Texts(world.catalog())[facts[fact].name()]));
  }
  for (const JsonMember& member : kept) {
    const std::uint32_t fact = fact_refusing(world, owner, member.key);
    if (fact == nothing || is_at_start(world, owner, fact))
      write_if_in(Section::facts, member, out);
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
  for (const JsonMember& member : kept_of(world, owner)) write_if_in(Section::since, member, out);
}

}  // namespace

void write_facts(const World& world, std::uint32_t owner, Writer& out) {
  const auto add = [&](SaveKey key, decltype(&write_fact_values) write_members) {
    Writer measured;
    write_members(world, owner, measured);
    if (measured.size() == 0) return;
    write_members(world, owner, write_key(key, out).raw("{"));
    out.raw("}");
  };
  add(SaveKey::facts, write_fact_values);
  add(SaveKey::since, write_times_since);
}

void FactsLoad::list_names(HeldNames& names) const {
  JsonStringRoom room;
  for (const JsonMember& member : save_[SaveKey::facts]) {
    if (!member.value.is(Json::Type::string)) continue;
    const auto entry = entry_of(member, room);
    if (entry && holds_names(facts_in(catalog_)[entry->fact])) names.list(entry->value.text);
  }
}

std::uint32_t FactsLoad::fact_named(const Json& key) const {
  JsonStringRoom room;
  const std::uint32_t fact = find_fact_index(catalog_, key.content(room));
  return fact != nothing && facts_in(catalog_)[fact].of_world() == save_.is_of_world() ? fact
                                                                                       : nothing;
}

std::uint32_t FactsLoad::bool_named(const Json& key) const {
  const std::uint32_t fact = fact_named(key);
  if (fact == nothing) return nothing;
  return facts_in(catalog_)[fact].typed().type() == blob::Type::boolean ? fact : nothing;
}

auto FactsLoad::entry_of(const JsonMember& member, JsonStringRoom& room) const
    -> std::optional<Entry> {
  const std::uint32_t fact = fact_named(member.key);
  const std::optional<Value> value = read_saved_value(member.value, room);
  if (fact == nothing || !value) return std::nullopt;
  if (check_value(catalog_, facts_in(catalog_)[fact].typed(), *value) != Status::ok) {
    return std::nullopt;
  }
  return Entry{fact, *value};
}

void FactsLoad::keep_the_rest(KeptWriter& kept) const {
  JsonStringRoom room;
  for (const JsonMember& member : save_[SaveKey::facts]) {
    if (!entry_of(member, room)) kept.add(Section::facts, member);
  }
  for (const JsonMember& member : save_[SaveKey::since]) {
    if (bool_named(member.key) == nothing) kept.add(Section::since, member);
  }
}

void FactsLoad::apply(World& world, std::uint32_t owner) const {
  start_facts(world, owner);
  JsonStringRoom room;
  for (const JsonMember& member : save_[SaveKey::facts]) {
    const auto entry = entry_of(member, room);
    if (!entry) continue;
    const FactCell cell(world, owner, entry->fact);
    cell.start({});  // a default of true does not count as having been true
    cell.write(entry->value);
  }
  for (const JsonMember& member : save_[SaveKey::since]) {
    const std::uint32_t fact = bool_named(member.key);
    if (fact == nothing) continue;
    const FactCell cell(world, owner, fact);
    if (!cell.value().boolean) cell.write_since(Time(member.value.integer().value_or(0)));
  }
}

}  // namespace mien::detail
