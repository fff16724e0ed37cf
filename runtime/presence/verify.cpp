#include "runtime/catalog/verify.hpp"
#include "runtime/catalog/behavior_content.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/catalog/presence_content.hpp"
#include "runtime/presence/storage.hpp"

namespace mien::detail {
namespace {

bool between(double number, double low, double high) {
  return low <= number && number <= high;
}

bool valid_curve_number(double number) {
  return between(number, -max_curve_number, max_curve_number);
}

bool valid_length(std::int64_t length) {
  return 0 <= length && length <= max_frame_time;
}

bool valid_curve(const blob::State& state, const blob::Presence& table, const blob::Curve& curve,
                 double least) {
  if (!within(curve.points(), table.points()->size())) return false;
  if (curve.axis() != nothing &&
      (curve.axis() >= state.axes()->size() ||
       all(state.axes())[curve.axis()].kind() == blob::AxisKind::relationship)) {
    return false;
  }
  const blob::CurvePoint* before = nullptr;
  for (const blob::CurvePoint& point : part(all(table.points()), curve.points())) {
    if (point.y() < least || (before != nullptr && point.x() <= before->x())) return false;
    before = &point;
  }
  return true;
}

bool valid_profiles(const blob::Catalog& catalog, const blob::Presence& table) {
  const blob::State& state = *catalog.state();
  const auto point_ok = [](const blob::CurvePoint& point) {
    return valid_curve_number(point.x()) && valid_curve_number(point.y());
  };
  const auto weight_ok = [&](const blob::MoodWeight& weight) {
    return weight.weight() < table.weights()->size() && weight.curve().points().count() > 0 &&
           valid_curve(state, table, weight.curve(), -max_curve_number);
  };
  const auto profile_ok = [&](const blob::Profile& profile) {
    return between(profile.view_cone(), 0, 180) && between(profile.engage(), 0, 180) &&
           between(profile.release(), 0, profile.engage()) && is_finite(profile.turn_priority()) &&
           valid_length(profile.settle()) && within(profile.name(), catalog.text()->size()) &&
           within(profile.face(), table.mood_weights()->size()) &&
           valid_curve(state, table, profile.blink(), min_interval) &&
           valid_curve(state, table, profile.glance(), min_interval);
  };
  const auto choice_ok = [&](std::uint32_t profile) {
    return profile == nothing || profile < table.profiles()->size();
  };
  return each(table.points(), point_ok) && each(table.mood_weights(), weight_ok) &&
         each(table.profiles(), profile_ok) &&
         table.characters()->size() == state.characters()->size() &&
         std::ranges::all_of(all(table.characters()), choice_ok);
}

bool valid_emotes(const blob::Catalog& catalog, const blob::Presence& table) {
  const auto weight_ok = [&](const blob::EmoteWeight& weight) {
    return weight.weight() < table.weights()->size() && valid_curve_number(weight.value());
  };
  const auto emote_ok = [&](const blob::Emote& emote) {
    return is_finite(emote.priority()) && valid_length(emote.attack()) &&
           valid_length(emote.sustain()) && valid_length(emote.decay()) &&
           within(emote.name(), catalog.text()->size()) &&
           within(emote.face(), table.emote_weights()->size());
  };
  return each(table.emote_weights(), weight_ok) && each(table.emotes(), emote_ok);
}

bool valid_providers(const blob::Catalog& catalog, const blob::Presence& table) {
  const blob::Behavior& behavior = *behavior_in(catalog);
  const auto intent_ok = [&](const blob::ActionIntent& intent) {
    return is_finite(intent.priority()) && within(intent.clip(), catalog.text()->size()) &&
           intent.channel() < table.channels()->size();
  };
  const auto run_ok = [&](const blob::Slice& run) { return within(run, table.intents()->size()); };
  const auto look_ok = [&](const blob::ObjectLook& look) {
    return is_finite(look.priority()) && non_negative(look.within()) &&
           look.object() < behavior.objects()->size();
  };
  return each(table.intents(), intent_ok) && each(table.actions(), run_ok) &&
         table.actions()->size() == behavior.actions()->size() &&
         each(table.object_looks(), look_ok);
}

}  // namespace

bool valid_presence(const blob::Catalog& catalog) {
  const auto* words = catalog.presence();
  if (reinterpret_cast<std::uintptr_t>(words->Data()) % alignof(std::uint64_t) != 0) return false;
  flatbuffers::Verifier verifier(words->Data(), words->size() * sizeof(std::uint64_t));
  if (!blob::VerifyPresenceBuffer(verifier)) return false;

  const blob::Presence& table = *presence_in(catalog);
  const auto name_ok = [&](const blob::Slice& name) {
    return within(name, catalog.text()->size());
  };
  return each(table.weights(), name_ok) && each(table.channels(), name_ok) &&
         table.channels()->size() >= built_in_channels.size() && valid_profiles(catalog, table) &&
         valid_emotes(catalog, table) && valid_providers(catalog, table);
}

}  // namespace mien::detail
