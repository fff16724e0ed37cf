#include "compiler/prompt/phrasing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/prompt/keys.hpp"
#include "compiler/prompt/list_patterns.hpp"
#include "embedded/phrasings.hpp"

namespace mien::compiler::catalog {
namespace {

PhrasingPart read_message(const Slot& slot, MessageRole role) {
  PhrasingPart part{slot.text()};
  if (!part.text.given() || is_blank(part.text.value)) return part;
  part.message = parse_message(*part.text.node, role, slot.report());
  part.text.valid = part.message.has_value();
  if (part.message && part.message->empty()) part.message.reset();
  return part;
}

/// A joiner may well be white space, or nothing.
PhrasingPart read_joiner(const Slot& slot) {
  PhrasingPart part{slot.text()};
  if (part.text.given()) part.message = plain_message(part.text.value);
  return part;
}

PhrasingPart read_default_subject(const Slot& slot) {
  PhrasingPart part = read_joiner(slot);
  if (is_blank(part.text.value)) part.message.reset();
  return part;
}

Phrasing read_phrasing(const SlotEntry& entry) {
  const Record record = entry.value.record();
  Phrasing phrasing{.language = entry.key.language(),
                    .node = record.node(),
                    .subject = read_default_subject(record[phrasing_keys::subject]),
                    .join = read_joiner(record[phrasing_keys::join]),
                    .last = read_joiner(record[phrasing_keys::last]),
                    .pair = read_joiner(record[phrasing_keys::pair]),
                    .note = record[note_field].text()};
  for (const PhrasingKey& key : phrasing_parts) {
    if (key.role) phrasing.*key.written = read_message(record[*key.field], *key.role);
  }
  if (!phrasing.pair.message) phrasing.pair.message = phrasing.last.message;
  return phrasing;
}

void add_phrasings(const Slot& section, Phrasings& phrasings) {
  for (const SlotEntry& entry : section.entries()) {
    Phrasing phrasing = read_phrasing(entry);
    if (!phrasing.language.given()) continue;
    const std::string tag = phrasing.language.value;
    const auto first = phrasings.find(tag);
    if (first == phrasings.end()) {
      phrasings.emplace(tag, std::move(phrasing));
    } else {
      report_duplicate(fmt::format("the phrasing for `{}`", tag), *first->second.language.node,
                       *phrasing.language.node, "merge the two", section.report());
    }
  }
}

struct BuiltInPhrasings {
  BuiltInPhrasings() { add_phrasings(Slot(&tree.root(), phrasings_shape, report), phrasings); }

