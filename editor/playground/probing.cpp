#include "editor/playground/probing.hpp"

#include <utility>

#include "mien/events.hpp"
#include "mien/state.hpp"

namespace mien::editor {

BandProbe::BandProbe(const Playground& playground, std::string_view axis, std::string_view band,
                     playtest::Probe probe, const playtest::Endpoint& endpoint,
                     playtest::Conversation conversation)
    : start_(playground.stage()) {
  const Character who = playground.stage().handle(playground.shown().id);
  progress_.result.stopped = prepare(who, axis, band, conversation);
  progress_.total = std::size_t{2} * probe.count;
  progress_.is_done = !progress_.result.stopped.empty();
  if (progress_.is_done) return;
  running_ = std::async(std::launch::async, [this, who, endpoint, asked = std::move(probe),
                                             talk = std::move(conversation)] {
    const auto ask = [&](const playtest::ChatRequest& request) {
      return complete(endpoint, request, &cancelled_);
    };
    const auto note = [&](const playtest::Trial& trial, std::size_t /*total*/) {
      const std::scoped_lock lock(mutex_);
      if (!cancelled_) progress_.result.trials.push_back(trial);
    };
    const auto result = probe_character(start_, who, talk, asked, {ask, ask, note});
    const std::scoped_lock lock(mutex_);
    if (!cancelled_) progress_.result.stopped = result ? result->stopped : message(result.status());
    progress_.is_done = true;
  });
}

std::string BandProbe::prepare(Character who, std::string_view axis, std::string_view band,
                               const playtest::Conversation& conversation) {
  World& world = start_.world();
  const Result<AxisId> axis_id = world.catalog().find_axis(axis);
  const Result<BandId> band_id =
      axis_id ? world.catalog().find_band(*axis_id, band) : axis_id.status();
  if (!band_id) return "This band is not in the catalog that is being played; mend its errors.";
  const bool is_relationship = world.catalog().axis(*axis_id).kind == AxisKind::relationship;
  const std::string_view toward = is_relationship ? conversation.toward : std::string_view();
  const Status status = playtest::enter_band(world, who, *band_id, toward);
  if (status == Status::unknown_axis) return "This character lacks the axis. Pick another one.";
  if (status == Status::bad_value)
    return "Hysteresis or a thought holds the value in another band.";
  if (status != Status::ok) return message(status);
  while (next_event(world)) {
  }
  progress_.result.sentence = state_sentence(world, who, conversation).value_or("");
  return progress_.result.sentence.empty() ? "The model would be told nothing of this band." : "";
}

BandProbe::Progress BandProbe::progress() const {
  const std::scoped_lock lock(mutex_);
  return progress_;
}

}  // namespace mien::editor
