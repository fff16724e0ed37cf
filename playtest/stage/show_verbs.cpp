#include "mien/verbs.hpp"
#include "playtest/stage/show.hpp"

namespace mien::playtest {

Status show_verbs(const Stage& stage, const std::string& who, const View& view, Value& shown) {
  const std::vector<std::string_view> targets(view.targets.begin(), view.targets.end());
  const Turn turn{.toward = view.toward, .targets = targets};
  const Result<std::size_t> count = list_verbs(stage.world(), stage.handle(who), {}, turn);
  if (!count) return count.status();
  std::vector<VerbOffer> verbs(*count);
  const Result<std::size_t> listed = list_verbs(stage.world(), stage.handle(who), verbs, turn);
  if (!listed) return listed.status();

  Value on_offer{.kind = Value::Kind::list};
  for (const VerbOffer& verb : verbs) {
    if (verb.offer == Offer::on) on_offer.items.push_back(Value::of_text(verb.name));
  }
  shown.add(shown_verbs, std::move(on_offer));
  return Status::ok;
}

}  // namespace mien::playtest
