#include "editor/forms/collections.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "compiler/core/keys.hpp"
#include "compiler/facts/facts.hpp"
#include "compiler/words/words.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/name_lists.hpp"
#include "editor/forms/text_edits.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;

struct Insertable {
  std::string label;
  std::string text;
};

std::vector<Insertable> insertables(const catalog::Model& model) {
  std::vector<Insertable> all{
      {"The character's name", "{subject}"},
      {"The target's name", "{target}"},
      {"The target's name, in a form", "{target, form, dative}"},
      {"Words by the character's gender", "{gender, select, feminine {} masculine {} other {}}"},
      {"Words by the target's gender",
       "{target_gender, select, feminine {} masculine {} other {}}"},
  };
  for (const catalog::Fact& fact : model.facts) {
    const catalog::TypeKind type = fact.typed.kind;
    const std::string name(fact.name.value);
    std::string branches = type == catalog::TypeKind::boolean   ? "select, true {} "
                           : type == catalog::TypeKind::integer ? "plural, one {# } "
                           : type == catalog::TypeKind::choice  ? "select, "
                                                                : "";
    for (const catalog::Name& choice : fact.typed.choices)
      branches += fmt::format("{} {{}} ", choice.value);
    if (!branches.empty()) {
      all.push_back(
          {"Words by " + name, fmt::format("{{{}, {}other {{{}}}}}", name, branches,
                                           type == catalog::TypeKind::integer ? "# " : "")});
    } else if (type != catalog::TypeKind::point) {
      all.push_back({"The fact " + name, '{' + name + '}'});
    }
  }
  return all;
}

std::vector<TextRow> text_rows(const Form& form, const Address& address) {
  const auto& listed = form.model().languages.listed;
  const yaml::Node* node = form.find(address);
  std::vector<TextRow> rows;
  rows.reserve(listed.size());
  for (const catalog::Language& language : listed) rows.push_back({language.tag.value});
  for (const yaml::Entry& entry : node != nullptr ? node->entries : std::span<yaml::Entry>()) {
    const std::string key(entry.key->text);
    const std::string tag = compiler::parse_language(key).value;
    const auto row = std::find_if(rows.begin(), rows.end(),
                                  [&](const TextRow& each) { return each.key == tag; });
    if (row != rows.end() && (key == tag || node->find(tag) == nullptr)) {
      row->key = key;
    } else {
      rows.push_back({key});
    }
  }
  for (TextRow& row : rows) {
    row.text = form.text_at(address / row.key);
    if (row.text.empty())
      row.text = form.text_at(address / row.key / std::string(catalog::default_form));
  }
  if (rows.front().text.empty()) rows.front().text = form.text_at(address);
  return rows;
}

/// What the game gets in a language that has no text of its own.
std::string fallback_hint(const Form& form, const Spot& spot, std::span<const TextRow> rows,
                          std::size_t at) {
  const catalog::Languages& languages = form.model().languages;
  if (at >= languages.listed.size()) return {};
  if (form.find(spot.address) == nullptr && spot.hints.inherited_text != nullptr) {
    const catalog::Wording found = catalog::wording(*spot.hints.inherited_text, languages, at);
    if (found.translation != nullptr) return std::string(found.translation->text.value);
  }
  const std::string_view parent = catalog::parent_tag(languages.listed[at].tag.value);
  for (const TextRow& row : rows) {
    if (row.key == parent && !row.text.empty()) return row.text;
  }
  if (at == 0 || rows.front().text.empty()) return at == 0 ? spot.hints.hint : "";
  return spot.hints.role == catalog::TextRole::name ? rows.front().text : "Not translated yet";
}

void offer_insertables(const Form& form, Typed& typed) {
  if (ui::icon_button(ui::Icon::more, "Insert a name, a fact, or words that depend on one")) {
    ImGui::OpenPopup("##insert");
  }
  ImGui::SetNextWindowSizeConstraints({ui::em(18), 0}, {ui::em(18), ui::em(24)});
  if (!ImGui::BeginPopup("##insert")) return;
  for (const Insertable& insertable : insertables(form.model())) {
    const IdScope id(insertable.text);
    if (ui::selectable(insertable.label, false)) {
      if (!typed.text.empty() && typed.text.back() != ' ') typed.text += ' ';
      typed.text += insertable.text;
      typed.changed = true;
      ImGui::CloseCurrentPopup();
    }
    ui::tooltip(insertable.text);
  }
  ImGui::EndPopup();
}

