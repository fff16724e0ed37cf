#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "compiler/l10n/sheet.hpp"
#include "compiler/text/characters.hpp"

namespace mien::compiler::l10n {
namespace {

/// The letter after a backslash, and at the same position what it stands for.
constexpr std::string_view escape_letters = "abfnrtv\\\"";
constexpr std::string_view escaped_bytes = "\a\b\f\n\r\t\v\\\"";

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
  return with_lf(text);
}

/// A text of several lines gets a line of the file for each, and every line starts with `lead`.
void append_field(std::string& file, std::string_view keyword, std::string_view text,
                  std::string_view lead = {}) {
  const std::string next_line = fmt::format("\"\n{}\"", lead);
  file += fmt::format("{}{} \"", lead, keyword);
  if (!text.empty() && text.find('\n') < text.size() - 1) file += next_line;
  while (!text.empty()) {
    const std::string_view from = text;
    const char32_t code = take_character(text);
    const std::string_view bytes = from.substr(0, from.size() - text.size());
    if (const std::size_t escape = escaped_bytes.find(bytes); escape != std::string_view::npos) {
      file += {'\\', escape_letters[escape]};
    } else if (is_control(code)) {
      for (const char byte : bytes)
        file += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
    } else {
      file += bytes;
    }
    if (code == U'\n' && !text.empty()) file += next_line;
  }
  file += "\"\n";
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

void append_entry(std::string& file, const Entry& entry) {
  // msgmerge keeps a translator's comment with the translation, and replaces every other kind.
  file += fmt::format("\n# {}{}\n", stamp_label, entry.stamp);
  for (const std::string& note : entry.notes) {
    // A backslash at the end of a line would join the next one to the comment.
    file += fmt::format("#. {}{}\n", note, note.ends_with('\\') ? " " : "");
  }
  if (entry.review == Review::wanted) {
    file += "#, fuzzy\n";
    append_field(file, "msgctxt", entry.key, "#| ");
    append_field(file, "msgid", entry.former_source, "#| ");
  }
  const std::string source = entry.source.value_or("");
  append_field(file, "msgctxt", entry.key);
  append_field(file, "msgid", hide_odd_breaks(source, entry.translation));
  append_field(file, "msgstr", hide_odd_breaks(entry.translation, source));
}

std::string header_field(const std::string& header, std::string_view name) {
  const std::size_t found = ('\n' + header).find(fmt::format("\n{}:", name));
  if (found == std::string::npos) return {};
  const std::size_t begin = found + name.size() + 1;
  return std::string(trimmed(header.substr(begin, header.find('\n', begin) - begin)));
}

class PoReader {
 public:
  explicit PoReader(std::string_view text) : rest_(text) {}

  Sheet read() {
    while (true) {
      Entry entry{.review = Review::done};
      take_comments(entry);
      if (rest_.empty()) return std::move(sheet_);
      if (!take_field("domain")) take_entry(std::move(entry));
    }
  }

 private:
  [[noreturn]] void refuse(std::string_view cause) const {
    throw Fault(fmt::format("line {}: {}; this is not valid PO", line_, cause));
  }

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    line_ += static_cast<std::size_t>(std::count(taken.begin(), taken.end(), '\n'));
    return taken;
  }

  bool take_word(std::string_view word) {
    take(rest_.find_first_not_of(" \t\n\f\v"));
    return rest_.starts_with(word) && !take(word.size()).empty();
  }

  void take_comments(Entry& entry) {
    while (take_word("#")) {
      const std::string_view comment = take(rest_.find('\n'));
      if (comment.starts_with(',')) {
        if (comment.find("fuzzy") != std::string_view::npos) entry.review = Review::wanted;
      } else if (comment.starts_with('~')) {
        // The comments so far were an obsolete entry's.
        entry = {.review = Review::done};
        if (sheet_.remark_line == 0) sheet_.remark_line = line_;
      } else if (const std::string stamp = stamp_in(comment); !stamp.empty()) {
        entry.stamp = stamp;
      } else if (comment.find_first_of(".:|") != 0 && !trimmed(comment).empty()) {
        entry.notes.emplace_back(comment);
      }
    }
  }

  void take_entry(Entry entry) {
    entry.line = line_;
    const std::optional<std::string> key = take_field("msgctxt");
    entry.source = require_field("msgid");
    if (take_field("msgid_plural")) {
      entry.doubt = "it has plural forms";
      entry.translation = require_field("msgstr[0]");
      for (int form = 1; take_field(fmt::format("msgstr[{}]", form)); ++form) {
      }
    } else {
      entry.translation = require_field("msgstr");
    }
    if (!key && entry.source->empty()) {
      sheet_.language = header_field(entry.translation, "Language");
      sheet_.exported_for = header_field(entry.translation, "X-Mien-Language");
      return;
    }
    entry.key = key.value_or("");
    if (!entry.notes.empty() && sheet_.remark_line == 0) sheet_.remark_line = entry.line;
    sheet_.entries.push_back(std::move(entry));
  }

  std::string require_field(std::string_view keyword) {
    std::optional<std::string> text = take_field(keyword);
    if (!text) refuse(fmt::format("`{}` should come next", keyword));
    return std::move(*text);
  }

  std::optional<std::string> take_field(std::string_view keyword) {
    if (!take_word(keyword)) return std::nullopt;
    if (!take_word("\"")) refuse(fmt::format("`{}` needs a text in quotes", keyword));
    std::string text = take_quoted();
    while (take_word("\"")) text += take_quoted();
    // An escape can spell any byte.
    for (std::string_view rest = text; !rest.empty();) {
      if (take_character(rest, 0) == 0) refuse("an escape is not UTF-8 text");
    }
    return bare_breaks(text);
  }

  /// From after the opening quote.
  std::string take_quoted() {
    std::string text;
    while (true) {
      text += take(rest_.find_first_of("\"\\\n"));
      if (rest_.empty() || rest_.starts_with('\n')) refuse("a quote is never closed");
      if (take(1) == "\"") return text;
      if (rest_.starts_with('\n')) {
        take(1);
      } else {
        text += take_escape();
      }
    }
  }

  /// From after the backslash.
  char take_escape() {
    const std::size_t letter = rest_.empty() ? rest_.npos : escape_letters.find(rest_.front());
    if (letter != std::string_view::npos) {
      take(1);
      return escaped_bytes[letter];
    }
    const bool is_hex = rest_.starts_with('x');
    const std::string_view digits = is_hex ? rest_.substr(1, 2) : rest_.substr(0, 3);
    unsigned char byte = 0;
    const auto [end, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), byte, is_hex ? 16 : 8);
    if (error != std::errc()) refuse("a backslash starts no escape; write it as two");
    take(static_cast<std::size_t>(end - rest_.data()));
    return static_cast<char>(byte);
  }

  std::string_view rest_;
  std::size_t line_ = 1;
  Sheet sheet_;
};

}  // namespace

std::string write_po(const Sheet& sheet) {
  if (sheet.entries.empty()) throw Fault("the catalog has no texts to translate yet");
  std::string file;
  append_field(file, "msgid", "");
  append_field(file, "msgstr", po_header(sheet.language));
  for (const Entry& entry : sheet.entries) append_entry(file, entry);
  return file;
}

Sheet read_po(std::string_view text) {
  return PoReader(text).read();
}

}  // namespace mien::compiler::l10n
