#include "runtime/saves/held_names.hpp"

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
  if (status_ == Status::ok) status_ = names.can_hold(catalog, name);
  if (status_ != Status::ok) return;
  names.hold(catalog, name);
  ++held_;
}

}  // namespace mien::detail
