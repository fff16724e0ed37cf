#include "editor/forms/completion.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "compiler/state/axes.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;
using catalog::NameKind;
using Words = std::vector<ui::Completions::Word>;

constexpr auto words_of_conditions = std::to_array<std::string_view>(
    {"clock", "day", "self", "none", "and", "or", "not", "in", "true", "false"});
constexpr auto functions_of_anyone =
    std::to_array<std::string_view>({"has(", "is(", "since(", "distance("});
constexpr auto functions_of_numbers =
    std::to_array<std::string_view>({"min(", "max(", "abs(", "chance(", "random("});

bool is_byte_of_name(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  const auto small = static_cast<unsigned char>(code | 0x20U);
  return code >= 0x80 || byte == '_' || (small >= 'a' && small <= 'z') ||
         (byte >= '0' && byte <= '9');
}

std::string_view take_last_name(std::string_view& text) {
  std::size_t start = text.size();
  while (start > 0 && is_byte_of_name(text[start - 1])) --start;
  const std::string_view name = text.substr(start);
  text.remove_suffix(name.size());
  return name;
}

/// True if it ended in any of these.
bool drop_last(std::string_view& text, std::string_view bytes) {
  const std::size_t size = text.size();
  text = text.substr(0, text.find_last_not_of(bytes) + 1);
  return text.size() < size;
}

void add_words(Words& words, const auto& names, std::string_view kind) {
  for (const auto& name : names) words.push_back({std::string(name), std::string(kind)});
}

void add_declared(Words& words, const Snapshot& snapshot, std::initializer_list<NameKind> kinds) {
  for (const NameKind kind : kinds) add_words(words, snapshot.model.names.all(kind), noun(kind));
}

/// The bands, states or choices of what stands before a comparison.
Words values_compared_with(const Snapshot& snapshot, const Address& address,
                           std::string_view left) {
  drop_last(left, " ");
  if (left.ends_with(')')) left = left.substr(0, left.rfind('('));
  const std::string_view name = take_last_name(left);
  Words words;
  if (const auto axis = snapshot.model.names.find(NameKind::axis, name)) {
    for (const auto& band : snapshot.model.axes[*axis].bands)
      words.push_back({std::string(band.id.value), "band"});
  }
  const yaml::Node* machine = declaration_of(snapshot, NameKind::machine, name);
  add_words(words, keys_of(child_of(machine, "states")), "state");
  if (const yaml::Node* fact = declaration_of(snapshot, NameKind::fact, name))
    add_words(words, typed_name_of(name, fact).choices, "choice");
  for (const TypedName& param : params_around(snapshot, address)) {
    if (param.name == name) add_words(words, param.choices, "choice");
  }
  return words;
}

/// What the parentheses after this name take, if that is not any formula.
Words arguments_of(const Snapshot& snapshot, const Address& address, std::string_view name) {
  Words words;
  const catalog::Names& names = snapshot.model.names;
  if (name == "distance" || names.find(NameKind::axis, name) || names.find(NameKind::fact, name) ||
      names.find(NameKind::thought, name)) {
    for (const TypedName& param : params_around(snapshot, address)) {
      if (param.type == "target") words.push_back({std::string(param.name), "parameter"});
    }
    add_words(words, declared_targets(snapshot), "target");
    words.push_back({"self", ""});
  } else if (name == "has") {
    add_declared(words, snapshot, {NameKind::trait});
  } else if (name == "is") {
    add_declared(words, snapshot, {NameKind::character});
  } else if (name == "since") {
    add_declared(words, snapshot, {NameKind::fact});
  }
  return words;
}

Words names_in_sight(const Snapshot& snapshot, const Address& address, bool of_another) {
  Words words;
  if (!of_another) {
    for (const TypedName& param : params_around(snapshot, address))
      words.push_back({std::string(param.name), "parameter"});
  }
  add_declared(words, snapshot,
               {NameKind::axis, NameKind::fact, NameKind::thought, NameKind::machine});
  add_words(words, functions_of_anyone, "function");
  if (of_another) return words;
  add_words(words, declared_targets(snapshot), "target");
  add_words(words, functions_of_numbers, "function");
  add_words(words, words_of_conditions, "");
  return words;
}

}  // namespace

ui::Completions completions_for(const Snapshot& snapshot, const Address& address,
                                std::string_view before) {
  if (std::ranges::count(before, '"') % 2 != 0 || std::ranges::count(before, '\'') % 2 != 0)
    return {};
  const std::string_view typed = take_last_name(before);
  if (!typed.empty() && typed.front() >= '0' && typed.front() <= '9') return {};
  const bool of_another = before.ends_with('.') && !before.ends_with("..");
  drop_last(before, " ");

  Words words;
  if (before.ends_with('(')) {
    before.remove_suffix(1);
    words = arguments_of(snapshot, address, take_last_name(before));
  } else if (drop_last(before, "<>=!")) {
    words = values_compared_with(snapshot, address, before);
  }
  const auto starts_so = [&](const auto& word) { return word.text.starts_with(typed); };
  if (!typed.empty() && std::ranges::none_of(words, starts_so))
    words = names_in_sight(snapshot, address, of_another);
  if (std::ranges::count(words, typed, &ui::Completions::Word::text) > 0) return {};

  const std::string later_part = '_' + std::string(typed);
  std::erase_if(words, [&](const auto& word) {
    return !starts_so(word) && word.text.find(later_part) == std::string::npos;
  });
  std::stable_partition(words.begin(), words.end(), starts_so);
  return {typed.size(), std::move(words)};
}

}  // namespace mien::editor::forms
