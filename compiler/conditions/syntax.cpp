#include "compiler/conditions/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "compiler/conditions/operators.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/text/characters.hpp"
#include "runtime/conditions/op_table.hpp"

//   either      both {"or" both}
//   both        negation {"and" negation}
//   negation    "not" negation | comparison
//   comparison  sum [("<" | "<=" | ">" | ">=" | "==" | "!=") sum | "in" sum ".." sum]
//   sum         product {("+" | "-") product}
//   product     value {("*" | "/" | "%") value}
//   value       ("-" | "+") value | "(" either ")" | literal | [name "."] name [argument]
//               | call "(" either {"," either} ")"

namespace mien::compiler::conditions {
namespace {

using blob::Op;

// After a fault it skips to the last token, so that every rule returns by itself.
class Parser {
 public:
  Parser(std::string_view text, std::vector<Token> tokens)
      : text_(text), tokens_(std::move(tokens)) {}

  std::variant<std::vector<Item>, Fault> run() && {
    either();
    if (peek().kind != TokenKind::end) fail(leftover());
    if (fault_) return std::move(*fault_);
    return std::move(items_);
  }

 private:
  using Rule = void (Parser::*)();

  void either() { chain(&Parser::both, Syntax::either); }
  void both() { chain(&Parser::negation, Syntax::both); }
  void sum() { chain(&Parser::product, Syntax::sum); }
  void product() { chain(&Parser::value, Syntax::product); }

  void negation() {
    const std::optional<Operation> operation = take_operator(Syntax::negation);
    if (!operation) return comparison();
    nested(&Parser::negation);
    emit(*operation, operation->symbol.at.begin);
  }

  void comparison() {
    const std::size_t begin = peek().at.begin;
    sum();
    const std::optional<Operation> operation = take_operator(Syntax::comparison);
    if (!operation) return;
    sum();
    if (operation->op == Op::within) {
      if (!take_symbol("..")) {
        return fail({Code::syntax, operation->symbol.at, "`in` needs a start and an end",
                     "write it like `clock in 22:00..06:00`"});
      }
      sum();
    }
    emit(*operation, begin);
    if (const std::optional<Operation> second = take_operator(Syntax::comparison)) {
      fail({Code::syntax, second->symbol.at, "comparisons can't be chained",
            "write `a < b and b < c`, or `b in a..c`"});
    }
  }

  void value() {
    const Token token = peek();
    if (const std::optional<Operation> operation = take_operator(Syntax::sign)) {
      nested(&Parser::value);
      emit(*operation, token.at.begin);
    } else if (take_symbol("+")) {
      nested(&Parser::value);
    } else if (take_symbol("(")) {
      nested(&Parser::either);
      close(token.at);
    } else if (token.kind == TokenKind::call) {
      call();
    } else if (token.kind == TokenKind::name) {
      reference();
    } else if (token.kind == TokenKind::symbol || token.kind == TokenKind::end) {
      fail(missing_value());
    } else {
      emit(take(), token.at.begin);
    }
  }

  void close(Stretch open) {
    if (take_symbol(")")) return;
    const bool at_end = peek().kind == TokenKind::end;
    fail(at_end ? Fault{Code::syntax, open, "this `(` is never closed"} : leftover());
  }

  void call() {
    const Word name = take().word;
    const Op op = find_operator(Syntax::call, name.text)->op;
    const Stretch open = take().at;
    std::size_t count = 0;
    do {
      nested(&Parser::either);
      ++count;
    } while (take_symbol(","));
    close(open);
    const std::size_t wanted = detail::row_of(op).input_count;
    if (count == wanted) return emit(Operation{op, name}, name.at.begin);
    fail({Code::syntax,
          {name.at.begin, previous().at.end},
          fmt::format("`{}` takes {}, but has {}", name.text,
                      wanted == 1 ? "one value" : "two values", count),
          count < wanted ? fmt::format("write it like `{}(a, b)`", name.text)
                         : "a comma stands between values, so write a fraction like `0.5`"});
  }

