#include "runtime/facts/saving.hpp"

#include "runtime/facts/facts_layer.hpp"
#include "runtime/save_format/format.hpp"
#include "runtime/save_format/saved_names.hpp"

namespace mien::detail {
namespace {

/// The owner's fact that a kept member is named after, which could not have its value.
std::uint32_t fact_refusing(const World& world, std::uint32_t owner, const Json& kept_key) {
  JsonStringRoom room;
  const std::string_view key = kept_key.content(room);
  if (!key.starts_with(static_cast<char>(Section::facts))) return nothing;
  const std::uint32_t fact = find_fact_index(
      world.catalog(),
      current_name(world.catalog(), Named::fact, std::string_view(key.data() + 1, key.size() - 1)));
  return fact != nothing && is_owner(owner, facts_in(world.catalog())[fact]) ? fact : nothing;
}

Json kept_of(const World& world, std::uint32_t owner) {
  return Json(core(world).kept.text(owner == the_world ? core(world).world_as_owner() : owner));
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
  write_object(name_of(SaveKey::facts), out,
               [&](Writer& to) { write_fact_values(world, owner, to); });
  write_object(name_of(SaveKey::since), out,
               [&](Writer& to) { write_times_since(world, owner, to); });
}

void write_fact_scales(const World& world, std::uint32_t owner, Writer& out) {
  for (const JsonMember& member : kept_of(world, owner)) write_if_in(Section::scales, member, out);
  const auto facts = facts_in(world.catalog());
  for (std::uint32_t fact = 0; fact < facts.size() && has_rescalings(world.catalog()); ++fact) {
    if (!is_owner(owner, facts[fact])) continue;
    write_revision(world.catalog(), Rescaled::fact, fact, facts[fact].name(), out);
  }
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
  const std::uint32_t fact =
      find_fact_index(catalog_, current_name(catalog_, Named::fact, key, room));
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
  std::optional<Value> value = read_saved_value(member.value, room);
  if (fact == nothing || !value) return std::nullopt;
  const blob::Fact& declared = facts_in(catalog_)[fact];
  if (value->kind == Value::Kind::number && has_rescalings(catalog_)) {
    const std::uint32_t revision = saved_revision(save_, member.key.content(room));
    value = rescaled(catalog_, Rescaled::fact, fact, revision, value->number);
  } else if (declared.typed().type() == blob::Type::choice) {
    value->text =
        current_name(catalog_, Named::choice, value->text, Texts(catalog_)[declared.name()]);
  } else if (declared.typed().type() == blob::Type::target) {
    value->text = current_name(catalog_, Named::target, value->text);
  }
  if (check_value(catalog_, declared.typed(), *value) != Status::ok) return std::nullopt;
  return Entry{fact, *value};
}

void FactsLoad::keep_the_rest(KeptWriter& kept, bool is_of_unknown_kind) const {
  JsonStringRoom room;
  const auto is_default = [&](const Entry& entry) {
    const blob::Fact& fact = facts_in(catalog_)[entry.fact];
    return entry.value == value_in(catalog_, fact, fact.start());
  };
  for (const JsonMember& member : save_[SaveKey::facts]) {
    const auto entry = entry_of(member, room);
    if ((!entry || (is_of_unknown_kind && is_default(*entry))) &&
        !is_superseded(catalog_, Named::fact, save_[SaveKey::facts], member.key)) {
      kept.add(Section::facts, member);
    }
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
    if (!entry || is_superseded(catalog_, Named::fact, save_[SaveKey::facts], member.key)) continue;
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
