#include "compiler/core/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>

#include "compiler/core/section.hpp"
#include "compiler/diagnostics/suggest.hpp"

namespace mien::compiler::catalog {
namespace {

constexpr auto reserved_names = std::to_array<std::string_view>(
    {"self", "target", "clock", "day", "none", "and", "or", "not", "in", "true", "false"});

/// Whether the names of this other section must differ from those of `kind`.
bool shares_names(const Section& section, NameKind kind) {
  return section.in_conditions && section.names != kind && section_of(kind).in_conditions;
}

}  // namespace

std::vector<Name> read_names(const Slot& slot) {
  if (slot.node() == nullptr) return {};
  const Slot form = slot.alternative();
  if (form.shape().type == Type::id) return {form.id()};
  std::vector<Name> names;
  for (const Slot& item : form.items()) names.push_back(item.id());
  return names;
}

std::vector<std::string_view> spelled(std::span<const Name> names) {
  std::vector<std::string_view> texts;
  texts.reserve(names.size());
  for (const Name& name : names) texts.push_back(name.value);
  return texts;
}

bool is_reserved(std::string_view name) {
  return std::find(reserved_names.begin(), reserved_names.end(), name) != reserved_names.end();
}

std::string_view noun(NameKind kind) {
  return section_of(kind).noun;
}

void report_duplicate(std::string_view what, const yaml::Node& first, const yaml::Node& second,
                      std::string_view advice, Report& report) {
  const Location at = first.span.location();
  report
      .add(Code::duplicate, yaml::place(second),
           fmt::format("{} is already given at {}:{}", what, at.file, at.line))
      .remark(first.span, "the first is here")
      .fix(std::string(advice));
}

const Names::Declared& Names::of(NameKind kind) const {
  return declared_[static_cast<std::size_t>(kind)];
}

bool Names::declare(NameKind kind, const Name& name, const yaml::Node* record, Report& report) {
  if (name.value.empty()) return false;
  Declared& declared = declared_[static_cast<std::size_t>(kind)];
  const std::uint32_t number = declared.names.add(name.value);
  if (number == declared.declarations.size()) {
    declared.declarations.push_back({name, record});
    if (name.given() && section_of(kind).in_conditions) check_shared_name(kind, name, report);
    return true;
  }
  const yaml::Node* first = declared.declarations[number].name.node;
  if (first == nullptr) {
    declared.declarations[number] = {name, record};
    return true;
  }
  report_duplicate(fmt::format("the {} {}", noun(kind), cite(name.value)), *first, *name.node,
                   "rename or remove one of the two", report);
  return false;
}

void Names::check_shared_name(NameKind kind, const Name& name, Report& report) const {
  if (is_reserved(name.value)) {
    report
        .add(Code::bad_value, yaml::place(*name.node),
             fmt::format("`{}` has a meaning of its own in conditions", name.value))
        .fix(fmt::format("give the {} another name", noun(kind)));
    return;
  }
  for (const Section& section : sections()) {
    if (!section.names || !shares_names(section, kind)) continue;
    const NameKind other = *section.names;
    const auto number = find(other, name.value);
    if (!number) continue;
    const std::string advice =
        fmt::format("rename the {} or the {}, since conditions name both", noun(kind), noun(other));
    const yaml::Node* first = declarations(other)[*number].name.node;
    const yaml::Node* second = name.node;
    if (first == nullptr) {
      report
          .add(Code::duplicate, yaml::place(*second),
               fmt::format("`{}` is always the name of a {}", name.value, noun(other)))
          .fix(fmt::format("give the {} another name", noun(kind)));
      continue;
    }
    // A file's sections are not read in their written order.
    if (first->span.source == second->span.source && first->span.begin > second->span.begin) {
      std::swap(first, second);
    }
    report_duplicate(fmt::format("the name {}", cite(name.value)), *first, *second, advice, report);
  }
}

std::optional<std::uint32_t> Names::find(NameKind kind, std::string_view name) const {
  return of(kind).names.find(name);
}

std::span<const std::string_view> Names::all(NameKind kind) const {
  return of(kind).names.all();
}

std::span<const Declaration> Names::declarations(NameKind kind) const {
  return of(kind).declarations;
}

std::optional<NameKind> Names::taken_by(NameKind kind, std::string_view name) const {
  if (find(kind, name)) return kind;
  for (const Section& section : sections()) {
    if (section.names && shares_names(section, kind) && find(*section.names, name))
      return section.names;
  }
  return std::nullopt;
}

std::optional<std::uint32_t> Names::character_as_target(std::string_view name) const {
  if (is_reserved(name) || taken_by(NameKind::target, name)) return std::nullopt;
  return find(NameKind::character, name);
}

std::optional<std::uint32_t> Names::refer(NameKind kind, const Name& name) {
  const auto number = find(kind, name.value);
  if (number) references_.push_back({kind, name.value, name.node});
  return number;
}

std::optional<std::uint32_t> Names::resolve(NameKind kind, const Name& name,
                                            const UnreadText& unread, Report& report) {
  const auto number = refer(kind, name);
  if (!number) report_undeclared({kind}, name, unread, report);
  return number;
}

std::vector<std::uint32_t> Names::resolve_all(NameKind kind, std::span<const Name> names,
                                              const UnreadText& unread, Report& report) {
  std::vector<std::uint32_t> numbers;
  for (const Name& name : names) {
    if (const auto number = resolve(kind, name, unread, report)) numbers.push_back(*number);
  }
  return numbers;
}

void Names::report_undeclared(const std::vector<NameKind>& kinds, const Name& name,
                              const UnreadText& unread, Report& report) const {
  if (!name.given() || (report.has_errors() && unread.may_declare(name.value))) return;

  std::string nouns(noun(*kinds.begin()));
  std::span<const std::string_view> known = all(*kinds.begin());
  std::vector<std::string_view> joined;
  for (const NameKind kind : std::span(kinds).subspan(1)) {
    nouns += fmt::format("{} {}", kind == *std::rbegin(kinds) ? " or" : ",", noun(kind));
    if (!report.may_search(known.size() + all(kind).size())) continue;
    if (joined.empty()) joined.assign(known.begin(), known.end());
    joined.insert(joined.end(), all(kind).begin(), all(kind).end());
    known = joined;
  }
  report_unknown(report, Code::unknown_name, yaml::place(*name.node),
                 fmt::format("there is no {} named {}", nouns, cite(name.value)), name.value,
                 known);
}

std::vector<std::uint32_t> ascending(std::vector<std::uint32_t> numbers) {
  std::sort(numbers.begin(), numbers.end());
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return numbers;
}

}  // namespace mien::compiler::catalog
