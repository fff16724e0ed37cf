#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/world/core.hpp"

namespace mien::detail {

/// Runs `work` while every name that `each_name` lists is among the world's. Holding them first is
/// how a load learns, without memory of its own, whether they fit; if not, it lets go and fails.
/// `each_name` must list the same names each time it is called.
Status with_names_held(World& world, const auto& each_name, const auto& work) {
  const Catalog& catalog = world.catalog();
  Names& names = core(world).names;
  Status status = Status::ok;
  std::uint64_t held = 0;
  each_name([&](std::string_view name) {
    if (status == Status::ok) status = names.can_hold(catalog, name);
    if (status != Status::ok) return;
    names.hold(catalog, name);
    ++held;
  });
  if (status == Status::ok) work();
  each_name([&](std::string_view name) {
    if (held == 0) return;
    --held;
    names.release(catalog, names.find(catalog, name));
  });
  return status;
}

}  // namespace mien::detail
