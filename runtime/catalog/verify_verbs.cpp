#include "runtime/catalog/verify_verbs.hpp"

#include "runtime/catalog/verify_code.hpp"
#include "runtime/catalog/verify_parts.hpp"
#include "runtime/catalog/verify_types.hpp"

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
  const auto message_ok = [&](const blob::Message& message) {
    return within(message.pieces(), catalog.prompt()->pieces()->size());
  };
  const auto instructions_ok = [&](const blob::Instructions& instructions) {
    return message_ok(instructions.answer()) && message_ok(instructions.actions());
  };
  return each(table.verbs(), verb_ok) && all_below(all(table.lists()), table.verbs()->size()) &&
         table.characters()->size() == characters && each(table.characters(), list_ok) &&
         table.verb_texts()->size() == table.verbs()->size() * languages &&
         each(table.verb_texts(), message_ok) &&
         table.personas()->size() == characters * languages && each(table.personas(), message_ok) &&
         table.instructions()->size() == languages && each(table.instructions(), instructions_ok);
}

}  // namespace mien::detail
