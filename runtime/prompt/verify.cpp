#include "runtime/prompt/verify.hpp"

#include "runtime/catalog/limits.hpp"
#include "runtime/catalog/verify.hpp"

namespace mien::detail {

bool valid_message(const blob::Catalog& catalog, const blob::Message& message) {
  return within(message.pieces(), catalog.prompt()->pieces()->size());
}

bool valid_messages(const blob::Catalog& catalog,
                    const flatbuffers::Vector<const blob::Message*>* messages,
                    std::uint64_t owners) {
  const std::uint32_t pieces = catalog.prompt()->pieces()->size();
  return messages->size() == owners * catalog.languages()->size() &&
         each(messages, [&](const blob::Message& one) { return within(one.pieces(), pieces); });
}

bool valid_prompt(const blob::Catalog& catalog) {
  const blob::State& state = *catalog.state();
  const blob::Prompt& prompt = *catalog.prompt();
  const std::uint32_t text_size = catalog.text()->size();

  const blob::PieceKind last_kind =
      has_feature(catalog, blob::Feature::words) ? blob::PieceKind::MAX : blob::PieceKind::list;
  const auto piece_ok = [&](const blob::Piece& piece) {
    return piece.kind() <= last_kind && within(piece.text(), text_size);
  };
  const auto phrasing_ok = [&](const blob::Phrasing& phrasing) {
    return valid_message(catalog, phrasing.sentence()) &&
           valid_message(catalog, phrasing.subject()) && valid_message(catalog, phrasing.join()) &&
           valid_message(catalog, phrasing.last()) && valid_message(catalog, phrasing.pair());
  };
  const auto change_ok = [&](const blob::JoinerChange& change) {
    return valid_message(catalog, change.last()) && valid_message(catalog, change.pair());
  };
  return prompt.max_bands() <= max_bands_per_prompt && non_negative(prompt.rest()) &&
         prompt.phrasings()->size() == catalog.languages()->size() &&
         each(prompt.phrasings(), phrasing_ok) && each(prompt.pieces(), piece_ok) &&
         each(prompt.joiner_changes(), change_ok) &&
         valid_messages(catalog, prompt.band_texts(), state.bands()->size()) &&
         valid_messages(catalog, prompt.character_subjects(), state.characters()->size()) &&
         valid_messages(catalog, prompt.target_names(), state.targets()->size());
}

}  // namespace mien::detail
