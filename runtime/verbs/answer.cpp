#include "runtime/verbs/reply_form.hpp"

#include <algorithm>

#include "runtime/json/writer.hpp"
#include "runtime/verbs/markers.hpp"
#include "runtime/world/utf8.hpp"

namespace mien::detail {
namespace {

std::string_view trimmed(std::string_view text) {
  const auto is_space = [](char letter) { return static_cast<std::uint8_t>(letter) <= ' '; };
  take_start(text, "\xEF\xBB\xBF");
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

/// What a code fence holds, if the text starts with one.
std::string_view inside_fence(std::string_view text) {
  if (!text.starts_with(fence)) return text;
  text.remove_prefix(std::min(text.find_first_not_of('`'), text.size()));
  const std::size_t tag_size = text.find_first_not_of("abcdefghijklmnopqrstuvwxyzJSON5");
  if (tag_size == std::string_view::npos || text[tag_size] == '\n' || text[tag_size] == '\r') {
    text.remove_prefix(std::min(tag_size, text.size()));
  }
  while (text.ends_with('`')) text.remove_suffix(1);
  return trimmed(text);
}

/// A list counts only if it holds an object or a string, since `[sighs] No.` is speech.
bool starts_as_json(std::string_view text) {
  if (!take_start(text, "[")) return text.starts_with('{') || text == "null";
  text = trimmed(text);
  return text == "]" || take_any(text, "{|\"");
}

/// As in `It reads {"x": 1}.`: it has only numbers, and the sentence goes on.
bool is_part_of_sentence(const Json& object, std::string_view after) {
  for (const JsonMember& member : object) {
    if (!member.value.is(Json::Type::number)) return false;
  }
  return !after.empty() && std::string_view(" .,!?").find(after[0]) != std::string_view::npos;
}

/// What has been found outside reasoning.
struct Findings {
  /// The first run of words, and all of the runs with a space between them.
  std::string_view first_words;
  Writer all_words;
  Json object;
  bool is_broken = false;
  bool is_unspeakable = false;
  bool has_thought_label = false;
  bool turn_has_ended = false;
};

/// Reads a reply once, from left to right. A marker inside valid JSON is text.
class AnswerSearch {
 public:
  AnswerSearch(std::string_view text, std::span<char> room)
      : rest_(text), room_(room), words_start_(text.data()), found_{.all_words = Writer(room)} {
    // What is left of a channel's header when a server strips the special tokens.
    if (text.starts_with("analysis") && text.size() > 8 && lower_case(text[8]) != text[8]) {
      follow({Marker::Kind::reasoning_start, 0, channel_topic});
    }
  }

  Findings run() {
    while (!rest_.empty()) {
      if (!take_object() && !take_marker()) take_byte();
    }
    end_words();
    return found_;
  }

  /// Stops at the first brace that is heard. The text from there on, if no words came before it.
  std::string_view run_to_object() {
    while (!rest_.empty() && !(is_heard() && rest_.starts_with('{') && has_no_words())) {
      if (!take_object() && !take_marker()) take_byte();
    }
    return rest_;
  }

 private:
  [[nodiscard]] bool has_no_words() const {
    if (!found_.first_words.empty() || found_.object.is(Json::Type::object)) return false;
    // Only the opening of a fence may come first.
    const std::string_view words(words_start_, rest_.data());
    return words.size() < 64 && inside_fence(trimmed(words)).empty();
  }

  [[nodiscard]] bool is_heard() const { return depth_ == 0 && !found_.turn_has_ended; }

  bool take_object() {
    if (!rest_.starts_with('{')) return false;
    const Json object = take_json(rest_, max_reply_depth);
    if (object.is(Json::Type::absent)) return false;
    if (!is_heard() || is_part_of_sentence(object, rest_)) return true;
    // Of two objects neither is the answer, nor is one that a labelled thought only mentions.
    const bool words_follow = !rest_.empty() && !rest_.starts_with('\n') && !rest_.starts_with('<');
    if (found_.object.is(Json::Type::object) || (found_.has_thought_label && words_follow)) {
      found_.is_broken = true;
    }
    found_.object = object;
    return true;
  }

  bool take_marker() {
    const bool ends_fence = depth_ > 0 && topic_ == fence && rest_.starts_with(fence);
    const Marker marker =
        ends_fence ? Marker{Marker::Kind::reasoning_end, fence.size(), fence} : marker_at(rest_);
    if (marker.kind == Marker::Kind::none) return false;
    end_words();
    if (depth_ > 0) {
      follow_in_reasoning(marker);
    } else {
      follow(marker);
    }
    rest_.remove_prefix(marker.size);
    words_start_ = rest_.data();
    return true;
  }

  void take_byte() {
    if (is_heard()) {
      const char before = rest_.data() == words_start_ ? '\n' : *(rest_.data() - 1);
      const Notation notation = notation_at(rest_, before);
      if (notation != Notation::none) found_.is_unspeakable = true;
      if (notation == Notation::thought) found_.has_thought_label = true;
      if (notation == Notation::broken_json) found_.is_broken = true;
    }
    rest_.remove_prefix(1);
  }

  void end_words() {
    const std::string_view words = trimmed({words_start_, rest_.data()});
    if (!is_heard() || words.empty()) return;
    if (found_.first_words.empty()) found_.first_words = words;
    found_.all_words.raw(found_.all_words.size() > 0 ? " " : "").raw(words);
  }

  void follow(const Marker& marker) {
    using enum Marker::Kind;
    if (marker.kind == reasoning_start) {
      topic_ = marker.topic;
      depth_ = 1;
    } else if (marker.kind == reasoning_end || marker.kind == answer_start) {
      // Some chat templates write the opening tag themselves.
      if (is_heard() || !marker.topic.empty()) found_ = {.all_words = Writer(room_)};
    } else if (marker.kind == turn_end) {
      found_.turn_has_ended = true;
    } else if (marker.kind == call && is_heard()) {
      found_.is_unspeakable = true;
    }
  }

  /// Reasoning may hold blocks of other topics, and may mention its own opening tag.
  void follow_in_reasoning(const Marker& marker) {
    using enum Marker::Kind;
    const bool same_topic = marker.topic == topic_;
    if (marker.kind == reasoning_start && !same_topic && marker.topic != fence) ++depth_;
    if (marker.kind == reasoning_end) depth_ = same_topic ? 0 : depth_ - 1;
    if (topic_ == channel_topic && rest_.starts_with("<|end|>")) depth_ = 0;
    if (marker.kind == answer_start && marker.topic == channel_topic) {
      depth_ = 0;
      follow(marker);
    }
  }

  std::string_view rest_;
  std::span<char> room_;
  const char* words_start_;
  Findings found_;
  /// How many blocks of reasoning are open, and the topic of the outermost.
  std::size_t depth_ = 0;
  std::string_view topic_;
};

}  // namespace

std::string_view find_start_of_answer(std::string_view text) {
  return AnswerSearch(trimmed(text), {}).run_to_object();
}

Result<ModelAnswer> find_answer(std::string_view text, std::span<char> room) {
  text = trimmed(text);
  const Findings found = AnswerSearch(text, room).run();
  const std::string_view start = inside_fence(found.first_words);
  if (found.is_broken) return Status::malformed;
  if (found.object.is(Json::Type::object)) {
    if (starts_as_json(start) && start.data() != found.object.text().data()) {
      return Status::malformed;
    }
    return ModelAnswer{.object = found.object};
  }
  // A closing tag in a broken object's string is not the end of any reasoning.
  std::string_view from_start = text;
  const bool starts_broken =
      text.starts_with('{') && take_json(from_start, max_reply_depth).is(Json::Type::absent);
  if (found.is_unspeakable || starts_broken || starts_as_json(start)) return Status::malformed;

  std::string_view prose = start;
  if (found.all_words.size() > found.first_words.size()) {
    const Written joined = found.all_words.result();
    if (joined.status != Status::ok) return joined.status;
    prose = inside_fence(joined.text);
  }
  if (prose.empty() || !is_utf8(prose)) return Status::malformed;
  return ModelAnswer{.prose = prose};
}

}  // namespace mien::detail
