#include "runtime/saves/world_part.hpp"

#include "runtime/behavior/saving_parts.hpp"
#include "runtime/save_format/format.hpp"

namespace mien::detail {

void write_world_facts(const World& world, Writer& out) {
  write_facts(world, the_world, out);
  write_object(name_of(SaveKey::scales), out,
               [&](Writer& to) { write_fact_scales(world, the_world, to); });
  write_kept(core(world), core(world).world_as_owner(), Section::top, out);
}

void write_world_part(const World& world, Writer& out) {
  write_round(world, out);
  write_world_facts(world, out);
}

std::size_t WorldPartLoad::keep_the_rest(KeptWriter kept) const {
  facts_.keep_the_rest(kept);
  for (const JsonMember& scale : save_[SaveKey::scales]) {
    if (facts_.fact_named(scale.key) == nothing) kept.add(Section::scales, scale);
  }
  kept.add_other_keys(save_);
  return kept.finish();
}

std::uint64_t WorldPartLoad::kept_bytes() const {
  return TextArena::footprint(keep_the_rest(KeptWriter()));
}

void WorldPartLoad::list_names(HeldNames& names) const {
  facts_.list_names(names);
  list_names_of_messages(catalog_, save_, names);
}

void WorldPartLoad::apply(World& world, KeptNames& names) const {
  facts_.apply(world, the_world);
  read_round(world, save_);
  const auto size = static_cast<std::uint32_t>(keep_the_rest(KeptWriter()));
  keep_the_rest(KeptWriter(core(world).kept.make(core(world).world_as_owner(), size), &names));
}

}  // namespace mien::detail
