#include "compiler/behavior/routine_dump.hpp"

#include <fmt/format.h>

#include <optional>
#include <utility>
#include <vector>

#include "compiler/behavior/code_dump.hpp"
#include "runtime/behavior/step_table.hpp"
#include "runtime/catalog/presence_content.hpp"
#include "runtime/catalog/word_content.hpp"

namespace mien::compiler {
namespace {

using nlohmann::ordered_json;

ordered_json dumped_operand(const BehaviorNames& names, const blob::Operand& operand,
                            const blob::Slice& variables) {
  const blob::OperandKind kind = operand.kind();
  ordered_json out = {{"kind", blob::EnumNameOperandKind(kind)}};
  if (operand.into() != detail::nothing) {
    out["into"] = spell_code(names, {operand.into(), 1}, variables);
  }
  if (kind == blob::OperandKind::text) {
    out["value"] = names.text(operand.text());
  } else if (kind == blob::OperandKind::point) {
    out["value"] = {dumped_number(operand.x()), dumped_number(operand.y()),
                    dumped_number(operand.z())};
  } else if (kind != blob::OperandKind::none) {
    out["value"] = spell_code(names, operand.code(), variables);
  }
  return out;
}

std::optional<std::string> named_by_step(const BehaviorNames& names, const blob::Step& step) {
  using detail::StepIndex;
  switch (detail::row_of(step.op()).index) {
    case StepIndex::event:
      return names.name(names.tables.events(), step.index());
    case StepIndex::script:
      return names.name(names.tables.scripts(), step.index());
    case StepIndex::cue:
      return names.name(names.tables.cues(), step.index());
    case StepIndex::action:
      return names.name(names.tables.actions(), step.index());
    case StepIndex::emote: {
      const blob::Presence* presence = detail::presence_in(names.root);
      return names.name(presence != nullptr ? presence->emotes() : nullptr, step.index());
    }
    case StepIndex::tag:
      if (step.index() == detail::nothing) return "seeks";
      return names.name(names.tables.tags(), step.index());
    case StepIndex::trait:
      return names.name(names.root.state()->traits(), step.index());
    case StepIndex::thought:
      return names.name(detail::thoughts_in(names.root)->thoughts(), step.index());
    case StepIndex::remark:
      return names.name(detail::words_in(names.root)->remarks(), step.index());
    case StepIndex::none:
      break;
  }
  return std::nullopt;
}

ordered_json dumped_search(const BehaviorNames& names, const blob::Search& search,
                           const blob::Slice& variables) {
  const blob::State& state = *names.root.state();
  ordered_json out = ordered_json::object();
  if (search.variable() != detail::nothing)
    out["as"] = names.name(names.root.params(), variables, search.variable());
  if (search.source() == blob::SearchSource::characters) {
    out["among"] = ordered_json::array();
    for (const std::uint32_t each : detail::part(detail::all(names.tables.lists()), search.among()))
      out["among"].push_back(names.name(state.characters(), each));
  } else if (search.source() == blob::SearchSource::relationship) {
    out["about"] = names.name(state.axes(), search.about());
  } else if (search.source() == blob::SearchSource::thought) {
    out["about"] = names.name(detail::thoughts_in(names.root)->thoughts(), search.about());
  }
  if (search.within() >= 0) out["within"] = dumped_number(search.within());
  if (search.where().count() > 0) out["where"] = spell_code(names, search.where(), variables);
  if (search.best().count() > 0) out["best"] = spell_code(names, search.best(), variables);
  return out;
}

ordered_json dumped_step(const BehaviorNames& names, const blob::Step& step, std::size_t depth,
                         const blob::Slice& variables) {
  ordered_json out = {{"depth", depth}, {"op", blob::EnumNameStepOp(step.op())}};
  if (const auto name = named_by_step(names, step)) out["name"] = *name;
  if (step.expression() != detail::nothing) {
    out["expression"] = spell_expression(names, step.expression(), variables);
  }
  for (const blob::Operand& operand :
       detail::part(detail::all(names.tables.operands()), step.operands())) {
    out["operands"].push_back(dumped_operand(names, operand, variables));
  }
  if (const std::uint32_t search = detail::search_of(step); search != detail::nothing)
    out["search"] = dumped_search(names, *names.tables.searches()->Get(search), variables);
  if (step.text().count() > 0) out["text"] = names.text(step.text());
  if (step.timeout() != 0) out["timeout"] = dumped_seconds(step.timeout());
  return out;
}

}  // namespace

ordered_json dumped_routine(const BehaviorNames& names, std::uint32_t number) {
  const blob::Routine& routine = *names.tables.routines()->Get(number);
  const auto steps = detail::all(names.tables.steps());
  ordered_json out = {{"params", ordered_json::array()},
                      {"hash", fmt::format("{:016x}", routine.hash())},
                      {"steps", ordered_json::array()}};
  for (std::uint32_t param = 0; param < routine.params(); ++param) {
    out["params"].push_back(names.name(names.root.params(), routine.variables(), param));
  }
  std::vector<std::uint32_t> ends;
  for (std::uint32_t at = routine.root() + 1; at < steps[routine.root()].end(); ++at) {
    while (!ends.empty() && ends.back() <= at) ends.pop_back();
    out["steps"].push_back(dumped_step(names, steps[at], ends.size(), routine.variables()));
    ends.push_back(steps[at].end());
  }
  return out;
}

}  // namespace mien::compiler
