#include "compiler/yaml/token_writer.hpp"

#include <algorithm>
#include <utility>

#include "compiler/yaml/tree.hpp"

namespace mien::compiler::yaml {

TokenWriter::TokenWriter(std::string_view text, Outline& outline) : text_(text), outline_(outline) {
  outline_.masked = text;
  for (auto cr = text.find('\r'); cr != std::string_view::npos; cr = text.find('\r', cr + 1)) {
    if (text.substr(cr, 2) != "\r\n") outline_.masked[cr] = '\n';
  }
}

TokenWriter::Bookmark TokenWriter::bookmark() const {
  return {at_, outline_.tokens.size(), outline_.slips.size()};
}

void TokenWriter::skip_to(Offset end) {
  for (; at_ < end; ++at_) outline_.masked[at_] = is_line_end(text_[at_]) ? '\n' : ' ';
}

void TokenWriter::join_to(Offset end) {
  fill({at_, end}, ' ');
  at_ = end;
}

void TokenWriter::skip_slip(Slip slip) {
  skip_to(slip.range.end);
  outline_.slips.push_back(std::move(slip));
}

void TokenWriter::forget_slips_since(const Bookmark& start) {
  outline_.slips.resize(std::min(outline_.slips.size(), start.slips));
}

void TokenWriter::take(TokenKind kind, Offset end) {
  outline_.tokens.push_back({kind, {at_, end}});
  at_ = end;
}

void TokenWriter::take_property(Offset end) {
  fill({at_, end}, ' ');
  take(peek() == '&' ? TokenKind::anchor : TokenKind::tag, end);
}

void TokenWriter::take_alias(Offset end) {
  fill({at_, end}, 'x');
  take(TokenKind::alias, end);
}

// yaml-cpp takes the `?` of `{text: why?}` for a key's mark, and is as hasty with colons and tabs.
// A plain scalar's content is read from the source, so they can be hidden.
void TokenWriter::take_plain(Offset end) {
  for (Offset i = at_; i < end; ++i) {
    char& c = outline_.masked[i];
    if (c == '?' || c == ':' || c == '-' || c == '\t' || is_line_end(c)) c = 'x';
  }
  take(TokenKind::scalar, end);
}

void TokenWriter::take_quoted(Offset end) {
  if (std::optional<Slip> slip = find_bad_escape(text_, {at_, end})) {
    const Offset begin = at_;
    take_faulty(bookmark(), end, std::move(*slip));
    // It stays quoted, because the colon after a quoted key needs no space.
    outline_.masked[begin] = outline_.masked[end - 1] = '"';
  } else {
    take(TokenKind::scalar, end);
  }
}

void TokenWriter::take_block_scalar(Range lines) {
  // yaml-cpp would take the indentation from an empty first line.
  if (lines.begin < lines.end) fill({text_.line_end(at_), lines.begin}, '\n');
  take(TokenKind::scalar, lines.end);
}

void TokenWriter::take_faulty(const Bookmark& start, Offset end, Slip slip) {
  outline_.tokens.resize(start.tokens);
  outline_.slips.resize(start.slips);
  outline_.slips.push_back(std::move(slip));
  at_ = start.at;
  fill({at_, end}, ' ');
  outline_.masked[at_] = 'x';
  take(TokenKind::faulty, end);
  outline_.tokens.back().slip = static_cast<std::uint32_t>(start.slips);
}

void TokenWriter::mark_key(const Bookmark& start) {
  if (at_ - start.at > max_key_size) throw key_too_long({start.at, at_});
  // A key's column is that of its anchor or tag, which is masked.
  const auto begin = outline_.masked.begin() + start.at;
  const auto end = outline_.masked.begin() + last_token_end();
  std::rotate(begin, std::find_if_not(begin, end, is_blank), end);
  outline_.tokens.insert(outline_.tokens.begin() + static_cast<std::ptrdiff_t>(start.tokens),
                         {TokenKind::key, {start.at, start.at}});
}

void TokenWriter::fill(Range range, char with) {
  std::fill(outline_.masked.begin() + range.begin, outline_.masked.begin() + range.end, with);
}

}  // namespace mien::compiler::yaml
