#include "compiler/core/texts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "compiler/core/keys.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"

namespace mien::compiler::catalog {
namespace {

constexpr std::size_t max_languages_named = 8;

void add_translation(Text& text, Translation translation, TextRole role, Report& report) {
  const Read<std::string_view>& written = translation.text;
  text.valid = text.valid && written.valid;
  if (!written.given() || is_blank(written.value)) return;

  if (role == TextRole::name) {
    translation.message = plain_message(written.value);
  } else if (auto message = parse_message(*written.node, MessageRole::phrase, report)) {
    if (message->empty()) return;
    translation.message = std::move(*message);
  } else {
    text.valid = false;
  }
  text.translations.push_back(std::move(translation));
}

const Translation* written_in(const Text& text, std::uint32_t tag_number) {
  for (const Translation& translation : text.translations) {
    if (translation.tag_number == tag_number) return &translation;
  }
  return nullptr;
}

void read_words(const Slot& slot, Translation& translation) {
  const Slot written = slot.alternative();
  if (written.shape().type != Type::map) {
    translation.text = written.text();
    return;
  }
  const std::size_t errors = slot.report().error_count();
  for (const SlotEntry& entry : written.entries()) {
    const WrittenForm form{entry.key.id().value, entry.value.text()};
    if (form.form == default_form) {
      translation.text = form.text;
    } else if (form.text.given() && !is_blank(form.text.value)) {
      translation.forms.push_back(form);
    }
  }
  if (slot.report().error_count() == errors && !translation.forms.empty() &&
      is_blank(translation.text.value)) {
    slot.report()
        .add(Code::missing_field, yaml::place(*slot.node()),
             "a name with forms needs its `default`")
        .fix("add `default`, the name as it stands by itself");
  }
  translation.text.valid = slot.report().error_count() == errors;
}

void read_translation(Text& text, const SlotEntry& entry, TextRole role, const Model& model) {
  Report& report = entry.key.report();
  Translation translation{.language = entry.key.language()};
  read_words(entry.value, translation);
  const Read<std::string>& tag = translation.language;
  const auto number = model.languages.numbers.find(tag.value);
  if (!tag.given() || number == model.languages.numbers.end()) {
    if (tag.given()) report_unlisted(model.languages, tag, model.unread, report);
    // The text is dropped, but errors in it are still reported.
    Text discarded;
    add_translation(discarded, std::move(translation), role, report);
    text.valid = false;
  } else if (const Translation* first = written_in(text, number->second)) {
    report_duplicate(fmt::format("the text in `{}`", tag.value), *first->language.node, *tag.node,
                     "remove one of the two", report);
  } else {
    translation.tag_number = number->second;
    add_translation(text, std::move(translation), role, report);
  }
}

const Translation* first_translation(const Text& text,
                                     const std::vector<std::uint32_t>& tag_numbers) {
  for (const std::uint32_t tag_number : tag_numbers) {
    const Translation* translation = written_in(text, tag_number);
    if (translation != nullptr && !translation->message.empty()) return translation;
  }
  return nullptr;
}

}  // namespace

const WrittenForm* Translation::find_form(std::string_view form) const {
  const auto found = std::ranges::find(forms, form, &WrittenForm::form);
  return found != forms.end() ? &*found : nullptr;
}

Text read_text(const Slot& slot, TextRole role, const Model& model) {
  Text text{.node = slot.node()};
  if (text.node == nullptr) return text;

  const Slot form = slot.alternative();
  if (form.shape().type == Type::text) {
    text.serves_every_language = role == TextRole::name;
    const Language& source = model.languages.listed.front();
    add_translation(text, {{source.tag.value}, form.text(), source.lineage.front()}, role,
                    slot.report());
    return text;
  }

  if (role == TextRole::name && text.node->find(default_form) != nullptr) {
    slot.report()
        .add(Code::bad_value, yaml::place(*text.node), "a name's forms stand under their language")
        .fix(fmt::format("write it like `{{{}: {{default: .., dative: ..}}}}`",
                         model.languages.listed.front().tag.value));
    text.valid = false;
    return text;
  }
  const std::vector<SlotEntry> entries = form.entries();
  text.valid = entries.size() == text.node->entries.size();
  text.translations.reserve(entries.size());
  for (const SlotEntry& entry : entries) read_translation(text, entry, role, model);
  return text;
}

Wording wording(const Text& text, const Languages& languages, std::size_t language) {
  if (text.translations.empty()) return {};
  if (text.serves_every_language) return {&text.translations.front(), Wording::Origin::own};

  const Language& wanted = languages.listed[language];
  if (const Translation* translation = first_translation(text, wanted.lineage)) {
    const bool is_own = translation->tag_number == wanted.lineage.front();
    return {translation, is_own ? Wording::Origin::own : Wording::Origin::parent};
  }
  const Language& source = languages.listed.front();
  // A text in another script does not count as a translation, but is the last resort.
  for (const auto* tag_numbers : {&source.lineage, &wanted.other_scripts, &source.other_scripts}) {
    if (const Translation* translation = first_translation(text, *tag_numbers))
      return {translation};
  }
  return {};
}

void check_languages(const Text& text, std::string_view what, std::string_view owner,
                     const Languages& languages, Report& report) {
  if (text.translations.empty() || !text.valid || languages.uncertain) return;

  std::string missing;
  std::size_t count = 0;
  for (std::size_t language = 0; language < languages.listed.size(); ++language) {
    if (wording(text, languages, language).origin != Wording::Origin::source) continue;
    if (++count > max_languages_named) continue;
    missing += count == 1 ? "" : ", ";
    missing += languages.listed[language].tag.value;
  }
  if (count == 0) return;
  if (count > max_languages_named) {
    missing += fmt::format(" and {} more", count - max_languages_named);
  }
  report
      .add(Code::missing_language, yaml::place(*text.node),
           fmt::format("the {} {} is missing in {}", what, cite(owner), missing))
      .fix(fmt::format("translate it into {}", missing));
}

}  // namespace mien::compiler::catalog
