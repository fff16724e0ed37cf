// What concerns all texts at once: their facts, and the forms that they ask of names.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "compiler/characters/characters.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/prompt/phrasing.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/state/targets.hpp"
#include "compiler/thoughts/thoughts.hpp"
#include "compiler/verbs/verbs.hpp"
#include "compiler/words/words.hpp"

namespace mien::compiler::catalog {
namespace {

/// All but names and phrasings.
void each_phrase(auto& model, const auto& visit) {
  for (auto& axis : model.axes) {
    for (auto& band : axis.bands) visit(band.text);
  }
  for (auto& thought : model.thoughts) visit(thought.text);
  for (auto& character : model.characters) visit(character.persona);
  for (auto& verb : model.verbs) {
    visit(verb.text);
    visit(verb.example_line);
    visit(verb.example_reply);
  }
  for (auto& remark : model.remarks) {
    for (auto& line : remark.lines) visit(line.text);
  }
}

/// The first listed language that a text with this tag is meant for.
std::uint8_t language_served(const Languages& languages, const std::string& tag) {
  const auto number = languages.numbers.find(tag);
  if (number == languages.numbers.end()) return 0;
  auto found = std::ranges::find(languages.listed, number->second,
                                 [](const Language& each) { return each.lineage.front(); });
  if (found == languages.listed.end()) {
    found = std::ranges::find_if(languages.listed, [&](const Language& each) {
      return std::ranges::count(each.lineage, number->second) +
                 std::ranges::count(each.other_scripts, number->second) >
             0;
    });
  }
  return static_cast<std::uint8_t>(
      found != languages.listed.end() ? found - languages.listed.begin() : 0);
}

/// Also records the names that it uses, for renaming.
bool check_facts_in(Message& message, const yaml::Node& scalar, MessageRole role,
                    const std::string& tag, Model& model, Report& report) {
  if (!resolve_facts(message, scalar, role, model, report)) return false;
  std::set<const char*> recorded;
  for (Piece& piece : message) {
    if (!piece.reads_fact()) continue;
    FactReading& read = piece.reading;
    read.language = language_served(model.languages, tag);
    if (recorded.insert(read.name.data()).second)
      model.names.record({NameKind::fact, read.name, &scalar});
    if (read.test != BranchTest::word) continue;
    const Typed& typed = model.facts[read.fact].typed;
    model.ties.tie_to_choice(typed.choices, {&scalar, read.keyword});
    if (typed.kind != TypeKind::target) continue;
    model.names.record(
        {model.names.find(NameKind::target, read.keyword) ? NameKind::target : NameKind::character,
         read.keyword, &scalar});
  }
  return true;
}

void add_forms(const Message& message, UsedForms& used) {
  for (const Piece& piece : message) {
    if (piece.kind == PieceKind::subject_form) used.of_subject.insert(piece.text);
    if (piece.kind == PieceKind::target_form ||
        (piece.kind == PieceKind::fact && !piece.text.empty()))
      used.of_target.insert(piece.text);
  }
}

void check_forms(const Text& name, std::string_view owner, bool speaks,
                 std::span<const UsedForms> used, const Model& model, Report& report) {
  if (!name.valid) return;
  for (std::size_t language = 0; language < used.size(); ++language) {
    const Wording found = wording(name, model.languages, language);
    if (found.origin == Wording::Origin::source) continue;
    std::set<std::string> missing = used[language].of_target;
    if (speaks) missing.insert(used[language].of_subject.begin(), used[language].of_subject.end());
    std::erase_if(missing, [&](const std::string& form) {
      return form == default_form || found.translation->find_form(form) != nullptr;
    });
    if (missing.empty()) continue;
    const std::string& tag = model.languages.listed[language].tag.value;
    report
        .add(Code::missing_form, yaml::place(*found.translation->text.node),
             fmt::format("the name of {} lacks `{}`, which texts in {} use", cite(owner),
                         fmt::join(missing, "`, `"), tag))
        .fix(fmt::format("write it like `{}: {{default: .., {}: ..}}`", tag, *missing.begin()));
  }
}

}  // namespace

std::vector<UsedForms> used_forms(const Model& model) {
  const std::vector<Language>& listed = model.languages.listed;
  std::vector<UsedForms> used(listed.size());
  const auto has_form = [](const Translation& translation) {
    return std::ranges::any_of(translation.message,
                               [](const Piece& piece) { return piece.kind > PieceKind::list; });
  };
  each_phrase(model, [&](const Text& text) {
    if (std::ranges::none_of(text.translations, has_form)) return;
    for (std::size_t language = 0; language < listed.size(); ++language) {
      const Wording found = wording(text, model.languages, language);
      if (found.origin != Wording::Origin::source)
        add_forms(found.translation->message, used[language]);
    }
  });
  for (std::size_t language = 0; language < listed.size(); ++language) {
    for (std::string_view tag = listed[language].tag.value; !tag.empty(); tag = parent_tag(tag)) {
      const auto phrasing = model.phrasings->find(tag);
      if (phrasing == model.phrasings->end()) continue;
      for (const PhrasingKey& key : phrasing_parts) {
        if (const auto& message = (phrasing->second.*key.written).message)
          add_forms(*message, used[language]);
      }
    }
  }
  return used;
}

void check_texts(Model& model, Report& report) {
  each_phrase(model, [&](Text& text) {
    for (Translation& each : text.translations) {
      if (each.message.empty() || check_facts_in(each.message, *each.text.node, MessageRole::phrase,
                                                 each.language.value, model, report)) {
        continue;
      }
      each.message.clear();
      text.valid = false;
    }
  });
  for (auto& [tag, phrasing] : *model.phrasings) {
    for (const PhrasingKey& key : phrasing_parts) {
      PhrasingPart& part = phrasing.*key.written;
      if (!key.role || !part.message ||
          check_facts_in(*part.message, *part.text.node, *key.role, tag, model, report)) {
        continue;
      }
      part.message.reset();
      part.text.valid = false;
    }
  }

  const std::vector<UsedForms> used = used_forms(model);
  for (const Character& each : model.characters)
    check_forms(each.subject, each.name.value, true, used, model, report);
  for (const Target& each : model.targets)
    check_forms(each.name, each.id.value, false, used, model, report);
}

}  // namespace mien::compiler::catalog
