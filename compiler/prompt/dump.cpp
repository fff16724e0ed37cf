#include "compiler/core/dump.hpp"
#include "compiler/prompt/budget.hpp"
#include "compiler/prompt/phrasing.hpp"

namespace mien::compiler::catalog {

void dump_prompt(Dump& dump) {
  dump.json["prompt"] = {{"max_bands", dump.prompt.max_bands()},
                         {"max_tokens", dump.prompt.max_tokens()},
                         {"rest", dumped_number(dump.prompt.rest())}};
}

void dump_phrasings(Dump& dump) {
  Json& out = dump.json["phrasing"];
  for (std::uint32_t i = 0; i < dump.prompt.phrasings()->size(); ++i) {
    const blob::Phrasing& phrasing = *dump.prompt.phrasings()->Get(i);
    Json& parts = out[dump.language(i)];
    const auto add = [&](const char* key, const blob::Message& message) {
      parts[key] = dump.variants(message);
      if (message.fell_back()) parts["fell_back"].push_back(key);
    };
    add("sentence", phrasing.sentence());
    add("subject", phrasing.subject());
    add("join", phrasing.join());
    add("last", phrasing.last());
    add("pair", phrasing.pair());
    if (dump.root.verbs() == nullptr) continue;
    add("instructions", dump.root.verbs()->instructions()->Get(i)->answer());
    add("actions", dump.root.verbs()->instructions()->Get(i)->actions());
    const auto* turn_texts = dump.root.verbs()->turn_texts();
    if (turn_texts == nullptr) continue;
    for (const blob::TurnText which : blob::EnumValuesTurnText())
      add(EnumNameTurnText(which),
          dump.message_of(*turn_texts, static_cast<std::uint32_t>(which), i));
  }
}

}  // namespace mien::compiler::catalog
