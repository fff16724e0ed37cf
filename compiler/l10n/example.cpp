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

struct ExampleWords {
  std::string subject;
  std::string target;
  std::string list;
};

std::string spoken(const Message& message, const ExampleWords& words = {}) {
  std::string text;
  for (const catalog::Piece& piece : message) {
    if (!piece.written_for(0, 0)) continue;
    if (piece.kind == PieceKind::literal) text += piece.text;
    if (piece.kind == PieceKind::subject) text += words.subject;
    if (piece.kind == PieceKind::target) text += words.target;
    if (piece.kind == PieceKind::list) text += words.list;
  }
  return text;
}

const Message* message_in(const catalog::Model& model, const catalog::Text& text,
                          std::size_t language) {
  const auto* found = catalog::wording(text, model.languages, language).translation;
  return found != nullptr && !found->message.empty() ? &found->message : nullptr;
}

const catalog::ResolvedPhrasing::Part& passage_of(const catalog::ResolvedPhrasing& frame,
                                                  const Item& item) {
  if (item.part == &catalog::Phrasing::instructions) return frame.instructions;
  return item.part == &catalog::Phrasing::actions ? frame.actions : frame.feel;
}

/// Phrases of different axes that show a name or a joiner at work.
std::vector<const Message*> sample_phrases(const catalog::Model& model, const Item& item,
                                           std::size_t language) {
  std::size_t count = item.form == Form::joiner ? 3 : 1;
  if (item.part == &catalog::Phrasing::pair) count = 2;
  const auto names_target = [](const catalog::Piece& piece) {
    return piece.kind == PieceKind::target;
  };

  std::vector<const Message*> phrases;
  for (const catalog::Axis& axis : model.axes) {
    for (const catalog::Band& band : axis.bands) {
      const Message* phrase = message_in(model, band.text, language);
      if (phrase == nullptr) continue;
      if (item.fills == PieceKind::target &&
          std::none_of(phrase->begin(), phrase->end(), names_target)) {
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
  const catalog::ResolvedPhrasing& frame = model.resolved_phrasings[language];
  const Message* player = message_in(model, model.targets.front().name, language);
  ExampleWords words{.subject = spoken(frame.subject.message),
                     .target = player != nullptr ? spoken(*player) : "player"};

  const Message* own = item.text != nullptr ? message_in(model, *item.text, language) : nullptr;
  if (item.text != nullptr && own == nullptr) return {};
  if (item.form == Form::passage) {
    return spoken(own != nullptr ? *own : passage_of(frame, item).message, words);
  }
  if (own != nullptr && item.fills == PieceKind::subject) words.subject = spoken(*own);
  if (own != nullptr && item.fills == PieceKind::target) words.target = spoken(*own);

  const std::vector<const Message*> phrases =
      item.form == Form::phrase ? std::vector{own} : sample_phrases(model, item, language);
  if (phrases.empty()) return {};
  const catalog::ResolvedPhrasing::Part& last = phrases.size() == 2 ? frame.pair : frame.last;
  for (std::size_t at = 0; at < phrases.size(); ++at) {
    if (at > 0) words.list += spoken((at + 1 == phrases.size() ? last : frame.join).message);
    words.list += spoken(*phrases[at], words);
  }
  return spoken(frame.sentence.message, words);
}

std::size_t estimate_tokens(std::string_view text) {
  return (detail::estimate_cost(text) + detail::cost_per_token - 1) / detail::cost_per_token;
}

}  // namespace mien::compiler::l10n
