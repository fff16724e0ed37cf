#include "compiler/behavior/step_kind.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "compiler/diagnostics/suggest.hpp"

namespace mien::compiler::catalog {
namespace {

bool has_field_named(std::span<const Field* const> fields, std::string_view key) {
  return std::any_of(fields.begin(), fields.end(),
                     [&](const Field* field) { return field->key == key; });
}

}  // namespace

const StepKind* kind_of_step(const yaml::Node& map) {
  for (const StepKind& kind : step_kinds) {
    if (map.find(kind.key->key) != nullptr) return &kind;
  }
  return nullptr;
}

void check_step_keys(const yaml::Node& map, const StepKind& kind, Report& report) {
  for (const yaml::Entry& entry : map.entries) {
    const std::string_view key = entry.key->text;
    if (key == kind.key->key || key == note_field.key || has_field_named(kind.modifiers, key) ||
        !has_field_named(step_keys::all, key)) {
      continue;
    }
    if (std::any_of(step_kinds.begin(), step_kinds.end(),
                    [&](const StepKind& other) { return other.key->key == key; })) {
      report
          .add(Code::bad_value, yaml::place(*entry.key),
               fmt::format("`{}` and `{}` are two steps, but stand in one", kind.key->key, key))
          .fix("make each an item of the list");
      continue;
    }
    std::vector<std::string_view> allowed;
    for (const Field* field : kind.modifiers) allowed.push_back(field->key);
    report
        .add(Code::unknown_key, yaml::place(*entry.key),
             fmt::format("`{}` does not go with `{}`", key, kind.key->key))
        .fix(allowed.empty() ? "take it out" : "take it out, or " + advise_one_of(allowed));
  }
}

}  // namespace mien::compiler::catalog
