#include "compiler/catalog/stored_conditions.hpp"

#include <fmt/core.h>

#include <utility>

#include "compiler/catalog/model.hpp"
#include "compiler/catalog/tables.hpp"
#include "compiler/conditions/condition.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "runtime/catalog/verify_code.hpp"

namespace mien::compiler::catalog {
namespace {

using conditions::Fault;
using conditions::Resolution;
using conditions::Toward;
using conditions::Word;

/// The runtime binds one character and one target.
constexpr std::uint32_t the_bound_one = 0;

class ModelScope final : public conditions::Scope {
 public:
  ModelScope(Model& model, const Report& report) : model_(&model), report_(&report) {}

  Resolution resolve(const conditions::Reference& reference) override {
    const Word& name = reference.name;
    if (reference.who && reference.who->text != "self") {
      return Fault{Code::bad_value, reference.who->at,
                   "a catalog's condition reads only the character's own axes and facts",
                   fmt::format("write {} alone", cite(name.text))};
    }
    if (const auto axis = model_->names.find(NameKind::axis, name.text)) {
      return resolve_axis(reference, *axis);
    }
    if (const auto fact = find_fact(name.text)) {
      return conditions::fact_operand(reference, *fact, the_bound_one);
    }
    if (conditions::is_since(reference)) {
      const Word& argument = *reference.argument;
      const auto fact = find_fact(argument.text);
      if (fact) return conditions::since_operand(argument, *fact, the_bound_one);
      return undeclared(argument, "fact", {NameKind::fact});
    }
    if (reference.argument) return undeclared(name, "axis", {NameKind::axis});
    if (const auto toward = find_target(name)) {
      return conditions::target_operand(name, *toward, the_bound_one);
    }
    return undeclared(name, "axis, fact or target",
                      {NameKind::axis, NameKind::fact, NameKind::target});
  }

  Resolution resolve_target(const Word& name) override { return undeclared_target(name); }

  void refer(const Reference& reference) override { model_->names.record(reference); }

  [[nodiscard]] double clock_scale() const override { return model_->clock.scale.value; }

 private:
  [[nodiscard]] Resolution resolve_axis(const conditions::Reference& reference,
                                        std::uint32_t number) const {
    const Axis& axis = model_->axes[number];
    if (!axis.kind.valid) return conditions::reported_before(Code::bad_value);
    conditions::AxisFacts facts{
        .id = {number},
        .info = {axis.name.value, axis.kind.value, axis.min(), axis.max()},
        .drifts = axis.rate.value != 0 && axis.kind.value != AxisKind::trait};
    for (const Band& band : axis.bands) {
      if (!band.id.value.empty()) facts.bands.push_back(band.id.value);
    }
    std::optional<Toward> toward = Toward{detail::no_condition_target};
    if (reference.argument && axis.kind.value == AxisKind::relationship) {
      toward = find_target(*reference.argument);
      if (!toward) return undeclared_target(*reference.argument);
    }
    return conditions::axis_operand(reference, facts, the_bound_one, *toward);
  }

  [[nodiscard]] std::optional<conditions::FactDeclaration> find_fact(std::string_view name) const {
    const auto number = model_->names.find(NameKind::fact, name);
    if (!number) return std::nullopt;
    const Fact& fact = model_->facts[*number];
    conditions::FactDeclaration found{.index = *number,
                                      .type = static_cast<blob::Type>(fact.typed.kind),
                                      .is_broken = !fact.typed.valid};
    for (const Name& choice : fact.typed.choices) found.choices.push_back(choice.value);
    return found;
  }

  [[nodiscard]] std::optional<Toward> find_target(const Word& name) const {
    if (const auto target = model_->names.find(NameKind::target, name.text)) {
      return Toward{detail::first_declared_target + *target, NameKind::target};
    }
    if (name.text == "target") return Toward{the_bound_one};
    if (name.text == "self") return Toward{detail::own_id_target};
    if (name.text == "none") return Toward{detail::no_condition_target};
    const auto fact = find_fact(name.text);
    if (!fact || (fact->type != blob::Type::target && !fact->is_broken)) return std::nullopt;
    return Toward{detail::first_fact_target + fact->index, NameKind::fact};
  }

  [[nodiscard]] Fault undeclared_target(const Word& name) const {
    if (const auto other = model_->names.taken_by(NameKind::target, name.text)) {
      return {Code::bad_value, name.at,
              fmt::format("the {} {} is not a target", noun(*other), cite(name.text)),
              "name a target, `target`, `self`, or a fact with `type: target`"};
    }
    Fault fault = undeclared(name, "target", {NameKind::target});
    fault.known.insert(fault.known.end(), {"target", "self"});
    for (const Fact& fact : model_->facts) {
      if (fact.typed.kind == TypeKind::target) fault.known.push_back(fact.name.value);
    }
    return fault;
  }

  [[nodiscard]] Fault undeclared(const Word& name, std::string_view nouns,
                                 std::initializer_list<NameKind> kinds) const {
    if (report_->has_errors() && model_->unread.may_declare(name.text)) {
      return conditions::reported_before(Code::unknown_name);
    }
    std::vector<std::string_view> known;
    for (const NameKind kind : kinds) {
      const auto names = model_->names.all(kind);
      known.insert(known.end(), names.begin(), names.end());
    }
    if (kinds.size() > 1) known.insert(known.end(), {"target", "self", "none", "clock", "day"});
    return conditions::unknown_name(
        name, fmt::format("there is no {} named {}", nouns, cite(name.text)), std::move(known));
  }

  Model* model_;
  const Report* report_;
};

}  // namespace

void check_condition(StoredCondition& condition, Model& model, Report& report) {
  if (!condition.text.given()) return;
  ModelScope scope(model, report);
  if (auto compiled = conditions::compile_condition(*condition.text.node, scope, report)) {
    condition.compiled = std::make_shared<const conditions::Condition>(std::move(*compiled));
  }
}

blob::Slice emit_condition(const StoredCondition& condition, Tables& tables) {
  if (condition.text.node == nullptr) return {};
  const std::size_t first = tables.code.size();
  if (condition.is_broken()) {
    tables.code.emplace_back(0, 0, 0, 0, blob::Op::constant);
  } else {
    const std::vector<blob::Instruction>& code = condition.compiled->code;
    tables.code.insert(tables.code.end(), code.begin(), code.end());
  }
  return slice_since(tables.code, first);
}

}  // namespace mien::compiler::catalog
