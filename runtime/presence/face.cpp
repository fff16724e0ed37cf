#include "runtime/presence/frame.hpp"

#include <algorithm>

// Emotes lie over the mood's face like sheets, the newest on top, each as opaque as its envelope.
// Every envelope starts and ends at 0, so none that comes or goes can make a weight jump.

namespace mien::detail {
namespace {

double share_of(Time part, Time whole) {
  return static_cast<double>(part.count()) / static_cast<double>(whole.count());
}

double envelope_at(const PresenceView& presence, const PlayingEmote& playing) {
  const blob::Emote& emote = presence.authored(playing);
  const Time clock = presence.requests.clock;
  const Time age = clock - playing.start;
  if (age < Time(emote.attack())) return share_of(age, Time(emote.attack()));
  const Time left = presence.end_of(playing) - clock;
  return left < Time(emote.decay()) ? share_of(left, Time(emote.decay())) : 1;
}

void show_mood(const PresenceView& presence, Mood& mood, std::span<double> weights) {
  if (presence.profile.face().count() != weights.size()) std::ranges::fill(weights, 0);
  const PresenceStorage& storage = presence.storage;
  const blob::CurvePoint* points = storage.points.in(presence.catalog).data();
  const Origin* const origins = mood.view().origins();
  const std::uint32_t* const traits = mood.view().trait_bits();
  const RestingValue* rest = storage.resting.data() + presence.profile.face().first();
  // Weights on one axis stand together.
  std::uint32_t axis = nothing;
  bool rests = true;
  double value = 0;
  for (const blob::MoodWeight& weight :
       part(storage.mood_weights.in(presence.catalog), presence.profile.face())) {
    if (weight.curve().axis() != axis) {
      axis = weight.curve().axis();
      rests = rest->applies(axis, origins, traits);
      if (!rests) value = mood.value_of(axis);
    }
    weights[weight.weight()] =
        rests ? rest->y : curve_at(part(points, weight.curve().points()), value);
    ++rest;
  }
}

void lay_emotes_over(const PresenceView& presence, std::span<double> weights) {
  double* const of_mood = presence.storage.scratch.data();
  std::ranges::copy(weights, of_mood);
  const auto playing = presence.emotes();
  const auto emote_weights = presence.storage.emote_weights.in(presence.catalog);
  double uncovered = 1;
  for (const PlayingEmote* sheet = playing.end(); sheet != playing.begin();) {
    --sheet;
    const double share = uncovered * envelope_at(presence, *sheet);
    for (const blob::EmoteWeight& own : part(emote_weights, presence.authored(*sheet).face())) {
      weights[own.weight()] += share * (own.value() - of_mood[own.weight()]);
    }
    uncovered -= share;
  }
}

void lay_frozen_face_over(const PresenceView& presence, std::span<double> weights) {
  const double share = share_of(presence.record.thaws_at - presence.requests.clock, thaw_length);
  const std::span<const double> frozen = frozen_face(presence);
  for (std::size_t index = 0; index < weights.size(); ++index) {
    weights[index] += share * (frozen[index] - weights[index]);
  }
}

}  // namespace

void drop_ended_emotes(const PresenceView& presence) {
  const auto playing = presence.emotes();
  for (PlayingEmote* emote = playing.end(); emote != playing.begin();) {
    if (presence.end_of(*--emote) <= presence.requests.clock) playing.erase(emote);
  }
}

void thin_emotes(const PresenceView& presence, Mood& mood) {
  const auto playing = presence.emotes();
  const std::size_t count = presence.storage.weights;
  const std::span face(presence.storage.scratch.data() + count, count);
  show_face(presence, mood, face);
  std::ranges::copy(face, frozen_face(presence).begin());
  presence.record.thaws_at = presence.requests.clock + thaw_length;

  // Of those under the top one, the first to end has the least left to show.
  const auto end_of = [&](const PlayingEmote& emote) { return presence.end_of(emote); };
  while (playing.size() > max_shown_emotes) {
    playing.erase(std::ranges::min_element(playing.begin(), playing.end() - 1, {}, end_of));
  }
}

void show_face(const PresenceView& presence, Mood& mood, std::span<double> weights) {
  show_mood(presence, mood, weights);
  if (presence.requests.emote_count > 0) lay_emotes_over(presence, weights);
  if (presence.requests.clock < presence.record.thaws_at) lay_frozen_face_over(presence, weights);
}

}  // namespace mien::detail
