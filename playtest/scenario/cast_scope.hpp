#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/conditions/scope.hpp"
#include "playtest/scenario/cast.hpp"

namespace mien::playtest {

/// The names in a scenario's condition: `mara.hunger`, and `mara.trust(x)` toward any target.
class CastScope final : public compiler::conditions::Scope {
 public:
  /// If `toward` is not empty, the target `target` stands for it.
  CastScope(const CompiledCatalog& catalog, const Cast& cast, std::string_view toward = {})
      : catalog_(&catalog), cast_(&cast), toward_(toward) {}

  compiler::conditions::Resolution resolve(
      const compiler::conditions::Reference& reference) override;
  void refer(const compiler::catalog::Reference& reference) override {
    references_.push_back(reference);
  }
  [[nodiscard]] double clock_scale() const override { return catalog_->clock_scale(); }

  /// What the code must be evaluated with, by id.
  [[nodiscard]] const std::vector<std::string>& characters() const { return characters_; }
  [[nodiscard]] const std::vector<std::string>& targets() const { return targets_; }
  [[nodiscard]] const References& references() const { return references_; }

 private:
  const CompiledCatalog* catalog_;
  const Cast* cast_;
  References references_;
  std::string toward_;
  std::vector<std::string> characters_;
  std::vector<std::string> targets_;
};

}  // namespace mien::playtest
