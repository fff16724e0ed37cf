#include "compiler/thoughts/thoughts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "compiler/characters/characters.hpp"
#include "compiler/conditions/condition.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/formulas/model_scope.hpp"
#include "compiler/prompt/budget.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/thoughts/keys.hpp"
#include "runtime/catalog/thought_content.hpp"
#include "runtime/conditions/verify.hpp"

namespace mien::compiler::catalog {
namespace {

std::vector<WrittenAmount> read_amounts(const Slot& slot) {
  std::vector<WrittenAmount> amounts;
  for (const SlotEntry& entry : slot.entries()) {
    if (entry.value.node() == nullptr && entry.key.node() != nullptr) {
      slot.report()
          .add(Code::missing_field, yaml::place(*entry.key.node()),
               cite(entry.key.node()->text) + " has no amount")
          .fix("give it a number");
    }
    amounts.push_back({entry.key.text(), entry.value.number()});
  }
  return amounts;
}

/// The axis and the target that a key names, with no numbers yet.
std::optional<Amount> resolve_amount(const yaml::Node& key, Thought& thought, Model& model,
                                     Report& report) {
  ModelScope scope(model, report, nullptr, model.clock.scale.value);
  auto compiled = conditions::compile_value(key, {}, scope, report);
  if (!compiled) return std::nullopt;
  scope.number_targets(compiled->code);
  const blob::Instruction& load = compiled->code[0];
  if (compiled->code.size() != 1 || load.op() != blob::Op::value || load.who() != the_bound_one) {
    report.add(Code::bad_value, yaml::place(key), cite(key.text) + " is not one of its own axes")
        .fix("a thought moves only the axes of the character that has it");
    return std::nullopt;
  }
  Amount amount{.axis = load.index()};
  if (model.axes[amount.axis].kind.value != AxisKind::relationship) return amount;
  if (load.target() == the_bound_one) {
    if (thought.uses_target == nullptr) thought.uses_target = &key;
  } else if (load.target() < detail::first_fact_target) {
    amount.toward = load.target() - detail::first_declared_target;
  } else {
    report
        .add(Code::bad_value, yaml::place(key),
             "a thought moves a relationship toward `target`, or toward a target of the catalog")
        .fix("write `target`, and say whom in the `remember` step");
    return std::nullopt;
  }
  return amount;
}

bool check_pull(const yaml::Node& key, const Axis& axis, Report& report) {
  if (axis.kind.value == AxisKind::need || axis.kind.value == AxisKind::trait) {
    report
        .add(Code::bad_value, yaml::place(key),
             cite(axis.name.value) + " does not drift to a baseline, so nothing can pull it")
        .fix("use `adds`, or give the axis `rates`");
    return false;
  }
  return true;
}

void check_amounts(Thought& thought, const std::vector<WrittenAmount>& written,
                   double Amount::*part, Model& model, Report& report) {
  for (const WrittenAmount& each : written) {
    if (!each.value.given()) continue;
    const yaml::Node& key = *each.value.node;
    const std::optional<Amount> amount = resolve_amount(key, thought, model, report);
    if (!amount) continue;
    const Axis& axis = model.axes[amount->axis];
    if (part == &Amount::pulls && !check_pull(key, axis, report)) continue;
    if (!axis.has_range() || !each.amount.given()) continue;
    auto same = std::ranges::find_if(thought.amounts, [&](const Amount& other) {
      return other.axis == amount->axis && other.toward == amount->toward;
    });
    if (same == thought.amounts.end() && thought.amounts.size() == detail::max_amounts) {
      report.add(Code::limit, yaml::place(key),
                 fmt::format("one thought can move at most {} values", detail::max_amounts));
      return;
    }
    if (same == thought.amounts.end()) same = thought.amounts.insert(same, *amount);
    (*same).*part = each.amount.value;
  }
}

void check_thought_text(Thought& thought, const Model& model, Report& report) {
  check_languages(thought.text, "text of the thought", thought.name.value, model.languages, report);
  if (thought.mention.value != Mention::never) check_budget(thought.text, model, report);
  for (const Translation& translation : thought.text.translations) {
    const auto needs_target = [](const Piece& piece) {
      return piece.names_target() || piece.reading.is_toward_target;
    };
    if (thought.uses_target == nullptr && std::ranges::any_of(translation.message, needs_target))
      thought.uses_target = translation.text.node;
  }
}

void check_lifetime(const Thought& thought, Report& report) {
  if (!thought.is_held()) {
    if (!thought.fades.value || thought.lasts.node != nullptr) return;
    report.add(Code::missing_field, yaml::place(*thought.fades.node), "`fades` needs `lasts`")
        .fix("say how long it takes to fade, as in `lasts: 2d`");
    return;
  }
  for (const yaml::Node* node : {thought.lasts.node, thought.stack.node, thought.falloff.node,
                                 thought.fades.value ? thought.fades.node : nullptr}) {
    if (node == nullptr) continue;
    report
        .add(Code::bad_value, yaml::place(*node),
             "a thought with `while` is there once, for as long as its condition holds")
        .fix("take this out; or take `while` out, and have a rule `remember` the thought");
  }
  if (thought.uses_target == nullptr) return;
  report
      .add(Code::bad_value, yaml::place(*thought.uses_target),
           "a thought with `while` is about no one, so it has no `target`")
      .fix("name a target of the catalog; or have a rule `remember` the thought about someone");
}

}  // namespace

void read_thoughts(const Slot& section, Model& model) {
  for (const SlotEntry& entry : section.entries()) {
    if (model.thoughts.size() == detail::max_thoughts_declared) {
      section.report().add(
          Code::limit, yaml::place(*section.node()),
          fmt::format("a catalog has at most {} thoughts", detail::max_thoughts_declared));
      return;
    }
    const Record record = entry.value.record();
    model.names.add(NameKind::thought,
                    Thought{.name = entry.key.id(),
                            .node = record.node(),
                            .adds = read_amounts(record[thought_keys::adds]),
                            .pulls = read_amounts(record[thought_keys::pulls]),
                            .lasts = read_game_time(record[thought_keys::lasts], model),
                            .fades = record[thought_keys::fades].boolean(),
                            .stack = record[thought_keys::stack].integer(),
                            .falloff = record[thought_keys::falloff].number(),
                            .held_while = read_expression(record[thought_keys::held_while],
                                                          read_sample(record, model)),
                            .text = read_text(record[thought_keys::text], TextRole::phrase, model),
                            .mention = read_choice<Mention>(record[thought_keys::mention]),
                            .note = record[note_field].text()},
                    model.thoughts, section.report());
  }
}

void check_thoughts(Model& model, Report& report) {
  for (Thought& thought : model.thoughts) {
    check_amounts(thought, thought.adds, &Amount::adds, model, report);
    check_amounts(thought, thought.pulls, &Amount::pulls, model, report);
    check_thought_text(thought, model, report);
    check_lifetime(thought, report);
  }
}

bool check_use_of_thought(const Thought& thought, const yaml::Node& use, bool lacks_target,
                          Report& report) {
  if (thought.is_held()) {
    report
        .add(Code::bad_value, yaml::place(use),
             cite(thought.name.value) + " has `while`, so it comes and goes by itself")
        .fix("list it under the character's `thoughts`");
    return false;
  }
  if (!lacks_target || thought.uses_target == nullptr) return true;
  report
      .add(Code::missing_field, yaml::place(use),
           cite(thought.name.value) + " is about someone, so it needs a target")
      .remark(thought.uses_target->span, "it uses `target` here")
      .fix(fmt::format("write it like `remember: {{{}: player}}`", thought.name.value));
  return false;
}

void emit_thoughts(const Model& model, Tables& tables) {
  if (model.thoughts.empty()) return;
  std::vector<blob::Thought> thoughts;
  std::vector<blob::Amount> amounts;
  std::vector<blob::Message> texts;
  for (const Thought& thought : model.thoughts) {
    const std::size_t first = amounts.size();
    const bool is_held = thought.is_held();
    for (const Amount& amount : thought.amounts) {
      if (is_held && !amount.toward && model.axes[amount.axis].kind.value == AxisKind::relationship)
        continue;
      amounts.emplace_back(canonical(amount.adds), canonical(amount.pulls), amount.axis,
                           amount.toward.value_or(detail::nothing));
    }
    const std::int64_t lasts = thought.lasts.given() && !is_held ? thought.lasts.value : 0;
    thoughts.emplace_back(
        lasts, canonical(thought.falloff.value), tables.add_text(thought.name.value),
        slice_since(amounts, first), static_cast<std::uint32_t>(thought.stack.value), thought.depth,
        static_cast<blob::Mention>(thought.mention.value), thought.fades.value && lasts > 0,
        is_held, thought.uses_target != nullptr && !is_held);
    tables.add_messages(thought.text, model.languages, texts);
  }

  std::vector<blob::Slice> characters;
  std::vector<std::uint32_t> lists;
  for (const Character& character : model.characters) {
    std::vector<std::uint32_t> held = character.resolved.thoughts;
    std::erase_if(held, [&](std::uint32_t number) { return !model.thoughts[number].is_held(); });
    // Of those that come at one moment, the first in the catalog is then the newest.
    std::sort(held.begin(), held.end(), [&](std::uint32_t a, std::uint32_t b) {
      return std::pair(model.thoughts[a].depth, b) < std::pair(model.thoughts[b].depth, a);
    });
    lists.insert(lists.end(), held.begin(), held.end());
    characters.push_back(slice_since(lists, lists.size() - held.size()));
  }

  flatbuffers::FlatBufferBuilder builder;
  const auto all_thoughts = write_structs(thoughts, builder);
  const auto all_amounts = write_structs(amounts, builder);
  const auto all_texts = write_structs(texts, builder);
  const auto all_characters = write_structs(characters, builder);
  const auto all_lists = builder.CreateVector(lists);
  const auto most = std::min<std::int64_t>(model.prompt.max_thoughts.value, UINT32_MAX);
  builder.Finish(blob::CreateThoughts(builder, all_thoughts, all_amounts, all_texts, all_characters,
                                      all_lists, static_cast<std::uint32_t>(most)));
  tables.thoughts = as_words(builder);
  tables.features |= blob::Feature::thoughts;
}

}  // namespace mien::compiler::catalog
