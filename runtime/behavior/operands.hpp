#pragma once

#include <array>
#include <optional>
#include <span>

#include "runtime/behavior/agent.hpp"
#include "runtime/world/stack_list.hpp"

namespace mien::detail {

/// Why a step can't be carried out.
struct Refusal {
  Notice::Kind kind = Notice::Kind::unknown_argument;
  Status status = Status::ok;
};

/// Nothing for a step that has worked.
using Attempt = std::optional<Refusal>;

[[nodiscard]] inline Attempt refusal_for(Status status) {
  if (status == Status::ok) return std::nullopt;
  return Refusal{Notice::Kind::refused, status};
}

/// Nothing if it is unknown.
[[nodiscard]] std::optional<Value> operand_value(const AgentView& agent,
                                                 const blob::Operand& operand, Variables variables,
                                                 const blob::Instruction* written = nullptr);

/// Whether the first values fit these parameters. One that is none fits any.
[[nodiscard]] Attempt check_values(const Catalog& catalog, std::span<const blob::Param> params,
                                   std::span<const Value> values);

/// The values of a step's operands. Their texts lie in the blob or among the world's names.
class Operands {
 public:
  Operands(const AgentView& agent, const blob::Step& step, Variables variables);

  [[nodiscard]] bool are_known() const { return known_; }
  [[nodiscard]] std::span<Value> values() { return values_.all(); }
  [[nodiscard]] Attempt check(const Catalog& catalog, std::span<const blob::Param> params) {
    return known_ ? check_values(catalog, params, values()) : Refusal();
  }

 private:
  StackList<Value> values_;
  bool known_ = true;
};

/// Whether the world's names have room for values that have been checked.
Status check_room_for(const World& world, std::span<const blob::Param> params,
                      std::span<const Value> values);

/// Needs that room. A bool or a number that is none stays unknown.
void take_all(World& world, std::span<const blob::Param> params, std::span<const Value> values,
              Variables into);

/// A length of time from an expression's microseconds. Nothing if it is unknown.
[[nodiscard]] std::optional<Time> length_of(double microseconds);

}  // namespace mien::detail
