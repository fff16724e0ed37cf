#include "runtime/save_format/held_names.hpp"

#include <algorithm>

namespace mien::detail {

void HeldNames::list(std::string_view name) {
  const Catalog& catalog = world_.catalog();
  Names& names = core(world_).names;
  if (name.empty()) return;
  if (const Link known = names.find(catalog, name)) {
    if (names.held_for_load().insert(known.index())) names.hold(known);
  } else if (missing_ == 0 && names.can_hold(catalog, name) == Status::ok) {
    names.held_for_load().insert(names.hold(catalog, name).index());
  } else {
    ++missing_;
    longest_missing_ = std::max<std::uint64_t>(longest_missing_, name.size());
  }
}

void HeldNames::let_go() {
  Names& names = core(world_).names;
  names.held_for_load().each(
      [&](std::uint32_t name) { names.release(world_.catalog(), Link(name)); });
  names.held_for_load().clear();
}

Status HeldNames::report(const FaultReport& fault) const {
  const WorldOptions& limits = core(world_).options;
  const Status status = fault.lacks(Status::too_long, "name_length", limits.name_length,
                                    longest_missing_, limits.name_length);
  if (status != Status::ok) return status;
  return fault.lacks(Status::names_full, "names", limits.names, missing_, 0);
}

}  // namespace mien::detail
