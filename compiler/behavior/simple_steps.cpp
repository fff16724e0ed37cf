#include "compiler/behavior/simple_steps.hpp"

#include <behavior_generated.h>

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/step_keys.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "runtime/catalog/frames.hpp"

namespace mien::compiler::catalog {
namespace {

using blob::StepOp;
using MaybeStep = std::optional<RoutineStep>;

Callee callee_of(StepOp op, const Name& name, std::uint32_t number, const Behavior& behavior) {
  if (op == StepOp::invoke || op == StepOp::call) {
    const Script& script = behavior.scripts[number];
    return {name, script.locals.variables, script.required, script.locals.is_uncertain};
  }
  const Signature& signature = op == StepOp::send  ? behavior.events[number]
                               : op == StepOp::act ? behavior.actions[number]
                                                   : behavior.cues[number];
  const bool is_walk = op == StepOp::act && number == detail::go_to_action;
  return {name, signature.params, is_walk ? 0 : signature.params.size(), signature.is_uncertain};
}

/// `plough`, or `{run_from: {threat: source}}`.
template <StepOp Op, NameKind Kind>
MaybeStep read_invocation(const Slot& slot, const Record& /*record*/, const StepSite& site) {
  Slot name_slot = slot.alternative();
  Slot arguments(nullptr, arguments_shape, site.report);
  if (name_slot.shape().type == Type::map) {
    const std::vector<SlotEntry> entries = name_slot.entries();
    if (slot.node()->entries.size() != 1) {
      site.report
          .add(Code::bad_value, yaml::place(*slot.node()),
               "a step names exactly one " + std::string(noun(Kind)))
          .fix("write it like `{name: {parameter: value}}`");
      return std::nullopt;
    }
    if (entries.empty()) return std::nullopt;
    name_slot = entries[0].key;
    arguments = entries[0].value;
  }
  const Name name = name_slot.id();
  const auto number = site.model.names.resolve(Kind, name, site.model.unread, site.report);
  if (!number) return std::nullopt;
  auto operands =
      read_arguments(arguments, callee_of(Op, name, *number, site.model.behavior), site);
  if (!operands) return std::nullopt;
  return RoutineStep{Op, name.node, number, std::move(*operands)};
}

template <StepOp Op, NameKind Kind>
MaybeStep read_message(const Slot& slot, const Record& record, const StepSite& site) {
  MaybeStep step = read_invocation<Op, Kind>(slot, record, site);
  const Slot to = record[step_keys::to];
  if (to.node() == nullptr) return step;
  const auto receiver = read_argument(to, {TypeKind::target}, site);
  if (receiver && receiver->kind == blob::OperandKind::none) {
    site.report.add(Code::bad_value, yaml::place(*to.node()), "nothing can be sent to `none`")
        .fix("name a target, or take `to` out");
    return std::nullopt;
  }
  if (!step || !receiver) return std::nullopt;
  step->operands.push_back(*receiver);
  return step;
}

MaybeStep read_do(const Slot& slot, const Record& record, const StepSite& site) {
  MaybeStep act = read_invocation<StepOp::act, NameKind::action>(slot, record, site);
  const Slot at = record[step_keys::at];
  if (at.node() == nullptr) return act;
  const auto place = read_place(at, site);
  if (!act || !place) return std::nullopt;
  return RoutineStep{.op = StepOp::errand, .children = {walk_step(*place), std::move(*act)}};
}

template <StepOp Op>
MaybeStep read_write(const Slot& slot, const Record& record, const StepSite& site) {
  const Read<std::string_view> reason = record[step_keys::reason].text();
  auto operands = read_writes(slot, Op == StepOp::set, site);
  if (!operands) return std::nullopt;
  return RoutineStep{.op = Op, .operands = std::move(*operands), .text = reason.value};
}

template <StepOp Op, NameKind Kind>
MaybeStep read_naming(const Slot& slot, const Record& /*record*/, const StepSite& site) {
  const auto number = site.model.names.resolve(Kind, slot.id(), site.model.unread, site.report);
  return number ? MaybeStep({Op, slot.node(), number}) : std::nullopt;
}

MaybeStep read_adopt(const Slot& slot, const Record& record, const StepSite& site) {
  MaybeStep step = read_naming<StepOp::adopt, NameKind::script>(slot, record, site);
  if (!step || !step->index) return std::nullopt;
  const Script& script = site.model.behavior.scripts[*step->index];
  if (script.role.given()) return step;
  if (script.role.valid) {
    site.report
        .add(Code::bad_value, yaml::place(*slot.node()),
             cite(script.name.value) + " has no `role`, so it can't be adopted")
        .remark(script.name.node->span, "the script is here")
        .fix("give it the `role` of the script that it replaces");
  }
  return std::nullopt;
}

MaybeStep read_look(const Slot& slot, const Record& /*record*/, const StepSite& site) {
  const Slot form = slot.alternative();
  const bool is_record = form.shape().type == Type::record;
  const Record look = is_record ? form.record() : Record(nullptr, site.report);
  const Slot at = is_record ? look[look_step_keys::at] : form;
  const auto given_or_zero = [&](const Field& field, TypeKind type, blob::OperandKind kind) {
    const Slot given = look[field];
    return given.node() != nullptr ? read_argument(given, {type}, site)
                                   : StepOperand{kind, constant_expression(0).code};
  };
  const auto place = at.node() != nullptr ? read_place(at, site) : std::nullopt;
  const auto priority =
      given_or_zero(look_step_keys::priority, TypeKind::number, blob::OperandKind::number);
  const auto overrides =
      given_or_zero(look_step_keys::overrides, TypeKind::boolean, blob::OperandKind::truth);
  StepOperand length;
  if (const Slot written = look[look_step_keys::length]; written.node() != nullptr) {
    const auto frame_time = read_length(written, 1, site);
    if (!frame_time) return std::nullopt;
    length = {blob::OperandKind::number, frame_time->code};
  }
  if (!place || !priority || !overrides) return std::nullopt;
  return RoutineStep{.op = StepOp::look, .operands = {*place, *priority, length, *overrides}};
}

MaybeStep read_unlook(const Slot& slot, const Record& /*record*/, const StepSite& site) {
  const auto place = read_place(slot, site);
  return place ? MaybeStep({.op = StepOp::unlook, .operands = {*place}}) : std::nullopt;
}

MaybeStep read_wait(const Slot& slot, const Record& /*record*/, const StepSite& site) {
  const auto length = read_length(slot, site.model.clock.scale.value, site);
  return length ? MaybeStep({.op = StepOp::wait, .expression = *length}) : std::nullopt;
}

MaybeStep read_until(const Slot& slot, const Record& record, const StepSite& site) {
  Expression condition = read_expression(slot, read_sample(record, site.model));
  check_truth(condition, site.locals, site.model, site.report);
  if (condition.code.is_broken()) return std::nullopt;
  return RoutineStep{.op = StepOp::until, .expression = condition};
}

MaybeStep read_use(const Slot& slot, const Record& /*record*/, const StepSite& site) {
  const Name name = slot.id();
  if (name.value == sought_tags) return RoutineStep{StepOp::use, name.node};
  const auto tag = resolve_tag(name, site.model, site.report);
  return tag ? MaybeStep({StepOp::use, name.node, tag}) : std::nullopt;
}

MaybeStep read_fail(const Slot& slot, const Record& /*record*/, const StepSite& /*site*/) {
  return RoutineStep{.op = StepOp::fail, .text = slot.text().value};
}

struct SimpleStepReader {
  const Field* key;
  MaybeStep (*read)(const Slot& slot, const Record& record, const StepSite& site);
};

constexpr auto simple_step_readers = std::to_array<SimpleStepReader>({
    {&step_keys::modify, read_write<StepOp::modify>},
    {&step_keys::set, read_write<StepOp::set>},
    {&step_keys::send, read_message<StepOp::send, NameKind::event>},
    {&step_keys::invoke, read_message<StepOp::invoke, NameKind::script>},
    {&step_keys::enable, read_naming<StepOp::enable, NameKind::script>},
    {&step_keys::disable, read_naming<StepOp::disable, NameKind::script>},
    {&step_keys::adopt, read_adopt},
    {&step_keys::emote, read_naming<StepOp::emote, NameKind::emote>},
    {&step_keys::look, read_look},
    {&step_keys::unlook, read_unlook},
    {&step_keys::cue, read_invocation<StepOp::cue, NameKind::cue>},
    {&step_keys::act, read_do},
    {&step_keys::wait, read_wait},
    {&step_keys::until, read_until},
    {&step_keys::call, read_invocation<StepOp::call, NameKind::script>},
    {&step_keys::use, read_use},
    {&step_keys::fail, read_fail},
});

}  // namespace

std::optional<RoutineStep> read_simple_step(const Field& key, const Record& record,
                                            const StepSite& site) {
  const auto reader = std::find_if(simple_step_readers.begin(), simple_step_readers.end(),
                                   [&](const SimpleStepReader& one) { return one.key == &key; });
  return reader->read(record[key], record, site);
}

RoutineStep walk_step(const StepOperand& place) {
  RoutineStep walk{
      .op = StepOp::act, .index = detail::go_to_action, .operands = std::vector<StepOperand>(2)};
  walk.operands[place.kind == blob::OperandKind::target ? 0 : 1] = place;
  return walk;
}

}  // namespace mien::compiler::catalog
