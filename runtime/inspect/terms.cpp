#include "runtime/inspect/terms.hpp"

#include <array>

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

/// Calls `visit` with each operand of the chain of `and`s or of `or`s that `group` is.
void each_operand(ConditionCode group, const auto& visit) {
  // The first operand and each link of the chain end where one value is left on the stack.
  const auto each_end = [&](const auto& at_end) {
    std::size_t depth = 0;
    for (std::size_t place = 0; place < group.size(); ++place) {
      depth = depth + 1 - row_of(group[place].op()).input_count;
      if (depth == 1) at_end(place);
    }
  };
  std::size_t next = 0;
  each_end([&](std::size_t place) {
    if (group[place].op() != group.back().op()) next = place + 1;
  });
  visit(group.first(next));
  each_end([&](std::size_t place) {
    if (place < next) return;
    visit(group.subspan(next, place - next));
    next = place + 1;
  });
}

void each_conjunct(ConditionCode code, const auto& visit) {
  if (code.back().op() != blob::Op::logical_and) return visit(code);
  each_operand(code, visit);
}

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
    const auto each_unmet = [&](const auto& visit) {
      each_operand(group, [&](ConditionCode operand) {
        if (answer(operand) != Answer::yes) visit(operand);
      });
    };
    std::size_t count = 0;
    each_unmet([&](ConditionCode /*operand*/) { ++count; });
    std::string_view joiner = is_or && in_and ? "(" : "";
    each_unmet([&](ConditionCode operand) {
      write_group(out.raw(joiner), operand, !is_or && (in_and || count > 1), depth + 1);
      joiner = is_or ? " or " : " and ";
    });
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
  const auto each_new = [&](const auto& visit) {
    each_conjunct(second.code, [&](ConditionCode conjunct) {
      bool is_new = terms.answer(conjunct) != Answer::yes;
      each_conjunct(first.code, [&](ConditionCode earlier) {
        is_new = is_new && terms.text_of(earlier.back()) != terms.text_of(conjunct.back());
      });
      if (is_new) visit(conjunct);
    });
  };
  const bool has_texts = !terms.text_of(second.code.back()).empty();
  bool has_more = !has_texts;
  if (has_texts) each_new([&](ConditionCode /*conjunct*/) { has_more = true; });
  first.write_terms(out, has_more);
  if (!has_texts) return second.write_terms(out.raw(" and "), true);
  each_new([&](ConditionCode conjunct) { terms.write_group(out.raw(" and "), conjunct, true, 0); });
}

}  // namespace mien::detail
