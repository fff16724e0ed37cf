#include "editor/forms/example_texts.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <variant>

#include "compiler/text/characters.hpp"

namespace mien::editor::forms {

std::string id_as_words(std::string_view id) {
  std::string words(id);
  std::replace(words.begin(), words.end(), '_', ' ');
  return words;
}

std::string id_as_title(std::string_view id) {
  const char32_t first = compiler::take_character(id);
  std::string text;
  compiler::append_utf8(text, static_cast<char32_t>(u_totitle(static_cast<UChar32>(first))));
  return text + id_as_words(id);
}

std::string example_band_text(std::string_view axis, bool is_relationship, bool is_highest) {
  return (is_highest ? "feels great " : "feels some ") + id_as_words(axis) +
         (is_relationship ? " toward {target}" : "");
}

bool is_example_text(const edit::Path& path, std::string_view text) {
  const auto key = [&](std::size_t at) {
    const auto* found = at < path.size() ? std::get_if<std::string>(&path[at]) : nullptr;
    return found != nullptr ? std::string_view(*found) : std::string_view();
  };
  const std::string_view id = key(1);
  if (id.empty() || key(path.size() - 1) != "text") return false;
  if (key(0) == "lines") return key(2) == "plain" && text == id_as_title(id);
  if (key(0) != "axes") return text == id_as_words(id);
  const bool is_relationship = text.ends_with('}');
  return text == example_band_text(id, is_relationship, false) ||
         text == example_band_text(id, is_relationship, true);
}

}  // namespace mien::editor::forms
