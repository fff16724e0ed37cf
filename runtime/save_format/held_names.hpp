#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/save_format/fault_report.hpp"
#include "runtime/world/core.hpp"

namespace mien::detail {

/// Holding a load's names first is how it learns, without memory of its own, whether they fit.
/// List them once to take hold; then call let_go(), and list the same ones again.
class HeldNames {
 public:
  explicit HeldNames(World& world) : world_(world) {}

  /// An empty one is passed over.
  void list(std::string_view name);
  void let_go() { letting_go_ = true; }
  Status report(const FaultReport& fault) const;

 private:
  World& world_;
  std::uint64_t held_ = 0;
  /// How many names did not fit. One that is listed twice counts twice.
  std::uint64_t missing_ = 0;
  std::uint64_t longest_missing_ = 0;
  bool letting_go_ = false;
};

/// Applies a load while its names are among the world's, unless they do not fit.
Status with_names_held(World& world, const FaultReport& fault, const auto& list_names,
                       const auto& apply) {
  HeldNames names(world);
  list_names(names);
  const Status status = names.report(fault);
  if (status == Status::ok) apply();
  names.let_go();
  list_names(names);
  return status;
}

}  // namespace mien::detail
