#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "compiler/conditions/operators.hpp"
#include "compiler/conditions/syntax.hpp"
#include "compiler/core/reference.hpp"
#include "mien/catalog.hpp"
#include "mien_generated.h"

namespace mien::compiler::conditions {

/// A declared name within an operand.
struct Use {
  catalog::NameKind kind = catalog::NameKind::axis;
  std::string_view name;
  bool is_bare_word = false;
  /// For a parameter, which has no `kind`.
  std::optional<std::uint32_t> variable;
};

/// What a name stands for.
struct Operand {
  ValueType type = ValueType::number;
  blob::Instruction load;
  /// It changes continuously, so it equals a number for an instant at most.
  bool drifts = false;
  /// A number this close to it is equal to it.
  double tolerance = 0;
  /// Its size is not known beforehand, so its tolerance grows with it.
  bool is_unsized = false;
  bool is_whole = false;

  /// For an axis: its name, its bands' names, and what loads the held band's position.
  std::string_view axis;
  std::vector<std::string_view> bands;
  blob::Instruction load_band;

  std::vector<std::string_view> choices;
  std::vector<Use> uses;
};

using Resolution = std::variant<Operand, Fault>;

/// Gives meaning to the names of a condition. The texts that it returns must outlive the result.
class Scope {
 public:
  virtual ~Scope() = default;

  /// It is not asked about `true`, `false`, `none` and words like `clock`. It may be asked about a
  /// band's or a choice's name, and the fault that it gives for one is dropped.
  virtual Resolution resolve(const Reference& reference) = 0;

  /// A second reading, for a name that is compared with a target and that resolve() refused.
  virtual Resolution resolve_target(const Word& name) = 0;

  /// It is told of each axis, band, fact and target, once the name's meaning is settled.
  virtual void refer(const catalog::Reference& /*reference*/) {}

  virtual void refer_to_variable(const Use& /*use*/, const yaml::Node& /*scalar*/) {}

  /// It is told of two facts or variables that must list the same choices, by what loads them.
  virtual void compare_choices(const blob::Instruction& /*one*/,
                               const blob::Instruction& /*other*/) {}

  /// It is told of a name that is one of a variable's choices, which may be declared elsewhere.
  virtual void refer_to_choice(std::uint32_t /*variable*/, const Word& /*name*/,
                               const yaml::Node& /*scalar*/) {}

  /// Whether a declared name takes a parenthesis, and so hides a function like `min`.
  [[nodiscard]] virtual bool hides_function(std::string_view name) const = 0;

  /// Whether the code is evaluated once each time, so that it may hold `chance` and `random`.
  [[nodiscard]] virtual bool may_draw() const { return false; }

  /// Game seconds per real second.
  [[nodiscard]] virtual double clock_scale() const = 0;
};

struct AxisFacts {
  AxisId id;
  AxisInfo info;
  bool drifts = false;
  std::vector<std::string_view> bands;
};

struct FactDeclaration {
  std::uint32_t index = 0;
  blob::Type type = blob::Type::boolean;
  /// Its type is at fault, which has been reported.
  bool is_broken = false;
  std::vector<std::string_view> choices;
  /// It is a parameter, which reads as a fact does, and `index` is its variable.
  bool is_variable = false;
  /// The two ends, if it has a range.
  std::optional<std::pair<double, double>> range;
  bool is_relationship = false;
};

/// What a name stands for as a target.
struct Toward {
  /// For Instruction::target.
  std::uint32_t code = 0;
  /// What it is declared as, if it is.
  std::optional<catalog::NameKind> kind;
  /// The parameter that holds it, if one does.
  std::optional<std::uint32_t> variable;
};

/// What the fact or the parameter holds.
[[nodiscard]] Toward toward_held_by(const FactDeclaration& fact);

// These are for a scope that has found what is named. `who` is a place in the bindings that the
// code will be evaluated with. An argument that is missing or out of place is a fault.

[[nodiscard]] Resolution axis_operand(const Reference& reference, const AxisFacts& axis,
                                      std::uint32_t who, const Toward& toward);
[[nodiscard]] Resolution fact_operand(const Reference& reference, const FactDeclaration& fact,
                                      std::uint32_t who, const Toward& toward);
[[nodiscard]] Operand thought_operand(const Reference& reference, std::uint32_t thought,
                                      std::uint32_t who, const Toward& toward);
[[nodiscard]] Operand target_operand(const Word& name, const Toward& toward, std::uint32_t who);
[[nodiscard]] Resolution state_operand(const Reference& reference, std::uint32_t machine,
                                       std::vector<std::string_view> states, std::uint32_t who);
/// A call of a function whose parameter is a bool fact, and of one whose parameter is a place.
[[nodiscard]] Resolution call_operand(const Operator& function, const Word& argument,
                                      const FactDeclaration& fact, std::uint32_t who);
[[nodiscard]] Operand call_operand(const Operator& function, const Word& argument,
                                   const Toward& toward, std::uint32_t who);
/// The same for a trait or a character, by what the instruction has as its index.
[[nodiscard]] Operand named_operand(const Operator& function, const Word& argument,
                                    std::uint32_t index, std::uint32_t who);

/// Makes an operand that reads a character read `other` instead, which `name` stands for.
void read_of_another(Operand& operand, const Word& name, const Toward& other);

}  // namespace mien::compiler::conditions
