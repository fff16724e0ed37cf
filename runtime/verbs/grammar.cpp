#include <array>

#include "runtime/json/writer.hpp"
#include "runtime/verbs/numbers.hpp"
#include "runtime/verbs/offers.hpp"

// GBNF, within what llama.cpp's parser takes. A designer's or a game's names stand only inside
// literals, never in a rule's name. Every repetition is bounded, so a reply must come to an end.

namespace mien {
namespace detail {
namespace {

constexpr std::string_view reply_rule =
    R"(root ::= "{" ws "\"say\"" ws ":" ws speech ws "," ws "\"action\"" ws ":" ws action ws "}"
)";

// No \u escape is allowed, since half of a surrogate pair would not be text.
constexpr std::string_view value_rules = R"(speech ::= "\"" letter{0,1000} "\""
text ::= "\"" letter{0,200} "\""
letter ::= [^"\\\x00-\x1F] | "\\" ["\\nt]
digits ::= "0" | [1-9] [0-9]{0,8}
integer ::= "-"? digits
number ::= integer ("." [0-9]{1,4})?
point ::= "[" ws number ws "," ws number ws "," ws number ws "]"
ws ::= (" " | "\n" [ \t]{0,12})?
)";

/// A literal that matches `name` as a JSON string: escaped for JSON, and that for GBNF.
void write_literal(std::string_view name, Writer& out) {
  out.raw(R"("\")");
  for (const char& byte : name) {
    std::array<char, 6> room{};
    out.escaped(Writer(room).escaped({&byte, 1}).result().text);
  }
  out.raw(R"(\"")");
}

void write_value_rule(const Offers& offers, const Parameter& parameter, Writer& out) {
  if (parameter.type == blob::Type::choice) {
    std::string_view before = "(";
    for (const std::string_view name : offers.names(parameter)) {
      write_literal(name, out.raw(before));
      before = " | ";
    }
    out.raw(")");
  } else if (parameter.type == blob::Type::number || parameter.type == blob::Type::integer) {
    write_number_rule(parameter, out);
  } else if (parameter.type == blob::Type::boolean) {
    out.raw(R"(("true" | "false"))");
  } else {
    out.raw(parameter.type == blob::Type::point ? "point" : "text");
  }
}

Writer& write_rule_name(std::uint32_t number, Writer& out) {
  constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";
  out.raw("verb-");
  do {
    out.raw({&alphabet[number % 26], 1});
    number /= 26;
  } while (number > 0);
  return out;
}

void write_verb_rule(const Offers& offers, std::uint32_t number, Writer& out) {
  write_rule_name(number, out).raw(R"( ::= "{" ws "\"verb\"" ws ":" ws )");
  write_literal(offers.texts[offers.verb(number).name()], out);
  out.raw(R"( ws "," ws "\"params\"" ws ":" ws "{" ws )");
  std::string_view before;
  for (const Parameter& parameter : offers.parameters(number)) {
    write_literal(parameter.name, out.raw(before));
    write_value_rule(offers, parameter, out.raw(R"( ws ":" ws )"));
    out.raw(" ws ");
    before = R"("," ws )";
  }
  out.raw(R"("}" ws "}")").raw("\n");
}

}  // namespace
}  // namespace detail

Written write_grammar(const World& world, Character who, std::span<char> buffer, const Turn& turn) {
  if (const Status status = detail::check_turn(world, who, turn); status != Status::ok)
    return {status};
  const detail::Offers offers(world, who, turn);
  detail::Writer out(buffer);
  out.raw(detail::reply_rule).raw(R"(action ::= "null")");
  offers.each_on_offer(
      [&](std::uint32_t number) { detail::write_rule_name(number, out.raw(" | ")); });
  out.raw("\n");
  offers.each_on_offer([&](std::uint32_t number) { detail::write_verb_rule(offers, number, out); });
  return out.raw(detail::value_rules).result();
}

}  // namespace mien
