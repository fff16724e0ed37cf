#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "compiler/l10n/sheet.hpp"
#include "compiler/shape/scalars.hpp"
#include "compiler/text/characters.hpp"

namespace mien::compiler::l10n {
namespace {

constexpr std::string_view language_label = "Language: ";
constexpr std::string_view former_source_column = "former source";
constexpr auto spreadsheet_errors = std::to_array<std::string_view>(
    {"#NAME?", "#VALUE!", "#REF!", "#ERROR!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!"});

bool needs_guard(std::string_view text) {
  return text.find_first_of("=+-@\t\r'") == 0;
}

void append_cell(std::string& file, std::string_view text, std::string_view after) {
  // Quotes around every cell keep it whole under any separator that a spreadsheet tries.
  file += needs_guard(text) ? "\"'" : "\"";
  for (const char byte : text) file.append(byte == '"' ? 2 : 1, byte);
  file += '"';
  file += after;
}

using Row = std::vector<std::string>;

class RowReader {
 public:
  /// With `spaced`, a space after a separator belongs to it.
  RowReader(std::string_view text, char separator, std::size_t line, bool spaced = false)
      : rest_(text), ends_{separator, '\n'}, line_(line), spaced_(spaced) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }
  [[nodiscard]] std::size_t line() const { return line_; }

  Row next() {
    Row row;
    while (true) {
      row.push_back(take_cell());
      if (done()) return row;
      if (take(1) == "\n") return row;
      if (spaced_ && rest_.starts_with(' ')) take(1);
    }
  }

 private:
  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    line_ += static_cast<std::size_t>(std::count(taken.begin(), taken.end(), '\n'));
    return taken;
  }

  std::string take_cell() {
    const std::size_t plain_end = rest_.find_first_of(ends_);
    if (!rest_.starts_with('"')) return std::string(take(plain_end));

    std::string cell;
    std::size_t at = 1;
    for (; at < rest_.size(); ++at) {
      if (rest_[at] == '"' && !rest_.substr(++at).starts_with('"')) break;
      cell += rest_[at];
    }
    const bool is_closed = at > 1 && rest_[at - 1] == '"' && closes_quote(at);
    const std::size_t end = std::min(rest_.find_first_not_of(' ', at), rest_.size());
    if (is_closed && (end == rest_.size() || ends_.find(rest_[end]) != std::string::npos)) {
      take(end);
      return cell;
    }
    // Tab-separated text is often saved with no quoting at all.
    if (is_closed && ends_[0] == '\t' && at <= plain_end) return std::string(take(plain_end));
    throw Fault(fmt::format(
        "line {}: a quote opens a cell and is never closed; close it, and write a quote inside a "
        "cell as two",
        line_));
  }

  /// Quotes inside a cell come in pairs, so with the outer two their number is even.
  [[nodiscard]] bool closes_quote(std::size_t end) const {
    return std::count(rest_.begin(), rest_.begin() + end, '"') % 2 == 0;
  }

  std::string_view rest_;
  std::string ends_;
  std::size_t line_;
  bool spaced_;
};

std::string column_name(std::string_view cell) {
  return ascii_lower(trimmed(cell));
}

struct Header {
  Row names;
  char separator = ',';
  bool spaced = false;

  /// Past every row's end if there is no such column.
  [[nodiscard]] std::size_t column(std::string_view name) const {
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? SIZE_MAX : static_cast<std::size_t>(found - names.begin());
  }
};

std::optional<Header> header_in(std::string_view line, char separator) {
  Header header{.separator = separator};
  const std::size_t first = line.find(separator);
  if (first == std::string_view::npos) return std::nullopt;
  header.spaced = !line.starts_with(' ') && line.substr(first + 1).starts_with(' ');
  try {
    header.names = RowReader(line, separator, 1, header.spaced).next();
  } catch (const Fault&) {
    return std::nullopt;  // A title, or a header with another separator.
  }
  for (std::string& name : header.names) name = column_name(name);
  if (header.column("key") == SIZE_MAX || header.column("translation") == SIZE_MAX) {
    return std::nullopt;
  }
  return header;
}

/// Leaves `text` and `line` at the row after the header.
Header take_header(std::string_view& text, std::size_t& line) {
  std::string separators = ",;\t";
  while (!text.empty()) {
    const std::string_view row = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(row.size() + 1, text.size()));
    ++line;
    const std::string lower = ascii_lower(row.substr(row.starts_with('"') ? 1 : 0));
    if (lower.starts_with("sep=") && lower.size() > 4) separators.insert(0, 1, lower[4]);
    if (lower.find("translation") == std::string::npos) continue;
    for (const char separator : separators) {
      if (auto header = header_in(row, separator)) return std::move(*header);
    }
  }
  throw Fault(
      "no row names the columns `key` and `translation`; keep the header that the export wrote, "
      "with commas, semicolons or tabs between its cells");
}

std::string_view cell_at(const Row& row, std::size_t column) {
  return column < row.size() ? std::string_view(row[column]) : std::string_view();
}