/// Gives the name in one language a further form, which starts as the name itself.
void offer_forms(Form& form, const Spot& spot, std::span<const TextRow> rows, std::size_t at) {
  const Address address = spot.address / rows[at].key;
  const yaml::Node* node = form.find(spot.address);
  const bool is_bare = node != nullptr && node->kind == yaml::Kind::scalar;
  const std::string& name = is_bare ? rows.front().text : rows[at].text;
  ImGui::BeginDisabled(name.empty());
  const bool opens = ui::icon_button(ui::Icon::add, "Add a form of the name, such as dative");
  ImGui::EndDisabled();
  if (!opens && !ImGui::IsPopupOpen("##picker")) return;
  const std::vector<catalog::UsedForms> used = used_forms(form.model());
  FieldHints hints;
  if (at < used.size()) {
    hints.offers.assign(used[at].of_target.begin(), used[at].of_target.end());
    for (const std::string& each : used[at].of_subject) {
      if (!used[at].of_target.contains(each)) hints.offers.emplace_back(each);
    }
  }
  const std::vector<std::string_view> taken = keys_of(form.find(address));
  const auto picked = pick_name(form, opens, hints, taken);
  if (!picked || *picked == catalog::default_form) return;
  edit::Set set{address.path / *picked, edit::scalar(name)};
  if (taken.empty()) {
    set = {address.path, edit::map({{std::string(catalog::default_form), edit::scalar(name)},
                                    {*picked, edit::scalar(name)}},
                                   true)};
  }
  if (is_bare) {
    std::vector<std::pair<std::string, edit::Value>> entries;
    for (const TextRow& row : rows)
      entries.emplace_back(row.key, &row == &rows[at] ? set.value : edit::scalar(name));
    set = {spot.address.path, edit::map(std::move(entries), true)};
  }
  form.restructure("Add a form", spot.address, std::move(set));
  form.workspace().reveal_field = address / *picked;
}

void draw_forms(Form& form, const Spot& spot, const Address& name) {
  for (const std::string_view key : keys_of(form.find(name))) {
    draw_entry(form, {.address = name / std::string(key),
                      .shape = &compiler::text_shape,
                      .label = spot.label,
                      .help = "A form of the name. Texts that ask for none get “default”.",
                      .is_member = true});
  }
  form.draw_remarks(name, false);
}

void draw_text_row(Form& form, const Spot& spot, std::span<TextRow> rows, std::size_t at) {
  const yaml::Node* node = form.find(spot.address);
  const bool is_map = node != nullptr && node->kind == yaml::Kind::map;
  const bool is_phrase = spot.hints.role == catalog::TextRole::phrase;
  const Address address = spot.address / rows[at].key;
  const bool is_bare = !is_map && at == 0;
  if (!is_phrase && !keys_of(form.find(address)).empty()) {
    draw_forms(form, spot, address);
    return offer_forms(form, spot, rows, at);
  }
  const std::string hint = rows[at].text.empty() ? fallback_hint(form, spot, rows, at) : "";
  ImU32 outline = form.outline(is_bare ? spot.address : address);
  // A bare text's warning is of the languages that it lacks.
  if (is_bare && outline == ui::palette().warning && rows.size() > 1) outline = 0;
  if (outline == 0 && rows[at].text.empty() && !form.problems(spot.address, false).empty()) {
    outline = ui::palette().warning;
  }

  ImGui::SetNextItemWidth(form.width() - buttons_width(1));
  Typed typed = form.text_field(address, rows[at].text,
                                {.hint = hint, .multiline = is_phrase, .outline = outline});
  ui::tooltip(spot.help);
  ImGui::SameLine();
  if (is_phrase) {
    offer_insertables(form, typed);
  } else {
    offer_forms(form, spot, rows, at);
  }
  if (is_map) form.draw_remarks(address, true);

  if (!typed.changed && !(typed.finished && typed.text.empty())) return;
  rows[at].text = typed.text;
  form.remember(address, typed.text);
  if (is_bare) form.remember(spot.address, typed.text);
  form.apply(
      {"Change " + spot.label,
       {EditFile{spot.address.file, translation_edit(spot.address.path, node, spot.hints.role, rows,
                                                     at, typed.finished)}},
       typed.gesture});
}

/// A missing translation is a problem of the whole text, and the way to it must not end on the
/// source text, selected and ready to be typed over.
void aim_at_missing_row(Form& form, const Address& text, std::span<const TextRow> rows) {
  std::optional<Address>& wanted = form.workspace().reveal_field;
  if (wanted != text) return;
  const auto is_of_languages = [](const Problem* problem) {
    return problem->diagnostic.code == compiler::name(compiler::Code::missing_language);
  };
  if (!std::ranges::any_of(form.problems(text, false), is_of_languages)) return;
  const auto has_no_text = [&](const TextRow& row) {
    return row.text.empty() && std::ranges::none_of(rows, [&](const TextRow& parent) {
             return parent.key == catalog::parent_tag(row.key) && !parent.text.empty();
           });
  };
  const auto missing = std::ranges::find_if(rows, has_no_text);
  if (missing != rows.end()) wanted = text / missing->key;
}

}  // namespace

void draw_localized(Form& form, const Spot& spot) {
  std::vector<TextRow> rows = text_rows(form, spot.address);
  aim_at_missing_row(form, spot.address, rows);
  float tag_width = 0;
  for (const TextRow& row : rows) tag_width = std::max(tag_width, ui::text_width(row.key));
  tag_width = std::min(tag_width, ui::em(5)) + ui::em(0.7F);

  for (std::size_t at = 0; at < rows.size(); ++at) {
    const IdScope id(rows[at].key);
    const ui::LanguageScope shapes(rows[at].key);
    const Row row(rows[at].key, at == 0 ? "The source language." : "", tag_width);
    draw_text_row(form, spot, rows, at);
  }
  form.draw_remarks(spot.address, false);
}

}  // namespace mien::editor::forms
