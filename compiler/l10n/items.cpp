#include "compiler/l10n/items.hpp"

#include <fmt/format.h>
#include <unicode/locid.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <unordered_set>
#include <utility>

#include "compiler/characters/characters.hpp"
#include "compiler/prompt/keys.hpp"
#include "compiler/prompt/list_patterns.hpp"
#include "compiler/prompt/phrasing.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/state/targets.hpp"
#include "compiler/thoughts/thoughts.hpp"
#include "compiler/verbs/verbs.hpp"
#include "compiler/words/words.hpp"

namespace mien::compiler::l10n {
namespace {

using catalog::Phrasing;
using Origin = Cell::Origin;

void add_band_items(const catalog::Axis& axis, std::vector<Item>& items) {
  std::unordered_set<std::string_view> ids;
  for (const catalog::Band& band : axis.bands) {
    const bool is_silent = band.mention.value == catalog::Mention::never;
    if (band.node == nullptr || (is_silent && band.text.node == nullptr)) continue;
    if (band.id.value.empty() || !ids.insert(band.id.value).second) continue;
    const std::string_view name = axis.name.value;
    items.push_back(
        {.key = fmt::format("axes.{}.bands.{}.text", name, band.id.value),
         .title = band.id.value,
         .group = name,
         .purpose =
             fmt::format("Follows the character's name while {} is {}.", name, band.id.value),
         .notes = {axis.note.value, band.note.value},
         .text = &band.text,
         .root = &root_of(*band.node),
         .path = {"axes", std::string(name), "bands", std::size_t{band.node->index}, "text"}});
  }
}

void add_written_item(Item item, const char* section, const char* field, std::vector<Item>& items) {
  if (item.text->node == nullptr) return;
  item.key = fmt::format("{}.{}.{}", section, item.title, field);
  item.root = &root_of(*item.text->node);
  item.path = {section, std::string(item.title), field};
  items.push_back(std::move(item));
}

/// The name, and each form that it has or that some language's texts ask of it.
void add_name_items(const Item& name, const char* section, const char* field,
                    std::span<const catalog::UsedForms> used, const catalog::Model& model,
                    std::vector<Item>& items) {
  add_written_item(name, section, field, items);
  if (name.text->node == nullptr || name.text->translations.empty()) return;
  std::map<std::string_view, std::set<std::string_view>> users;
  for (const catalog::Translation& translation : name.text->translations) {
    for (const catalog::WrittenForm& each : translation.forms) users[each.form];
  }
  for (std::size_t language = 0; language < used.size(); ++language) {
    const std::string& tag = model.languages.listed[language].tag.value;
    for (const std::string& form : used[language].of_target) users[form].insert(tag);
    if (name.fills != catalog::PieceKind::subject) continue;
    for (const std::string& form : used[language].of_subject) users[form].insert(tag);
  }
  users.erase(catalog::default_form);
  const Item whole = items.back();
  for (const auto& [form, tags] : users) {
    Item& item = items.emplace_back(whole);
    item.key += fmt::format(".{}", form);
    item.name_form = form;
    item.used_in.assign(tags.begin(), tags.end());
    item.purpose = fmt::format("The name as it stands in {{target, form, {}}}.", form);
  }
}

void add_line_items(const catalog::Remark& remark, std::vector<Item>& items) {
  for (const catalog::Line& line : remark.lines) {
    if (line.text.node == nullptr) continue;
    const std::string id = fmt::format("{}.{}", remark.name.value, line.name.value);
    items.push_back(
        {.key = fmt::format("lines.{}.text", id),
         .form = Form::passage,
         .title = line.name.value,
         .group = remark.name.value,
         .purpose = fmt::format("The character says this aloud. Its id for voice-over is {}.", id),
         .notes = {line.note.value},
         .condition = line.when.text.value,
         .text = &line.text,
         .root = &root_of(*line.text.node),
         .path = {"lines", std::string(remark.name.value), std::string(line.name.value), "text"}});
  }
}

void add_phrasing_items(const catalog::Model& model, std::vector<Item>& items) {
  const auto written = model.phrasings->find(source_tag(model));
  for (const catalog::PhrasingKey& key : catalog::phrasing_parts) {
    Form form = key.written == &Phrasing::subject ? Form::name : Form::joiner;
    if (key.role) form = key.is_passage() ? Form::passage : Form::sentence;
    items.push_back({.key = fmt::format("phrasing.{}", key.field->key),
                     .form = form,
                     .title = key.field->key,
                     .group = "phrasing",
                     .purpose = std::string(key.field->help),
                     .part = key.written});
    if (written != model.phrasings->end()) items.back().notes = {written->second.note.value};
  }
}

std::optional<Cell> text_cell(const catalog::Text& text, std::string_view language) {
  if (text.serves_every_language && !text.translations.empty()) {
    return Cell{Origin::shared, std::string(text.translations.front().text.value)};
  }
  for (std::string_view tag = language; !tag.empty(); tag = catalog::parent_tag(tag)) {
    for (const catalog::Translation& translation : text.translations) {
      if (translation.language.value != tag) continue;
      return Cell{tag == language ? Origin::own : Origin::parent,
                  std::string(translation.text.value), std::string(tag)};
    }
  }
  return std::nullopt;
}

Cell form_cell(const catalog::Model& model, const Item& item, std::string_view tag) {
  const std::optional<Cell> name = text_cell(*item.text, tag);
  for (const catalog::Translation& translation : item.text->translations) {
    const catalog::WrittenForm* form = translation.find_form(item.name_form);
    if (name && form != nullptr && translation.language.value == name->language)
      return {name->origin, std::string(form->text.value), name->language};
  }
  const Cell stand_in = name.value_or(text_cell(*item.text, source_tag(model)).value_or(Cell()));
  return {std::ranges::count(item.used_in, tag) > 0 ? Origin::missing : Origin::unused,
          stand_in.text};
}

std::optional<Cell> part_in(const catalog::Phrasings& phrasings, std::string_view tag,
                            const Item& item, Origin origin) {
  const auto found = phrasings.find(tag);
  if (found == phrasings.end()) return std::nullopt;
  const catalog::PhrasingPart& part = found->second.*item.part;
  if (!part.message && part.text.valid) return std::nullopt;
  if (part.text.node != nullptr) {
    return Cell{origin, std::string(part.text.value),
                origin == Origin::built_in ? "" : found->first};
  }
  // Without a `pair` of its own, a phrasing uses its `last`.
  return Cell{Origin::built_in, std::string(found->second.last.text.value)};
}

std::optional<Cell> phrasing_cell(const catalog::Model& model, const Item& item,
                                  std::string_view language) {
  for (std::string_view tag = language; !tag.empty(); tag = catalog::parent_tag(tag)) {
    const Origin origin = tag == language ? Origin::own : Origin::parent;
    if (auto cell = part_in(*model.phrasings, tag, item, origin)) return cell;
    if (auto cell = part_in(catalog::built_in_phrasings(), tag, item, Origin::built_in))
      return cell;
  }
  if (item.form != Form::joiner) return std::nullopt;
  const catalog::Joiners joiners = catalog::icu_joiners(std::string(language));
  if (item.part == &Phrasing::join) return Cell{Origin::built_in, joiners.join};
  return Cell{Origin::built_in, item.part == &Phrasing::last ? joiners.last : joiners.pair};
}

}  // namespace

std::vector<Item> list_items(const catalog::Model& model) {
  std::vector<Item> items;
  const std::vector<catalog::UsedForms> used = used_forms(model);
  for (const catalog::Axis& axis : model.axes) add_band_items(axis, items);
  for (const catalog::Thought& thought : model.thoughts) {
    add_written_item({.title = thought.name.value,
                      .group = "thought",
                      .purpose = "Follows the character's name, and says what is on its mind.",
                      .notes = {thought.note.value},
                      .text = &thought.text},
                     "thoughts", "text", items);
  }
  for (const catalog::Character& character : model.characters) {
    add_name_items({.form = Form::name,
                    .title = character.name.value,
                    .group = "character",
                    .purpose = "What the prompt calls this character.",
                    .notes = {character.note.value},
                    .fills = catalog::PieceKind::subject,
                    .text = &character.subject},
                   "characters", "subject", used, model, items);
    add_written_item({.form = Form::passage,
                      .title = character.name.value,
                      .group = "persona",
                      .purpose = "Opens the prompt, and tells a language model whom it plays.",
                      .notes = {character.note.value},
                      .text = &character.persona},
                     "characters", "persona", items);
  }
  for (const catalog::Target& target : model.targets) {
    add_name_items(
        {.form = Form::name,
         .title = target.id.value,
         .group = "target",
         .purpose = "A name that is pasted in, as written, wherever a text has {target}.",
         .notes = {target.note.value},
         .fills = catalog::PieceKind::target,
         .text = &target.name},
        "targets", "name", used, model, items);
  }
  for (const catalog::Verb& verb : model.verbs) {
    add_written_item(
        {.form = Form::passage,
         .title = verb.name.value,
         .group = "verb",
         .purpose = "One of a list of things that a language model may have the character do.",
         .text = &verb.text},
        "verbs", "text", items);
    add_written_item(
        {.form = Form::passage,
         .title = verb.name.value,
         .group = "example line",
         .purpose = "Someone asks the character for this verb, in an example for a model.",
         .text = &verb.example_line},
        "verbs", "example_line", items);
    add_written_item(
        {.form = Form::passage,
         .title = verb.name.value,
         .group = "example reply",
         .purpose = "The character says this as it does the verb, in an example for a model.",
         .text = &verb.example_reply},
        "verbs", "example_reply", items);
  }
  for (const catalog::Remark& remark : model.remarks) add_line_items(remark, items);
  add_phrasing_items(model, items);
  for (Item& item : items) std::erase(item.notes, std::string_view());
  return items;
}

Cell cell_of(const catalog::Model& model, const Item& item, std::string_view tag) {
  if (!item.name_form.empty()) return form_cell(model, item, tag);
  const auto look_up = [&](std::string_view language) {
    return item.text != nullptr ? text_cell(*item.text, language)
                                : phrasing_cell(model, item, language);
  };
  if (auto cell = look_up(tag)) return std::move(*cell);
  if (item.form == Form::sentence) return {Origin::missing, "{subject} {list}."};
  auto fallback = look_up(source_tag(model));
  if (!fallback && item.part != nullptr) fallback = look_up("en");
  return {Origin::missing, fallback ? fallback->text : ""};
}

std::vector<std::pair<std::string, const yaml::Node*>> written_texts(const catalog::Model& model,
                                                                     const Item& item) {
  std::vector<std::pair<std::string, const yaml::Node*>> texts;
  if (item.text != nullptr) {
    for (const catalog::Translation& translation : item.text->translations) {
      if (item.name_form.empty()) {
        texts.emplace_back(translation.language.value, translation.text.node);
      } else if (const catalog::WrittenForm* form = translation.find_form(item.name_form)) {
        texts.emplace_back(translation.language.value, form->text.node);
      }
    }
    return texts;
  }
  for (const auto& [tag, phrasing] : *model.phrasings) {
    if (const yaml::Node* node = (phrasing.*item.part).text.node) texts.emplace_back(tag, node);
  }
  return texts;
}

const std::string& source_tag(const catalog::Model& model) {
  return model.languages.listed.front().tag.value;
}

bool is_listed(const catalog::Model& model, std::string_view tag) {
  return std::any_of(model.languages.listed.begin(), model.languages.listed.end(),
                     [&](const catalog::Language& language) { return language.tag.value == tag; });
}

std::string language_name(std::string_view tag) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Locale locale = icu::Locale::forLanguageTag(std::string(tag), status);
  if (U_FAILURE(status) != 0 || *locale.getLanguage() == '\0') return {};
  icu::UnicodeString words;
  locale.getDisplayLanguage(icu::Locale::getEnglish(), words);
  // ICU answers with the code itself when it has no name.
  if (words == icu::UnicodeString::fromUTF8(locale.getLanguage())) return {};
  std::string name;
  return locale.getDisplayName(icu::Locale::getEnglish(), words).toUTF8String(name);
}

Coverage coverage_of(const catalog::Model& model, const std::vector<Item>& items,
                     std::string_view tag) {
  Coverage coverage;
  for (const Item& item : items) {
    if (item.form == Form::sentence) {
      coverage.has_phrasing = phrasing_cell(model, item, tag).has_value();
    }
    if (item.text == nullptr || item.text->translations.empty() || !item.name_form.empty())
      continue;
    ++coverage.total;
    if (text_cell(*item.text, tag)) ++coverage.translated;
  }
  return coverage;
}

const yaml::Node& root_of(const yaml::Node& node) {
  const yaml::Node* root = &node;
  while (root->parent != nullptr) root = root->parent;
  return *root;
}

}  // namespace mien::compiler::l10n
