#include <optional>
#include <set>
#include <utility>

#include "compiler/words/words.hpp"
#include "editor/forms/example_texts.hpp"
#include "editor/forms/examples.hpp"
#include "editor/panels/outline_sections.hpp"

namespace mien::editor::outline {
namespace {

using compiler::catalog::NameKind;

/// What a new thing is made from.
struct NewThing {
  std::string_view name;
  std::string_view variety;
  const Snapshot& snapshot;
};

edit::Value example_bands(const NewThing& axis) {
  const auto wording = [&](bool is_highest) {
    return forms::example_band_text(axis.name, axis.variety == "relationship", is_highest);
  };
  const auto band = [&](const char* id, double min, double max, const char* key, std::string text) {
    return edit::map({{"id", edit::scalar(id)},
                      {"range", edit::list({edit::number(min), edit::number(max)})},
                      {key, edit::scalar(std::move(text))}});
  };
  return edit::list(
      {band("low", 0, 40, "mention", "never"), band("medium", 40, 75, "text", wording(false)),
       band("high", 75, 100, "text", wording(true))},
      false);
}

edit::Value example_instant_steps(const Snapshot& snapshot) {
  namespace catalog = compiler::catalog;
  for (const std::string_view key : {"modify", "look"}) {
    if (auto step = forms::example_step(snapshot, *catalog::step_named(key), {}))
      return edit::list({std::move(*step)}, false);
  }
  return edit::list({}, false);
}

/// What a scalar or a key of an example stands for: itself, unless it is one of these.
edit::Value placeholder(std::string_view text, const NewThing& thing) {
  const auto known_word = [&](NameKind kind, std::string_view key, std::string_view otherwise) {
    const auto words = forms::words_under(thing.snapshot, kind, key);
    return edit::scalar(std::string(words.empty() ? otherwise : words.front()));
  };
  if (text == "$words") return edit::scalar(forms::id_as_words(thing.name));
  if (text == "$Words") return edit::scalar(forms::id_as_title(thing.name));
  if (text == "$script") return edit::scalar(script_of_new_goal(thing.name));
  if (text == "$condition") return edit::scalar(forms::example_condition);
  if (text == "$tag") return known_word(NameKind::object, "tags", "comfort");
  if (text == "$topic") return known_word(NameKind::character, "values", "duty");
  if (text == "$weight") return known_word(NameKind::profile, "face", "smile");
  if (text == "$bands") return example_bands(thing);
  if (text == "$steps") return forms::example_steps();
  if (text == "$instant_steps") return example_instant_steps(thing.snapshot);
  if (text == "$curve")
    return forms::example_curve(thing.snapshot, false).value_or(edit::number(0));
  return edit::scalar(std::string(text));
}

void fill_placeholders(edit::Value& value, const NewThing& thing) {
  for (std::string& key : value.keys) key = placeholder(key, thing).text;
  for (edit::Value& item : value.items) fill_placeholders(item, thing);
  if (value.kind == edit::Value::Kind::scalar) value = placeholder(value.text, thing);
}

/// An example's text stands in for every language, until translation_edit() changes its source.
void copy_texts_to_all_languages(edit::Value& value,
                                 const compiler::catalog::Languages& languages) {
  for (std::size_t at = 0; at < value.items.size(); ++at) {
    edit::Value& item = value.items[at];
    if (value.kind != edit::Value::Kind::map || value.keys[at] != "text") {
      copy_texts_to_all_languages(item, languages);
      continue;
    }
    std::vector<std::pair<std::string, edit::Value>> copies;
    copies.reserve(languages.listed.size());
    for (const auto& language : languages.listed) copies.emplace_back(language.tag.value, item);
    item = edit::map(std::move(copies));
  }
}

/// With each form that the catalog's texts ask for, which starts as the name itself.
edit::Value name_with_forms(const edit::Value& name, bool is_subject, const Snapshot& snapshot) {
  namespace catalog = compiler::catalog;
  const std::vector<catalog::UsedForms> used = used_forms(snapshot.model);
  std::vector<std::pair<std::string, edit::Value>> names;
  bool has_forms = false;
  for (std::size_t at = 0; at < used.size(); ++at) {
    std::set<std::string> wanted = used[at].of_target;
    if (is_subject) wanted.insert(used[at].of_subject.begin(), used[at].of_subject.end());
    std::vector<std::pair<std::string, edit::Value>> forms{
        {std::string(catalog::default_form), name}};
    for (const std::string& form : wanted) forms.emplace_back(form, name);
    has_forms = has_forms || !wanted.empty();
    names.emplace_back(snapshot.model.languages.listed[at].tag.value,
                       wanted.empty() ? name : edit::map(std::move(forms), true));
  }
  return has_forms ? edit::map(std::move(names)) : name;
}

}  // namespace

edit::Value example_thing(const Section& section, std::string_view name, std::string_view variety,
                          const Snapshot& snapshot) {
  std::string_view example = section.editor.example;
  for (const Variety& one : section.editor.varieties) {
    if (one.name == variety || &one == &section.editor.varieties.front()) example = one.example;
  }
  const compiler::Source source("<example>", example);
  compiler::Report report;
  edit::Value value = edit::value_of(compiler::yaml::Tree::parse(source, report).root());
  fill_placeholders(value, {name, variety, snapshot});
  if (snapshot.model.languages.listed.size() > 1)
    copy_texts_to_all_languages(value, snapshot.model.languages);
  if (section.names == NameKind::character || section.names == NameKind::target) {
    value.items.front() =
        name_with_forms(value.items.front(), section.names == NameKind::character, snapshot);
  }
  return value;
}

std::string script_of_new_goal(std::string_view goal) {
  return "pursue_" + std::string(goal);
}

}  // namespace mien::editor::outline
