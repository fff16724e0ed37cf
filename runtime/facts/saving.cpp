#include "runtime/facts/saving.hpp"

#include <algorithm>
#include <utility>
#include "runtime/facts/cell.hpp"
#include "runtime/facts/facts_layer.hpp"
#include "runtime/facts/pair_facts.hpp"
#include "runtime/save_format/format.hpp"
#include "runtime/save_format/saved_names.hpp"
#include "runtime/state/saving.hpp"

namespace mien::detail {
namespace {

/// What a key under `facts` names today: `asleep`, or `sees/boris` for a relationship fact.
struct FactKey {
  FactKey(const Catalog& catalog, bool of_world, std::string_view key)
      : saved_name(key.data(), std::min(key.find('/'), key.size())),
        fact(find_fact_index(catalog, current_name(catalog, Named::fact, saved_name))) {
    if (fact == nothing) return;
    const blob::Fact& declared = facts_in(catalog)[fact];
    key.remove_prefix(saved_name.size());
    const bool fits = is_relationship_fact(catalog, fact) ? key.size() > 1 : key.empty();
    if (!fits || declared.of_world() != of_world) fact = nothing;
    if (fact == nothing || key.empty()) return;
    key.remove_prefix(1);
    toward = current_name(catalog, Named::target, key);
    is_former_pair = toward != key || Texts(catalog)[declared.name()] != saved_name;
  }

