#include "compiler/ids/identifiers.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/ids/ids.hpp"
#include "compiler/text/characters.hpp"

namespace mien::compiler::ids {
namespace {

bool suits_old_compilers(char32_t character, bool is_normalized) {
  const auto code = static_cast<UChar32>(character);
  UVersionInfo age;
  u_charAge(code, age);
  const std::uint32_t marks = is_normalized ? U_GC_MN_MASK | U_GC_MC_MASK : 0;
  const std::uint32_t allowed = U_GC_L_MASK | U_GC_NL_MASK | U_GC_ND_MASK | marks;
  // C# takes nothing beyond 16 bits.
  return code <= 0xFFFF && age[0] <= 6 && (U_GET_GC_MASK(code) & allowed) != 0 &&
         u_hasBinaryProperty(code, UCHAR_XID_CONTINUE) != 0 &&
         u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) == 0 &&
         (is_normalized || code < 0x80);
}

}  // namespace

std::string portable_identifier(std::string_view name) {
  const bool is_normalized = is_nfc(name);
  std::string identifier;
  while (!name.empty()) {
    const char32_t character = take_character(name);
    if (character == U'_' || suits_old_compilers(character, is_normalized)) {
      append_utf8(identifier, character);
    } else {
      identifier += fmt::format("_u{:04X}", static_cast<std::uint32_t>(character));
    }
  }
  if (identifier.empty()) return "id";
  std::string_view rest = identifier;
  const char32_t first = take_character(rest);
  const bool may_start =
      first == U'_' ? rest.empty() || (rest[0] != '_' && (rest[0] < 'A' || rest[0] > 'Z'))
                    : u_hasBinaryProperty(static_cast<UChar32>(first), UCHAR_XID_START) != 0;
  return may_start ? identifier : "id" + identifier;
}

bool is_among(std::string_view word, std::string_view words) {
  return words.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

void check_namespace(std::string_view space, std::string_view separator,
                     std::string_view keywords) {
  for (std::string_view rest = space;;) {
    const std::string_view part = rest.substr(0, rest.find(separator));
    if (portable_identifier(part) != part || is_among(part, keywords)) {
      throw std::invalid_argument(fmt::format(
          "{} can't name a namespace; write it like `game{}ids`", cite(space), separator));
    }
    if (part.size() == rest.size()) return;
    rest.remove_prefix(part.size() + separator.size());
  }
}

std::string IdentifierScope::add(std::string_view name, std::string identifier) {
  while (is_among(identifier, reserved_)) identifier += '_';
  if (const auto [first, is_new] = names_.emplace(identifier, name); !is_new) {
    throw Clash(fmt::format("{} and {} would both be written as {}; rename one of them",
                            cite(first->second), cite(name), cite(identifier)));
  }
  return identifier;
}

std::string IdentifierScope::add_unused(std::string identifier) {
  while (is_among(identifier, reserved_) || names_.contains(identifier)) identifier += '_';
  return add({}, std::move(identifier));
}

}  // namespace mien::compiler::ids
