#include "compiler/verbs/verbs.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "compiler/characters/characters.hpp"
#include "compiler/conditions/condition.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/formulas/expressions.hpp"
#include "compiler/prompt/phrasing.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/verbs/keys.hpp"

namespace mien::compiler::catalog {
namespace {

/// An unknown key may be a misspelt `when`, or the rest of a gate that a comma has split.
bool has_only_verb_keys(const yaml::Node& map) {
  return std::all_of(map.entries.begin(), map.entries.end(), [](const yaml::Entry& entry) {
    return std::any_of(verb_keys::all.begin(), verb_keys::all.end(),
                       [&](const Field* field) { return field->key == entry.key->text; });
  });
}

bool are_params_whole(const Slot& slot, const std::vector<Param>& params) {
  if (slot.node() == nullptr) return true;
  return slot.node()->kind == yaml::Kind::map && slot.node()->entries.size() == params.size() &&
         std::all_of(params.begin(), params.end(),
                     [](const Param& param) { return param.name.valid && param.typed.valid; });
}

Verb read_verb(const SlotEntry& entry, const Model& model) {
  Report& report = entry.value.report();
  const Record record = entry.value.record();
  Verb verb{.name = entry.key.id(),
            .node = record.node(),
            .text = read_text(record[verb_keys::text], TextRole::phrase, model),
            .example_line = read_text(record[verb_keys::example_line], TextRole::phrase, model),
            .example_reply = read_text(record[verb_keys::example_reply], TextRole::phrase, model),
            .when = read_condition(record[verb_keys::when]),
            .script = record[verb_keys::script].id(),
            .steps = record[verb_keys::steps].node(),
            .note = record[verb_keys::note].text()};
  const std::size_t errors = report.error_count();
  verb.params = read_params(record[verb_keys::params]);
  const bool is_readable =
      verb.node != nullptr ? has_only_verb_keys(*verb.node) : entry.value.node() == nullptr;
  verb.is_dropped = !is_readable || report.error_count() > errors ||
                    !are_params_whole(record[verb_keys::params], verb.params);
  return verb;
}

/// An axis whose range is at fault reads 0, which could hold a gate open for good.
bool is_gate_broken(const StoredCondition& gate, const Model& model) {
  if (gate.compiled == nullptr) return gate.is_broken();
  const std::vector<conditions::NamedOperand>& operands = gate.compiled->operands;
  return std::any_of(operands.begin(), operands.end(), [&](const conditions::NamedOperand& read) {
    const auto axis = model.names.find(NameKind::axis, read.operand.axis);
    return axis && !model.axes[*axis].has_range();
  });
}

void report_feel_declared(const Name& name, Report& report) {
  report.add(Code::duplicate, yaml::place(*name.node), "the verb `feel` is built in")
      .fix("remove it, or give it another name; `feel` under `phrasing` rewords the built-in one");
}

void emit_feel(const Model& model, Tables& tables) {
  tables.verbs.emplace_back(tables.add_text(feel_name), blob::Slice(), blob::Slice(), blob::Slice(),
                            true);
  for (const ResolvedPhrasing& phrasing : model.resolved_phrasings) {
    tables.verb_texts.emplace_back(tables.add_pieces(phrasing.feel.message),
                                   phrasing.feel.fell_back);
  }
  tables.verb_examples.resize(2 * tables.verb_texts.size());
}

void emit_verb(const Verb& verb, const Model& model, Tables& tables) {
  const blob::Slice name = tables.add_text(verb.name.value);
  const blob::Slice note = tables.add_text(verb.note.value);
  const blob::Slice params = emit_params(verb.params, tables);
  const blob::Slice gate = emit_condition(verb.when, tables);
  tables.verbs.emplace_back(name, note, params, gate, false);
  tables.add_messages(verb.text, model.languages, tables.verb_texts);
  tables.add_messages(verb.example_line, model.languages, tables.verb_examples);
  tables.add_messages(verb.example_reply, model.languages, tables.verb_examples);
}

}  // namespace

void declare_feel(Model& model, Report& report) {
  model.names.add(NameKind::verb, {.name = {feel_name}}, model.verbs, report);
}

void read_verbs(const Slot& section, Model& model) {
  for (const SlotEntry& entry : section.entries()) {
    Verb verb = read_verb(entry, model);
    if (verb.name.value == feel_name) {
      report_feel_declared(verb.name, section.report());
      // The designer may have meant to gate it, so the built-in verb must not be offered ungated.
      model.verbs.front().is_dropped = true;
    } else {
      model.names.add(NameKind::verb, std::move(verb), model.verbs, section.report());
    }
  }
}

void check_verbs(Model& model, Report& report) {
  for (Verb& verb : model.verbs) {
    check_languages(verb.text, "text of", verb.name.value, model.languages, report);
    check_languages(verb.example_line, "example line of", verb.name.value, model.languages, report);
    check_languages(verb.example_reply, "example reply of", verb.name.value, model.languages,
                    report);
    const std::size_t errors = report.error_count();
    check_params(verb.params, model, report);
    check_condition(verb.when, model, report);
    verb.is_dropped =
        verb.is_dropped || is_gate_broken(verb.when, model) || report.error_count() > errors;
  }
}

void emit_verbs(const Model& model, Tables& tables) {
  // Dropped verbs make the blob's numbers differ from the model's.
  std::vector<std::uint32_t> emitted_as{0};
  emit_feel(model, tables);
  for (const Verb& verb : std::span(model.verbs).subspan(1)) {
    emitted_as.push_back(static_cast<std::uint32_t>(tables.verbs.size()));
    if (!verb.is_dropped) emit_verb(verb, model, tables);
  }
  for (const Character& character : model.characters) {
    const std::size_t first = tables.verb_lists.size();
    for (const std::uint32_t verb : character.resolved.verbs) {
      if (!model.verbs[verb].is_dropped) tables.verb_lists.push_back(emitted_as[verb]);
    }
    tables.character_verbs.push_back(slice_since(tables.verb_lists, first));
  }
}

}  // namespace mien::compiler::catalog
