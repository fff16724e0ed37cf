#include "compiler/shape/slips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/shape/scalars.hpp"
#include "compiler/text/characters.hpp"

namespace mien::compiler {
namespace {

bool is_plain_scalar(const yaml::Node& node) {
  return node.kind == yaml::Kind::scalar && node.style == yaml::Style::plain &&
         node.alias_of == nullptr;
}

std::string_view text_after(const yaml::Node& node) {
  return node.span.source->text().substr(node.span.end);
}

Span span_across(const yaml::Node& first, const yaml::Node& last) {
  return {first.span.source, first.span.begin, last.span.end};
}

bool comma_and_digit_follow(const yaml::Node& node) {
  const std::string_view after = text_after(node);
  return after.starts_with(',') && starts_with_digit(after.substr(1)) && is_plain_scalar(node) &&
         starts_with_digit(node.text.substr(node.text.size() - 1));
}

/// Offers the span's text in quotes, unless it has line breaks, which might hide comments.
void advise_quotes(Report::Details details, Span span) {
  const std::string_view text = span.text();
  std::vector<Edit> edits;
  if (text.find_first_of("\r\n") == std::string_view::npos) {
    edits.push_back({span, yaml::spell(text)});
  }
  details.fix("put the text in quotes", edits);
}

/// Words with a space between them are no key even before a colon, but `trust(old man)` is.
bool continues_text(const yaml::Entry& entry) {
  if (is_bare_key(entry)) return key_without_space(*entry.key).empty();
  const std::string_view key = entry.key->text;
  return is_plain_scalar(*entry.key) && is_plain_scalar(*entry.value) &&
         key.find(' ') != std::string_view::npos && key.find('(') == std::string_view::npos;
}

}  // namespace

bool may_be(const Shape& shape, Type type) {
  return shape.type == type ||
         std::any_of(shape.alternatives.begin(), shape.alternatives.end(),
                     [&](const Shape* alternative) { return may_be(*alternative, type); });
}

bool is_bare_key(const yaml::Entry& entry) {
  return entry.value->kind == yaml::Kind::null && yaml::lacks_colon(*entry.key);
}

bool has_misspelt_key(const yaml::Node* map, std::span<const std::string_view> keys) {
  if (map == nullptr) return false;
  return std::any_of(map->entries.begin(), map->entries.end(), [&](const yaml::Entry& entry) {
    const auto meant = nearest(entry.key->text, keys);
    return meant && *meant != entry.key->text;
  });
}

std::optional<Span> number_split_by_comma(const yaml::Node& node) {
  // In a list, `[0,5]` is two good numbers.
  if (node.parent == nullptr || node.parent->kind != yaml::Kind::map) return std::nullopt;
  if (!comma_and_digit_follow(node)) return std::nullopt;
  const std::string_view after = text_after(node);
  std::size_t length = 0;
  while (after.substr(length).starts_with(',') && starts_with_digit(after.substr(length + 1))) {
    length = std::min(after.find_first_of(",:}]#\r\n", length + 1), after.size());
  }
  if (after.substr(length).starts_with(':')) return std::nullopt;
  length = after.find_last_not_of(" \t", length - 1) + 1;
  return Span{node.span.source, node.span.begin,
              node.span.end + static_cast<std::uint32_t>(length)};
}

bool is_call_split_by_comma(const yaml::Node& node) {
  if (node.parent == nullptr || node.parent->style != yaml::Style::flow || !is_plain_scalar(node))
    return false;
  const std::string_view after = text_after(node);
  const std::size_t next = after.find_first_not_of(' ');
  if (next == std::string_view::npos || after[next] != ',') return false;
  const std::string_view rest = after.substr(0, after.find_first_of("{}[]\n"));
  const auto opened = [](std::string_view text) {
    return std::ranges::count(text, '(') - std::ranges::count(text, ')');
  };
  return opened(node.text) > 0 && opened(rest) < 0 && rest.find(": ") > rest.find(')');
}

std::size_t skip_split_value(std::span<const yaml::Entry> entries, const Shape* shape,
                             Report& report) {
  const yaml::Node& value = *entries[0].value;
  if (entries.size() == 1 || !is_plain_scalar(value) || value.parent->style != yaml::Style::flow) {
    return 0;
  }
  const auto rest = entries.subspan(1);
  const auto count_while = [&](const auto& belongs) {
    const auto end = std::find_if_not(rest.begin(), rest.end(), [&](const yaml::Entry& entry) {
      return entry.key->parent == value.parent && belongs(entry);
    });
    return static_cast<std::size_t>(end - rest.begin());
  };
  if (shape == nullptr) return count_while(continues_text);
  const std::optional<Span> number = number_split_by_comma(value);
  const bool splits_formula = shape->is_formula && number && parse_number(value.text);
  if (splits_formula) {
    const std::string_view text = number->text();
    const auto fault = text.find_first_of("dhms") == text.npos ? parse_number(text).fault
                                                               : parse_duration(text).fault;
    report_scalar_fault(report, {*number, yaml::place(value).path}, shape->noun, text,
                        fault.value_or(ScalarFault{}));
  }
  if (splits_formula || (!may_be(*shape, Type::text) && !may_be(*shape, Type::any))) {
    if (!number) return 0;
    return count_while(
        [&](const yaml::Entry& entry) { return entry.key->span.end <= number->end; });
  }

  const std::size_t count = count_while(continues_text);
  if (count == 0) return 0;
  const yaml::Entry& last = rest[count - 1];
  const std::string message = fmt::format(
      "a comma inside `{{ }}` splits the text, so {} is read as a key", cite(rest[0].key->text));
  advise_quotes(
      report.add(Code::unknown_key, {rest[0].key->span, yaml::place(value).path}, message),
      span_across(value, is_bare_key(last) ? *last.key : *last.value));
  return count;
}

std::string_view key_without_space(const yaml::Node& node) {
  if (!is_plain_scalar(node)) return {};
  const std::size_t colon = node.text.find(':');
  if (colon == std::string_view::npos || starts_with_digit(node.text)) return {};
  const std::string_view key = node.text.substr(0, colon);
  return key.find(' ') == std::string_view::npos ? key : std::string_view();
}

void report_missing_space(const yaml::Node& node, Code code, Report& report) {
  const auto colon = static_cast<std::uint32_t>(node.span.text().find(':'));
  const Span after_colon{node.span.source, node.span.begin + colon + 1,
                         node.span.begin + colon + 1};
  report
      .add(code, yaml::place(node),
           fmt::format("{} has no space after its colon, so it is read as one word",
                       cite(node.text)))
      .fix("put a space after the colon", {{after_colon, " "}});
}

bool looks_like_text(const yaml::Node& node) {
  if (node.style != yaml::Style::flow || node.alias_of != nullptr) return false;
  if (node.kind == yaml::Kind::list) return true;
  return !node.entries.empty() && is_bare_key(node.entries[0]) &&
         key_without_space(*node.entries[0].key).empty();
}

void report_unquoted_text(const yaml::Node& node, Report& report) {
  const bool is_list = node.kind == yaml::Kind::list;
  const std::string message =
      fmt::format("a text that starts with `{}` needs quotes, or it is read as a {}",
                  is_list ? '[' : '{', is_list ? "list" : "map");
  advise_quotes(report.add(Code::bad_value, yaml::place(node), message), node.span);
}

bool report_split_range(const yaml::Node& list, std::string_view expected, Report& report) {
  std::vector<Span> numbers;
  for (std::size_t i = 0; i < list.items.size(); ++i) {
    const yaml::Node& first = *list.items[i];
    while (i + 1 < list.items.size() && comma_and_digit_follow(*list.items[i])) ++i;
    numbers.push_back(span_across(first, *list.items[i]));
  }
  if (numbers.size() != 2) return false;
  for (const Span& number : numbers) {
    if (const auto fault = parse_number(number.text()).fault) {
      report_scalar_fault(report, {number, yaml::place(list).path}, expected, number.text(),
                          *fault);
    }
  }
  return true;
}

}  // namespace mien::compiler
