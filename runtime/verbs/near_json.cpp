#include "runtime/verbs/reply_form.hpp"

#include <algorithm>

#include "runtime/verbs/markers.hpp"

namespace mien::detail {
namespace {

constexpr std::size_t longest_notation = 96;

void skip_any(std::string_view& text, std::string_view letters) {
  text.remove_prefix(std::min(text.find_first_not_of(letters), text.size()));
}

/// Plain, escaped, as an HTML entity, or one of “ ” „ ‘ ’ « » 「 」 ＂.
bool take_quote(std::string_view& text) {
  if (text.empty() || is_letter(text[0])) return false;
  skip_any(text, "\\");
  return take_any(
      text,
      "\"|'|`|&quot;|\xE2\x80\x9C|\xE2\x80\x9D|\xE2\x80\x9E|"
      "\xE2\x80\x98|\xE2\x80\x99|\xC2\xAB|\xC2\xBB|\xE3\x80\x8C|\xE3\x80\x8D|\xEF\xBC\x82");
}

bool take_name(std::string_view& text) {
  const std::size_t size = text.size();
  while (!text.empty() && (is_letter(text[0]) || text[0] == '_')) text.remove_prefix(1);
  return text.size() < size;
}

bool take_colon(std::string_view& text) {
  skip_any(text, " *");
  return take_any(text, ":|=|\xEF\xBC\x9A");
}

/// `text` follows a brace. Speech may have braces too, as in `I {really} am`.
bool starts_members(std::string_view text, char before) {
  skip_any(text, " \t\r\n");
  if (text.empty()) return before == ' ' || before == '\n';
  if (take_any(text, "//|/*|#") || take_quote(text)) return true;
  if (take_any(text, "say \"|say '")) return true;
  if (!take_name(text)) return false;
  take_quote(text);
  return take_colon(text);
}

bool is_quoted_key(std::string_view text) {
  return take_quote(text) && take_any(text, "say|action|verb|params|arguments") &&
         take_quote(text) && take_colon(text);
}

/// `text` follows a name and a parenthesis.
bool starts_arguments(std::string_view text) {
  return text.starts_with(')') || (take_name(text) && take_colon(text));
}

Notation label_of_line(std::string_view line) {
  skip_any(line, " \t-*#(");
  if (take_any(line,
               "here is my thought process|here are my reasoning steps|thought process|"
               "thinking process|thoughts|thought|thinking|reasoning")) {
    return take_colon(line) ? Notation::thought : Notation::none;
  }
  // "Say: ..." may well start a sentence.
  const bool is_key =
      line.starts_with("say") ? take_start(line, "say") : take_any(line, "action|verb|params");
  return is_key && take_colon(line) ? Notation::field : Notation::none;
}

}  // namespace

Notation notation_at(std::string_view text, char before) {
  text = {text.data(), std::min(text.size(), longest_notation)};
  std::string_view rest = text;
  if (take_any(rest, "{|\xEF\xBD\x9B")) {
    return starts_members(rest, before) ? Notation::broken_json : Notation::none;
  }
  if (is_quoted_key(text)) return Notation::broken_json;
  if (is_letter(before) && take_start(rest, "(")) {
    return starts_arguments(rest) ? Notation::field : Notation::none;
  }
  if (take_any(rest, "action: null|action: none|[action:|(action:")) return Notation::field;
  return before == '\n' ? label_of_line(text) : Notation::none;
}

}  // namespace mien::detail
