#include <optional>
#include <utility>

#include "compiler/yaml/token_writer.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::yaml {
namespace {

class ValueScanner {
 public:
  ValueScanner(TokenWriter& writer, const std::vector<Level>& levels)
      : writer_(writer), text_(writer.text()), levels_(levels) {}

  // Where a line is not indented under its brackets and a slip follows, they were left open.
  void scan_whole() {
    try {
      scan();
    } catch (const Slip& slip) {
      if (!outdent_ || slip.code != Code::syntax) throw;
      writer_.forget_slips_since(outdent_->line);
      throw unclosed_bracket(text_, outdent_->bracket);
    }
  }

 private:
  using Bookmark = TokenWriter::Bookmark;

  /// A line in brackets that is no deeper than their key, and the bracket that is open there.
  struct Outdent {
    Bookmark line;
    Offset bracket = 0;
  };

  void scan() {
    const Bookmark start = writer_.bookmark();
    const char first = writer_.peek();
    if (is_quote(first)) {
      scan_quoted(start);
    } else if (is_opener(first)) {
      scan_brackets_or_text(start);
    } else if (first == '*') {
      writer_.take_alias(text_.name_end(start.at));
      if (writer_.at() == start.at + 1 || !at_value_end()) take_as_text(start);
    } else if (const std::optional<Range> lines = block_scalar_here()) {
      writer_.take_block_scalar(*lines);
    } else if (text_.starts_plain(start.at)) {
      scan_plain(start);
    } else {
      take_as_text(start);
    }
  }

  [[nodiscard]] bool in_brackets() const { return !brackets_.empty(); }

  [[nodiscard]] Context context() const {
    return {levels_.empty() ? -1 : levels_.back().column, in_brackets()};
  }

  // What may yet be taken as a text ends where the indentation says.
  [[nodiscard]] Context outdented_context() const {
    return {context().indent, in_brackets(), !in_placeholder_};
  }

  void note_outdent() {
    if (!outdent_) outdent_ = {writer_.bookmark(), brackets_.back()};
  }

  [[nodiscard]] Offset next_on_line() const { return text_.blanks_end(writer_.at()); }

  [[nodiscard]] bool at_value_end() const {
    const char next = text_[next_on_line()];
    return text_.ends_line(writer_.at()) ||
           (in_brackets() && (next == ',' || next == ':' || is_closer(next)));
  }

  [[nodiscard]] std::optional<Range> block_scalar_here() const {
    if (in_brackets() || (writer_.peek() != '|' && writer_.peek() != '>')) return std::nullopt;
    return text_.block_scalar_lines(writer_.at(), context());
  }

  // Outside brackets that is the rest of the line, and every line that is indented under it.
  [[nodiscard]] Offset text_end(Offset begin) const {
    Offset end = text_.unquoted_line_end(begin, in_brackets());
    while (!in_brackets() && text_.continues_value(text_.gap_end(end), context())) {
      end = text_.unquoted_line_end(text_.gap_end(end), false);
    }
    return end;
  }

  void take_as_text(const Bookmark& start) {
    const Offset end = text_end(start.at);
    Slip slip = needs_quotes(text_, {start.at, end}, in_brackets());
    // Going back in the text could take time without bound.
    if ((in_brackets() || outdent_) && end < writer_.at()) throw std::move(slip);
    writer_.take_faulty(start, end, std::move(slip));
  }

  void scan_quoted(const Bookmark& start) {
    const std::optional<Offset> end = text_.quoted_end(start.at, outdented_context());
    if (!end) throw unclosed_quote(text_, start.at);
    writer_.take_quoted(*end);
    if (at_value_end()) return;
    // What seemed to close it is the opening quote of a later text.
    if (!text_.is_one_line({start.at, *end})) throw unclosed_quote(text_, start.at);
    if (in_brackets()) throw text_after_quote({start.at, *end});
    if (is_flow_mark(text_[next_on_line()]) && text_.ends_line(next_on_line() + 1)) {
      writer_.skip_slip(stray_text(text_, next_on_line()));
    } else {
      take_as_text(start);
    }
  }

  void scan_plain(const Bookmark& start) {
    Offset end = text_.plain_end(start.at, context());
    if (in_brackets() && text_.ends_line(end)) {
      const Offset outdented_end = text_.plain_end(start.at, outdented_context());
      if (outdented_end > end) note_outdent();
      end = outdented_end;
    }
    writer_.take_plain(end);
    const Offset next = next_on_line();
    if (at_value_end() && text_[next] != ':') return;
    if (text_[next] == ':' && !text_.is_one_line({start.at, end})) refuse_swallowed_key(start.at);
    if (!at_value_end()) take_as_text(start);
  }

