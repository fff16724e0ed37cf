#include "runtime/behavior/operands.hpp"

#include "mien/places.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/conditions/evaluate.hpp"
#include "runtime/facts/cell.hpp"

namespace mien::detail {

std::optional<Value> operand_value(const AgentView& agent, const blob::Operand& operand,
                                   Variables variables, const blob::Instruction* written) {
  using Kind = blob::OperandKind;
  const World& world = agent.scene.world;
  ConditionBindings bindings = agent.bindings(variables);
  bindings.written = written;
  const Kind kind = operand.kind();
  if (kind == Kind::none) return Value();
  if (kind == Kind::text) return agent.scene.texts[operand.text()];
  if (kind == Kind::point) return Point{operand.x(), operand.y(), operand.z()};

  const ConditionCode code = part(agent.scene.code, operand.code());
  if (kind == Kind::copy) return value_named_by(code[0], world, bindings);
  if (kind == Kind::truth || kind == Kind::number) {
    const double number = evaluate_number(code, world, bindings);
    if (is_nan(number)) return std::nullopt;
    return kind == Kind::truth ? Value(number != 0) : Value(number);
  }
  const std::string_view id = target_named_by(code[0], world, bindings);
  if (id.empty()) return std::nullopt;
  if (kind == Kind::target) return id;
  const std::optional<Point> point = position_of(world, id);
  return point ? std::optional<Value>(*point) : std::nullopt;
}

Operands::Operands(const AgentView& agent, const blob::Step& step, Variables variables) {
  for (const blob::Operand& operand : part(agent.scene.operands, step.operands())) {
    const std::optional<Value> value = operand_value(agent, operand, variables);
    known_ = known_ && value.has_value();
    values_.add(value.value_or(Value()));
  }
}

Attempt check_values(const Catalog& catalog, std::span<const blob::Param> params,
                     std::span<const Value> values) {
  for (std::size_t place = 0; place < params.size(); ++place) {
    if (values[place].kind == Value::Kind::none) continue;
    const Status status = check_value(catalog, params[place].typed(), values[place]);
    if (status != Status::ok) return refusal_for(status);
  }
  return std::nullopt;
}

Status check_room_for(const World& world, std::span<const blob::Param> params,
                      std::span<const Value> values) {
  const Names& names = core(world).names;
  std::uint32_t needed = 0;
  for (std::size_t place = 0; place < params.size(); ++place) {
    if (!needs_name(world, params[place].typed(), values[place])) continue;
    const Status status = names.can_hold(world.catalog(), values[place].text);
    if (status != Status::ok) return status;
    const auto earlier = values.first(place);
    if (std::ranges::find(earlier, values[place]) == earlier.end()) ++needed;
  }
  return needed <= names.room() ? Status::ok : Status::names_full;
}

void take_all(World& world, std::span<const blob::Param> params, std::span<const Value> values,
              Variables into) {
  for (std::size_t place = 0; place < params.size(); ++place) {
    const blob::Typed& typed = params[place].typed();
    if (values[place].kind == Value::Kind::none && typed.type() < blob::Type::target) continue;
    // A text that is only equal to an earlier literal has not been counted.
    if (core(world).names.room() == 0 && needs_name(world, typed, values[place])) continue;
    into[place].take(world, typed, values[place]);
  }
}

std::optional<Time> length_of(double microseconds) {
  if (is_nan(microseconds)) return std::nullopt;
  return Time(static_cast<std::int64_t>(std::clamp(microseconds + 0.5, 0.0, 0x1p60)));
}

}  // namespace mien::detail
