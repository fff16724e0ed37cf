#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string_view>

#include "compiler/diagnostics/render.hpp"
#include "compiler/text/characters.hpp"

namespace mien::compiler {
namespace {

// Parameters of the terminal's "select graphic rendition".
constexpr std::string_view error_ink = "1;31";
constexpr std::string_view warning_ink = "1;33";
constexpr std::string_view remark_ink = "1;36";
constexpr std::string_view fix_ink = "1;32";
constexpr std::string_view margin_ink = "34";
constexpr std::string_view headline_ink = "1";

/// In characters: a longer line is cut to this many on each side of the mark, and in it.
constexpr std::size_t longest_whole_line = 120;
constexpr std::size_t window_part = 40;

std::string_view first_characters(std::string_view text, std::size_t count) {
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) take_character(rest);
  return text.substr(0, text.size() - rest.size());
}

std::string_view last_characters(std::string_view text, std::size_t count) {
  std::size_t begin = text.size();
  while (count > 0 && begin > 0) {
    const bool continues = (static_cast<unsigned char>(text[--begin]) & 0xC0U) == 0x80U;
    if (!continues) --count;
  }
  return text.substr(begin);
}

struct Excerpt {
  TerminalText before;
  TerminalText marked;
  TerminalText after;
};

/// The first line of a location.
Excerpt excerpt_at(const Source& source, const Location& at) {
  const std::string_view line = source.line(at.line);
  const std::uint32_t start = source.offset(at.line, 1);
  const auto within_line = [&](std::uint32_t offset) {
    return std::min<std::size_t>(std::max(offset, start) - start, line.size());
  };
  const std::size_t begin = within_line(source.offset(at.line, at.column));
  const std::size_t end = std::max(begin, within_line(source.offset(at.end_line, at.end_column)));

  const bool is_short = first_characters(line, longest_whole_line).size() == line.size();
  const std::size_t most = is_short ? longest_whole_line : window_part;
  const std::string_view before = last_characters(line.substr(0, begin), most);
  const std::string_view marked = first_characters(line.substr(begin, end - begin), most);
  const std::string_view after =
      marked.size() < end - begin ? std::string_view() : first_characters(line.substr(end), most);
  const bool goes_on = begin + marked.size() + after.size() < line.size();
  return {measure_for_terminal(fmt::format("{}{}", before.size() < begin ? "..." : "", before)),
          measure_for_terminal(marked),
          measure_for_terminal(fmt::format("{}{}", after, goes_on ? "..." : ""))};
}

class TextRenderer {
 public:
  TextRenderer(std::span<const std::shared_ptr<const Source>> sources, bool color) : color_(color) {
    for (const auto& source : sources) sources_.emplace(source->name(), source.get());
  }

  [[nodiscard]] std::string render(const Diagnostic& diagnostic) const {
    std::uint32_t last_line = diagnostic.location.line;
    for (const Remark& remark : diagnostic.remarks) {
      last_line = std::max(last_line, remark.location.line);
    }
    const std::size_t margin = std::to_string(last_line).size() + 1;

    const std::string_view ink = diagnostic.severity == Severity::error ? error_ink : warning_ink;
    const std::string label = fmt::format("{}[{}]", name(diagnostic.severity), diagnostic.code);
    std::string out = fmt::format("{}: {}: {}\n", position(diagnostic.location), paint(ink, label),
                                  paint(headline_ink, printable(diagnostic.message)));
    out += source_line(diagnostic.location, margin, ink, '^');
    const auto add_note = [&](std::string_view note_ink, std::string_view word,
                              std::string_view text) {
      out += fmt::format("{:{}} {} {}: {}\n", "", margin, paint(margin_ink, "="),
                         paint(note_ink, word), printable(text));
    };
    if (!diagnostic.path.empty()) add_note(headline_ink, "in", diagnostic.path);
    for (const Remark& remark : diagnostic.remarks) {
      add_note(remark_ink, "note",
               fmt::format("{}: {}", position(remark.location), remark.message));
      out += source_line(remark.location, margin, remark_ink, '-');
    }
    if (diagnostic.fix) add_note(fix_ink, "fix", diagnostic.fix->advice);
    return out;
  }

 private:
  static std::string position(const Location& at) {
    return fmt::format("{}:{}:{}", printable(at.file), at.line, at.column);
  }

  [[nodiscard]] std::string paint(std::string_view ink, std::string_view text) const {
    return color_ ? fmt::format("\x1b[{}m{}\x1b[0m", ink, text) : std::string(text);
  }

  [[nodiscard]] std::string source_line(const Location& at, std::size_t margin,
                                        std::string_view ink, char mark) const {
    const auto found = sources_.find(at.file);
    if (found == sources_.end()) return {};
    const Excerpt excerpt = excerpt_at(*found->second, at);
    const std::string marks(std::max<std::size_t>(excerpt.marked.columns, 1), mark);
    return fmt::format("{} {}{}{}\n{} {:{}}{}\n",
                       paint(margin_ink, fmt::format("{:{}} |", at.line, margin)),
                       excerpt.before.text, excerpt.marked.text, excerpt.after.text,
                       paint(margin_ink, fmt::format("{:{}} |", "", margin)), "",
                       excerpt.before.columns, paint(ink, marks));
  }

  std::map<std::string_view, const Source*> sources_;
  bool color_;
};

}  // namespace

std::string render_text(std::span<const Diagnostic> diagnostics,
                        std::span<const std::shared_ptr<const Source>> sources, bool color) {
  const TextRenderer renderer(sources, color);
  std::string out;
  for (const Diagnostic& diagnostic : diagnostics) out += renderer.render(diagnostic) + '\n';
  return out;
}

}  // namespace mien::compiler
