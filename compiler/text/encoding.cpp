#include "compiler/text/encoding.hpp"

#include <fmt/format.h>
#include <unicode/utf16.h>

#include <algorithm>
#include <cstdint>

#include "compiler/text/characters.hpp"
#include "compiler/text/unicode.hpp"

namespace mien::compiler {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view save_as_utf8 = "save the file as UTF-8";

std::string_view signature_of(Encoding encoding) {
  if (encoding == Encoding::utf8_bom) return "\xEF\xBB\xBF";
  if (encoding == Encoding::utf16le_bom) return "\xFF\xFE";
  if (encoding == Encoding::utf16be_bom) return "\xFE\xFF";
  return "";
}

bool is_utf16(Encoding encoding) {
  return encoding != Encoding::utf8 && encoding != Encoding::utf8_bom;
}

bool is_big_endian(Encoding encoding) {
  return encoding == Encoding::utf16be || encoding == Encoding::utf16be_bom;
}

bool is_ordinary_ascii(char32_t code) {
  return (code >= ' ' && code <= '~') || code == '\n' || code == '\r' || code == '\t';
}

char32_t utf16_unit(std::string_view bytes, std::size_t at, Encoding encoding) {
  const char32_t first = static_cast<unsigned char>(bytes[at]);
  const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
  return is_big_endian(encoding) ? first << 8U | second : second << 8U | first;
}

bool looks_like_utf32(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) return true;
  if (bytes.size() < 4) return false;
  return (bytes[0] != 0 && bytes.substr(1, 3) == "\0\0\0"sv) ||
         (bytes[3] != 0 && bytes.starts_with("\0\0\0"sv));
}

// YAML in any language is rich in ASCII, which UTF-16 pairs with zero bytes. Counting those tells
// it from UTF-8 with a stray NUL, and works when the file starts with a CJK key.
Encoding detect_encoding(std::string_view bytes) {
  for (const Encoding marked : {Encoding::utf8_bom, Encoding::utf16le_bom, Encoding::utf16be_bom}) {
    if (bytes.starts_with(signature_of(marked))) return marked;
  }
  const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 4096);
  std::size_t little = 0;
  std::size_t big = 0;
  for (std::size_t unit = 0; unit < units; ++unit) {
    if (is_ordinary_ascii(utf16_unit(bytes, 2 * unit, Encoding::utf16le))) ++little;
    if (is_ordinary_ascii(utf16_unit(bytes, 2 * unit, Encoding::utf16be))) ++big;
  }
  if (std::max(little, big) < 2 + units / 64) return Encoding::utf8;
  return little >= big ? Encoding::utf16le : Encoding::utf16be;
}

void append_unreadable(Decoded& decoded, std::string_view message, std::string_view advice,
                       char32_t code = 0) {
  if (!decoded.fault) {
    decoded.fault = DecodeFault{
        .offset = static_cast<std::uint32_t>(decoded.text.size()),
        .message = fmt::format(fmt::runtime(message), static_cast<std::uint32_t>(code)),
        .advice = std::string(advice),
    };
  }
  append_utf8(decoded.text, replacement_character);
}

void append_decoded(Decoded& decoded, char32_t code) {
  constexpr char32_t next_line = 0x85;
  const std::string& text = decoded.text;
  if (code == 0) {
    append_unreadable(decoded, "the file holds a NUL byte, so it is damaged or is not text",
                      "remove the byte, or restore the file");
  } else if (is_control(code) && !is_ordinary_ascii(code) && code != next_line) {
    append_unreadable(decoded, "the invisible control character U+{:04X} is not allowed",
                      "remove it", code);
  } else if (code == byte_order_mark &&
             (text.empty() || text.back() == '\n' || text.back() == '\r')) {
    append_unreadable(decoded, "a stray byte order mark starts this line, as when files are joined",
                      "remove the invisible character");
  } else {
    append_utf8(decoded.text, code);
  }
}

void decode_utf8(std::string_view bytes, Decoded& decoded) {
  constexpr char32_t malformed = 0xFFFFFFFF;
  while (!bytes.empty()) {
    std::size_t run = 0;
    while (run < bytes.size() && is_ordinary_ascii(static_cast<unsigned char>(bytes[run]))) ++run;
    decoded.text += bytes.substr(0, run);
    bytes.remove_prefix(run);
    if (bytes.empty()) return;

    const auto lead = static_cast<unsigned char>(bytes[0]);
    if (const char32_t code = take_character(bytes, malformed); code != malformed) {
      append_decoded(decoded, code);
    } else {
      append_unreadable(decoded,
                        "byte 0x{:02X} is not UTF-8: the file seems to be saved in a legacy code "
                        "page, such as Windows-1252 or Shift JIS",
                        save_as_utf8, lead);
    }
  }
}

void decode_utf16(std::string_view bytes, Decoded& decoded) {
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const char32_t unit = utf16_unit(bytes, at, decoded.encoding);
    const char32_t next = at + 3 < bytes.size() ? utf16_unit(bytes, at + 2, decoded.encoding) : 0;
    if (U16_IS_LEAD(unit) && U16_IS_TRAIL(next)) {
      append_decoded(decoded, static_cast<char32_t>(U16_GET_SUPPLEMENTARY(unit, next)));
      at += 2;
    } else if (U16_IS_SURROGATE(unit)) {
      append_unreadable(decoded, "the UTF-16 text is damaged: 0x{:04X} is half of a character",
                        "type the character again", unit);
    } else {
      append_decoded(decoded, unit);
    }
  }
  if (bytes.size() % 2 != 0) {
    append_unreadable(decoded, "the UTF-16 text ends in the middle of a character", save_as_utf8);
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
  if (looks_like_utf32(bytes)) {
    return {.fault = DecodeFault{.message = "the file is saved as UTF-32, which is not supported",
                                 .advice = std::string(save_as_utf8)}};
  }
  Decoded decoded{.encoding = detect_encoding(bytes)};
  bytes.remove_prefix(signature_of(decoded.encoding).size());
  decoded.text.reserve(bytes.size());
  if (is_utf16(decoded.encoding)) {
    decode_utf16(bytes, decoded);
  } else {
    decode_utf8(bytes, decoded);
  }
  return decoded;
}

std::string encode(std::string_view text, Encoding encoding) {
  std::string bytes(signature_of(encoding));
  if (!is_utf16(encoding)) return bytes.append(text);

  const auto append_unit = [&](char32_t unit) {
    const auto high = static_cast<char>(unit >> 8U);
    const auto low = static_cast<char>(unit & 0xFFU);
    bytes += is_big_endian(encoding) ? high : low;
    bytes += is_big_endian(encoding) ? low : high;
  };
  while (!text.empty()) {
    const char32_t code = take_character(text);
    if (U_IS_BMP(code)) {
      append_unit(code);
    } else {
      append_unit(U16_LEAD(code));
      append_unit(U16_TRAIL(code));
    }
  }
  return bytes;
}

}  // namespace mien::compiler
