#include "runtime/verbs/markers.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace mien::detail {
namespace {

using Kind = Marker::Kind;

constexpr std::size_t longest_marker = 160;

/// Takes the first from a list of words that have bars between them.
std::string_view take_word(const char*& words) {
  const char* const first = words;
  while (*words != '|' && *words != '\0') ++words;
  const std::string_view word(first, static_cast<std::size_t>(words - first));
  if (*words == '|') ++words;
  return word;
}

/// Empty if `name` is none of the words.
std::string_view equal_word(std::string_view name, const char* words) {
  while (*words != '\0') {
    if (const std::string_view word = take_word(words); word == name) return word;
  }
  return {};
}

/// `<name>`, `</name>`, `<|name|>`, `[name]` and their like.
struct Tag {
  /// Its name's letters, in lower case, without a namespace.
  std::array<char, 40> letters{};
  std::size_t letter_count = 0;
  std::size_t size = 0;
  bool closes = false;
  /// It has a bar, as in `<|name|>`, so it cannot be speech.
  bool is_token = false;
  /// Such as `[thinking]`, which is as likely a stage direction.
  bool may_be_direction = false;

  [[nodiscard]] std::string_view name() const { return {letters.data(), letter_count}; }
};

void read_tag_name(std::string_view inside, bool is_square, Tag& tag) {
  const bool has_attributes = inside.find('=') != std::string_view::npos;
  bool has_small_letter = false;
  for (const char letter : inside) {
    if (letter == '=' || (letter == ' ' && tag.letter_count > 0 && has_attributes)) break;
    if (letter == ':' && !is_square) tag.letter_count = 0;
    if (letter == '/' && tag.letter_count == 0) tag.closes = true;
    if (!is_letter(letter) || tag.letter_count == tag.letters.size()) continue;
    tag.letters[tag.letter_count++] = lower_case(letter);
    has_small_letter = has_small_letter || letter == lower_case(letter);
  }
  tag.may_be_direction = is_square && has_small_letter && !tag.closes && tag.name() != "think" &&
                         inside.find('_') == std::string_view::npos;
}

std::optional<Tag> tag_at(std::string_view text) {
  constexpr std::string_view wide_bar = "\xEF\xBD\x9C";
  constexpr std::string_view right_triangle = "\xE2\x96\xB7";
  std::string_view rest = text;
  // The last is a left triangle.
  if (!take_any(rest, "<|[|\xE2\x97\x81")) return std::nullopt;
  const std::string_view closer = text[0] == '<' ? ">" : text[0] == '[' ? "]" : right_triangle;
  const std::size_t end = rest.find(closer);
  const std::string_view inside(rest.data(), std::min(end, rest.size()));
  Tag tag{.size = end == std::string_view::npos ? text.size()
                                                : text.size() - rest.size() + end + closer.size()};
  const bool starts_with_bar = inside.starts_with('|') || inside.starts_with(wide_bar);
  // The limit on tokens can cut a tag short, but `a < b` and `<3 think` are no tags.
  const bool has_blank = inside.find_first_of(" \n") != std::string_view::npos;
  if (inside.empty() || (has_blank && end == std::string_view::npos) ||
      !(is_letter(inside[0]) || inside[0] == '/' || starts_with_bar || inside[0] == ' ') ||
      inside.find_first_of("<{") != std::string_view::npos) {
    return std::nullopt;
  }
  tag.is_token = text[0] == '<' && !has_blank && (starts_with_bar || inside.ends_with('|'));
  tag.closes = tag.is_token && !starts_with_bar;
  read_tag_name(inside, text[0] == '[', tag);
  return tag;
}

/// Empty unless the name is one for reasoning, such as `think` or `internal_reasoning`.
std::string_view reasoning_topic(std::string_view name) {
  const char* endings =
      "think|thinking|thought|thoughts|thoughtprocess|thinkingprocess|reasoning|reasoningcontent|"
      "reflect|reflection|analysis|scratchpad|monologue";
  while (*endings != '\0') {
    if (const std::string_view word = take_word(endings); name.ends_with(word)) return word;
  }
  return equal_word(name, "reason|plan|planning|cot|details");
}

/// `rest` follows `<|channel|>`. Only the channel `final` is meant for the listener.
Marker channel_header(std::size_t tag_size, std::string_view rest) {
  constexpr std::string_view header_end = "<|message|>";
  const std::size_t size = tag_size + rest.size();
  const std::size_t end = rest.find(header_end);
  take_start(rest, " ");
  if (!take_start(rest, "final")) return {Kind::reasoning_start, tag_size, channel_topic};
  return {Kind::answer_start,
          end == std::string_view::npos ? size - rest.size() : tag_size + end + header_end.size(),
          channel_topic};
}

/// `rest` follows a token that starts a turn, and names whose turn it is.
Marker turn_header(std::size_t tag_size, std::string_view rest) {
  const std::size_t size = tag_size + rest.size();
  if (!take_any(rest, "assistant|model")) return {Kind::turn_end, tag_size};
  return {Kind::other, size - rest.size()};
}

Marker marker_of(const Tag& tag, std::string_view rest) {
  std::string_view name = tag.name();
  const auto is = [&](const char* words) { return !equal_word(name, words).empty(); };
  if (tag.is_token && name == channel_topic) {
    return tag.closes ? Marker{Kind::reasoning_end, tag.size, channel_topic}
                      : channel_header(tag.size, rest);
  }
  if (is("startofturn") ||
      (tag.is_token && !tag.closes && is("imstart|start|startheaderid|turn"))) {
    return turn_header(tag.size, rest);
  }
  if (is("innerprefix")) return {Kind::reasoning_start, tag.size, "inner"};
  if (is("innersuffix")) return {Kind::reasoning_end, tag.size, "inner"};
  if (is("endheaderid|bos") || (is("s") && !tag.closes)) return {Kind::other, tag.size};

  const bool ends = take_any(name, "endof|end");
  if (!ends) take_any(name, "beginof|begin|startof|start");
  const bool closes = ends || tag.closes;
  const std::string_view topic = reasoning_topic(name);
  if (!topic.empty())
    return {closes ? Kind::reasoning_end : Kind::reasoning_start, tag.size, topic};
  if (is("answer|reply|response|final|finalanswer|finalresponse|solution|output")) {
    return {closes ? Kind::turn_end : Kind::answer_start, tag.size};
  }
  if (is("say|speech|action|verb|params|invoke|parameter|args|pythontag|"
         "tool|tools|function|functions") ||
      take_any(name, "toolcall|tooluse|toolcode|toolrequest|functioncall")) {
    return {Kind::call, tag.size};
  }
  if (is("s|eos|eot|inst|imend") || (ends && is("turn|text")) ||
      (tag.is_token && (closes || is("eotid|eomid|return|call|user|system")))) {
    return {Kind::turn_end, tag.size};
  }
  if (!tag.is_token) return {};
  // Words after a token that is not known may be anything.
  const bool is_harmless = rest.empty() || is("assistant|message|text|sentence|imsep");
  return {is_harmless ? Kind::other : Kind::call, tag.size};
}

/// By the first two bytes of all that marker_at() looks for. This is asked at each byte of a reply.
bool may_start_marker(std::string_view text) {
  if (text.size() < 2) return false;
  const char second = lower_case(text[1]);
  switch (lower_case(text[0])) {
    case '<':
    case '[':
    case '\xE2':
      return true;
    case '`':
    case '.':
      return second == text[0];
    case 'a':
      return second == 's';
    case 'f':
      return second == 'u';
    case 't':
      return second == 'o';
    default:
      return false;
  }
}

}  // namespace

bool take_any(std::string_view& text, const char* starts) {
  while (*starts != '\0') {
    if (take_start(text, take_word(starts))) return true;
  }
  return false;
}

Marker marker_at(std::string_view text) {
  if (!may_start_marker(text)) return {};
  text = {text.data(), std::min(text.size(), longest_marker)};
  std::string_view rest = text;
  if (take_any(rest, "```think|```thought|```reasoning")) {
    return {Kind::reasoning_start, text.size() - rest.size(), fence};
  }
  if (take_any(rest, "```tool|functools[|to=functions."))
    return {Kind::call, text.size() - rest.size()};
  // The final channel's header without its special tokens, and what `ollama run` prints.
  if (take_any(rest, "assistantfinal|...done thinking.")) {
    return {Kind::answer_start, text.size() - rest.size(), channel_topic};
  }
  const std::optional<Tag> tag = tag_at(text);
  if (!tag || tag->may_be_direction) return {};
  rest.remove_prefix(tag->size);
  return marker_of(*tag, rest);
}

}  // namespace mien::detail
