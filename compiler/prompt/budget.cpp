#include "compiler/prompt/budget.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/prompt/keys.hpp"
#include "compiler/prompt/phrasing.hpp"
#include "runtime/catalog/limits.hpp"
#include "runtime/prompt/tokens.hpp"

namespace mien::compiler::catalog {
namespace {

/// A sentence has at most one band of each axis.
std::uint64_t usable_max_bands(const Model& model) {
  return std::min<std::uint64_t>(static_cast<std::uint64_t>(model.prompt.max_bands.value),
                                 model.names.all(NameKind::axis).size());
}

std::uint64_t cost_of_all(const Message& message) {
  std::uint64_t cost = 0;
  for (const Piece& piece : message) cost += piece.cost;
  return cost;
}

/// The cost with the cheapest pair of genders, counting names, facts and their branches as free.
std::uint64_t least_cost(const Message& sentence, const Message& phrase) {
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  for (unsigned genders = 0; genders < gender_count * gender_count; ++genders) {
    std::uint64_t cost = 0;
    for (const Message* message : {&sentence, &phrase}) {
      for (auto piece = message->begin(); piece < message->end(); piece += 1 + piece->length) {
        if (piece->written_for(genders / gender_count, genders % gender_count)) cost += piece->cost;
      }
    }
    least = std::min(least, cost);
  }
  return least;
}

std::uint64_t whole_tokens(std::uint64_t cost) {
  return (cost + detail::cost_per_token - 1) / detail::cost_per_token;
}

}  // namespace

void read_prompt(const Slot& slot, Model& model) {
  const Record prompt = slot.record();
  model.prompt = {prompt[prompt_keys::max_bands].integer(),
                  prompt[prompt_keys::max_tokens].integer(), prompt[prompt_keys::rest].number(),
                  prompt[prompt_keys::max_thoughts].integer()};
}

void check_prompt(Model& model, Report& report) {
  if (usable_max_bands(model) > detail::max_bands_per_prompt) {
    report
        .add(Code::limit, yaml::place(*model.prompt.max_bands.node),
             fmt::format("a sentence mentions at most {} bands", detail::max_bands_per_prompt))
        .fix(fmt::format("write {}", detail::max_bands_per_prompt),
             {{model.prompt.max_bands.node->span, std::to_string(detail::max_bands_per_prompt)}});
  }
}

void emit_prompt(const Model& model, Tables& tables) {
  tables.max_bands = static_cast<std::uint32_t>(
      std::min<std::uint64_t>(usable_max_bands(model), detail::max_bands_per_prompt));
  tables.max_tokens = static_cast<std::uint32_t>(std::min<std::int64_t>(
      model.prompt.max_tokens.value, std::numeric_limits<std::uint32_t>::max()));
  tables.rest = canonical(model.prompt.rest.value);
}

void check_budget(const Text& text, const Model& model, Report& report) {
  if (text.translations.empty() || !model.prompt.max_tokens.valid) return;
  const auto budget = static_cast<std::uint64_t>(model.prompt.max_tokens.value);

  std::vector<const Translation*> reported;
  for (std::size_t language = 0; language < model.resolved_phrasings.size(); ++language) {
    const Wording found = wording(text, model.languages, language);
    if (found.origin == Wording::Origin::source) continue;
    const Message& sentence = model.resolved_phrasings[language].sentence.message;
    const Message& phrase = found.translation->message;
    if (whole_tokens(cost_of_all(sentence) + cost_of_all(phrase)) <= budget) continue;

    const std::uint64_t tokens = whole_tokens(least_cost(sentence, phrase));
    if (tokens <= budget || std::count(reported.begin(), reported.end(), found.translation) > 0) {
      continue;
    }
    reported.push_back(found.translation);
    report
        .add(Code::text_over_budget, yaml::place(*found.translation->text.node),
             fmt::format("this text is never said: its sentence in `{}` costs about {} tokens, "
                         "and `max_tokens` is {}",
                         model.languages.listed[language].tag.value, tokens, budget))
        .fix("shorten it, or raise `max_tokens` under `prompt`");
  }
}

void check_budget(const Name& character, std::span<const Text* const> texts, const Model& model,
                  Report& report) {
  if (texts.size() < 2 || !model.prompt.max_tokens.valid) return;
  const auto budget = static_cast<std::uint64_t>(model.prompt.max_tokens.value);
  std::uint64_t most = 0;
  std::string_view tag;
  for (std::size_t language = 0; language < model.resolved_phrasings.size(); ++language) {
    std::uint64_t cost = least_cost(model.resolved_phrasings[language].sentence.message, {});
    for (const Text* text : texts) {
      if (const Translation* said = wording(*text, model.languages, language).translation)
        cost += least_cost({}, said->message);
    }
    if (whole_tokens(cost) <= most) continue;
    most = whole_tokens(cost);
    tag = model.languages.listed[language].tag.value;
  }
  if (most <= budget) return;
  report
      .add(Code::text_over_budget, yaml::place(*character.node),
           fmt::format("the {} thoughts of {} with `mention: always` can't all be said at once: in "
                       "`{}` they cost at least {} tokens, and `max_tokens` is {}",
                       texts.size(), cite(character.value), tag, most, budget))
      .fix("raise `max_tokens` under `prompt`, with room for names, joining words and bands");
}

}  // namespace mien::compiler::catalog
