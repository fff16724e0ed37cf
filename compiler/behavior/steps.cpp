#include "compiler/behavior/steps.hpp"

#include <behavior_generated.h>
#include <fmt/format.h>

#include <limits>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/simple_steps.hpp"
#include "compiler/behavior/step_kind.hpp"
#include "compiler/conditions/condition.hpp"
#include "compiler/formulas/model_scope.hpp"
#include "runtime/catalog/frames.hpp"
#include "runtime/conditions/verify.hpp"

namespace mien::compiler::catalog {
namespace {

/// Reads the lists of one routine. The limit on YAML's nesting keeps its recursion shallow.
class RoutineReader {
 public:
  RoutineReader(const Locals& params, std::string_view instant_in, Model& model, Report& report)
      : locals_(params),
        params_(static_cast<std::uint32_t>(params.variables.size())),
        instant_in_(instant_in),
        site_{model, report, locals_} {}
  RoutineReader(const RoutineReader&) = delete;
  RoutineReader& operator=(const RoutineReader&) = delete;

  RoutineStep top_list(blob::StepOp op, const yaml::Node* steps) {
    written_.push_back(steps);
    const bool is_labelled = steps != nullptr && steps->key != nullptr;
    return list(op, Slot(steps, steps_shape, site_.report, is_labelled ? steps->key->text : ""));
  }

  /// Returns the routine's number.
  std::uint32_t finish(RoutineStep root) {
    std::vector<Routine>& routines = site_.model.behavior.routines;
    routines.push_back({std::move(root), locals_.variables, params_, written_});
    return static_cast<std::uint32_t>(routines.size() - 1);
  }

 private:
  using Op = blob::StepOp;
  using Maybe = std::optional<RoutineStep>;

  RoutineStep list(Op op, const Slot& steps) {
    const std::size_t visible = locals_.visible.size();
    const bool was_uncertain = locals_.is_uncertain;
    RoutineStep whole{op};
    for (const Slot& item : steps.items()) {
      Maybe read = step(item);
      const std::size_t parts = 1 + (read ? read->operands.size() : 0);
      if (!site_.model.behavior.has_room_for(parts, *item.node(), site_.report)) break;
      whole.children.push_back(read ? std::move(*read) : faulty_step(!instant_in_.empty()));
    }
    locals_.visible.resize(visible);
    locals_.is_uncertain = was_uncertain;
    return whole;
  }

  Maybe step(const Slot& item) {
    Report& report = site_.report;
    const std::size_t errors = report.error_count();
    const Record record = item.record();
    if (record.node() == nullptr) return std::nullopt;
    const StepKind* kind = kind_of_step(*record.node());
    if (kind == nullptr) {
      if (report.error_count() > errors) return std::nullopt;
      report
          .add(Code::missing_field, yaml::place(*record.node()),
               "this step does not say what to do")
          .fix("add a key such as `do`, `wait`, `set` or `if`");
      return std::nullopt;
    }
    check_step_keys(*record.node(), *kind, report);
    check_fits_here(*kind, record);
    const std::int64_t timeout = read_game_time(record[step_keys::timeout], site_.model).value;
    const bool is_sound = report.error_count() == errors;

    Maybe read = body(*kind->key, record);
    if (!read || !is_sound) return std::nullopt;
    if (timeout != 0 && read->op == Op::branch) {
      // An instant op has no deadline of its own.
      read = {.op = Op::first, .children = {{.op = Op::list, .children = {std::move(*read)}}}};
    }
    read->timeout = timeout;
    return read;
  }

  void check_fits_here(const StepKind& kind, const Record& record) {
    if (instant_in_.empty()) return;
    const bool is_timed_if =
        kind.key == &step_keys::branch && record[step_keys::timeout].node() != nullptr;
    if (kind.is_instant && !is_timed_if) return;
    const std::string_view key = is_timed_if ? step_keys::timeout.key : kind.key->key;
    site_.report
        .add(Code::bad_value, yaml::place(*record.node()->find(key)->key),
             fmt::format("{} holds only instant steps, and `{}` is not one", instant_in_, key))
        .fix("move it to a script's `steps`, and `invoke` that script here");
  }

  Maybe body(const Field& key, const Record& record) {
    const Slot slot = record[key];
    if (slot.node() == nullptr && &key != &step_keys::fail) {
      site_.report
          .add(Code::missing_field, yaml::place(*record.node()->find(key.key)->key),
               fmt::format("`{}` needs a value", key.key))
          .fix(fmt::format("follow it with {}", key.shape->noun));
      return std::nullopt;
    }
    if (&key == &step_keys::branch) return branch(record);
    if (&key == &step_keys::await) return await(slot);
    if (&key == &step_keys::repeat) return repeat(record);
    if (&key == &step_keys::first) return alternatives(Op::first, slot);
    if (&key == &step_keys::pick) return alternatives(Op::pick, slot);
    if (&key == &step_keys::atomic) return list(Op::atomic, slot);
    return read_simple_step(key, record, site_);
  }

