#include <algorithm>
#include <vector>

#include "compiler/l10n/items.hpp"
#include "compiler/prompt/phrasing.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/state/targets.hpp"
#include "runtime/prompt/tokens.hpp"

namespace mien::compiler::l10n {
namespace {

using catalog::Message;
using catalog::PieceKind;

using catalog::ExampleWords;

const Message* message_in(const catalog::Model& model, const catalog::Text& text,
                          std::size_t language) {
  const auto* found = catalog::wording(text, model.languages, language).translation;
  return found != nullptr && !found->message.empty() ? &found->message : nullptr;
}

const catalog::ResolvedPhrasing::Part& passage_of(const catalog::ResolvedPhrasing& frame,
                                                  const Item& item) {
  const auto& parts = catalog::phrasing_parts;
  return frame.*std::ranges::find(parts, item.part, &catalog::PhrasingKey::written)->resolved;
}

/// Phrases of different axes that show a name or a joiner at work.
std::vector<const Message*> sample_phrases(const catalog::Model& model, const Item& item,
                                           std::size_t language) {
  std::size_t count = item.form == Form::joiner ? 3 : 1;
  if (item.part == &catalog::Phrasing::pair) count = 2;

  std::vector<const Message*> phrases;
  for (const catalog::Axis& axis : model.axes) {
    for (const catalog::Band& band : axis.bands) {
      const Message* phrase = message_in(model, band.text, language);
      if (phrase == nullptr) continue;
      if (item.fills == PieceKind::target &&
          std::ranges::none_of(*phrase, &catalog::Piece::names_target)) {
        continue;
      }
      phrases.push_back(phrase);
      break;
    }
    if (phrases.size() == count) break;
  }
  return phrases;
}

}  // namespace

std::string example_sentence(const catalog::Model& model, const Item& item, std::size_t language) {
  if (!item.name_form.empty()) return {};
  const catalog::ResolvedPhrasing& frame = model.resolved_phrasings[language];
  const Message* player = message_in(model, model.targets.front().name, language);
  ExampleWords words{.subject = example_of(frame.subject.message),
                     .target = player != nullptr ? example_of(*player) : "player",
                     .list = ""};

  const Message* own = item.text != nullptr ? message_in(model, *item.text, language) : nullptr;
  if (item.text != nullptr && own == nullptr) return {};
  if (item.form == Form::passage) {
    return example_of(own != nullptr ? *own : passage_of(frame, item).message, words);
  }
  if (own != nullptr && item.fills == PieceKind::subject) words.subject = example_of(*own);
  if (own != nullptr && item.fills == PieceKind::target) words.target = example_of(*own);

  const std::vector<const Message*> phrases =
      item.form == Form::phrase ? std::vector{own} : sample_phrases(model, item, language);
  if (phrases.empty()) return {};
  const catalog::ResolvedPhrasing::Part& last = phrases.size() == 2 ? frame.pair : frame.last;
  for (std::size_t at = 0; at < phrases.size(); ++at) {
    if (at > 0) words.list += example_of((at + 1 == phrases.size() ? last : frame.join).message);
    words.list += example_of(*phrases[at], words);
  }
  return example_of(frame.sentence.message, words);
}

std::size_t estimate_tokens(std::string_view text) {
  return (detail::estimate_cost(text) + detail::cost_per_token - 1) / detail::cost_per_token;
}

}  // namespace mien::compiler::l10n
