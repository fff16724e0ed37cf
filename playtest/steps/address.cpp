#include "playtest/steps/address.hpp"

namespace mien::playtest {
namespace {

std::string_view address_part(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  const bool quoted =
      text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
  return quoted ? text.substr(1, text.size() - 2) : text;
}

}  // namespace

Address split_address(std::string_view text) {
  constexpr std::size_t none = std::string_view::npos;
  Address address;
  // A quoted id may hold a `(` of its own.
  const bool quoted = text.starts_with('"') || text.starts_with('\'');
  const std::size_t open = text.find('(', quoted ? text.find(text[0], 1) : 0);
  if (open != none && text.ends_with(')')) {
    address.target = address_part(text.substr(open + 1, text.size() - open - 2));
    text = text.substr(0, open);
  }
  if (const std::size_t dot = text.rfind('.'); dot != none) {
    address.who = address_part(text.substr(0, dot));
    text.remove_prefix(dot + 1);
  }
  address.name = address_part(text);
  return address;
}

}  // namespace mien::playtest
