#include "editor/playground/offers.hpp"

#include <array>

namespace mien::editor {

std::vector<VerbOffer> verb_offers(const Playground& playground) {
  const World& world = playground.stage().world();
  const Character who = playground.stage().handle(playground.shown().id);
  const std::array<std::string_view, 1> targets{playground.target()};
  const Turn turn{.toward = playground.target(), .targets = targets};
  std::vector<VerbOffer> verbs(list_verbs(world, who, {}, turn).value_or(0));
  (void)list_verbs(world, who, verbs, turn);
  return verbs;
}

std::string why_off(const VerbOffer& verb) {
  switch (verb.offer) {
    case Offer::gate_false:
      return std::string(verb.note.empty() ? "Its gate is shut." : verb.note);
    case Offer::gate_unknown:
      return "Its gate reads something that this character lacks, or a value that is in no band.";
    case Offer::no_target:
      return "It needs a target, and the character perceives none.";
    case Offer::no_open_axis:
      return "None of this character's axes has a Model delta above 0.";
    case Offer::outranked:
      return "Its script would lose to one of the same or a higher priority, and has no Patience.";
    case Offer::already_running:
      return "Its script is on the agenda already.";
    case Offer::script_off:
      return "Its script is disabled, spent or not eligible, or its While is false.";
    case Offer::on:
      break;
  }
  return {};
}

std::string why_off(const VerbOffer& verb, const std::vector<playtest::OwnedUnmet>& unmet) {
  const std::string_view terms = playtest::terms_of(unmet, Unmet::Kind::verb, verb.name);
  if (terms.empty()) return why_off(verb);
  const bool says_more = verb.offer != Offer::gate_false || !verb.note.empty();
  return (says_more ? why_off(verb) + '\n' : "").append("Needs ").append(terms);
}

std::string text_for_model(const Playground& playground, playtest::Constraint constraint,
                           std::string_view language) {
  playtest::Conversation conversation = conversation_with(playground.target());
  conversation.language = language;
  conversation.constraint = constraint;
  const playtest::Stage& stage = playground.stage();
  const auto request =
      make_request(stage.world(), stage.handle(playground.shown().id), conversation, "…");
  if (!request) return message(request.status());
  if (constraint != playtest::Constraint::none) return request->form;
  std::string text;
  for (const playtest::ChatMessage& each : request->messages)
    text += (text.empty() ? "" : each.role == "user" ? "\n\n" : "\n") + each.content;
  return text;
}

}  // namespace mien::editor
