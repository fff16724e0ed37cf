#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "compiler/core/names.hpp"
#include "compiler/shape/slot.hpp"

// The one set of types, for facts and for every kind of parameter. Their shapes are in keys.hpp.

namespace mien::blob {
struct Slice;
struct Typed;
}  // namespace mien::blob

namespace mien::compiler::catalog {

struct Model;
struct Tables;

enum class TypeKind : std::uint8_t { boolean, number, integer, target, point, text, choice };

/// The type of a fact or a parameter. It can be emitted even after an error.
struct Typed {
  TypeKind kind = TypeKind::boolean;
  /// False after a fault, which has been reported.
  bool valid = true;
  /// A number or an integer has a range, with min <= max.
  bool bounded = false;
  double min = 0;
  double max = 0;
  /// Of a choice: at least one, and each once.
  std::vector<Name> choices;
  /// Those that are written as a record: their place in `choices`, and the record.
  std::vector<std::pair<std::size_t, const yaml::Node*>> choice_records;
};

struct Param {
  Name name;
  Typed typed;
};

/// Reads and checks a slot of `type_shape`. `owner` is the key that it is the type of.
[[nodiscard]] Typed read_type(const Slot& slot, const yaml::Node& owner);
/// The same for a record with type_keys::range and type_keys::choice among keys of its own.
[[nodiscard]] Typed read_type(const Record& record, const Field& type, const yaml::Node& owner);
[[nodiscard]] blob::Typed emit_type(const Typed& typed, Tables& tables);

/// Reads a slot of `params_shape`, and keeps at most 16.
[[nodiscard]] std::vector<Param> read_params(const Slot& slot);
/// Once all names are declared: reports a name that is reserved, or an axis's, a fact's or a
/// target's.
void check_param(const Param& param, const Model& model, Report& report);
void check_params(std::span<const Param> params, const Model& model, Report& report);
/// A run of Catalog.params.
[[nodiscard]] blob::Slice emit_params(std::span<const Param> params, Tables& tables);

}  // namespace mien::compiler::catalog
