#include "compiler/l10n/place.hpp"

#include <algorithm>

#include "compiler/core/keys.hpp"
#include "compiler/prompt/phrasing.hpp"
#include "compiler/shape/scalars.hpp"

namespace mien::compiler::l10n {
namespace {

/// A map may spell `pt-BR` as `pt_br`.
std::string key_for(const yaml::Node* map, std::string_view tag) {
  if (map == nullptr) return std::string(tag);
  for (const yaml::Entry& entry : map->entries) {
    if (parse_language(entry.key->text).value == tag) return std::string(entry.key->text);
  }
  return std::string(tag);
}

TextPlace phrasing_place(const catalog::Model& model, const Item& item, std::string_view tag) {
  TextPlace place{.path = {"phrasing", std::string(tag), std::string(item.title)}};
  for (const auto& [language, phrasing] : *model.phrasings) {
    const yaml::Node& key = *phrasing.language.node;
    if (language == tag || place.file.empty()) place.file = key.span.source->name();
    if (language == tag) place.path[1] = std::string(key.text);
  }
  return place;
}

}  // namespace

TextPlace place_of(const catalog::Model& model, const Item& item, std::string_view tag) {
  if (item.text == nullptr) return phrasing_place(model, item, tag);
  const catalog::Text& text = *item.text;
  const std::vector<catalog::Language>& listed = model.languages.listed;
  TextPlace place{.file = item.root->span.source->name(), .path = item.path};

  const bool is_map = text.node != nullptr && text.node->kind == yaml::Kind::map;
  const bool serves_others = text.serves_every_language && listed.size() > 1;
  if (!is_map && !serves_others && tag == source_tag(model) && item.name_form.empty()) return place;

  const std::string key = key_for(text.node, tag);
  place.path.emplace_back(key);
  const yaml::Entry* own = is_map ? text.node->find(key) : nullptr;
  if (item.form == Form::name && own != nullptr && own->value->kind == yaml::Kind::map) {
    place.path.emplace_back(item.name_form.empty() ? std::string(catalog::default_form)
                                                   : item.name_form);
  } else if (!item.name_form.empty()) {
    Item whole = item;
    whole.name_form.clear();
    place.new_form = item.name_form;
    place.name = cell_of(model, whole, tag).text;
  }
  if (is_map || text.node == nullptr) return place;
  for (const catalog::Language& language : listed) {
    place.spelled_out.emplace_back(language.tag.value, text.node->text);
    if (!text.serves_every_language) break;
  }
  return place;
}

edit::Operation write_at(const TextPlace& place, std::string text) {
  edit::Value value = edit::scalar(std::move(text));
  if (!place.new_form.empty()) {
    value = edit::map({{std::string(catalog::default_form), edit::scalar(place.name)},
                       {place.new_form, std::move(value)}},
                      true);
  }
  if (place.spelled_out.empty()) return edit::Set{place.path, std::move(value)};

  edit::Path path = place.path;
  const std::string tag = std::get<std::string>(path.back());
  path.pop_back();
  std::vector<std::pair<std::string, edit::Value>> entries;
  entries.reserve(place.spelled_out.size() + 1);
  for (const auto& [language, kept] : place.spelled_out) {
    entries.emplace_back(language, language == tag ? value : edit::scalar(kept));
  }
  if (std::none_of(entries.begin(), entries.end(), [&](auto& one) { return one.first == tag; })) {
    entries.emplace_back(tag, std::move(value));
  }
  // Names are short, and phrases read better on a line each.
  const bool is_name = path.back() != edit::Step("text");
  return edit::Set{std::move(path), edit::map(std::move(entries), is_name)};
}

edit::Operation add_language(const catalog::Model& model, std::string tag) {
  if (const yaml::Node* list = model.languages.node) {
    return edit::Insert{{"languages", list->items.size()}, edit::scalar(std::move(tag))};
  }
  return edit::Set{{"languages"},
                   edit::list({edit::scalar(source_tag(model)), edit::scalar(std::move(tag))})};
}

}  // namespace mien::compiler::l10n
