#include "compiler/yaml/outline.hpp"

#include <optional>
#include <utility>

#include "compiler/yaml/token_writer.hpp"
#include "compiler/yaml/tree.hpp"

namespace mien::compiler::yaml {
namespace {

/// Follows what is made by lines and indentation: the document, its keys and its list items.
class LineScanner {
 public:
  explicit LineScanner(TokenWriter& writer) : writer_(writer), text_(writer.text()) {}

  void scan() {
    if (std::optional<Slip> slip = find_foreign_marker(text_)) throw std::move(*slip);
    for (skip_gap(); writer_.at() < text_.size(); skip_gap()) {
      if (text_.is_document_marker(writer_.at())) {
        if (has_content() && !document_end_) document_end_ = writer_.at();
        writer_.skip_to(writer_.at() + 3);
      } else if (at_directive()) {
        writer_.skip_to(text_.line_end(writer_.at()));
      } else {
        scan_line();
      }
    }
    writer_.take(TokenKind::end, writer_.at());
  }

 private:
  void skip_gap() { writer_.skip_to(text_.gap_end(writer_.at())); }

  [[nodiscard]] bool has_content() const { return writer_.bookmark().tokens > 0; }

  [[nodiscard]] bool at_directive() const {
    if (writer_.peek() != '%' || (has_content() && !document_end_)) return false;
    const std::string_view name = text_.slice({writer_.at(), text_.name_end(writer_.at())});
    return name == "%YAML" || name == "%TAG";
  }

  [[nodiscard]] int column() const { return static_cast<int>(writer_.at() - line_begin_); }

  [[nodiscard]] std::optional<TokenKind> indicator() const {
    if (text_.is_indicator(writer_.at(), '-')) return TokenKind::dash;
    if (text_.is_indicator(writer_.at(), '?')) return TokenKind::key;
    if (text_.is_indicator(writer_.at(), ':')) return TokenKind::colon;
    return std::nullopt;
  }

  void scan_line() {
    if (document_end_) throw second_document(*document_end_);
    if (std::optional<Slip> tab = find_tab_indentation(text_, writer_.at())) throw std::move(*tab);
    // A text on a line of its own may start with any character.
    if (std::optional<Slip> space = find_false_indentation(text_, writer_.at());
        space && (!awaits_value_ || text_.key_colon(writer_.at()))) {
      throw std::move(*space);
    }
    line_begin_ = text_.line_begin(writer_.at());
    close_levels();

    while (const std::optional<TokenKind> kind = indicator()) {
      begin_entry(kind == TokenKind::dash);
      writer_.take_mark(*kind);
      writer_.skip_blanks();
    }
    if (const std::optional<Offset> colon = text_.key_colon(writer_.at())) {
      begin_entry(false);
      scan_key(*colon);
    } else if (!levels_.empty() && column() == levels_.back().column) {
      throw not_a_key(text_, writer_.at());
    }
    scan_properties();
    awaits_value_ = text_.ends_line(writer_.at());
    if (!awaits_value_) scan_value(writer_, levels_);
  }

  // Leaves the levels that this line ends, and sees that it fits the one that it is in.
  void close_levels() {
    const Offset at = writer_.at();
    const bool is_item = indicator() == TokenKind::dash;
    std::optional<Level> closed;
    while (!levels_.empty() &&
           (levels_.back().column > column() || (!is_item && in_flush_list()))) {
      closed = levels_.back();
      levels_.pop_back();
      awaits_value_ = false;
    }
    if (!levels_.empty() && levels_.back().column == column()) {
      const Level& level = levels_.back();
      if (level.is_list == is_item || (is_item && awaits_value_)) return;
      if (writer_.peek() == '-' && !is_item) throw not_a_key(text_, at);
      throw mixed_entries(text_, at, level);
    }
    if (awaits_value_) return;
    if (closed) throw misaligned(text_, at, *closed, levels_);
    if (levels_.empty() || is_flow_mark(writer_.peek())) throw stray_text(text_, at);
    throw misaligned(text_, at, levels_.back(), {levels_.begin(), levels_.end() - 1});
  }

  // A list may have its dashes in the column of its key.
  [[nodiscard]] bool in_flush_list() const {
    return levels_.size() > 1 && levels_[levels_.size() - 2].column == column();
  }

  void begin_entry(bool is_item) {
    if (!levels_.empty() && levels_.back().column == column() &&
        levels_.back().is_list == is_item) {
      levels_.back().has_one_entry = false;
      return;
    }
    if (levels_.size() == max_depth) throw too_deep(writer_.at());
    levels_.push_back({writer_.at(), column(), is_item});
  }

  void scan_key(Offset colon) {
    const TokenWriter::Bookmark start = writer_.bookmark();
    scan_properties();
    Offset end = colon;
    while (is_blank(text_[end - 1])) --end;
    if (is_quote(writer_.peek())) {
      writer_.take_quoted(end);
    } else if (writer_.peek() == '*') {
      writer_.take_alias(end);
    } else {
      writer_.take_plain(end);
    }
    writer_.skip_blanks();
    writer_.mark_key(start);
    writer_.take_mark(TokenKind::colon);
    writer_.skip_blanks();
  }

  void scan_properties() {
    while (text_.property_end(writer_.at()) > writer_.at()) {
      writer_.take_property(text_.property_end(writer_.at()));
      writer_.skip_blanks();
    }
  }

  TokenWriter& writer_;
  const RawText& text_;
  std::vector<Level> levels_;
  Offset line_begin_ = 0;
  /// The last line ended where a value may follow, as after `key:`.
  bool awaits_value_ = true;
  /// The first `---` or `...` after the content.
  std::optional<Offset> document_end_;
};

}  // namespace

void scan_outline(std::string_view text, Outline& outline) {
  TokenWriter writer(text, outline);
  try {
    LineScanner(writer).scan();
  } catch (const Slip& slip) {
    // It turns a key into a text, and the line that then fails may be a later one.
    std::optional<Slip> cause = find_false_space(writer.text(), slip.range.begin);
    if (cause && slip.code == Code::syntax) throw std::move(*cause);
    throw;
  }
}

}  // namespace mien::compiler::yaml
