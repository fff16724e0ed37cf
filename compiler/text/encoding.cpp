#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "compiler/text/characters.hpp"
#include "compiler/text/source.hpp"

namespace mien::compiler {
namespace {

/// ICU's names, in the order of Encoding.
constexpr std::array charsets{"UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};

const char* charset_of(Encoding encoding) {
  return charsets.at(static_cast<std::size_t>(encoding));
}

std::int32_t icu_size(std::string_view bytes) {
  return static_cast<std::int32_t>(bytes.size());
}

/// Takes the byte order mark off, if there is one.
Encoding take_encoding(std::string_view& bytes) {
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t size = 0;
  const char* charset = ucnv_detectUnicodeSignature(bytes.data(), icu_size(bytes), &size, &status);
  const auto found = std::find(charsets.begin() + 1, charsets.end(),
                               std::string_view(charset != nullptr ? charset : ""));
  if (found == charsets.end()) return Encoding::utf8;
  bytes.remove_prefix(static_cast<std::size_t>(size));
  return static_cast<Encoding>(found - charsets.begin());
}

/// Where ICU stops when it may not put U+FFFD for what it can't read.
std::optional<DecodeFault> find_malformed(std::string_view bytes, std::string_view charset) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(std::string(charset).c_str(), &status));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  const char* next = bytes.data();
  const char* const end = next + bytes.size();
  std::string text;
  while (next != end) {
    const auto lead = static_cast<unsigned char>(*next);
    const UChar32 code = ucnv_getNextUChar(converter.getAlias(), &next, end, &status);
    if (U_FAILURE(status) != 0) {
      return DecodeFault{
          .offset = static_cast<std::uint32_t>(text.size()),
          .message =
              charset == "UTF-8"
                  ? fmt::format("byte 0x{:02X} is not UTF-8: the file seems to be saved in a "
                                "legacy code page, such as Windows-1252 or Shift JIS",
                                lead)
                  : fmt::format("the {} text is damaged: this is half of a character, or none",
                                charset),
          .advice = charset == "UTF-8" ? "save the file as UTF-8" : "type the character again"};
    }
    append_utf8(text, static_cast<char32_t>(code));
  }
  return std::nullopt;
}

/// Why text may not have this character, if it may not.
std::optional<DecodeFault> fault_of(char32_t code, bool starts_line) {
  constexpr char32_t next_line = 0x85;
  if (code == 0) {
    return DecodeFault{.message =
                           "the file holds a NUL byte, so it is damaged, or is UTF-16 or UTF-32 "
                           "with no byte order mark",
                       .advice = "save the file as UTF-8, or restore it"};
  }
  if (is_control(code) && code != '\n' && code != '\r' && code != '\t' && code != next_line) {
    return DecodeFault{
        .message = fmt::format("the invisible control character U+{:04X} is not allowed",
                               static_cast<std::uint32_t>(code)),
        .advice = "remove it"};
  }
  if (code == byte_order_mark && starts_line) {
    return DecodeFault{
        .message = "a stray byte order mark starts this line, as when files are joined",
        .advice = "remove the invisible character"};
  }
  return std::nullopt;
}

/// Sets the text, with U+FFFD for each character that is not allowed. A NUL is the fault to report
/// wherever it is, since it explains the others.
void keep_allowed(std::string_view text, Decoded& decoded) {
  std::string& kept = decoded.text;
  bool has_nul = false;
  while (!text.empty()) {
    const auto plain =
        std::find_if(text.begin(), text.end(), [](char c) { return c < ' ' || c > '~'; });
    kept.append(text.begin(), plain);
    text = std::string_view(plain, text.end());
    if (text.empty()) return;

    const char32_t code = take_character(text);
    auto fault = fault_of(code, kept.empty() || kept.back() == '\n' || kept.back() == '\r');
    if (fault && !has_nul && (code == 0 || !decoded.fault || kept.size() < decoded.fault->offset)) {
      fault->offset = static_cast<std::uint32_t>(kept.size());
      decoded.fault = fault;
      has_nul = code == 0;
    }
    append_utf8(kept, fault ? replacement_character : code);
  }
}

}  // namespace

Decoded decode(std::string_view bytes) {
  if (bytes.size() > max_file_size) {
    return {.fault = DecodeFault{
                .too_large = true,
                .message = fmt::format("the file is larger than {} MiB", max_file_size >> 20U),
                .advice = "split it into several files",
            }};
  }
  Decoded decoded{.encoding = take_encoding(bytes)};
  const char* charset = charset_of(decoded.encoding);
  std::string text;
  icu::UnicodeString(bytes.data(), icu_size(bytes), charset).toUTF8String(text);
  if (text.find("\uFFFD") != std::string::npos) decoded.fault = find_malformed(bytes, charset);
  keep_allowed(text, decoded);
  return decoded;
}

std::string encode(std::string_view text, Encoding encoding) {
  if (encoding == Encoding::utf8) return std::string(text);
  icu::UnicodeString marked = icu::UnicodeString::fromUTF8({text.data(), icu_size(text)});
  marked.insert(0, static_cast<UChar32>(byte_order_mark));
  const char* charset = charset_of(encoding);
  std::string bytes(
      static_cast<std::size_t>(marked.extract(0, marked.length(), nullptr, 0, charset)), '\0');
  marked.extract(0, marked.length(), bytes.data(), static_cast<std::uint32_t>(bytes.size()),
                 charset);
  return bytes;
}

}  // namespace mien::compiler
