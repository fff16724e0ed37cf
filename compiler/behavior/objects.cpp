#include "compiler/behavior/objects.hpp"

#include <algorithm>
#include <utility>

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/behavior_tables.hpp"
#include "compiler/behavior/keys.hpp"
#include "compiler/conditions/condition.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "runtime/conditions/verify.hpp"

namespace mien::compiler::catalog {
namespace {

std::vector<std::uint32_t> read_tags(const Slot& slot, Model& model) {
  std::vector<std::uint32_t> numbers;
  for (const Name& name : read_names(slot)) {
    if (name.value == sought_tags) {
      slot.report()
          .add(Code::bad_value, yaml::place(*name.node),
               "`seeks` has a meaning of its own in `use`")
          .fix("give the tag another name");
    } else if (!name.value.empty()) {
      numbers.push_back(model.behavior.tags.add(name.value));
      model.ties.mention(WordKind::tag, name);
    }
  }
  return ascending(std::move(numbers));
}

bool reads_placed_object(const Expression& expression) {
  return expression.code.compiled != nullptr &&
         std::ranges::any_of(expression.code.compiled->code, detail::reads_bound_target);
}

/// Nothing when it is left out.
std::optional<ObjectLook> read_object_look(const Slot& slot) {
  const Record record = slot.record();
  if (record.node() == nullptr) return std::nullopt;
  return ObjectLook{record[object_look_keys::priority].number(),
                    record[object_look_keys::within].number()};
}

}  // namespace

void read_objects(const Slot& section, Model& model) {
  Behavior& behavior = model.behavior;
  Report& report = section.report();
  for (const SlotEntry& entry : section.entries()) {
    const std::size_t errors = report.error_count();
    const Record record = entry.value.record();
    std::vector<std::uint32_t> tags = read_tags(record[object_keys::tags], model);
    if (tags.empty() && report.error_count() > errors) behavior.may_lack_tags = true;
    const std::int64_t sample = read_sample(record, model);
    Object object{.name = entry.key.id(),
                  .node = record.node(),
                  .tags = std::move(tags),
                  .priority = read_expression(record[object_keys::priority], sample),
                  .when = read_expression(record[object_keys::when], sample),
                  .slots = record[object_keys::slots].integer(),
                  .steps = {.timeout = read_game_time(record[object_keys::timeout], model).value,
                            .enter = record[object_keys::enter].node(),
                            .run = record[object_keys::run].node(),
                            .exit = record[object_keys::exit].node()},
                  .look = read_object_look(record[object_keys::look])};
    model.names.add(NameKind::object, std::move(object), behavior.objects, report);
  }
}

void check_objects(Model& model, Report& report) {
  for (Object& object : model.behavior.objects) {
    check_amount(object.priority, {.sees_object = true}, model, report);
    check_truth(object.when, {.sees_object = true}, model, report);
    object.routine = add_object_routine(object.steps, model, report);
  }
}

void emit_objects(const Model& model, BehaviorTables& tables) {
  for (const std::string_view tag : model.behavior.tags.all()) {
    tables.tags.push_back(tables.catalog.add_text(tag));
  }
  for (const Object& object : model.behavior.objects) {
    const blob::Slice name = tables.catalog.add_text(object.name.value);
    const blob::Slice tags = tables.add_list(object.tags);
    const std::uint32_t priority = tables.add_expression(object.priority);
    const std::uint32_t when = tables.add_expression(object.when);
    if (reads_placed_object(object.priority) || reads_placed_object(object.when))
      tables.catalog.features |= blob::Feature::society;
    tables.objects.emplace_back(name, tags, priority, when,
                                static_cast<std::uint32_t>(object.slots.value), object.routine);
  }
}

std::optional<std::uint32_t> resolve_tag(const Name& name, Model& model, Report& report) {
  const WordList& tags = model.behavior.tags;
  const auto number = tags.find(name.value);
  if (number) model.ties.mention(WordKind::tag, name);
  const bool may_be_unread =
      report.has_errors() && (model.behavior.may_lack_tags || model.unread.may_declare(name.value));
  if (!number && name.given() && !may_be_unread) {
    report_unknown(report, Code::unknown_name, yaml::place(*name.node),
                   "no object has the tag " + cite(name.value), name.value, tags.all());
  }
  return number;
}

}  // namespace mien::compiler::catalog
