#include "compiler/behavior/steps.hpp"

#include <behavior_generated.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/step_kinds.hpp"
#include "compiler/conditions/condition.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/formulas/model_scope.hpp"
#include "runtime/catalog/frames.hpp"
#include "runtime/conditions/verify.hpp"

namespace mien::compiler::catalog {
namespace {

bool has_field_named(std::span<const Field* const> fields, std::string_view key) {
  return std::any_of(fields.begin(), fields.end(),
                     [&](const Field* field) { return field->key == key; });
}

/// Reports the keys that belong to other steps.
void check_step_keys(const yaml::Node& map, const StepKind& kind, Report& report) {
  for (const yaml::Entry& entry : map.entries) {
    const std::string_view key = entry.key->text;
    if (key == kind.field.key || key == note_field.key || has_field_named(kind.modifiers, key) ||
        !has_field_named(step_shape.fields, key)) {
      continue;
    }
    if (step_named(key) != nullptr) {
      report
          .add(Code::bad_value, yaml::place(*entry.key),
               fmt::format("`{}` and `{}` are two steps, but stand in one", kind.field.key, key))
          .fix("make each an item of the list");
      continue;
    }
    std::vector<std::string_view> allowed;
    for (const Field* field : kind.modifiers) allowed.push_back(field->key);
    report
        .add(Code::unknown_key, yaml::place(*entry.key),
             fmt::format("`{}` does not go with `{}`", key, kind.field.key))
        .fix(allowed.empty() ? "take it out" : "take it out, or " + advise_one_of(allowed));
  }
}

void check_fits_here(const StepKind& kind, const Record& record, const StepSite& site) {
  if (site.instant_in.empty()) return;
  const bool has_timeout = has_field_named(kind.modifiers, step_keys::timeout.key) &&
                           record[step_keys::timeout].node() != nullptr;
  if (kind.is_instant() && !has_timeout) return;
  const std::string_view key = kind.is_instant() ? step_keys::timeout.key : kind.field.key;
  site.report
      .add(Code::bad_value, yaml::place(*record.node()->find(key)->key),
           fmt::format("{} holds only instant steps, and `{}` is not one", site.instant_in, key))
      .fix("move it to a script's `steps`, and `invoke` that script here");
}

std::optional<RoutineStep> read_step(const Slot& item, const StepSite& site) {
  Report& report = site.report;
  const std::size_t errors = report.error_count();
  const Record record = item.record();
  if (record.node() == nullptr) return std::nullopt;
  const StepKind* kind = kind_of_step(record.node());
  if (kind == nullptr) {
    if (report.error_count() > errors) return std::nullopt;
    report
        .add(Code::missing_field, yaml::place(*record.node()), "this step does not say what to do")
        .fix("add a key such as `do`, `wait`, `set` or `if`");
    return std::nullopt;
  }
  check_step_keys(*record.node(), *kind, report);
  check_fits_here(*kind, record, site);
  const std::int64_t timeout = read_game_time(record[step_keys::timeout], site.model).value;
  const bool is_sound = report.error_count() == errors;

  const Field& field = kind->field;
  const Slot value = record[field];
  if (value.node() == nullptr && kind->op != blob::StepOp::fail) {
    report
        .add(Code::missing_field, yaml::place(*record.node()->find(field.key)->key),
             fmt::format("`{}` needs a value", field.key))
        .fix(fmt::format("follow it with {}", field.shape->noun));
    return std::nullopt;
  }
  std::optional<RoutineStep> read = kind->read({site, *kind, value, record});
  if (!read || !is_sound) return std::nullopt;
  if (timeout != 0 && read->op == blob::StepOp::branch) {
    // An instant op has no deadline of its own.
    read = {.op = blob::StepOp::first,
            .children = {{.op = blob::StepOp::list, .children = {std::move(*read)}}}};
  }
  read->timeout = timeout;
  return read;
}

RoutineStep read_top_list(blob::StepOp op, const yaml::Node* steps, const StepSite& site) {
  const bool is_labelled = steps != nullptr && steps->key != nullptr;
  return read_steps(op, Slot(steps, steps_shape, site.report, is_labelled ? steps->key->text : ""),
                    site);
}

std::uint32_t keep_routine(Routine routine, Model& model) {
  model.behavior.routines.push_back(std::move(routine));
  return static_cast<std::uint32_t>(model.behavior.routines.size() - 1);
}

}  // namespace

RoutineStep read_steps(blob::StepOp op, const Slot& steps, const StepSite& site) {
  const std::size_t visible = site.locals.visible.size();
  const bool was_uncertain = site.locals.is_uncertain;
  RoutineStep whole{op};
  for (const Slot& item : steps.items()) {
    std::optional<RoutineStep> read = read_step(item, site);
    const std::size_t parts = 1 + (read ? read->operands.size() : 0);
    if (!site.model.behavior.has_room_for(parts, *item.node(), site.report)) break;
    whole.children.push_back(read ? std::move(*read) : faulty_step(!site.instant_in.empty()));
  }
  site.locals.visible.resize(visible);
  site.locals.is_uncertain = was_uncertain;
  return whole;
}

bool has_room_to_bind(std::size_t count, const yaml::Node& cause, const StepSite& site) {
  if (site.locals.variables.size() + count <= detail::max_variables) return true;
  site.report
      .add(Code::limit, yaml::place(cause),
           fmt::format("parameters and what `await` and `as` bind can be at most {} in one script",
                       detail::max_variables))
      .fix("move some steps to another script, and `call` it");
  site.locals.is_uncertain = true;
  return false;
}

RoutineStep walk_step(const StepOperand& place) {
  RoutineStep walk{.op = blob::StepOp::act,
                   .index = detail::go_to_action,
                   .operands = std::vector<StepOperand>(2)};
  walk.operands[place.kind == blob::OperandKind::target ? 0 : 1] = place;
  return walk;
}

std::uint32_t add_routine(const yaml::Node* steps, const Locals& params,
                          std::string_view instant_in, Model& model, Report& report) {
  Locals locals = params;
  RoutineStep root = read_top_list(blob::StepOp::list, steps, {model, report, locals, instant_in});
  const auto count = static_cast<std::uint32_t>(params.variables.size());
  return keep_routine({std::move(root), locals.variables, count, {steps}}, model);
}

std::uint32_t add_object_routine(const ObjectSteps& steps, Model& model, Report& report) {
  Locals locals = locals_of({model.behavior.events.front().params[crossing_target]});
  const StepSite site{model, report, locals};
  conditions::Condition object{
      .code = {{0, 0, the_bound_one, detail::first_variable_target, blob::Op::target}}};
  RoutineStep walk =
      walk_step({blob::OperandKind::target,
                 {.compiled = std::make_shared<const conditions::Condition>(std::move(object))}});
  walk.timeout = steps.timeout;
  RoutineStep root{
      .op = blob::StepOp::list,
      .children = {std::move(walk), read_top_list(blob::StepOp::atomic, steps.enter, site),
                   read_top_list(blob::StepOp::list, steps.run, site),
                   read_top_list(blob::StepOp::atomic, steps.exit, site)}};
  return keep_routine({std::move(root), locals.variables, 1, {steps.enter, steps.run, steps.exit}},
                      model);
}

}  // namespace mien::compiler::catalog
