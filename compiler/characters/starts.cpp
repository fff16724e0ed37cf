// A character's `starts`.

#include <fmt/format.h>

#include <algorithm>

#include "compiler/characters/characters.hpp"
#include "compiler/conditions/condition.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/formulas/expressions.hpp"
#include "compiler/state/axes.hpp"
#include "runtime/conditions/verify.hpp"

namespace mien::compiler::catalog {
namespace {

bool has_resolved_axis(const ResolvedCharacter& character, std::uint32_t axis) {
  return (!character.limits_axes && character.axes_taken_out.empty()) ||
         std::ranges::binary_search(character.axes, axis);
}

/// Whether the code reads one of the character's own values, toward a target that is known now.
bool names_a_start(const std::vector<blob::Instruction>& code) {
  const blob::Instruction& load = code[0];
  return code.size() == 1 && load.op() == blob::Op::value && !detail::reads_another(load);
}

std::optional<AxisStart> check_start(WrittenStart& written, Model& model, Report& report) {
  if (!check_expression(written.key, {}, {}, model.clock.scale.value, model, report))
    return std::nullopt;
  const yaml::Node& key = *written.key.code.text.node;
  const auto refuse = [&](const yaml::Node& at, const std::string& message, std::string advice) {
    report.add(Code::bad_value, yaml::place(at), message).fix(std::move(advice));
    return std::nullopt;
  };
  const std::vector<blob::Instruction>& code = written.key.code.compiled->code;
  if (!names_a_start(code)) {
    written.key.code.compiled = nullptr;
    return refuse(
        key, cite(key.text) + " is not one of the character's axes",
        code[0].op() == blob::Op::thought ||
                (code[0].op() == blob::Op::fact && code[0].target() != detail::no_condition_target)
            ? "give the character a rule with `when: true` and `once: true` that has it as a step"
            : "name an axis; what a fact starts at goes under `facts`");
  }
  const Axis& axis = model.axes[code[0].index()];
  AxisStart start{.axis = code[0].index(), .value = written.value.value};
  if (axis.kind.value == AxisKind::relationship) {
    if (code[0].target() >= detail::first_fact_target) {
      return refuse(key, cite(key.text) + " is toward someone whom the catalog does not know",
                    "name a target or a character");
    }
    start.target = code[0].target() - detail::first_declared_target + 1;
  }
  if (written.value.node == nullptr && written.value.valid) {
    report.add(Code::missing_field, yaml::place(key), cite(key.text) + " needs a value")
        .fix("write one after it");
  }
  if (!written.value.given() || !(axis.min() < axis.max())) return std::nullopt;
  if (start.value >= axis.min() && start.value <= axis.max()) return start;
  return refuse(*written.value.node,
                fmt::format("{} is outside the range of {}", cite(written.value.node->text),
                            cite(axis.name.value)),
                fmt::format("write a number from {} to {}", format_number(axis.min()),
                            format_number(axis.max())));
}

}  // namespace

std::vector<WrittenStart> read_starts(const Slot& slot) {
  std::vector<WrittenStart> written;
  for (const SlotEntry& entry : slot.entries()) {
    written.push_back({{read_condition(entry.key)}, entry.value.number()});
  }
  return written;
}

std::vector<AxisStart> check_starts(std::span<WrittenStart> written, Model& model, Report& report) {
  std::vector<AxisStart> starts;
  for (WrittenStart& each : written) {
    if (const auto start = check_start(each, model, report)) starts.push_back(*start);
  }
  return starts;
}

void check_started_axes(const Character& character, const Model& model, Report& report) {
  for (const WrittenStart& start : character.starts) {
    if (start.key.code.compiled == nullptr) continue;
    const std::uint32_t axis = start.key.code.compiled->code[0].index();
    if (has_resolved_axis(character.resolved, axis)) continue;
    report
        .add(Code::bad_value, yaml::place(*start.key.code.text.node),
             fmt::format("{} has no {}", cite(character.name.value),
                         cite(model.axes[axis].name.value)))
        .fix("give the character the axis, or take this out");
  }
}

void emit_axis_starts(const Model& model, Tables& tables) {
  for (std::uint32_t number = 0; number < model.characters.size(); ++number) {
    const ResolvedCharacter& character = model.characters[number].resolved;
    for (const AxisStart& start : character.starts) {
      if (!has_resolved_axis(character, start.axis) || tables.axes[start.axis].broken()) continue;
      tables.axis_starts.emplace_back(canonical(start.value), number, start.axis, start.target);
      tables.features |= blob::Feature::society;
    }
  }
}

}  // namespace mien::compiler::catalog
