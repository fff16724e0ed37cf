#include "runtime/save_format/held_names.hpp"

#include <algorithm>

namespace mien::detail {

void HeldNames::list(std::string_view name) {
  const Catalog& catalog = world_.catalog();
  Names& names = core(world_).names;
  if (name.empty()) return;
  if (letting_go_) {
    if (held_ == 0) return;
    --held_;
    return names.release(catalog, names.find(catalog, name));
  }
  if (missing_ == 0 && names.can_hold(catalog, name) == Status::ok) {
    names.hold(catalog, name);
    ++held_;
  } else if (!names.find(catalog, name)) {
    ++missing_;
    longest_missing_ = std::max<std::uint64_t>(longest_missing_, name.size());
  }
}

Status HeldNames::report(const FaultReport& fault) const {
  const WorldOptions& limits = core(world_).options;
  const Status status = fault.lacks(Status::too_long, "name_length", limits.name_length,
                                    longest_missing_, limits.name_length);
  if (status != Status::ok) return status;
  return fault.lacks(Status::names_full, "names", limits.names, missing_, 0);
}

}  // namespace mien::detail