  Maybe branch(const Record& record) {
    RoutineStep whole{.op = Op::branch, .expression = {read_condition(record[step_keys::branch])}};
    check_truth(whole.expression, locals_, site_.model, site_.report);
    const Slot then = record[step_keys::then];
    const Slot otherwise = record[step_keys::otherwise];
    whole.children.push_back(list(Op::list, then));
    if (otherwise.node() != nullptr) whole.children.push_back(list(Op::list, otherwise));
    if (record.node()->entries.size() == 1) {
      site_.report.add(Code::missing_field, yaml::place(*record.node()), "`if` needs its `then`")
          .fix("add `then:` with a list of steps, beside `if`");
    }
    return whole.expression.code.is_broken() ? std::nullopt : Maybe(std::move(whole));
  }

  Maybe await(const Slot& slot) {
    const ResolvedEvent resolved = resolve_event(slot.id(), site_.model, site_.report);
    locals_.is_uncertain = locals_.is_uncertain || resolved.locals.is_uncertain;
    if (!resolved.event) return std::nullopt;
    const auto first = static_cast<std::uint32_t>(locals_.variables.size());
    if (first + resolved.locals.variables.size() > detail::max_variables) {
      site_.report
          .add(Code::limit, yaml::place(*slot.node()),
               fmt::format("parameters and what `await`s bind can be at most {} in one script",
                           detail::max_variables))
          .fix("move some steps to another script, and `call` it");
      locals_.is_uncertain = true;
      return std::nullopt;
    }
    for (const Variable& variable : resolved.locals.variables) locals_.add(variable);
    return RoutineStep{.op = Op::await, .index = resolved.event, .variable = first};
  }

  Maybe repeat(const Record& record) {
    RoutineStep whole = list(Op::repeat, record[step_keys::repeat]);
    whole.expression = read_expression(record[step_keys::until], read_sample(record, site_.model));
    check_truth(whole.expression, locals_, site_.model, site_.report);
    if (const Slot times = record[step_keys::times]; times.node() != nullptr) {
      const Typed count{
          .kind = TypeKind::integer, .bounded = true, .max = std::numeric_limits<double>::max()};
      const auto rounds = read_argument(times, count, site_);
      if (!rounds) return std::nullopt;
      whole.operands.push_back(*rounds);
    }
    return whole.expression.code.is_broken() ? std::nullopt : Maybe(std::move(whole));
  }

  Maybe alternatives(Op op, const Slot& slot) {
    RoutineStep whole{op};
    for (const Slot& item : slot.items()) whole.children.push_back(list(Op::list, item));
    if (!whole.children.empty()) return whole;
    if (slot.node()->kind == yaml::Kind::list && slot.node()->items.empty()) {
      site_.report
          .add(Code::bad_value, yaml::place(*slot.node()), "there is nothing to choose from")
          .fix("add lists of steps, as in `[[{do: sit}], [{do: stand}]]`");
    }
    return std::nullopt;
  }

  Locals locals_;
  std::uint32_t params_;
  std::string_view instant_in_;
  StepSite site_;
  std::vector<const yaml::Node*> written_;
};

}  // namespace

std::uint32_t add_routine(const yaml::Node* steps, const Locals& params,
                          std::string_view instant_in, Model& model, Report& report) {
  RoutineReader reader(params, instant_in, model, report);
  return reader.finish(reader.top_list(blob::StepOp::list, steps));
}

std::uint32_t add_object_routine(const ObjectSteps& steps, Model& model, Report& report) {
  const Variable& target = model.behavior.events.front().params[crossing_target];
  RoutineReader reader(locals_of({target}), {}, model, report);
  conditions::Condition object{
      .code = {{0, 0, the_bound_one, detail::first_variable_target, blob::Op::target}}};
  RoutineStep walk =
      walk_step({blob::OperandKind::target,
                 {.compiled = std::make_shared<const conditions::Condition>(std::move(object))}});
  walk.timeout = steps.timeout;
  return reader.finish(
      {.op = blob::StepOp::list,
       .children = {std::move(walk), reader.top_list(blob::StepOp::atomic, steps.enter),
                    reader.top_list(blob::StepOp::list, steps.run),
                    reader.top_list(blob::StepOp::atomic, steps.exit)}});
}

}  // namespace mien::compiler::catalog
