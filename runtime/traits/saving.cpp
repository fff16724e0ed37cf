#include "runtime/traits/saving.hpp"

#include "runtime/save_format/saved_names.hpp"
#include "runtime/traits/traits.hpp"

namespace mien::detail {
namespace {

void write_changed_traits(const World& world, std::uint32_t character, Writer& out) {
  const auto names = all(content(world.catalog()).state()->traits());
  const StateView view(world, character);
  for (std::uint32_t trait = 0; trait < names.size(); ++trait) {
    if (!is_changed_trait(view, trait)) continue;
    out.key(Texts(world.catalog())[names[trait]]).raw(view.has_trait(trait) ? "true" : "false");
  }
}

/// `nothing` unless the catalog has the trait, and the member is true or false.
std::uint32_t saved_trait(const Load& load, const JsonMember& member) {
  if (!read_flag(member.value) && member.value.text() != "false") return nothing;
  JsonStringRoom room;
  return find_trait(load.catalog, current_name(load.catalog, Named::trait, member.key, room));
}

}  // namespace

void write_traits(const World& world, std::uint32_t character, Purpose /*purpose*/, Writer& out) {
  write_object(traits_key.name, out, [&](Writer& to) {
    write_changed_traits(world, character, to);
    write_kept(world, character, traits_key, to);
  });
}

bool has_changed_traits(const World& world, std::uint32_t character) {
  Writer measured;
  write_changed_traits(world, character, measured);
  return measured.size() > 0;
}

void keep_unknown_traits(const Load& load, KeptWriter& kept, Room& /*needed*/) {
  for (const JsonMember& member : load.save[traits_key]) {
    if (saved_trait(load, member) == nothing) kept.add(traits_key, member);
  }
}

// Each trait changes at most once, since the values that a save leaves out drift on through it.
void apply_traits(const Load& load, World& world, std::uint32_t character) {
  if (load.is_as_spawned) return;
  const StateView view(world, character);
  const Json saved = load.save[traits_key];
  for (std::uint32_t trait = 0; trait < content(load.catalog).state()->traits()->size(); ++trait) {
    bool has = view.has_trait(trait) != is_changed_trait(view, trait);
    for (const JsonMember& member : saved) {
      if (saved_trait(load, member) == trait &&
          !is_superseded(load.catalog, Named::trait, saved, member.key)) {
        has = read_flag(member.value);
      }
    }
    restore_trait(view, trait, has);
  }
}

}  // namespace mien::detail
