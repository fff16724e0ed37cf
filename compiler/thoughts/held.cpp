// Thoughts with `while`: their conditions, and the order in which those are evaluated.

#include <fmt/format.h>

#include <algorithm>

#include "compiler/characters/characters.hpp"
#include "compiler/conditions/condition.hpp"
#include "compiler/core/links.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/formulas/expressions.hpp"
#include "compiler/prompt/budget.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/thoughts/thoughts.hpp"
#include "runtime/conditions/verify.hpp"

namespace mien::compiler::catalog {
namespace {

/// What depends on what. Thoughts come first, and then each axis stands for its `rates`. Whether
/// reads of others form a loop shows only in play.
class Dependencies {
 public:
  explicit Dependencies(const Model& model)
      : links(model.thoughts.size() + model.axes.size()),
        model_(model),
        movers_(model.axes.size()) {
    for (std::uint32_t number = 0; number < model.thoughts.size(); ++number) {
      if (!model.thoughts[number].is_held()) continue;
      for (const Amount& amount : model.thoughts[number].amounts)
        movers_[amount.axis].push_back({number, amount.toward});
    }
    for (std::size_t number = 0; number < model.thoughts.size(); ++number)
      add_reads(model.thoughts[number].held_while.code, links[number]);
    for (std::size_t axis = 0; axis < model.axes.size(); ++axis) {
      for (const RateChoice& choice : model.axes[axis].rates)
        add_reads(choice.when.code, links[model.thoughts.size() + axis]);
    }
  }

  std::vector<Links> links;

 private:
  struct Mover {
    std::uint32_t thought;
    std::optional<std::uint32_t> toward;
  };

  void add_reads(const StoredCondition& condition, Links& from) const {
    if (condition.compiled == nullptr) return;
    for (const conditions::NamedOperand& named : condition.compiled->operands) {
      const blob::Instruction& load = named.operand.load;
      if (detail::reads_another(load)) continue;
      if (load.op() == blob::Op::thought) from.push_back({load.index(), condition.text.node});
      if (named.operand.axis.empty()) continue;
      from.push_back(
          {static_cast<std::uint32_t>(model_.thoughts.size()) + load.index(), condition.text.node});
      const bool is_declared = load.target() >= detail::first_declared_target &&
                               load.target() < detail::first_fact_target;
      for (const Mover& mover : movers_[load.index()]) {
        if (!is_declared || mover.toward == load.target() - detail::first_declared_target)
          from.push_back({mover.thought, condition.text.node});
      }
    }
  }

  const Model& model_;
  /// For each axis, the thoughts with `while` that have an amount on it.
  std::vector<std::vector<Mover>> movers_;
};

void check_listed_thoughts(const Model& model, Report& report) {
  for (const Character& character : model.characters) {
    for (const Name& name : character.thoughts) {
      const auto number = model.names.find(NameKind::thought, name.value);
      if (!number || model.thoughts[*number].is_held()) continue;
      report
          .add(Code::bad_value, yaml::place(*name.node),
               cite(name.value) + " has no `while`, so a character does not list it")
          .fix("take it out: anyone can `remember` it");
    }
  }
}

/// An heir that lists none of its own has been told of through its parents.
void check_what_is_always_said(const Character& character, const Model& model, Report& report) {
  if (character.thoughts.empty()) return;
  std::vector<const Text*> texts;
  for (const std::uint32_t number : character.resolved.thoughts) {
    const Thought& thought = model.thoughts[number];
    if (thought.mention.value == Mention::always && !thought.text.translations.empty())
      texts.push_back(&thought.text);
  }
  check_budget(character.name, texts, model, report);
}

}  // namespace

void check_held_thoughts(Model& model, Report& report) {
  check_listed_thoughts(model, report);
  for (const Character& character : model.characters)
    check_what_is_always_said(character, model, report);
  if (std::ranges::none_of(model.thoughts, &Thought::is_held)) return;
  for (Thought& thought : model.thoughts) check_truth(thought.held_while, {}, model, report);

  std::vector<std::string_view> names;
  for (const Thought& thought : model.thoughts) names.push_back(thought.name.value);
  for (const Axis& axis : model.axes) names.push_back(axis.name.value);
  std::vector<Links> links = Dependencies(model).links;
  // A loop of `rates` alone has been reported and broken, so each of these has a thought.
  const auto report_loop = [&](std::span<const std::uint32_t> loop, const Link& /*link*/) {
    const std::uint32_t first = std::ranges::min(loop);
    if (first >= model.thoughts.size() || model.thoughts[first].held_while.code.is_broken()) return;
    StoredCondition& condition = model.thoughts[first].held_while.code;
    condition.compiled = nullptr;
    report
        .add(Code::cycle, yaml::place(*condition.text.node),
             fmt::format("{} feeds its own condition: {}", cite(names[first]),
                         spell_loop(loop, names, "depends on")))
        .fix("have a rule `remember` one of these thoughts, in place of its `while`");
  };
  std::vector<std::uint32_t> depths(links.size());
  for (const std::uint32_t number : order_by_links(links, report_loop)) {
    for (const Link& link : links[number]) {
      const bool is_held = link.to < model.thoughts.size() && model.thoughts[link.to].is_held();
      if (!link.closes_loop)
        depths[number] = std::max(depths[number], depths[link.to] + (is_held ? 1 : 0));
    }
    if (number < model.thoughts.size()) model.thoughts[number].depth = depths[number];
  }
}

}  // namespace mien::compiler::catalog