  // A plain scalar ran on into a later line, and met a colon there.
  void refuse_swallowed_key(Offset begin) const {
    if (in_brackets()) throw missing_comma(text_.plain_line_end(begin, true));
    const Offset key = text_.blanks_end(text_.line_begin(writer_.at()));
    const Offset line = text_.blanks_end(text_.line_begin(begin));
    if (levels_.empty() || levels_.back().is_list || line == begin) throw not_a_key(text_, begin);
    if (text_.slice({key, writer_.at()}).find(' ') != std::string_view::npos &&
        !text_.is_indicator(key, '-')) {
      return;
    }
    if (std::optional<Slip> tab = find_tab_indentation(text_, key)) throw std::move(*tab);
    throw misaligned(text_, key, levels_.back(), {levels_.begin(), levels_.end() - 1});
  }

  void scan_brackets_or_text(const Bookmark& start) {
    const bool placeholder = text_.starts_placeholder(start.at);
    const std::size_t depth = brackets_.size();
    const bool was_in_placeholder = std::exchange(in_placeholder_, in_placeholder_ || placeholder);
    try {
      scan_brackets();
      in_placeholder_ = was_in_placeholder;
    } catch (const Slip& slip) {
      in_placeholder_ = was_in_placeholder;
      brackets_.resize(depth);
      if (!placeholder || slip.code != Code::syntax) throw;
      if (in_brackets() && text_end(start.at) < writer_.at()) throw;
      return take_as_text(start);
    }
    if (placeholder && writer_.bookmark().slips > start.slips) return take_as_text(start);
    if (at_value_end()) return;

    const Offset next = next_on_line();
    const bool punctuation = is_flow_mark(text_[next]) && text_.ends_line(next + 1);
    if (placeholder && !punctuation) return take_as_text(start);
    if (in_brackets()) return;
    if (text_[next] == ':') throw key_is_not_text({start.at, writer_.at()});
    // As in `[angry] Go away`.
    if (text_[start.at] == '[' && !is_flow_mark(text_[next]) && text_[next] != '#' &&
        !levels_.empty()) {
      return take_as_text(start);
    }
    if (!punctuation) throw stray_text(text_, next);
    writer_.skip_slip(stray_text(text_, next));
  }

  void scan_brackets() {
    if (levels_.size() + brackets_.size() >= max_depth) throw too_deep(writer_.at());
    const bool is_map = writer_.peek() == '{';
    brackets_.push_back(writer_.at());
    writer_.take_mark(TokenKind::opener);
    for (skip_gap(); !is_closer(writer_.peek()); skip_gap()) {
      if (writer_.peek() == ',') {
        writer_.skip_slip(extra_comma(writer_.at()));
        continue;
      }
      scan_entry(is_map);
      if (writer_.peek() == ',') {
        writer_.take_mark(TokenKind::comma);
      } else if (!is_closer(writer_.peek())) {
        throw missing_comma(writer_.last_token_end());
      }
    }
    if (is_map != (writer_.peek() == '}')) throw unclosed_bracket(text_, brackets_.back());
    writer_.take_mark(TokenKind::closer);
    brackets_.pop_back();
  }

  void scan_entry(bool in_map) {
    const bool marked = text_.is_indicator(writer_.at(), '?');
    if (marked) {
      writer_.take_mark(TokenKind::key);
      skip_gap();
    }
    const Bookmark start = writer_.bookmark();
    scan_part();
    if (!marked && writer_.at() > start.at && (in_map || writer_.peek() == ':')) {
      writer_.mark_key(start);
    }
    if (writer_.peek() != ':') return;

    const Offset colon = writer_.at();
    const bool after_quote = is_quote(text_[writer_.last_token_end() - 1]);
    if (is_opener(text_[colon + 1]) && !after_quote) throw colon_without_space(colon);
    writer_.take_mark(TokenKind::colon);
    skip_gap();
    scan_part();
  }

  // A key or a value in brackets, which may be absent, and the gap after it.
  void scan_part() {
    while (text_.property_end(writer_.at()) > writer_.at()) {
      writer_.take_property(text_.property_end(writer_.at()));
      skip_gap();
    }
    const char first = writer_.peek();
    if (first == ',' || is_closer(first) || text_.is_colon(writer_.at(), true)) return;
    scan();
    skip_gap();
  }

  void skip_gap() {
    const Offset next = text_.gap_end(writer_.at());
    if (next == text_.size()) throw unclosed_bracket(text_, brackets_.back());
    if (!text_.is_one_line({writer_.at(), next}) && !text_.continues_value(next, context()) &&
        !is_closer(text_[next])) {
      if (std::optional<Slip> tab = find_tab_indentation(text_, next)) throw std::move(*tab);
      if (in_placeholder_ || text_.is_document_marker(next)) {
        throw unclosed_bracket(text_, brackets_.back());
      }
      note_outdent();
    }
    writer_.join_to(next);
  }

  TokenWriter& writer_;
  const RawText& text_;
  const std::vector<Level>& levels_;
  /// Where each open bracket stands.
  std::vector<Offset> brackets_;
  /// One of them starts as `{subject}` does.
  bool in_placeholder_ = false;
  /// The first such line.
  std::optional<Outdent> outdent_;
};

}  // namespace

void scan_value(TokenWriter& writer, const std::vector<Level>& levels) {
  ValueScanner(writer, levels).scan_whole();
}

}  // namespace mien::compiler::yaml
