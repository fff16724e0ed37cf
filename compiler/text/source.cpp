#include "compiler/text/source.hpp"

#include <algorithm>
#include <utility>

#include "compiler/text/characters.hpp"

namespace mien::compiler {
namespace {

constexpr std::uint32_t source_block_size = 128;

std::uint32_t count_code_point_starts(std::string_view bytes) {
  const auto continuations = std::count_if(bytes.begin(), bytes.end(), is_utf8_continuation);
  return static_cast<std::uint32_t>(bytes.size()) - static_cast<std::uint32_t>(continuations);
}

}  // namespace

Source::Source(std::string name, std::string_view bytes) : name_(std::move(name)) {
  Decoded decoded = decode(bytes);
  text_ = std::move(decoded.text);
  encoding_ = decoded.encoding;
  fault_ = std::move(decoded.fault);
  index_text();
}

Location Source::locate(std::uint32_t begin, std::uint32_t end) const {
  const auto size = static_cast<std::uint32_t>(text_.size());
  begin = std::min(begin, size);
  end = std::clamp(end, begin, size);
  const auto column = [&](std::uint32_t number, std::uint32_t at) {
    return code_points_before(at) - code_points_before(line_starts_[number - 1]) + 1;
  };
  const std::uint32_t first = line_number(begin);
  const std::uint32_t last = line_number(end);
  return {name_, first, column(first, begin), last, column(last, end)};
}

std::uint32_t Source::offset(std::uint32_t line, std::uint32_t column) const {
  if (line == 0) return 0;
  if (line > line_starts_.size()) return static_cast<std::uint32_t>(text_.size());
  std::uint32_t low = line_starts_[line - 1];
  std::uint32_t high = low + static_cast<std::uint32_t>(this->line(line).size());
  const std::uint32_t before_line = code_points_before(low);
  // The last offset with fewer than `column` code points before it on this line.
  while (low < high) {
    const std::uint32_t middle = high - (high - low) / 2;
    if (code_points_before(middle) - before_line < column) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

std::string_view Source::line(std::uint32_t number) const {
  if (number == 0 || number > line_starts_.size()) return {};
  const std::size_t begin = line_starts_[number - 1];
  const std::size_t end = number < line_starts_.size() ? line_starts_[number] : text_.size();
  std::string_view content = text().substr(begin, end - begin);
  if (content.ends_with('\n')) content.remove_suffix(1);
  if (content.ends_with('\r')) content.remove_suffix(1);
  return content;
}

void Source::index_text() {
  line_starts_.push_back(0);
  for (std::uint32_t at = 0; at < text_.size(); ++at) {
    if (text_[at] == '\n' || (text_[at] == '\r' && text_[at + 1] != '\n')) {
      line_starts_.push_back(at + 1);
    }
  }
  std::uint32_t count = 0;
  for (std::size_t at = 0; at <= text_.size(); at += source_block_size) {
    block_code_points_.push_back(count);
    count += count_code_point_starts(text().substr(at, source_block_size));
  }
}

std::uint32_t Source::line_number(std::uint32_t offset) const {
  const auto next = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
  return static_cast<std::uint32_t>(next - line_starts_.begin());
}

std::uint32_t Source::code_points_before(std::uint32_t offset) const {
  const std::uint32_t rest = offset % source_block_size;
  return block_code_points_[offset / source_block_size] +
         count_code_point_starts(text().substr(offset - rest, rest));
}

}  // namespace mien::compiler