Entry entry_of(const Row& row, const Header& header, std::size_t line) {
  Entry entry{.key = std::string(cell_at(row, header.column("key"))),
              .translation = std::string(cell_at(row, header.column("translation"))),
              .stamp = stamp_in(cell_at(row, header.column("note"))),
              .line = line};
  if (const std::size_t column = header.column(former_source_column); column != SIZE_MAX) {
    entry.review = trimmed(cell_at(row, column)).empty() ? Review::done : Review::wanted;
  }
  if (const auto source = cell_at(row, header.column("source")); !source.empty()) {
    entry.source = source;
  }
  for (std::size_t column = header.names.size(); column < row.size(); ++column) {
    // A remark beside the table is harmless, but Mien's own note there means that the cells have
    // shifted.
    if (row[column].find(language_label) == std::string::npos &&
        header.column("translation") + 1 < header.names.size()) {
      continue;
    }
    if (!trimmed(row[column]).empty()) {
      entry.doubt = "the row has more cells than the header; put quotes around its texts";
    }
  }
  if (std::count(spreadsheet_errors.begin(), spreadsheet_errors.end(), entry.translation) > 0) {
    entry.doubt = "the spreadsheet ran it as a formula; type an apostrophe before the text";
  }
  return entry;
}

std::string language_in(std::string_view note) {
  const std::size_t label = note.rfind(language_label);
  if (label == std::string_view::npos) return {};
  // A translator may have written on after it.
  const std::string rest = ascii_lower(note.substr(label + language_label.size()));
  const std::size_t end = rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-");
  return parse_language(rest.substr(0, end)).value;
}

/// Follows the translation's stamp, and shows whether a row's source and context are as exported.
/// A spreadsheet may have kept or dropped the source's guard.
std::string context_stamp(std::string_view source, std::string_view context) {
  source.remove_prefix(std::min(source.find_first_not_of('\''), source.size()));
  return '-' + stamp_of(std::string(source) + std::string(context)).substr(0, 4);
}

bool has_edited_context(std::string_view source, std::string_view note) {
  const std::string stamp = stamp_in(note);
  if (stamp.empty()) return false;
  const std::size_t label = note.rfind(stamp_label);
  return !note.substr(label + stamp_label.size() + stamp.size())
              .starts_with(context_stamp(source, note.substr(0, label)));
}

/// Whether a translator has written where no import looks.
bool has_remark(const Row& row, const Header& header) {
  for (std::size_t column = 0; column < row.size(); ++column) {
    const std::string_view cell = trimmed(row[column]);
    const std::string_view name = cell_at(header.names, column);
    const bool is_read =
        name == "key" || name == "source" || name == "translation" || name == former_source_column;
    const bool ends_as_exported =
        name == "note" && cell.ends_with(std::string(language_label) + language_in(cell));
    if (!cell.empty() && !is_read && !ends_as_exported) return true;
  }
  return has_edited_context(cell_at(row, header.column("source")),
                            cell_at(row, header.column("note")));
}

}  // namespace

std::string write_csv(const Sheet& sheet) {
  const bool has_outdated =
      std::any_of(sheet.entries.begin(), sheet.entries.end(),
                  [](const Entry& one) { return one.review == Review::wanted; });
  std::string file = "\xEF\xBB\xBFkey,source,translation,note";
  file += has_outdated ? fmt::format(",{}\r\n", former_source_column) : "\r\n";
  for (const Entry& entry : sheet.entries) {
    std::string note;
    if (entry.review == Review::wanted) {
      note = "Outdated: correct the translation, or empty `former source` if it still fits. | ";
    }
    for (const std::string& line : entry.notes) note += line + " | ";
    note +=
        fmt::format("{}{}{} | {}{}", stamp_label, entry.stamp,
                    context_stamp(entry.source.value_or(""), note), language_label, sheet.language);
    append_cell(file, entry.key, ",");
    append_cell(file, entry.source.value_or(""), ",");
    append_cell(file, entry.translation, ",");
    append_cell(file, note, has_outdated ? "," : "\r\n");
    if (has_outdated) append_cell(file, entry.former_source, "\r\n");
  }
  return file;
}

Sheet read_csv(std::string_view text) {
  std::size_t first_line = 1;
  const Header header = take_header(text, first_line);
  for (const char* name : {"key", "source", "translation"}) {
    if (std::count(header.names.begin(), header.names.end(), name) > 1) {
      throw Fault(
          fmt::format("line {}: two columns are named `{}`; rename one", first_line - 1, name));
    }
  }

  Sheet sheet;
  std::set<std::string> languages;
  for (RowReader rows(text, header.separator, first_line, header.spaced); !rows.done();) {
    const std::size_t line = rows.line();
    const Row row = rows.next();
    Entry entry = entry_of(row, header, line);
    const bool is_empty = trimmed(entry.key).empty() && trimmed(entry.translation).empty();
    if (column_name(entry.key) == "key") continue;
    if (sheet.remark_line == 0 && has_remark(row, header)) sheet.remark_line = line;
    if (is_empty) continue;
    languages.insert(language_in(cell_at(row, header.column("note"))));
    sheet.entries.push_back(std::move(entry));
  }
  languages.erase("");
  for (const std::string& language : languages) {
    sheet.language += (sheet.language.empty() ? "" : ", ") + language;
  }
  sheet.exported_for = sheet.language;
  return sheet;
}

std::string_view unguarded(std::string_view cell, std::string_view known) {
  const bool has_guard = cell != known && cell.starts_with('\'') && needs_guard(cell.substr(1));
  return cell.substr(has_guard ? 1 : 0);
}

}  // namespace mien::compiler::l10n
