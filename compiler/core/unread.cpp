#include <algorithm>

#include "compiler/core/names.hpp"
#include "compiler/core/section.hpp"

namespace mien::compiler::catalog {
namespace {

bool is_word_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= '0' && byte <= '9') || byte == '_' || static_cast<unsigned char>(byte) >= 0x80;
}

bool is_readable_section(const yaml::Entry& entry) {
  const Section* section = find_section(entry.key->text);
  if (section == nullptr) return false;
  const bool wants_list = section->field.shape->type == Type::list;
  return entry.value->kind == (wants_list ? yaml::Kind::list : yaml::Kind::map);
}

}  // namespace

void UnreadText::add_file(const yaml::Node& root) {
  const Source& source = *root.span.source;
  undecoded_ = undecoded_ || source.fault().has_value();
  if (root.kind != yaml::Kind::map) {
    add_words(root.parent == nullptr ? source.text() : root.span.text());
    return;
  }

  const Span whole = root.parent == nullptr
                         ? Span{&source, 0, static_cast<std::uint32_t>(source.text().size())}
                         : root.span;
  std::uint32_t from = whole.begin;
  for (const yaml::Entry& entry : root.entries) {
    if (entry.merged || entry.key->span.begin < from || !is_readable_section(entry)) continue;
    add_words(Span{&source, from, entry.key->span.begin}.text());
    from = entry.value->span.end;
  }
  if (from < whole.end) add_words(Span{&source, from, whole.end}.text());
}

bool UnreadText::may_declare(std::string_view word) const {
  return undecoded_ || words_.contains(word);
}

void UnreadText::add_words(std::string_view text) {
  std::size_t at = 0;
  while (at < text.size()) {
    std::size_t end = at;
    while (end < text.size() && is_word_byte(text[end])) ++end;
    if (end > at) words_.insert(text.substr(at, end - at));
    at = text[at] == '#' ? text.find_first_of("\r\n", at) : std::max(end, at + 1);
  }
}

}  // namespace mien::compiler::catalog
