#include "compiler/behavior/step_kinds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/steps.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/thoughts/thoughts.hpp"
#include "runtime/behavior/step_table.hpp"
#include "runtime/catalog/frames.hpp"

namespace mien::compiler::catalog {
namespace {

using blob::StepOp;
using MaybeStep = std::optional<RoutineStep>;

Callee callee_of(NameKind kind, const Name& name, std::uint32_t number, const Behavior& behavior) {
  if (kind == NameKind::script) {
    const Script& script = behavior.scripts[number];
    return {name, script.locals.variables, script.required, script.locals.is_uncertain};
  }
  const Signature& signature = kind == NameKind::event    ? behavior.events[number]
                               : kind == NameKind::action ? behavior.actions[number]
                                                          : behavior.cues[number];
  const bool is_walk = kind == NameKind::action && number == detail::go_to_action;
  return {name, signature.params, is_walk ? 0 : signature.params.size(), signature.is_uncertain};
}

/// The key and the value of `{name: value}`, or the name by itself and a value that is left out.
std::optional<SlotEntry> read_name_and_value(const WrittenStep& step, std::string_view example) {
  const Slot form = step.value.alternative();
  if (form.shape().type != Type::map)
    return SlotEntry{form, {nullptr, arguments_shape, step.report}};
  const std::vector<SlotEntry> entries = form.entries();
  if (step.value.node()->entries.size() != 1) {
    step.report
        .add(Code::bad_value, yaml::place(*step.value.node()),
             "a step names exactly one " + std::string(noun(step.named())))
        .fix(fmt::format("write it like `{}`", example));
    return std::nullopt;
  }
  return entries.empty() ? std::nullopt : std::optional(entries[0]);
}

/// `plough`, or `{run_from: {threat: source}}`.
MaybeStep read_invocation(const WrittenStep& step) {
  const auto entry = read_name_and_value(step, "{name: {parameter: value}}");
  if (!entry) return std::nullopt;
  const Name name = entry->key.id();
  const auto number = step.model.names.resolve(step.named(), name, step.model.unread, step.report);
  if (!number) return std::nullopt;
  auto operands = read_arguments(entry->value,
                                 callee_of(step.named(), name, *number, step.model.behavior), step);
  if (!operands) return std::nullopt;
  return RoutineStep{step.kind.op, name.node, number, std::move(*operands)};
}

/// `ate_well`, or `{insulted: by}`.
MaybeStep read_remembered(const WrittenStep& step) {
  const auto entry = read_name_and_value(step, "{name: target}");
  if (!entry) return std::nullopt;
  const Name name = entry->key.id();
  const auto number = step.model.names.resolve(step.named(), name, step.model.unread, step.report);
  if (!number) return std::nullopt;
  RoutineStep read{step.kind.op, name.node, number};
  if (entry->value.node() != nullptr) {
    const auto about = read_argument(entry->value, {TypeKind::target}, step);
    if (!about) return std::nullopt;
    if (about->kind != blob::OperandKind::none) read.operands.push_back(*about);
  }
  const bool lacks_target = step.kind.op == StepOp::remember && read.operands.empty();
  return check_use_of_thought(step.model.thoughts[*number], *name.node, lacks_target, step.report)
             ? MaybeStep(std::move(read))
             : std::nullopt;
}

MaybeStep read_message(const WrittenStep& step) {
  MaybeStep read = read_invocation(step);
  const Slot to = step.record[step_keys::to];
  if (to.node() == nullptr) return read;
  if (const Slot form = to.alternative(); form.shape().type == Type::record) {
    const std::optional<Search> search = read_search(form, step);
    if (!read || !search) return std::nullopt;
    read->search = search;
    return read;
  }
  const auto receiver = read_argument(to, {TypeKind::target}, step);
  if (receiver && receiver->kind == blob::OperandKind::none) {
    step.report.add(Code::bad_value, yaml::place(*to.node()), "nothing can be sent to `none`")
        .fix("name a target, or take `to` out");
    return std::nullopt;
  }
  if (!read || !receiver) return std::nullopt;
  read->operands.push_back(*receiver);
  return read;
}

MaybeStep read_choose(const WrittenStep& step) {
  const std::optional<Search> search = read_search(step.value, step);
  if (!search) return std::nullopt;
  return RoutineStep{.op = StepOp::choose, .text = "nobody was found", .search = search};
}

MaybeStep read_do(const WrittenStep& step) {
  MaybeStep act = read_invocation(step);
  const Slot at = step.record[step_keys::at];
  if (at.node() == nullptr) return act;
  const auto place = read_place(at, step);
  if (!act || !place) return std::nullopt;
  return RoutineStep{.op = StepOp::errand, .children = {walk_step(*place), std::move(*act)}};
}

MaybeStep read_write(const WrittenStep& step) {
  const Read<std::string_view> reason = step.record[step_keys::reason].text();
  auto operands = read_writes(step.value, step.kind.op == StepOp::set, step);
  if (!operands) return std::nullopt;
  return RoutineStep{.op = step.kind.op, .operands = std::move(*operands), .text = reason.value};
}

MaybeStep read_naming(const WrittenStep& step) {
  const auto number =
      step.model.names.resolve(step.named(), step.value.id(), step.model.unread, step.report);
  return number ? MaybeStep({step.kind.op, step.value.node(), number}) : std::nullopt;
}

MaybeStep read_say(const WrittenStep& step) {
  MaybeStep read = read_naming(step);
  const Slot to = step.record[step_keys::listener];
  if (to.node() == nullptr) return read;
  const auto listener = read_argument(to, {TypeKind::target}, step);
  if (listener && listener->kind == blob::OperandKind::none) {
    step.report.add(Code::bad_value, yaml::place(*to.node()), "nothing can be said to `none`")
        .fix("name a target, or take `to` out");
    return std::nullopt;
  }
  if (!read || !listener) return std::nullopt;
  read->operands.push_back(*listener);
  return read;
}

MaybeStep read_adopt(const WrittenStep& step) {
  MaybeStep read = read_naming(step);
  if (!read || !read->index) return std::nullopt;
  const Script& script = step.model.behavior.scripts[*read->index];
  if (script.role.given()) return read;
  if (script.role.valid) {
    step.report
        .add(Code::bad_value, yaml::place(*step.value.node()),
             cite(script.name.value) + " has no `role`, so it can't be adopted")
        .remark(script.name.node->span, "the script is here")
        .fix("give it the `role` of the script that it replaces");
  }
  return std::nullopt;
}

MaybeStep read_look(const WrittenStep& step) {
  const Slot form = step.value.alternative();
  const bool is_record = form.shape().type == Type::record;
  const Record look = is_record ? form.record() : Record(nullptr, step.report);
  const Slot at = is_record ? look[look_step_keys::at] : form;
  const auto given_or_zero = [&](const Field& field, TypeKind type, blob::OperandKind kind) {
    const Slot given = look[field];
    return given.node() != nullptr ? read_argument(given, {type}, step)
                                   : StepOperand{kind, constant_expression(0).code};
  };
  const auto place = at.node() != nullptr ? read_place(at, step) : std::nullopt;
  const auto priority =
      given_or_zero(look_step_keys::priority, TypeKind::number, blob::OperandKind::number);
  const auto overrides =
      given_or_zero(look_step_keys::overrides, TypeKind::boolean, blob::OperandKind::truth);
  StepOperand length;
  if (const Slot written = look[look_step_keys::length]; written.node() != nullptr) {
    const auto frame_time = read_length(written, 1, step);
    if (!frame_time) return std::nullopt;
    length = {blob::OperandKind::number, frame_time->code};
  }
  if (!place || !priority || !overrides) return std::nullopt;
  return RoutineStep{.op = StepOp::look, .operands = {*place, *priority, length, *overrides}};
}

MaybeStep read_one_place(const WrittenStep& step) {
  const auto place = read_place(step.value, step);
  return place ? MaybeStep({.op = step.kind.op, .operands = {*place}}) : std::nullopt;
}

MaybeStep read_wait(const WrittenStep& step) {
  const auto length = read_length(step.value, step.model.clock.scale.value, step);
  return length ? MaybeStep({.op = StepOp::wait, .expression = *length}) : std::nullopt;
}

MaybeStep read_until(const WrittenStep& step) {
  Expression condition = read_expression(step.value, read_sample(step.record, step.model));
  check_truth(condition, step.locals, step.model, step.report);
  if (condition.code.is_broken()) return std::nullopt;
  return RoutineStep{.op = StepOp::until, .expression = condition};
}

MaybeStep read_use(const WrittenStep& step) {
  const Name name = step.value.id();
  RoutineStep use{StepOp::use, name.node};
  for (const Field* field : {&step_keys::within, &step_keys::distance_cost}) {
    const Read<double> number = step.record[*field].number();
    if (!number.given()) continue;
    use.operands.resize(2);
    use.operands[field == &step_keys::within ? 0 : 1] = {blob::OperandKind::number,
                                                         constant_expression(number.value).code};
  }
  if (name.value == sought_tags) return use;
  use.index = resolve_tag(name, step.model, step.report);
  return use.index ? MaybeStep(std::move(use)) : std::nullopt;
}

MaybeStep read_text(const WrittenStep& step) {
  return RoutineStep{.op = step.kind.op, .text = step.value.text().value};
}

MaybeStep read_if(const WrittenStep& step) {
  RoutineStep whole{.op = StepOp::branch, .expression = {read_condition(step.value)}};
  check_truth(whole.expression, step.locals, step.model, step.report, Evaluated::once);
  const Slot then = step.record[step_keys::then];
  const Slot otherwise = step.record[step_keys::otherwise];
  whole.children.push_back(read_steps(StepOp::list, then, step));
  if (otherwise.node() != nullptr)
    whole.children.push_back(read_steps(StepOp::list, otherwise, step));
  if (step.record.node()->entries.size() == 1) {
    step.report.add(Code::missing_field, yaml::place(*step.record.node()), "`if` needs its `then`")
        .fix("add `then:` with a list of steps, beside `if`");
  }
  return whole.expression.code.is_broken() ? std::nullopt : MaybeStep(std::move(whole));
}

MaybeStep read_await(const WrittenStep& step) {
  const ResolvedEvent resolved = resolve_event(step.value.id(), step.model, step.report);
  step.locals.is_uncertain = step.locals.is_uncertain || resolved.locals.is_uncertain;
  if (!resolved.event) return std::nullopt;
  const auto first = static_cast<std::uint32_t>(step.locals.variables.size());
  if (!has_room_to_bind(resolved.locals.variables.size(), *step.value.node(), step))
    return std::nullopt;
  for (const Variable& variable : resolved.locals.variables) step.locals.add(variable);
  return RoutineStep{.op = StepOp::await, .index = resolved.event, .variable = first};
}

MaybeStep read_repeat(const WrittenStep& step) {
  RoutineStep whole = read_steps(StepOp::repeat, step.value, step);
  whole.expression =
      read_expression(step.record[step_keys::until], read_sample(step.record, step.model));
  check_truth(whole.expression, step.locals, step.model, step.report, Evaluated::once);
  if (const Slot times = step.record[step_keys::times]; times.node() != nullptr) {
    const Typed count{
        .kind = TypeKind::integer, .bounded = true, .max = std::numeric_limits<double>::max()};
    const auto rounds = read_argument(times, count, step);
    if (!rounds) return std::nullopt;
    whole.operands.push_back(*rounds);
  }
  return whole.expression.code.is_broken() ? std::nullopt : MaybeStep(std::move(whole));
}

/// A list of steps, or in a `pick` `{weight: 3, steps: [..]}`.
RoutineStep read_branch(const Slot& item, const WrittenStep& step) {
  const Slot form = item.alternative();
  if (form.shape().type != Type::record) return read_steps(StepOp::list, form, step);
  // A step with no list around it is refused as that, and not for its keys.
  if (kind_of_step(form.node()) != nullptr) {
    return read_steps(StepOp::list, Slot(form.node(), steps_shape, step.report, "pick"), step);
  }
  const Record record = form.record();
  const Slot written = record[branch_keys::weight];
  Expression weight;
  if (written.node() != nullptr) {
    const Typed amount{
        .kind = TypeKind::number, .bounded = true, .max = std::numeric_limits<double>::max()};
    const auto read = read_argument(written, amount, step);
    weight = read ? Expression{read->code} : constant_expression(0);
  }
  RoutineStep branch = read_steps(StepOp::list, record[branch_keys::steps], step);
  branch.expression = weight;
  branch.needs_society = written.node() != nullptr;
  return branch;
}

MaybeStep read_alternatives(const WrittenStep& step) {
  RoutineStep whole{.op = step.kind.op, .needs_society = !step.instant_in.empty()};
  for (const Slot& item : step.value.items()) whole.children.push_back(read_branch(item, step));
  if (!whole.children.empty()) return whole;
  if (step.value.node()->kind == yaml::Kind::list && step.value.node()->items.empty()) {
    step.report
        .add(Code::bad_value, yaml::place(*step.value.node()), "there is nothing to choose from")
        .fix("add lists of steps, as in `[[{do: sit}], [{do: stand}]]`");
  }
  return std::nullopt;
}

MaybeStep read_sequence(const WrittenStep& step) {
  return read_steps(step.kind.op, step.value, step);
}

constexpr std::array beside_write{&step_keys::reason};
constexpr std::array beside_message{&step_keys::to};
constexpr std::array beside_say{&step_keys::listener};
constexpr std::array beside_if{&step_keys::then, &step_keys::otherwise, &step_keys::timeout};
constexpr std::array beside_do{&step_keys::at, &step_keys::timeout};
constexpr std::array beside_until{&step_keys::timeout, &sample_field};
constexpr std::array beside_repeat{&step_keys::times, &step_keys::until, &step_keys::timeout,
                                   &sample_field};
constexpr std::array beside_use{&step_keys::within, &step_keys::distance_cost, &step_keys::timeout};
constexpr std::array beside_timed{&step_keys::timeout};

/// A step is of the first kind whose key it has, so `repeat` stands before `until`.
constexpr auto step_kind_rows = std::to_array<StepKind>({
    {StepOp::modify,
     {"modify", &changes_shape, "Adds to axes and to facts: `{trust(source): -2}`."},
     read_write,
     beside_write},
    {StepOp::set,
     {"set", &assignments_shape, "Sets axes and facts: `{asleep: true}`."},
     read_write,
     beside_write},
    {StepOp::send,
     {"send", &invocation_shape, "Sends an event to the character itself, or `to` another."},
     read_message,
     beside_message},
    {StepOp::invoke,
     {"invoke", &invocation_shape,
      "Asks the character itself to run one of its scripts, or asks another with `to`."},
     read_message,
     beside_message},
    {StepOp::choose,
     {"choose", &choosing_shape,
      "Finds one other character, whom the later steps know by `as`. Fails if there is none."},
     read_choose},
    {StepOp::enable, {"enable", &id_shape, "Lets a disabled script run again."}, read_naming},
    {StepOp::disable,
     {"disable", &id_shape, "Pauses a script, and keeps it from starting."},
     read_naming},
    {StepOp::adopt,
     {"adopt", &id_shape, "Takes up a script in place of the one with the same `role`."},
     read_adopt},
    {StepOp::gain,
     {"gain", &id_shape, "Gives the character a trait. Its values stay where they are."},
     read_naming},
    {StepOp::lose, {"lose", &id_shape, "Takes a trait from the character."}, read_naming},
    {StepOp::remember,
     {"remember", &remembered_shape, "Gives the character a thought: `{insulted: by}`."},
     read_remembered},
    {StepOp::forget,
     {"forget", &remembered_shape, "Drops a thought's copies: those about one target, or all."},
     read_remembered},
    {StepOp::branch,
     {"if", &condition_shape, "Runs `then` if this is true, and otherwise `else`."},
     read_if,
     beside_if},
    {StepOp::emote, {"emote", &id_shape, "Shows an emote on the character's face."}, read_naming},
    {StepOp::look,
     {"look", &look_step_shape, "Gives the character something to look at."},
     read_look},
    {StepOp::unlook, {"unlook", &place_shape, "Withdraws what a `look` gave."}, read_one_place},
    {StepOp::cue,
     {"cue", &invocation_shape, "Tells the game to play something, and does not wait for it."},
     read_invocation},
    {StepOp::say,
     {"say", &id_shape, "Says the most fitting line of a remark, if one fits."},
     read_say,
     beside_say},
    {StepOp::act,
     {"do", &invocation_shape, "Starts an action, and waits until the game has carried it out."},
     read_do,
     beside_do},
    {StepOp::wait,
     {"wait", &length_shape, "Waits for so long: `10m`, `force * 1m`."},
     read_wait,
     beside_timed},
    {StepOp::repeat,
     {"repeat", &steps_shape,
      "Runs these steps again and again: so many `times`, `until` something, or for ever."},
     read_repeat,
     beside_repeat},
    {StepOp::until, step_keys::until, read_until, beside_until},
    {StepOp::await,
     {"await", &id_shape, "Waits for an event. The steps after it see its parameters."},
     read_await,
     beside_timed},
    {StepOp::call,
     {"call", &invocation_shape, "Runs the steps of another script here."},
     read_invocation,
     beside_timed},
    {StepOp::first,
     {"first", &step_lists_shape, "Tries each list of steps in turn, until one succeeds."},
     read_alternatives,
     beside_timed},
    {StepOp::pick,
     {"pick", &branches_shape, "Runs one of these lists, by chance."},
     read_alternatives,
     beside_timed},
    {StepOp::atomic,
     {"atomic", &steps_shape, "Runs these steps without being interrupted."},
     read_sequence,
     beside_timed},
    {StepOp::use,
     {"use", &id_shape,
      "Uses the best free object with this tag. `seeks` stands for the states' tags."},
     read_use,
     beside_use},
    {StepOp::fail,
     {"fail", &text_shape, "Fails, and says why. A `first` can catch it."},
     read_text,
     beside_timed},
});

/// The compiler adds `list`s and `errand`s itself.
constexpr bool can_be_written(const detail::StepRow& row) {
  return row.op != StepOp::list && row.op != StepOp::errand;
}
static_assert(detail::has_every_step(step_kind_rows, can_be_written),
              "each StepOp needs one row in step_kind_rows");

constexpr std::array step_modifiers{
    &step_keys::reason,  &step_keys::to,    &step_keys::then,   &step_keys::otherwise,
    &step_keys::at,      &step_keys::times, &step_keys::within, &step_keys::distance_cost,
    &step_keys::timeout, &sample_field,     &note_field};

/// As the schema lists them, where `repeat` stands with the other steps that hold steps.
constexpr auto step_fields = [] {
  std::array<const Field*, step_kind_rows.size() + step_modifiers.size()> fields{};
  auto next = fields.begin();
  for (const StepKind& kind : step_kind_rows) {
    if (kind.op == StepOp::first)
      *next++ = &std::ranges::find(step_kind_rows, StepOp::repeat, &StepKind::op)->field;
    if (kind.op != StepOp::repeat) *next++ = &kind.field;
  }
  std::ranges::copy(step_modifiers, next);
  return fields;
}();

}  // namespace

constinit const std::span<const StepKind> step_kinds = step_kind_rows;
constinit const Shape step_shape{.type = Type::record, .noun = "a step", .fields = step_fields};

bool StepKind::is_instant() const {
  return detail::is_instant(op);
}

std::optional<NameKind> StepKind::names() const {
  using detail::StepIndex;
  switch (detail::row_of(op).index) {
    case StepIndex::event:
      return NameKind::event;
    case StepIndex::script:
      return NameKind::script;
    case StepIndex::action:
      return NameKind::action;
    case StepIndex::cue:
      return NameKind::cue;
    case StepIndex::emote:
      return NameKind::emote;
    case StepIndex::trait:
      return NameKind::trait;
    case StepIndex::thought:
      return NameKind::thought;
    case StepIndex::remark:
      return NameKind::remark;
    case StepIndex::tag:
    case StepIndex::none:
      break;
  }
  return std::nullopt;
}

const StepKind* step_named(std::string_view key) {
  for (const StepKind& kind : step_kinds) {
    if (kind.field.key == key) return &kind;
  }
  return nullptr;
}

const StepKind* kind_of_step(const yaml::Node* map) {
  for (const StepKind& kind : step_kinds) {
    if (map != nullptr && map->find(kind.field.key) != nullptr) return &kind;
  }
  return nullptr;
}

}  // namespace mien::compiler::catalog
