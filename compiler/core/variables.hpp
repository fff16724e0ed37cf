#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "compiler/core/ties.hpp"
#include "compiler/core/types.hpp"

namespace mien::compiler::catalog {

/// A parameter, shared by all that see it.
using Variable = std::shared_ptr<const Param>;
using Variables = std::vector<Variable>;

/// The parameters that a step or a condition can name.
struct Locals {
  Variables variables;
  /// Numbers of variables. A later one hides an earlier one of the same name.
  std::vector<std::uint32_t> visible;
  /// An error may have hidden a parameter, so unknown names are not reported.
  bool is_uncertain = false;
  /// It is an object's `priority` or `when`, which see `target` and `owner`.
  bool sees_object = false;
  /// They are one event's, so each number has been clamped to its range. One that a script or a
  /// state takes over by name has not.
  bool keeps_ranges = false;

  void add(const Variable& variable);
  [[nodiscard]] std::optional<std::uint32_t> find(std::string_view name) const;
};

[[nodiscard]] Locals locals_of(const Variables& variables);

[[nodiscard]] Variable make_variable(const Name& name, TypeKind kind);
/// Reads a slot of `params_shape`.
[[nodiscard]] Variables read_variables(const Slot& slot);
void check_variables(const Variables& variables, const Model& model, Report& report);

/// Whether a value of the one type can go where the other is declared. Ranges are not looked at.
[[nodiscard]] bool fits_into(const Typed& given, const Typed& declared);

/// Merges `given` into `locals` by name, and reports at `cause` a type that does not fit. The first
/// `declared` locals keep their types. Later numeric ones widen from integer to number if needed.
void fill_by_name(Locals& locals, std::size_t declared, const Variables& given,
                  const yaml::Node& cause, Ties& ties, Report& report);

/// Places among the parameters of `crossing`.
inline constexpr std::size_t crossing_axis = 0;
inline constexpr std::size_t crossing_band = 1;
inline constexpr std::size_t crossing_target = 2;

}  // namespace mien::compiler::catalog
