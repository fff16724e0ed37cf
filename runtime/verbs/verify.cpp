#include "runtime/catalog/verify.hpp"
#include "runtime/conditions/verify.hpp"
#include "runtime/prompt/verify.hpp"
#include "runtime/verbs/offers.hpp"

namespace mien::detail {

bool valid_verbs(const blob::Catalog& catalog) {
  if (catalog.verbs() == nullptr) return true;
  const blob::Verbs& table = *catalog.verbs();
  const std::uint32_t text_size = catalog.text()->size();
  const std::uint64_t languages = catalog.languages()->size();
  const std::uint32_t characters = catalog.state()->characters()->size();

  const auto verb_ok = [&](const blob::Verb& verb) {
    return within(verb.name(), text_size) && within(verb.note(), text_size) &&
           valid_params(catalog, verb.params()) && valid_condition(catalog, verb.gate());
  };
  const auto list_ok = [&](const blob::Slice& list) { return within(list, table.lists()->size()); };
  const auto instructions_ok = [&](const blob::Instructions& instructions) {
    return valid_message(catalog, instructions.answer()) &&
           valid_message(catalog, instructions.actions());
  };
  return each(table.verbs(), verb_ok) && all_below(all(table.lists()), table.verbs()->size()) &&
         table.characters()->size() == characters && each(table.characters(), list_ok) &&
         valid_messages(catalog, table.verb_texts(), table.verbs()->size()) &&
         valid_messages(catalog, table.personas(), characters) &&
         table.instructions()->size() == languages && each(table.instructions(), instructions_ok) &&
         (table.turn_texts() == nullptr ||
          valid_messages(catalog, table.turn_texts(), std::size(blob::EnumValuesTurnText()))) &&
         (table.examples() == nullptr ||
          valid_messages(catalog, table.examples(), std::uint64_t{2} * table.verbs()->size()));
}

}  // namespace mien::detail
