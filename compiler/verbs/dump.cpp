#include "compiler/core/dump.hpp"
#include "compiler/verbs/verbs.hpp"
#include "runtime/verbs/budgets.hpp"

namespace mien::compiler::catalog {
namespace {

Json dumped_verb(const Dump& dump, const blob::Verb& verb, std::uint32_t index) {
  Json out = Json::object();
  dump.add_texts(out, "text", *dump.root.verbs()->verb_texts(), index);
  if (verb.is_feel()) return out;
  if (const auto* examples = dump.root.verbs()->examples()) {
    dump.add_texts(out, "example_line", *examples, 2 * index);
    dump.add_texts(out, "example_reply", *examples, 2 * index + 1);
  }
  out["params"] = dumped_params(dump.root, verb.params());
  out["gated"] = verb.gate().count() > 0;
  if (verb.note().count() > 0) out["note"] = dump.text(verb.note());
  return out;
}

}  // namespace

void dump_verbs(Dump& dump) {
  if (dump.root.verbs() == nullptr) return;
  dump.add_things("verbs", detail::all(dump.root.verbs()->verbs()), dumped_verb);
  for (const blob::Budget& budget : detail::budgets_in(dump.root)) {
    dump.thing("axes", budget.axis())["model_budget"] = {
        {"amount", dumped_number(budget.amount())},
        {"seconds", dumped_number(static_cast<double>(budget.period()) / 1e6)}};
  }
}

}  // namespace mien::compiler::catalog
