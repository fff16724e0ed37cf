#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/save_format/fault_report.hpp"
#include "runtime/world/core.hpp"

namespace mien::detail {

/// Holding a load's names first is how it learns, without memory of its own, whether they fit.
/// They are held until let_go().
class HeldNames {
 public:
  explicit HeldNames(World& world) : world_(world) {}

  /// An empty one is passed over.
  void list(std::string_view name);
  void let_go();
  Status report(const FaultReport& fault) const;

 private:
  World& world_;
  /// How many names did not fit. One that is listed twice counts twice.
  std::uint64_t missing_ = 0;
  std::uint64_t longest_missing_ = 0;
};

/// Applies a load while its names are among the world's, unless they do not fit.
Status with_names_held(World& world, const FaultReport& fault, const auto& list_names,
                       const auto& apply) {
  HeldNames names(world);
  list_names(names);
  const Status status = names.report(fault);
  if (status == Status::ok) apply();
  names.let_go();
  return status;
}

}  // namespace mien::detail
