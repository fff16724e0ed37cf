#include "compiler/core/types.hpp"

#include <fmt/format.h>

#include <cmath>
#include <string>
#include <unordered_map>
#include <utility>

#include "compiler/core/keys.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/shape/slips.hpp"
#include "runtime/catalog/limits.hpp"

namespace mien::compiler::catalog {
namespace {

static_assert(static_cast<int>(TypeKind::choice) == static_cast<int>(blob::Type::choice));

Typed report_no_type(const yaml::Node& owner, Report& report) {
  report
      .add(Code::missing_field, yaml::place(owner),
           fmt::format("{} needs a type", cite(owner.text)))
      .fix("add `type:` and " + advise_one_of(type_names) + "; or add `choice: [..]`");
  return {.valid = false};
}

Typed read_choices(const Slot& slot) {
  Typed typed{.kind = TypeKind::choice};
  std::unordered_map<std::string_view, const yaml::Node*> seen;
  for (const Slot& item : slot.items()) {
    const Slot form = item.alternative();
    const bool is_record = form.shape().type == Type::record;
    const Name name = is_record ? form.record()[choice_keys::id].id() : form.id();
    if (name.value.empty()) continue;
    if (const auto [first, is_new] = seen.emplace(name.value, name.node); !is_new) {
      report_duplicate("the choice " + cite(name.value), *first->second, *name.node,
                       "remove one of the two", slot.report());
      continue;
    }
    if (is_record) typed.choice_records.emplace_back(typed.choices.size(), item.node());
    typed.choices.push_back(name);
  }
  if (!typed.choices.empty()) return typed;
  if (slot.node()->kind == yaml::Kind::list && slot.node()->items.empty()) {
    slot.report()
        .add(Code::bad_value, yaml::place(*slot.node()), "a choice needs something to choose from")
        .fix("list the names, as in `[pride, coin]`");
  }
  return {.valid = false};
}

void read_bounds(const Slot& slot, Typed& typed) {
  const Read<Range> range = slot.range();
  if (!range.given() || !typed.valid) return;
  const double min = range.value.min.value;
  const double max = range.value.max.value;
  const Place place = yaml::place(*range.node);
  if (typed.kind != TypeKind::number && typed.kind != TypeKind::integer) {
    slot.report()
        .add(Code::bad_value, place, "only a number or an integer has a range")
        .fix("take `range` out, or change the type");
  } else if (max < min) {
    slot.report()
        .add(Code::bad_range, place,
             fmt::format("this range ends at {}, which is below its start at {}",
                         range.value.max.node->text, range.value.min.node->text))
        .fix("write the lower end first");
  } else if (typed.kind == TypeKind::integer &&
             (min != std::floor(min) || max != std::floor(max))) {
    slot.report()
        .add(Code::bad_range, place, "an integer's range needs whole numbers")
        .fix("round the ends, or change the type to `number`");
  } else {
    typed.bounded = true;
    typed.min = min;
    typed.max = max;
  }
}

/// A misspelt `type` has been reported already, so it is not also reported as missing.
bool has_stray_type(const Record& record) {
  return has_misspelt_key(record.node(), std::array{type_keys::type.key, type_keys::choice.key});
}

}  // namespace

Typed read_type(const Slot& slot, const yaml::Node& owner) {
  if (slot.node() == nullptr) return report_no_type(owner, slot.report());
  const Slot form = slot.alternative();
  if (form.shape().type == Type::record) return read_type(form.record(), type_keys::type, owner);
  if (slot.node()->text == type_keys::choice.key) {
    slot.report()
        .add(Code::bad_value, yaml::place(*slot.node()), "a choice needs its list of names")
        .fix("write it like `{choice: [pride, coin]}`");
    return {.valid = false};
  }
  const Read<TypeKind> kind = read_choice<TypeKind>(form);
  return {.kind = kind.value, .valid = kind.valid};
}

Typed read_type(const Record& record, const Field& type, const yaml::Node& owner) {
  if (record.node() == nullptr) return {.valid = false};
  const Slot named = record[type];
  const Slot choices = record[type_keys::choice];
  Typed typed{.valid = false};
  if (choices.node() != nullptr) {
    typed = read_choices(choices);
    if (named.node() != nullptr && named.node()->text != type_keys::choice.key) {
      named.report()
          .add(Code::bad_value, yaml::place(*named.node()), "a choice has no other type")
          .fix("keep either `type` or `choice`");
    }
  } else if (named.node() != nullptr || !has_stray_type(record)) {
    typed = read_type(named, owner);
  }
  read_bounds(record[type_keys::range], typed);
  return typed;
}

blob::Typed emit_type(const Typed& typed, Tables& tables) {
  const std::size_t first = tables.choices.size();
  for (const Name& choice : typed.choices) tables.choices.push_back(tables.add_text(choice.value));
  return {canonical(typed.min), canonical(typed.max),
          typed.choices.empty() ? blob::Slice() : slice_since(tables.choices, first),
          static_cast<blob::Type>(typed.kind), typed.bounded};
}

std::vector<Param> read_params(const Slot& slot) {
  std::vector<Param> params;
  for (const SlotEntry& entry : slot.entries()) {
    const Name name = entry.key.id();
    if (name.value.empty()) continue;
    if (params.size() == detail::max_params) {
      slot.report()
          .add(Code::limit, yaml::place(*name.node),
               fmt::format("there can be at most {} parameters", detail::max_params))
          .fix("do with fewer");
      break;
    }
    params.push_back({name, read_type(entry.value, *name.node)});
  }
  return params;
}

void check_param(const Param& param, const Model& model, Report& report) {
  if (!param.name.given()) return;
  const std::string_view name = param.name.value;
  const Place place = yaml::place(*param.name.node);
  if (is_reserved(name)) {
    report.add(Code::bad_value, place, cite(name) + " has a meaning of its own in conditions")
        .fix("give the parameter another name");
  } else if (const auto other = model.names.taken_by(NameKind::fact, name)) {
    report
        .add(Code::duplicate, place,
             fmt::format("the {} {} has this name already", noun(*other), cite(name)))
        .fix("give the parameter another name, since conditions name both");
  }
}

void check_params(std::span<const Param> params, const Model& model, Report& report) {
  for (const Param& param : params) check_param(param, model, report);
}

blob::Slice emit_params(std::span<const Param> params, Tables& tables) {
  if (params.empty()) return {};
  const std::size_t first = tables.params.size();
  for (const Param& param : params) {
    const blob::Typed typed = emit_type(param.typed, tables);
    tables.params.emplace_back(typed, tables.add_text(param.name.value));
  }
  return slice_since(tables.params, first);
}

}  // namespace mien::compiler::catalog
