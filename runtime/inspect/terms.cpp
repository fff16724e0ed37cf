#include "runtime/inspect/terms.hpp"

#include <array>
#include <iterator>
#include <utility>

#include "runtime/catalog/verify.hpp"
#include "runtime/conditions/forecast.hpp"
#include "runtime/inspect/spelling.hpp"

namespace mien::detail {
namespace {

/// More than a condition can nest, so only a forged blob has a group that is written as one term.
constexpr std::size_t max_group_depth = 72;
constexpr std::size_t max_values_of_term = 16;

bool reads_parameter(const blob::Instruction& load) {
  const auto is_variable = [](std::uint32_t code) {
    return code >= first_variable_target && code < own_id_target;
  };
  return row_of(load.op()).kind == OpKind::loads &&
         (load.op() == blob::Op::variable || is_variable(load.target()) || is_variable(load.who()));
}

/// As `tom` does, it has no value but its name.
bool names_declared_target(const blob::Instruction& load) {
  return load.op() == blob::Op::target && load.target() >= first_declared_target &&
         load.target() < first_fact_target;
}

/// For a range-for loop: the operands of the chain of `link`s that `code` is, or else all of it.
class ChainOperands {
 public:
  ChainOperands(ConditionCode code, blob::Op link) : code_(code) {
    for (std::size_t end = 1; end <= code.size(); end = next_end(end)) {
      if (code[end - 1].op() != link) next_ = end;
    }
    operand_ = code.first(next_);
  }

  [[nodiscard]] ChainOperands begin() const { return *this; }
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }
  ConditionCode operator*() const { return operand_; }
  bool operator==(std::default_sentinel_t /*end*/) const { return next_ > code_.size(); }
  void operator++() {
    const std::size_t start = std::exchange(next_, next_end(next_));
    operand_ = code_.subspan(start, next_ - 1 - start);
  }

 private:
  /// The first operand and each link end where one value is left on the stack. After the last of
  /// those comes one more than the code's size.
  [[nodiscard]] std::size_t next_end(std::size_t place) const {
    for (std::size_t depth = 1; place < code_.size();) {
      depth = depth + 1 - row_of(code_[place++].op()).input_count;
      if (depth == 1) return place;
    }
    return code_.size() + 1;
  }

  ConditionCode code_;
  ConditionCode operand_;
  std::size_t next_ = 0;
};

class Terms {
 public:
  explicit Terms(const Inspected& condition)
      : of_(condition),
        awaits_(!of_.awaited.empty() && std::ranges::any_of(of_.code, reads_parameter)) {}

  [[nodiscard]] Answer answer(ConditionCode code) const {
    if (awaits_ || of_.sample == Time::zero()) return exact_answer(code);
    return answer_for(sampled_number(code, of_.world, of_.bindings, of_.sample));
  }

  /// The designer's words for the code that ends with this instruction, if the blob has them.
  [[nodiscard]] std::string_view text_of(const blob::Instruction& last) const {
    const blob::Catalog& root = content(of_.world.catalog());
    const auto texts = all_if_any(root.code_texts());
    const auto place = static_cast<std::size_t>(&last - all(root.code()).data());
    // `state_layers` has no room for verifying them.
    if (place >= texts.size() || !within(texts[place], root.text()->size())) return {};
    return Texts(of_.world.catalog())[texts[place]];
  }

  void write_group(Writer& out, ConditionCode group, bool in_and, std::size_t depth) const {
    const blob::Op op = group.back().op();
    const bool is_or = op == blob::Op::logical_or;
    if ((!is_or && op != blob::Op::logical_and) || depth == max_group_depth)
      return write_term(out, group);
    const ChainOperands operands(group, op);
    std::size_t count = 0;
    for (const ConditionCode operand : operands) count += answer(operand) != Answer::yes ? 1U : 0U;
    std::string_view joiner = is_or && in_and ? "(" : "";
    for (const ConditionCode operand : operands) {
      if (answer(operand) == Answer::yes) continue;
      write_group(out.raw(joiner), operand, !is_or && (in_and || count > 1), depth + 1);
      joiner = is_or ? " or " : " and ";
    }
    if (is_or && in_and) out.raw(")");
  }

 private:
  [[nodiscard]] bool is_awaited(const blob::Instruction& load) const {
    return awaits_ && reads_parameter(load);
  }

  [[nodiscard]] Answer exact_answer(ConditionCode code) const {
    std::array<double, max_condition_stack> stack{};
    std::size_t depth = 0;
    for (const blob::Instruction& each : code) {
      const std::size_t count = row_of(each.op()).input_count;
      depth -= count;
      const std::span inputs(stack.data() + depth, count);
      stack[depth] =
          is_awaited(each) ? unknown_number : result_of(each, inputs, of_.world, of_.bindings);
      ++depth;
    }
    return answer_for(stack[0]);
  }

  void write_term(Writer& out, ConditionCode term) const {
    out.raw(text_of(term.back()));
    std::size_t notes = 0;
    const auto note = [&]() -> Writer& { return out.raw(notes++ == 0 ? " (" : ", "); };
    std::array<std::string_view, max_values_of_term> noted;
    for (const blob::Instruction& load : term) {
      const OpKind kind = row_of(load.op()).kind;
      if ((kind != OpKind::loads && kind != OpKind::clock) || names_declared_target(load)) continue;
      const std::string_view text = text_of(load);
      if (std::ranges::find(noted, text) != noted.end()) continue;
      if (notes == noted.size()) {
        note().raw("...");
        break;
      }
      noted[notes] = text;
      note().raw(text).raw(" is ");
      if (is_awaited(load)) {
        out.raw("unknown until ").raw(of_.awaited).raw(" comes");
      } else {
        write_present_value(out, load, term, of_.world, of_.bindings);
      }
    }
    if (has_draws(term)) note().raw("left to chance");
    if (exact_answer(term) == Answer::yes) note().raw("true from its next sample");
    if (notes > 0) out.raw(")");
  }

  const Inspected& of_;
  bool awaits_;
};

}  // namespace

Answer Inspected::answer() const {
  return code.empty() ? Answer::yes : Terms(*this).answer(code);
}

void Inspected::write_terms(Writer& out, bool in_and) const {
  const Terms terms(*this);
  if (!terms.text_of(code.back()).empty()) return terms.write_group(out, code, in_and, 0);
  out.raw("its `").raw(key).raw(answer() == Answer::no ? "` is false" : "` is unknown");
}

void write_terms_of_both(Writer& out, const Inspected& first, const Inspected& second) {
  const Terms terms(second);
  const auto is_new = [&](ConditionCode conjunct) {
    for (const ConditionCode earlier : ChainOperands(first.code, blob::Op::logical_and)) {
      if (terms.text_of(earlier.back()) == terms.text_of(conjunct.back())) return false;
    }
    return terms.answer(conjunct) != Answer::yes;
  };
  if (terms.text_of(second.code.back()).empty()) {
    first.write_terms(out, true);
    return second.write_terms(out.raw(" and "), true);
  }
  bool has_more = false;
  for (const ConditionCode conjunct : ChainOperands(second.code, blob::Op::logical_and)) {
    if (!is_new(conjunct)) continue;
    if (!std::exchange(has_more, true)) first.write_terms(out, true);
    terms.write_group(out.raw(" and "), conjunct, true, 0);
  }
  if (!has_more) first.write_terms(out, false);
}

}  // namespace mien::detail
