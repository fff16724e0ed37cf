#include <algorithm>

#include "compiler/prompt/keys.hpp"
#include "compiler/prompt/phrasing.hpp"
#include "editor/forms/fields.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/thing_forms.hpp"
#include "editor/forms/wording.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;

/// What is built in for a language that the catalog does not list.
catalog::ResolvedPhrasing built_in_phrasing(std::string_view tag) {
  const catalog::Phrasings& all = catalog::built_in_phrasings();
  while (!tag.empty() && all.find(tag) == all.end()) tag = catalog::parent_tag(tag);
  if (tag.empty()) return {};
  const catalog::Phrasing& phrasing = all.find(tag)->second;
  catalog::ResolvedPhrasing resolved;
  for (const catalog::PhrasingKey& key : catalog::phrasing_parts)
    resolved.*key.resolved = {(phrasing.*key.written).message.value_or(catalog::Message{})};
  return resolved;
}

/// A phrase from each of the first axes that have one.
std::vector<std::string> example_phrases(const catalog::Model& model, std::size_t language,
                                         std::string_view subject) {
  constexpr std::size_t axes_searched = 20;
  std::vector<std::string> phrases;
  for (const auto& axis : std::span(model.axes).first(std::min(model.axes.size(), axes_searched))) {
    for (const catalog::Band& band : axis.bands) {
      const auto* found = catalog::wording(band.text, model.languages, language).translation;
      if (found == nullptr) continue;
      phrases.push_back(example_of(found->message, {.subject = std::string(subject)}));
      break;
    }
  }
  phrases.resize(3, "[a phrase]");
  return phrases;
}

void draw_examples(Form& form, std::size_t language) {
  const catalog::ResolvedPhrasing& frame = form.model().resolved_phrasings[language];
  const std::string subject = example_of(frame.subject.message);
  const std::vector<std::string> phrases = example_phrases(form.model(), language, subject);
  const Card card(form);
  for (const std::string& list :
       {phrases[0], phrases[0] + example_of(frame.pair.message) + phrases[1],
        phrases[0] + example_of(frame.join.message) + phrases[1] + example_of(frame.last.message) +
            phrases[2]}) {
    draw_note(form, example_of(frame.sentence.message, {.subject = subject, .list = list}),
              ui::palette().text);
  }
}

/// These are too long for one line, so the one in force is shown whole under an empty field.
void draw_instruction(Form& form, const Address& phrasing, const Field& field,
                      const catalog::ResolvedPhrasing::Part& part) {
  const IdScope id(field.key);
  Spot spot = spot_of(phrasing, field, {.hint = "Your own words, in place of those below"});
  spot.multiline = true;
  const Row row(label_of(field.key), spot.help, ui::em(8));
  draw_value(form, spot);
  if (form.find(spot.address) == nullptr) draw_note(form, example_of(part.message));
}

}  // namespace

void draw_phrasing(Form& form, const Address& address) {
  namespace keys = catalog::phrasing_keys;
  const std::string tag =
      compiler::parse_language(std::get<std::string>(address.path.back())).value;
  const std::vector<catalog::Language>& listed = form.model().languages.listed;
  const auto user = std::find_if(listed.begin(), listed.end(), [&](const catalog::Language& each) {
    return each.tag.value == tag || each.tag.value.starts_with(tag + "-");
  });
  const auto language = static_cast<std::size_t>(user - listed.begin());
  const catalog::ResolvedPhrasing frame =
      user != listed.end() ? form.model().resolved_phrasings[language] : built_in_phrasing(tag);

  // Quotation marks make a joiner's spaces visible.
  const auto joiner = [](const catalog::ResolvedPhrasing::Part& part) {
    return FieldHints{.hint = part.message.empty() ? "" : "“" + example_of(part.message) + "”"};
  };
  draw_field(form, address, keys::sentence, {.hint = example_of(frame.sentence.message)});
  draw_field(form, address, keys::subject, {.hint = example_of(frame.subject.message)});
  draw_field(form, address, keys::join, joiner(frame.join));
  draw_field(form, address, keys::last, joiner(frame.last));
  draw_field(form, address, keys::pair, joiner(frame.pair));
  draw_field(form, address, catalog::note_field);
  draw_unknown_keys(form, address, catalog::phrasing_shape);

  ui::heading("Examples");
  if (user != listed.end()) {
    draw_examples(form, language);
  } else {
    draw_note(form, "This phrasing has no effect until its language is added in the settings.");
  }

  ui::heading("With a language model");
  for (const catalog::PhrasingKey& key : catalog::phrasing_parts) {
    if (key.is_passage()) draw_instruction(form, address, *key.field, frame.*key.resolved);
  }
}

}  // namespace mien::editor::forms
