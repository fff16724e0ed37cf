#pragma once

#include <optional>
#include <string>

#include "playtest/steps/step.hpp"

// Facts, arguments and points as a step writes them. They reach the runtime unchecked.

namespace mien::playtest {

/// A mien::Value that owns its text.
struct WrittenValue {
  /// Without its text, which is `text`.
  mien::Value value;
  std::string text;

  [[nodiscard]] mien::Value whole() const {
    mien::Value joined = value;
    joined.text = text;
    return joined;
  }
};

inline constexpr compiler::Shape written_coordinate{
    .type = compiler::Type::number, .noun = "a number", .allows_non_finite = true};

/// YAML's scalars have no type, so the declared one decides where it can. It makes room in the
/// world for a text.
[[nodiscard]] WrittenValue read_written_value(const compiler::yaml::Node* node,
                                              const DeclaredType& type, StepContext& context);

/// Records the parameter that `key` names, and the value as what may be one of its choices. With no
/// `owner`, it is the parameter of any thing of the kind.
void refer_to_argument(NameKind kind, std::string_view owner, const compiler::yaml::Node& key,
                       const compiler::yaml::Node* value, References& references);

/// It may be one that is not finite.
[[nodiscard]] std::optional<double> number_written(std::string_view text);

/// Reports anything but `[x, y, z]`.
[[nodiscard]] Point read_written_point(const compiler::yaml::Node& node, compiler::Report& report);

}  // namespace mien::playtest
