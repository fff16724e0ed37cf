#include "compiler/l10n/po.hpp"

#include <fmt/format.h>
#include <gettext-po.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csetjmp>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <set>
#include <system_error>

#include "compiler/text/characters.hpp"
#include "compiler/text/files.hpp"

namespace mien::compiler::l10n {
namespace {

namespace fs = std::filesystem;

/// The library reads and writes only by name.
class TemporaryFile {
 public:
  TemporaryFile() : name_((fs::temp_directory_path() / "mien-XXXXXX").string()) {
    const int descriptor = ::mkstemp(name_.data());
    if (descriptor < 0) {
      throw fs::filesystem_error("create", name_, std::error_code(errno, std::generic_category()));
    }
    ::close(descriptor);
  }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() { ::unlink(name_.c_str()); }

  [[nodiscard]] const char* name() const { return name_.c_str(); }

 private:
  std::string name_;
};

/// The library has global state, and gives its handlers no context.
struct Complaints {
  std::mutex turn;
  std::string first_error;
  /// Where an entry repeats the context and the source of an earlier one.
  std::set<std::size_t> repeated_lines;
  std::jmp_buf way_out;
} complaints;

void on_complaint(int severity, po_message_t /*message*/, const char* file, std::size_t line,
                  std::size_t /*column*/, int /*multiline*/, const char* text) {
  if (severity != PO_SEVERITY_WARNING && complaints.first_error.empty()) {
    const bool has_line = file != nullptr && line != SIZE_MAX;
    complaints.first_error = has_line ? fmt::format("line {}: {}", line, text) : text;
  }
  // This handler must not return then, and an exception must not pass through C.
  if (severity == PO_SEVERITY_FATAL_ERROR) std::longjmp(complaints.way_out, 1);
}

void on_pair_complaint(int severity, po_message_t message, const char* file, std::size_t line,
                       std::size_t column, int multiline, const char* text, po_message_t /*other*/,
                       const char* /*file*/, std::size_t /*line*/, std::size_t /*column*/,
                       int /*multiline*/, const char* /*text*/) {
  if (severity == PO_SEVERITY_ERROR) {
    complaints.repeated_lines.insert(line);
  } else {
    on_complaint(severity, message, file, line, column, multiline, text);
  }
}

constexpr po_xerror_handler complaint_handler{on_complaint, on_pair_complaint};

/// Writes `file`, or reads one if that is null. Null after a fatal error.
po_file_t call_library(po_file_t file, const char* name) {
  complaints.first_error.clear();
  complaints.repeated_lines.clear();
  if (setjmp(complaints.way_out) != 0) return nullptr;
  return file != nullptr ? po_file_write(file, name, &complaint_handler)
                         : po_file_read(name, &complaint_handler);
}

using PoFile = std::unique_ptr<po_file, decltype(&po_file_free)>;
using PoCursor = std::unique_ptr<struct po_message_iterator, decltype(&po_message_iterator_free)>;

PoCursor cursor_in(const PoFile& file, const char* domain) {
  return {po_message_iterator(file.get(), domain), po_message_iterator_free};
}

/// msgfmt wants a line break at an end of both texts or of neither. Where only one has it, this
/// invisible character stands outside it.
constexpr std::string_view word_joiner = "\u2060";

std::string hide_odd_breaks(std::string text, std::string_view other) {
  if (other.empty()) return text;
  if (text.ends_with('\n') && !other.ends_with('\n')) text += word_joiner;
  if (text.starts_with('\n') && !other.starts_with('\n')) text.insert(0, word_joiner);
  return text;
}

std::string bare_breaks(std::string_view text) {
  if (text.starts_with("\u2060\n")) text.remove_prefix(word_joiner.size());
  if (text.ends_with("\n\u2060")) text.remove_suffix(word_joiner.size());
  // An octal escape can spell what is not UTF-8.
  for (std::string_view rest = text; !rest.empty();) {
    if (take_character(rest, 0) == 0) throw Fault("an escape is not UTF-8; save the file as UTF-8");
  }
  return with_lf(text);
}

/// Who translated, and when, is for the translator's tool to fill in.
std::string po_header(std::string language) {
  std::replace(language.begin(), language.end(), '-', '_');
  return fmt::format(
      "Project-Id-Version: Mien catalog\nPO-Revision-Date: \nLast-Translator: \n"
      "Language-Team: \nLanguage: {0}\nMIME-Version: 1.0\n"
      "Content-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n"
      "X-Mien-Language: {0}\n",
      language);
}

void insert_entry(const PoCursor& cursor, const Entry& entry) {
  po_message_t message = po_message_create();
  const std::string source = entry.source.value_or("");
  if (!entry.key.empty()) po_message_set_msgctxt(message, entry.key.c_str());
  po_message_set_msgid(message, hide_odd_breaks(source, entry.translation).c_str());
  po_message_set_msgstr(message, hide_odd_breaks(entry.translation, source).c_str());
  std::string comments;
  for (const std::string& note : entry.notes) {
    // A backslash at the end of a line would join the next one to the comment.
    comments += note + (note.ends_with('\\') ? " \n" : "\n");
  }
  po_message_set_extracted_comments(message, comments.c_str());
  po_message_insert(cursor.get(), message);
}

void declare_utf8(std::string& text) {
  constexpr std::string_view label = "charset=";
  const std::size_t found = text.find(label, text.find("\"Content-Type:"));
  if (found == std::string::npos) return;
  const std::size_t begin = found + label.size();
  text.replace(begin, text.find_first_of("\\\"\n", begin) - begin, "UTF-8");
}

PoFile parse_po(std::string_view text) {
  const TemporaryFile copy;
  write_file(copy.name(), text);
  PoFile file(call_library(nullptr, copy.name()), po_file_free);
  if (!complaints.first_error.empty())
    throw Fault(complaints.first_error + "; this is not valid PO");
  if (!file) throw Fault("gettext cannot read the file");
  return file;
}

/// The library drops an entry that repeats another, though their translations may differ. A mark
/// before its source, the line's number between two bells, keeps it.
std::string mark_repeats(std::string_view text, const std::set<std::size_t>& lines) {
  std::string marked;
  for (std::size_t number = 1; !text.empty(); ++number) {
    std::string line(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(line.size());
    const std::size_t quote = line.find('"', line.find("msgid"));
    if (lines.contains(number) && quote != std::string::npos) {
      line.insert(quote + 1, fmt::format("\\a{}\\a", number));
    }
    marked += line;
  }
  return marked;
}

void add_message(po_message_t message, Sheet& sheet) {
  std::string_view source = po_message_msgid(message);
  if (source.starts_with('\a')) source.remove_prefix(source.find('\a', 1) + 1);
  const char* key = po_message_msgctxt(message);
  if (po_message_is_obsolete(message) != 0 || (key == nullptr && source.empty())) return;

  Entry entry{.key = bare_breaks(key != nullptr ? key : ""),
              .source = bare_breaks(source),
              .translation = bare_breaks(po_message_msgstr(message))};
  if (po_message_is_fuzzy(message) != 0) entry.doubt = "it is marked fuzzy";
  if (po_message_msgid_plural(message) != nullptr) entry.doubt = "it has plural forms";
  sheet.entries.push_back(std::move(entry));
}

std::string header_field(const PoFile& file, const char* name) {
  const char* header = po_file_domain_header(file.get(), nullptr);
  if (header == nullptr) return {};
  const std::unique_ptr<char, void (*)(void*)> field(po_header_field(header, name), std::free);
  return field ? std::string(trimmed(field.get())) : "";
}

}  // namespace

std::string write_po(const Sheet& sheet) {
  const std::lock_guard lock(complaints.turn);
  const PoFile file(po_file_create(), po_file_free);
  const PoCursor cursor = cursor_in(file, nullptr);
  const std::string header = po_header(sheet.language);
  insert_entry(cursor, {.translation = header});
  for (const Entry& entry : sheet.entries) insert_entry(cursor, entry);
  // The library writes no file for a header alone.
  if (sheet.entries.empty()) throw Fault("the catalog has no texts to translate yet");

  const TemporaryFile output;
  if (call_library(file.get(), output.name()) == nullptr || !complaints.first_error.empty()) {
    throw Fault("gettext cannot write these texts: " + complaints.first_error);
  }
  return read_file(output.name(), UINT32_MAX);
}

Sheet read_po(std::string text) {
  const std::lock_guard lock(complaints.turn);
  declare_utf8(text);
  PoFile file = parse_po(text);
  if (!complaints.repeated_lines.empty()) {
    file = parse_po(mark_repeats(text, complaints.repeated_lines));
  }
  if (!complaints.repeated_lines.empty()) {
    throw Fault(fmt::format("line {}: this entry is there twice; remove one",
                            *complaints.repeated_lines.begin()));
  }

  Sheet sheet{.language = header_field(file, "Language"),
              .exported_for = header_field(file, "X-Mien-Language")};
  for (const char* const* domain = po_file_domains(file.get()); *domain != nullptr; ++domain) {
    const PoCursor cursor = cursor_in(file, *domain);
    while (po_message_t message = po_next_message(cursor.get())) add_message(message, sheet);
  }
  return sheet;
}

}  // namespace mien::compiler::l10n