  void reference() {
    const std::size_t begin = peek().at.begin;
    Reference found{.name = take().word};
    if (take_symbol(".")) {
      if (peek().kind != TokenKind::name) {
        return fail({Code::syntax, previous().at, "a name must follow this `.`"});
      }
      found.who = std::exchange(found.name, take().word);
      if (take_symbol(".")) {
        return fail({Code::syntax, previous().at, "only one `.` can stand in a name",
                     "keep the one to be read in a fact, and read it through that"});
      }
    }
    if (peek().kind == TokenKind::argument) found.argument = take().word;
    emit(found, begin);
  }

  void chain(Rule operand, Syntax operators) {
    const std::size_t begin = peek().at.begin;
    (this->*operand)();
    while (const std::optional<Operation> operation = take_operator(operators)) {
      (this->*operand)();
      emit(*operation, begin);
    }
  }

  void nested(Rule rule) {
    if (depth_ == max_nesting) {
      return fail({Code::limit, previous().at,
                   fmt::format("a condition can nest at most {} levels deep", max_nesting)});
    }
    ++depth_;
    (this->*rule)();
    --depth_;
  }

  [[nodiscard]] Fault missing_value() const {
    if (next_ > 0 && previous().at.in(text_) == "%") {
      return {Code::syntax, previous().at, "a value must follow `%`, which gives a remainder",
              "for a percentage, write a fraction like `0.25`"};
    }
    if (peek().kind != TokenKind::end) {
      return {Code::syntax, peek().at, "expected a value, but found " + cite(peek().word.text)};
    }
    if (next_ == 0) return {Code::syntax, {0, text_.size()}, "this condition is empty"};
    return {Code::syntax, previous().at, "a value must follow " + cite(previous().at.in(text_))};
  }

  // For a token that stands where an operator or the end should.
  [[nodiscard]] Fault leftover() const {
    const std::string_view written = peek().at.in(text_);
    if (written == ")") return {Code::syntax, peek().at, "this `)` has no `(`"};
    Fault fault{Code::syntax, peek().at, "expected an operator, but found " + cite(written),
                "compare two values, and join comparisons with `and` or `or`"};
    const std::string word = ascii_lower(written);
    if (word == "and" || word == "or" || word == "in") fault.correction = word;
    if (word == "is") fault.correction = "==";
    if (word == "not") fault.advice = "put `not` first, as in `not clock in 06:00..12:00`";
    if (!fault.correction.empty()) fault.advice.clear();
    return fault;
  }

  [[nodiscard]] const Token& peek() const { return tokens_[next_]; }
  [[nodiscard]] const Token& previous() const { return tokens_[next_ - 1]; }
  const Token& take() { return tokens_[next_++]; }

  bool take_symbol(std::string_view symbol) {
    const bool found = peek().kind == TokenKind::symbol && peek().word.text == symbol;
    if (found) ++next_;
    return found;
  }

  std::optional<Operation> take_operator(Syntax syntax) {
    if (peek().kind != TokenKind::symbol) return std::nullopt;
    const Operator* found = find_operator(syntax, peek().word.text);
    return found != nullptr ? std::optional(Operation{found->op, take().word}) : std::nullopt;
  }

  void emit(const decltype(Item::what)& what, std::size_t begin) {
    items_.push_back({{begin, previous().at.end}, what});
  }

  void fail(Fault fault) {
    if (!fault_) fault_ = std::move(fault);
    next_ = tokens_.size() - 1;
  }

  std::string_view text_;
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  std::size_t depth_ = 0;
  std::vector<Item> items_;
  std::optional<Fault> fault_;
};

}  // namespace

std::variant<std::vector<Item>, Fault> parse(std::string_view text, const IsDeclared& is_declared) {
  if (text.size() > max_length) {
    return Fault{Code::limit,
                 {0, text.size()},
                 fmt::format("a condition can be at most {} bytes long", max_length)};
  }
  auto tokens = tokenize(text, is_declared);
  if (auto* fault = std::get_if<Fault>(&tokens)) return std::move(*fault);
  return Parser(text, std::get<std::vector<Token>>(std::move(tokens))).run();
}

}  // namespace mien::compiler::conditions
