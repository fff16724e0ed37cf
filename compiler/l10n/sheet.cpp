#include "compiler/l10n/sheet.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <span>

#include "compiler/text/characters.hpp"
#include "compiler/text/source.hpp"
#include "runtime/catalog/checksum.hpp"

namespace mien::compiler::l10n {

std::size_t Sheet::untranslated() const {
  return static_cast<std::size_t>(std::count_if(
      entries.begin(), entries.end(),
      [](const Entry& one) { return one.translation.empty() || one.review == Review::wanted; }));
}

std::string stamp_of(std::string_view text) {
  const std::string bytes = with_lf(text);
  return fmt::format("{:08x}", detail::checksum(std::as_bytes(std::span(bytes))) >> 32);
}

std::string stamp_in(std::string_view note) {
  const std::size_t label = note.rfind(stamp_label);
  if (label == std::string_view::npos) return {};
  const std::string stamp(note.substr(label + stamp_label.size(), 8));
  return stamp.size() == 8 && stamp.find_first_not_of("0123456789abcdef") == stamp.npos ? stamp
                                                                                        : "";
}

bool is_untouched(const Entry& entry) {
  return entry.stamp == stamp_of(entry.translation) ||
         entry.stamp == stamp_of(unguarded(entry.translation, {}));
}

Format export_format(const std::filesystem::path& file) {
  const std::string extension = ascii_lower(file.extension().string());
  if (extension == ".po") return Format::po;
  if (extension == ".csv") return Format::csv;
  throw std::invalid_argument(file.string() + ": the name must end in .po or .csv");
}

Format import_format(const std::filesystem::path& file) {
  const std::string extension = ascii_lower(file.extension().string());
  if (extension == ".po") return Format::po;
  if (extension == ".csv" || extension == ".tsv" || extension == ".txt") return Format::csv;
  throw std::invalid_argument(file.string() +
                              ": the name must end in .po, .csv, .tsv or .txt; save a workbook as "
                              "CSV UTF-8");
}

std::string write_sheet(const Sheet& sheet, Format format) {
  return format == Format::po ? write_po(sheet) : write_csv(sheet);
}

Sheet read_sheet(std::string_view bytes, Format format) {
  if (bytes.starts_with("PK\3\4")) {
    throw Fault("this is a workbook or an archive, not text; save it as CSV UTF-8");
  }
  // Tools that add a byte order mark do not always look for one first.
  while (bytes.starts_with("\xEF\xBB\xBF\xEF\xBB\xBF")) bytes.remove_prefix(3);
  const Source source("", bytes);
  if (const auto& fault = source.fault()) {
    throw Fault(fmt::format("line {}: {}; {}", source.locate(fault->offset, fault->offset).line,
                            fault->message, fault->advice));
  }
  const std::string text = with_lf(source.text());
  if (trimmed(text).empty()) throw Fault("the file is empty");

  Sheet sheet = format == Format::po ? read_po(text) : read_csv(text);
  for (Entry& entry : sheet.entries) {
    entry.key = to_nfc(trimmed(entry.key));
    entry.translation = to_nfc(entry.translation);
    if (entry.source) entry.source = to_nfc(*entry.source);
  }
  return sheet;
}

std::string_view trimmed(std::string_view text) {
  const auto is_visible = [](char byte) { return byte > ' ' && byte <= '~'; };
  if (!text.empty() && is_visible(text.front()) && is_visible(text.back())) return text;
  std::size_t begin = text.size();
  std::size_t end = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t at = text.size() - rest.size();
    if (u_isUWhiteSpace(static_cast<UChar32>(take_character(rest))) != 0) continue;
    begin = std::min(begin, at);
    end = text.size() - rest.size();
  }
  return begin < end ? text.substr(begin, end - begin) : std::string_view();
}

std::string with_lf(std::string_view text) {
  if (text.find('\r') == std::string_view::npos) return std::string(text);
  std::string result;
  result.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at).starts_with("\r\n")) continue;
    result += text[at] == '\r' ? '\n' : text[at];
  }
  return result;
}

}  // namespace mien::compiler::l10n
