#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/conditions/scope.hpp"
#include "playtest/calls/cast.hpp"
#include "runtime/catalog/thought_content.hpp"

namespace mien::playtest {

/// The names in a scenario's condition: `mara.hunger`, `mara.trust(x)` toward any target,
/// `mara.fuel`, `mara.movement`, `mara.distance(x)`, and a fact of the world by itself.
class CastScope final : public compiler::conditions::Scope {
 public:
  /// If `toward` is not empty, the target `target` stands for it. With `has_subject`, what names no
  /// owner is read of a character whose id among characters() is empty.
  CastScope(const CompiledCatalog& catalog, const Cast& cast, std::string_view toward = {},
            bool has_subject = false)
      : catalog_(&catalog), cast_(&cast), toward_(toward), has_subject_(has_subject) {}

  compiler::conditions::Resolution resolve(
      const compiler::conditions::Reference& reference) override;
  compiler::conditions::Resolution resolve_target(const compiler::conditions::Word& name) override;
  void refer(const compiler::catalog::Reference& reference) override {
    references_.push_back(reference);
  }
  [[nodiscard]] bool hides_function(std::string_view name) const override {
    const Result<FactId> fact = find_fact(catalog_->runtime(), name);
    return catalog_->runtime().find_axis(name) ||
           detail::find_thought(catalog_->runtime(), name) != detail::nothing ||
           (fact && catalog_->is_relationship(*fact));
  }
  [[nodiscard]] double clock_scale() const override { return catalog_->clock_scale(); }

  /// What the code must be evaluated with, by id.
  [[nodiscard]] const std::vector<std::string>& characters() const { return characters_; }
  [[nodiscard]] const std::vector<std::string>& targets() const { return targets_; }
  [[nodiscard]] const References& references() const { return references_; }

 private:
  [[nodiscard]] bool knows(std::string_view id) const {
    return cast_->has(id) || (has_subject_ && id.empty());
  }
  [[nodiscard]] bool needs_owner(const compiler::conditions::Reference& reference) const;
  compiler::conditions::Resolution resolve_value(const compiler::conditions::Reference& reference);
  /// Notes whose the operand is, so that a rename finds it.
  [[nodiscard]] compiler::conditions::Resolution with_owner(
      compiler::conditions::Resolution resolution,
      const std::optional<compiler::conditions::Word>& who) const;
  /// The fact itself, or with a `function` the call that it is the argument of.
  compiler::conditions::Resolution resolve_fact(const compiler::conditions::Reference& reference,
                                                FactId fact,
                                                const compiler::conditions::Operator* function);
  compiler::conditions::Resolution call_with_fact(const compiler::conditions::Operator& function,
                                                  compiler::conditions::Reference inner);
  compiler::conditions::Resolution call_with_place(const compiler::conditions::Operator& function,
                                                   const compiler::conditions::Reference& reference,
                                                   const compiler::conditions::Word& argument);
  compiler::conditions::Resolution call_with_name(const compiler::conditions::Operator& function,
                                                  const compiler::conditions::Reference& reference,
                                                  const compiler::conditions::Word& argument);
  compiler::conditions::Toward find_target(const compiler::conditions::Word& name);

  const CompiledCatalog* catalog_;
  const Cast* cast_;
  References references_;
  std::string toward_;
  bool has_subject_;
  std::vector<std::string> characters_;
  std::vector<std::string> targets_;
};

}  // namespace mien::playtest
