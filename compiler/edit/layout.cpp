#include "compiler/edit/layout.hpp"

#include <algorithm>

namespace mien::compiler::edit {

Span line_before(const Source& source, std::uint32_t offset) {
  const std::size_t last = source.text().substr(0, offset).find_last_of("\r\n");
  const std::size_t begin = last == std::string_view::npos ? 0 : last + 1;
  return {&source, static_cast<std::uint32_t>(begin), offset};
}

Span line_after(const Source& source, std::uint32_t offset) {
  const std::string_view text = source.text();
  const std::size_t end = std::min(text.find_first_of("\r\n", offset), text.size());
  return {&source, offset, static_cast<std::uint32_t>(end)};
}

std::string_view line_end(const Source& source) {
  const std::string_view rest = source.text().substr(line_after(source, 0).end);
  if (rest.starts_with("\r\n")) return "\r\n";
  return rest.starts_with('\r') ? "\r" : "\n";
}

}  // namespace mien::compiler::edit