  Source source{"<built-in phrasings>", embedded::phrasings};
  Report report;
  yaml::Tree tree = yaml::Tree::parse(source, report);
  Phrasings phrasings;
};

/// Tries the language's tag and then its parents, and for each the catalog's phrasing first. A
/// built-in phrasing is meant for all of its language's regions, so it is no fallback.
std::optional<ResolvedPhrasing::Part> find_part(const Model& model, std::string_view language,
                                                PhrasingPart Phrasing::*part) {
  for (std::string_view tag = language; !tag.empty(); tag = parent_tag(tag)) {
    for (const Phrasings* phrasings : {&std::as_const(*model.phrasings), &built_in_phrasings()}) {
      const auto found = phrasings->find(tag);
      if (found == phrasings->end()) continue;
      const std::optional<Message>& message = (found->second.*part).message;
      if (message)
        return ResolvedPhrasing::Part{*message,
                                      tag != language && phrasings == model.phrasings.get()};
    }
  }
  return std::nullopt;
}

Message bare_sentence() {
  return {{.kind = PieceKind::subject},
          plain_message(" ").front(),
          {.kind = PieceKind::list},
          plain_message(".").front()};
}

ResolvedPhrasing::Part own_or_borrowed(const Model& model, std::string_view language,
                                       PhrasingPart Phrasing::*part) {
  if (auto own = find_part(model, language, part)) return std::move(*own);
  auto borrowed = find_part(model, model.languages.listed.front().tag.value, part);
  if (!borrowed) borrowed = find_part(model, "en", part);
  return {borrowed.value_or(ResolvedPhrasing::Part{}).message, true};
}

void report_no_sentence(const Language& language, const Model& model, Report& report) {
  for (std::string_view tag = language.tag.value; !tag.empty(); tag = parent_tag(tag)) {
    const auto written = model.phrasings->find(tag);
    if (written != model.phrasings->end() && !written->second.sentence.text.valid) return;
  }
  if (report.has_errors() && model.unread.may_declare("sentence")) return;
  report
      .add(Code::missing_phrasing, yaml::place(*language.tag.node),
           fmt::format("`{}` has no sentence, so it gets `{{subject}} {{list}}.`",
                       language.tag.value))
      .fix(fmt::format("give `{}` a `sentence` and a `subject` under `phrasing`",
                       language.tag.value));
}

ResolvedPhrasing resolve_phrasing(const Language& language, const Model& model, Report& report) {
  const std::string& tag = language.tag.value;
  auto sentence = find_part(model, tag, &Phrasing::sentence);
  if (!sentence) report_no_sentence(language, model, report);

  std::optional<Joiners> patterns;
  const auto joiner = [&](PhrasingPart Phrasing::*part, std::string Joiners::*pattern) {
    if (auto found = find_part(model, tag, part)) return std::move(*found);
    if (!patterns) patterns = icu_joiners(tag);
    return ResolvedPhrasing::Part{plain_message(*patterns.*pattern)};
  };
  ResolvedPhrasing resolved{
      .sentence = sentence ? std::move(*sentence) : ResolvedPhrasing::Part{bare_sentence()},
      .subject = own_or_borrowed(model, tag, &Phrasing::subject),
      .join = joiner(&Phrasing::join, &Joiners::join),
      .last = joiner(&Phrasing::last, &Joiners::last),
      .pair = joiner(&Phrasing::pair, &Joiners::pair)};
  for (const PhrasingKey& key : phrasing_parts) {
    if (key.is_passage()) resolved.*key.resolved = own_or_borrowed(model, tag, key.written);
  }
  return resolved;
}

void emit_joiner_changes(const Model& model, std::size_t language, Tables& tables) {
  const JoinerRule rule = joiner_rule(model.languages.listed[language].tag.value);
  if (rule.starts.empty()) return;
  const auto add_changed = [&](const ResolvedPhrasing::Part& joiner) {
    std::string text = joiner.message.empty() ? "" : joiner.message.front().text;
    if (text.ends_with(rule.usual))
      text.replace(text.size() - rule.usual.size(), rule.usual.size(), rule.changed);
    return blob::Message(tables.add_pieces(plain_message(text)), joiner.fell_back);
  };
  const blob::Message last = add_changed(model.resolved_phrasings[language].last);
  const blob::Message pair = add_changed(model.resolved_phrasings[language].pair);
  for (const JoinerRule::Starts& starts : rule.starts) {
    tables.joiner_changes.emplace_back(last, pair, starts.min, starts.max,
                                       static_cast<std::uint8_t>(language));
  }
}

}  // namespace

const Phrasings& built_in_phrasings() {
  static const BuiltInPhrasings built_in;
  return built_in.phrasings;
}

void read_phrasings(const Slot& section, Model& model) {
  add_phrasings(section, *model.phrasings);
}

std::vector<std::string> phrased_languages(const Model& model) {
  return listed_tags(model.languages);
}

void check_phrasings(Model& model, Report& report) {
  for (const Language& language : model.languages.listed) {
    model.resolved_phrasings.push_back(resolve_phrasing(language, model, report));
  }
}

void emit_phrasings(const Model& model, Tables& tables) {
  const auto add = [&](const ResolvedPhrasing::Part& part) {
    return blob::Message(tables.add_pieces(part.message), part.fell_back);
  };
  for (const ResolvedPhrasing& phrasing : model.resolved_phrasings) {
    const blob::Message sentence = add(phrasing.sentence);
    const blob::Message subject = add(phrasing.subject);
    const blob::Message join = add(phrasing.join);
    const blob::Message last = add(phrasing.last);
    const blob::Message pair = add(phrasing.pair);
    tables.phrasings.emplace_back(sentence, subject, join, last, pair);
    const blob::Message answer = add(phrasing.instructions);
    const blob::Message actions = add(phrasing.actions);
    tables.instructions.emplace_back(answer, actions);
  }
  for (const PhrasingKey& key :
       std::span(phrasing_parts).last(std::size(blob::EnumValuesTurnText()))) {
    for (const ResolvedPhrasing& phrasing : model.resolved_phrasings)
      tables.turn_texts.push_back(add(phrasing.*key.resolved));
  }
  for (std::size_t language = 0; language < model.resolved_phrasings.size(); ++language) {
    emit_joiner_changes(model, language, tables);
  }
}

}  // namespace mien::compiler::catalog