  std::string_view saved_name;
  /// `nothing` unless it is a fact of the save's owner.
  std::uint32_t fact;
  std::string_view toward;
  /// The fact or its target has been renamed since.
  bool is_former_pair = false;
};

/// Whether a member was kept only for its value, and its fact has been given another since.
bool is_overwritten(const World& world, std::uint32_t owner, const Json& kept_key) {
  JsonStringRoom room;
  std::string_view text = kept_key.content(room);
  if (!text.starts_with(facts_key.kept_letter)) return false;
  text.remove_prefix(1);
  const FactKey key(world.catalog(), owner == the_world, text);
  if (key.fact == nothing) return false;
  return key.toward.empty() ? !is_at_start(world, owner, key.fact)
                            : static_cast<bool>(find_pair_fact(world, owner, key.fact, key.toward));
}

void write_pair_values(const World& world, std::uint32_t character, Writer& out) {
  const Catalog& catalog = world.catalog();
  each_pair_fact(world, character, [&](PairFact& pair) {
    out.next().raw("\"").escaped(Texts(catalog)[facts_in(catalog)[pair.fact].name()]).raw("/");
    out.escaped(core(world).names.text(catalog, pair.target)).raw("\":");
    write_saved_value(FactCell(world, pair).value(), out);
  });
}

void write_fact_values(const World& world, std::uint32_t owner, Writer& out) {
  const auto facts = facts_in(world.catalog());
  for (std::uint32_t fact = 0; fact < facts.size(); ++fact) {
    if (!is_owner(world.catalog(), owner, fact) || is_at_start(world, owner, fact)) continue;
    write_saved_value(FactCell(world, owner, fact).value(),
                      out.key(Texts(world.catalog())[facts[fact].name()]));
  }
  if (owner != the_world) write_pair_values(world, owner, out);
  // A value that a fact could not take is saved back, until the fact is given another.
  for (const JsonMember& member : kept_of(world, owner)) {
    if (!is_overwritten(world, owner, member.key)) write_if_in(facts_key, member, out);
  }
}

void write_times_since(const World& world, std::uint32_t owner, Writer& out) {
  const auto facts = facts_in(world.catalog());
  for (std::uint32_t fact = 0; fact < facts.size(); ++fact) {
    if (!is_owner(world.catalog(), owner, fact) ||
        facts[fact].typed().type() != blob::Type::boolean)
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
    if (facts[fact].of_world() != (owner == the_world)) continue;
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
  if (fact == nothing || is_relationship_fact(load.catalog, fact)) return nothing;
  return facts_in(load.catalog)[fact].typed().type() == blob::Type::boolean ? fact : nothing;
}

struct SavedFact {
  FactKey key;
  Value value;
};

/// For the texts of one member.
struct MemberRoom {
  JsonStringRoom key;
  JsonStringRoom value;
};

/// Nothing if the catalog has no such fact, or the fact cannot have the value.
std::optional<SavedFact> entry_of(const Load& load, const JsonMember& member, MemberRoom& room) {
  const FactKey key(load.catalog, load.save.is_of_world(), member.key.content(room.key));
  const std::uint32_t fact = key.fact;
  std::optional<Value> value = read_saved_value(member.value, room.value);
  if (fact == nothing || !value) return std::nullopt;
  const blob::Fact& declared = facts_in(load.catalog)[fact];
  if (value->kind == Value::Kind::number && has_rescalings(load.catalog)) {
    const std::uint32_t revision = saved_revision(load.save, key.saved_name);
    value = rescaled(load.catalog, Rescaled::fact, fact, revision, value->number);
  } else if (declared.typed().type() == blob::Type::choice) {
    value->text = current_name(load.catalog, Named::choice, value->text,
                               Texts(load.catalog)[declared.name()]);
  } else if (declared.typed().type() == blob::Type::target) {
    value->text = current_name(load.catalog, Named::target, value->text);
  }
  if (check_value(load.catalog, declared.typed(), *value) != Status::ok) return std::nullopt;
  if (value->kind == Value::Kind::number) value->number = bounded(declared.typed(), value->number);
  return SavedFact{key, *value};
}

void apply_pair_facts(const Load& load, World& world, std::uint32_t character) {
  drop_pair_facts(world, character);
  MemberRoom room;
  // Where a save has both names, the current one wins.
  for (const bool is_former : {true, false}) {
    for (const JsonMember& member : load.save[facts_key]) {
      const auto entry = entry_of(load, member, room);
      if (!entry || entry->key.toward.empty() || entry->key.is_former_pair != is_former) continue;
      write_pair_fact(world, character, entry->key.fact, entry->key.toward, entry->value);
    }
  }
  // They then stand in the save's order, so that saving again gives the same text.
  FactStorage& storage = fact_storage(world);
  for (Link link = std::exchange(storage.first_pairs[character], Link()); link;)
    push_front(storage.pairs, storage.first_pairs[character],
               std::exchange(link, storage.pairs[link].next));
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

void count_freed_by_facts(const World& world, std::uint32_t character, Purpose /*purpose*/,
                          bool /*is_removed*/, Room& freed) {
  each_pair_fact(world, character, [&](const PairFact&) { ++freed.pair_facts; });
}

void count_unused_by_facts(const World& world, Room& unused) {
  if (core(world).runs(LayerId::facts)) unused.pair_facts += fact_storage(world).pairs.room();
}

void list_names_of_facts(const Load& load, HeldNames& names) {
  MemberRoom room;
  const bool has_pairs = !relationship_facts(load.catalog).empty();
  for (const JsonMember& member : load.save[facts_key]) {
    if (!has_pairs && !member.value.is(Json::Type::string)) continue;
    const auto entry = entry_of(load, member, room);
    if (!entry) continue;
    names.list(entry->key.toward);
    if (holds_names(facts_in(load.catalog)[entry->key.fact])) names.list(entry->value.text);
  }
}

// A character of an unknown kind also keeps what is at its default, since that kind may start the
// fact elsewhere.
void keep_unknown_facts(const Load& load, KeptWriter& kept, Room& needed) {
  MemberRoom room;
  const auto is_default = [&](const SavedFact& entry) {
    const blob::Fact& fact = facts_in(load.catalog)[entry.key.fact];
    return entry.value == value_in(load.catalog, fact, fact.start());
  };
  for (const JsonMember& member : load.save[facts_key]) {
    const auto entry = entry_of(load, member, room);
    if (entry && !entry->key.toward.empty()) {
      ++needed.pair_facts;
    } else if ((!entry || (load.is_of_unknown_kind && is_default(*entry))) &&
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
  if (owner == the_world || !load.is_as_spawned) start_facts(world, owner);
  if (owner != the_world && !relationship_facts(load.catalog).empty())
    apply_pair_facts(load, world, owner);
  MemberRoom room;
  for (const JsonMember& member : load.save[facts_key]) {
    const auto entry = entry_of(load, member, room);
    if (!entry || !entry->key.toward.empty() ||
        is_superseded(load.catalog, Named::fact, load.save[facts_key], member.key))
      continue;
    const FactCell cell(world, owner, entry->key.fact);
    cell.start({});  // a default of true does not count as having been true
    cell.write(entry->value);
  }
  for (const JsonMember& member : load.save[since_key]) {
    const std::uint32_t fact = bool_named(load, member.key);
    if (fact == nothing) continue;
    const FactCell cell(world, owner, fact);
    if (!cell.value().boolean) cell.write_since(Time(member.value.integer_or(0)));
  }
}

}  // namespace mien::detail
