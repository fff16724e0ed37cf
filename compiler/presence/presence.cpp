#include "compiler/presence/presence.hpp"

#include <algorithm>
#include <vector>

#include "compiler/catalog/keys.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "runtime/catalog/presence_content.hpp"

namespace mien::compiler::catalog {
namespace {

/// schemas/presence.fbs describes the members.
struct PresenceTables {
  std::vector<blob::Slice> weights;
  std::vector<blob::Slice> channels;
  std::vector<blob::CurvePoint> points;
  std::vector<blob::MoodWeight> mood_weights;
  std::vector<blob::Profile> profiles;
  std::vector<blob::EmoteWeight> emote_weights;
  std::vector<blob::Emote> emotes;
  std::vector<std::uint32_t> characters;
  std::vector<blob::Slice> actions;
  std::vector<blob::ActionIntent> intents;
  std::vector<blob::ObjectLook> object_looks;
};

std::int64_t frame_time_of(const Read<Duration>& length) {
  return std::min(length.value.microseconds, detail::max_frame_time);
}

blob::Curve emit_curve(const Curve& curve, PresenceTables& out) {
  const std::size_t first = out.points.size();
  for (const CurvePoint& point : curve.points) {
    out.points.emplace_back(canonical(point.x.value), canonical(point.y.value));
  }
  return {slice_since(out.points, first), curve.axis.value_or(detail::nothing)};
}

blob::Slice emit_mood_face(const Profile& profile, const Model& model, PresenceTables& out) {
  const std::size_t first = out.mood_weights.size();
  for (const MoodWeight& weight : profile.face) {
    if (weight.curve.points.empty()) continue;
    out.mood_weights.emplace_back(emit_curve(weight.curve, out),
                                  model.weights.numbers.at(weight.name.value));
  }
  std::ranges::stable_sort(std::span(out.mood_weights).subspan(first), {},
                           [](const blob::MoodWeight& weight) { return weight.curve().axis(); });
  return slice_since(out.mood_weights, first);
}

void emit_profile(const Profile& profile, const Model& model, Tables& tables, PresenceTables& out) {
  const blob::Slice name = tables.add_text(profile.name.value);
  const blob::Slice face = emit_mood_face(profile, model, out);
  const blob::Curve blink = emit_curve(profile.blink, out);
  const blob::Curve glance = emit_curve(profile.glance, out);
  const Turn& turn = profile.turn;
  const double engage = turn.node != nullptr ? canonical(turn.engage.value) : 180;
  out.profiles.emplace_back(
      canonical(profile.view_cone.value), engage, std::min(canonical(turn.release.value), engage),
      canonical(turn.priority.value), frame_time_of(profile.settle), name, face, blink, glance);
}

void emit_emote(const Emote& emote, const Model& model, Tables& tables, PresenceTables& out) {
  const std::size_t first = out.emote_weights.size();
  for (const EmoteWeight& weight : emote.face) {
    if (!weight.value.given()) continue;
    out.emote_weights.emplace_back(canonical(weight.value.value),
                                   model.weights.numbers.at(weight.name.value));
  }
  out.emotes.emplace_back(canonical(emote.priority.value), frame_time_of(emote.attack),
                          frame_time_of(emote.sustain), frame_time_of(emote.decay),
                          tables.add_text(emote.name.value), slice_since(out.emote_weights, first));
}

void emit_providers(const Model& model, Tables& tables, PresenceTables& out) {
  for (const Signature& action : model.behavior.actions) {
    const std::size_t first = out.intents.size();
    for (const ActionIntent& intent : action.intents) {
      if (!intent.channel_number) continue;
      out.intents.emplace_back(canonical(intent.priority.value), tables.add_text(intent.clip.value),
                               *intent.channel_number);
    }
    out.actions.push_back(slice_since(out.intents, first));
  }
  for (std::uint32_t number = 0; number < model.behavior.objects.size(); ++number) {
    const std::optional<ObjectLook>& look = model.behavior.objects[number].look;
    if (!look) continue;
    out.object_looks.emplace_back(canonical(look->priority.value), canonical(look->within.value),
                                  number);
  }
}

/// One builder call a statement: the order in which arguments are evaluated would decide the bytes.
std::vector<std::uint64_t> presence_words(const PresenceTables& out) {
  flatbuffers::FlatBufferBuilder builder;
  const auto weights = write_structs(out.weights, builder);
  const auto channels = write_structs(out.channels, builder);
  const auto points = write_structs(out.points, builder);
  const auto mood_weights = write_structs(out.mood_weights, builder);
  const auto profiles = write_structs(out.profiles, builder);
  const auto emote_weights = write_structs(out.emote_weights, builder);
  const auto emotes = write_structs(out.emotes, builder);
  const auto characters = builder.CreateVector(out.characters);
  const auto actions = write_structs(out.actions, builder);
  const auto intents = write_structs(out.intents, builder);
  const auto object_looks = write_structs(out.object_looks, builder);
  builder.Finish(blob::CreatePresence(builder, weights, channels, points, mood_weights, profiles,
                                      emote_weights, emotes, characters, actions, intents,
                                      object_looks));
  return as_words(builder);
}

}  // namespace

void read_presence(const Record& file, Model& model) {
  read_emotes(file[file_keys::emotes], model);
  read_profiles(file[file_keys::profiles], model);
  read_channels(file[file_keys::channels], model);
}

void check_presence(Model& model, Report& report) {
  check_profiles(model, report);
  check_emotes(model, report);
  check_intents(model, report);
}

bool has_presence(const Model& model) {
  const auto has_intents = [](const Signature& action) { return !action.intents.empty(); };
  const auto has_look = [](const Object& object) { return object.look.has_value(); };
  return !model.emotes.empty() || !model.profiles.empty() ||
         model.channels.size() > detail::built_in_channels.size() ||
         std::ranges::any_of(model.behavior.actions, has_intents) ||
         std::ranges::any_of(model.behavior.objects, has_look);
}

void emit_presence(const Model& model, Tables& tables) {
  if (!has_presence(model)) return;
  PresenceTables out;
  for (const std::string_view name : model.weights.names) {
    out.weights.push_back(tables.add_text(name));
  }
  for (const Channel& channel : model.channels) {
    out.channels.push_back(tables.add_text(channel.name.value));
  }
  for (const Profile& profile : model.profiles) emit_profile(profile, model, tables, out);
  for (const Emote& emote : model.emotes) emit_emote(emote, model, tables, out);
  for (const Character& character : model.characters) {
    out.characters.push_back(character.resolved.profile.value_or(detail::nothing));
  }
  emit_providers(model, tables, out);
  tables.presence = presence_words(out);
}

}  // namespace mien::compiler::catalog
