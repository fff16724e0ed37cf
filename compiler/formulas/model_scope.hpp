#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

#include "compiler/conditions/scope.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/variables.hpp"

namespace mien::compiler::catalog {

/// The runtime binds one character and, for a verb's gate, one target.
inline constexpr std::uint32_t the_bound_one = 0;

/// The names in a catalog's own conditions and formulas.
class ModelScope final : public conditions::Scope {
 public:
  /// `locals` is null for a verb's gate, in which `target` is whom the character talks to.
  ModelScope(Model& model, Report& report, const Locals* locals, double clock_scale,
             bool may_draw = false)
      : model_(&model),
        report_(&report),
        locals_(locals),
        clock_scale_(clock_scale),
        may_draw_(may_draw) {}

  conditions::Resolution resolve(const conditions::Reference& reference) override;
  conditions::Resolution resolve_target(const conditions::Word& name) override {
    return undeclared_target(name);
  }
  void refer(const Reference& reference) override;
  void refer_to_variable(const conditions::Use& use, const yaml::Node& scalar) override;
  void compare_choices(const blob::Instruction& one, const blob::Instruction& other) override;
  void refer_to_choice(std::uint32_t variable, const conditions::Word& name,
                       const yaml::Node& scalar) override;
  [[nodiscard]] bool hides_function(std::string_view name) const override {
    const Declaration fact = find_fact(name);
    return model_->names.find(NameKind::axis, name) ||
           model_->names.find(NameKind::thought, name) || (fact && fact->is_relationship);
  }
  [[nodiscard]] bool may_draw() const override { return may_draw_; }
  [[nodiscard]] double clock_scale() const override { return clock_scale_; }

  /// Numbers the catalog's characters that compiled code has as targets. Until then it is not
  /// known which of those names are bands or choices.
  void number_targets(std::span<blob::Instruction> code) const;

 private:
  using Declaration = std::optional<conditions::FactDeclaration>;

  /// As if the character read itself.
  [[nodiscard]] conditions::Resolution resolve_own(const conditions::Reference& reference);
  [[nodiscard]] conditions::Resolution resolve_of_another(const conditions::Reference& reference,
                                                          const conditions::Word& who);
  [[nodiscard]] conditions::Resolution resolve_fact(const conditions::Reference& reference,
                                                    const conditions::FactDeclaration& fact) const;
  [[nodiscard]] conditions::Resolution resolve_axis(const conditions::Reference& reference,
                                                    std::uint32_t number) const;
  [[nodiscard]] conditions::Resolution resolve_thought(const conditions::Reference& reference,
                                                       std::uint32_t number) const;
  [[nodiscard]] conditions::Resolution resolve_call(const conditions::Operator& function,
                                                    const conditions::Word& argument) const;
  [[nodiscard]] Declaration find_fact(std::string_view name) const;
  [[nodiscard]] Declaration find_variable(std::string_view name) const;
  [[nodiscard]] std::optional<conditions::Toward> find_target(const conditions::Word& name) const;
  [[nodiscard]] conditions::Fault undeclared_target(const conditions::Word& name) const;
  [[nodiscard]] conditions::Fault undeclared_value(const conditions::Word& name) const;
  [[nodiscard]] conditions::Fault undeclared(const conditions::Word& name, std::string_view nouns,
                                             std::initializer_list<NameKind> kinds) const;

  Model* model_;
  Report* report_;
  const Locals* locals_;
  double clock_scale_;
  bool may_draw_;
  /// The axis that a crossing's `axis` was last compared with, whose bands `band` then means.
  std::optional<std::uint32_t> crossed_axis_;
};

}  // namespace mien::compiler::catalog
