#include "runtime/saves/world_part.hpp"

#include "runtime/saves/format.hpp"

namespace mien::detail {

void write_world_part(const World& world, Writer& out) {
  write_facts(world, the_world, out);
  write_kept(core(world), world_as_owner(core(world)), Section::top, out);
}

std::size_t WorldPartLoad::keep_the_rest(KeptWriter kept) const {
  facts_.keep_the_rest(kept);
  kept.add_other_keys(save_);
  return kept.finish();
}

std::uint64_t WorldPartLoad::kept_bytes() const {
  return Attic::footprint(keep_the_rest(KeptWriter()));
}

void WorldPartLoad::apply(World& world, KeptNames& names) const {
  facts_.apply(world, the_world);
  const auto size = static_cast<std::uint32_t>(keep_the_rest(KeptWriter()));
  keep_the_rest(KeptWriter(core(world).kept.make(world_as_owner(core(world)), size), &names));
}

}  // namespace mien::detail
