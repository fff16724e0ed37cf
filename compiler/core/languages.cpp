#include "compiler/core/languages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "compiler/core/model.hpp"
#include "compiler/core/names.hpp"
#include "compiler/edit/parts.hpp"
#include "compiler/text/language_tags.hpp"
#include "runtime/catalog/limits.hpp"

namespace mien::compiler::catalog {
namespace {

constexpr std::string_view default_language = "en";

std::optional<std::size_t> position_of(const Languages& languages, std::string_view tag) {
  for (std::size_t position = 0; position < languages.listed.size(); ++position) {
    if (languages.listed[position].tag.value == tag) return position;
  }
  return std::nullopt;
}

std::string_view shorter_tag(std::string_view tag) {
  const std::size_t dash = tag.rfind('-');
  return tag.substr(0, dash == std::string_view::npos ? 0 : dash);
}

Span empty_span(const Source& source, std::uint32_t offset) {
  return {&source, offset, offset};
}

std::optional<Languages::Insertion> insertion_in_list(const yaml::Node& list) {
  if (list.items.empty() || list.alias_of != nullptr) return std::nullopt;
  const Source& source = *list.span.source;
  const std::uint32_t end = list.items.back()->span.end;
  if (list.style == yaml::Style::flow) return Languages::Insertion{empty_span(source, end), ", "};
  const std::string indent(edit::line_before(source, list.span.begin).text().size(), ' ');
  return Languages::Insertion{empty_span(source, edit::line_after(source, end).end),
                              fmt::format("{}{}- ", edit::line_end(source), indent)};
}

std::optional<Languages::Insertion> insertion_of_list(const yaml::Node& root) {
  if (root.entries.empty() || root.alias_of != nullptr || root.find(languages_key) != nullptr) {
    return std::nullopt;
  }
  const Source& source = *root.span.source;
  const std::string before = fmt::format("{}: [{}, ", languages_key, default_language);
  if (root.style == yaml::Style::flow) {
    return Languages::Insertion{empty_span(source, root.span.begin + 1), before, "], "};
  }
  const std::string indent(edit::line_before(source, root.span.begin).text().size(), ' ');
  return Languages::Insertion{empty_span(source, root.span.begin), before,
                              fmt::format("]{}{}", edit::line_end(source), indent)};
}

}  // namespace

std::string_view parent_tag(std::string_view tag) {
  const std::string_view parent = shorter_tag(tag);
  return parent.empty() || same_script(tag, parent) ? parent : std::string_view();
}

void read_languages(const Slot& slot, Model& model) {
  if (slot.node() == nullptr) return;
  Report& report = slot.report();
  Languages& languages = model.languages;
  languages.node = slot.node();
  for (const Slot& item : slot.items()) {
    Read<std::string> tag = item.language();
    if (!tag.given()) {
      languages.uncertain = languages.uncertain || !tag.valid;
    } else if (const auto first = position_of(languages, tag.value)) {
      report_duplicate(fmt::format("the language `{}`", tag.value),
                       *languages.listed[*first].tag.node, *tag.node, "list it once", report);
    } else if (languages.listed.size() == detail::max_languages) {
      report.add(Code::limit, yaml::place(*tag.node),
                 fmt::format("a catalog has at most {} languages", detail::max_languages));
      languages.uncertain = true;
      break;
    } else {
      languages.listed.push_back({std::move(tag)});
    }
  }

  if (slot.node()->kind == yaml::Kind::list && slot.node()->items.empty()) {
    report.add(Code::bad_value, yaml::place(*slot.node()), "a catalog needs at least one language")
        .fix("list the source language", {{slot.node()->span, "[en]"}});
  }
  languages.uncertain = languages.uncertain || languages.listed.empty();
}

void finish_languages(Model& model, Report& report) {
  Languages& languages = model.languages;
  if (languages.node != nullptr) {
    languages.insertion = insertion_in_list(*languages.node);
  } else if (model.first_root != nullptr) {
    languages.insertion = insertion_of_list(*model.first_root);
    languages.uncertain = report.has_errors() && model.unread.may_declare(languages_key);
  }
  if (languages.listed.empty()) languages.listed.push_back({{std::string(default_language)}});

  for (Language& language : languages.listed) {
    std::vector<std::uint32_t>* numbers = &language.lineage;
    for (std::string_view tag = language.tag.value; !tag.empty(); tag = shorter_tag(tag)) {
      const auto next = static_cast<std::uint32_t>(languages.numbers.size());
      numbers->push_back(languages.numbers.try_emplace(std::string(tag), next).first->second);
      if (parent_tag(tag).empty()) numbers = &language.other_scripts;
    }
  }
}

std::optional<std::size_t> nearest_listed(const Languages& languages, std::string_view tag) {
  if (const auto position = position_of(languages, tag)) return position;
  for (std::string_view parent = tag; !parent.empty(); parent = shorter_tag(parent)) {
    if (position_of(languages, parent))
      return nearest_language(listed_tags(languages), tag).value_or(0);
  }
  return std::nullopt;
}

std::vector<std::string> listed_tags(const Languages& languages) {
  std::vector<std::string> tags;
  for (const Language& language : languages.listed) tags.push_back(language.tag.value);
  return tags;
}

void report_unlisted(const Languages& languages, const Read<std::string>& tag,
                     const UnreadText& unread, Report& report) {
  const std::string_view language = std::string_view(tag.value).substr(0, tag.value.find('-'));
  if (report.has_errors() && (languages.uncertain || unread.may_declare(language))) return;

  std::vector<Edit> edits;
  if (const auto& insertion = languages.insertion) {
    edits.push_back({insertion->at, insertion->before + tag.value + insertion->after});
  }
  report
      .add(Code::unknown_name, yaml::place(*tag.node),
           fmt::format("`{}` is not one of the catalog's languages", tag.value))
      .fix(fmt::format("add `{}` to `languages`", tag.value), edits);
}

}  // namespace mien::compiler::catalog
