#include "compiler/presence/presence.hpp"

#include <algorithm>
#include <vector>

#include "compiler/behavior/behavior.hpp"
#include "compiler/characters/characters.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/presence/keys.hpp"
#include "runtime/catalog/presence_content.hpp"

namespace mien::compiler::catalog {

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

namespace {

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
                                  model.weights.find(weight.name.value).value_or(0));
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
                                   model.weights.find(weight.name.value).value_or(0));
  }
  out.emotes.emplace_back(canonical(emote.priority.value), frame_time_of(emote.attack),
                          frame_time_of(emote.sustain), frame_time_of(emote.decay),
                          tables.add_text(emote.name.value), slice_since(out.emote_weights, first));
}

void emit_intents_and_looks(const Model& model, Tables& tables, PresenceTables& out) {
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

/// A catalog may list a built-in one again.
void declare_channel(const Channel& channel, Model& model, Report& report) {
  if (!model.names.declare(NameKind::channel, channel.name, nullptr, report)) return;
  model.channels.resize(model.names.all(NameKind::channel).size());
  model.channels[*model.names.find(NameKind::channel, channel.name.value)] = channel;
}

}  // namespace

void declare_built_in_channels(Model& model, Report& report) {
  for (const std::string_view name : detail::built_in_channels) {
    declare_channel({.name = {name}}, model, report);
  }
}

void read_channels(const Slot& section, Model& model) {
  const Slot form = section.alternative();
  if (form.shape().type == Type::list) {
    for (const Slot& item : form.items()) declare_channel({item.id()}, model, form.report());
    return;
  }
  for (const SlotEntry& entry : form.entries()) {
    const Channel channel{entry.key.id(), entry.value.record()[note_field].text()};
    declare_channel(channel, model, form.report());
  }
}

void check_presence(Model& model, Report& report) {
  for (Signature& action : model.behavior.actions) {
    for (ActionIntent& intent : action.intents) {
      intent.channel_number =
          model.names.resolve(NameKind::channel, intent.channel, model.unread, report);
    }
  }
  const auto has_intents = [](const Signature& action) { return !action.intents.empty(); };
  const auto has_look = [](const Object& object) { return object.look.has_value(); };
  model.has_presence = !model.emotes.empty() || !model.profiles.empty() ||
                       model.channels.size() > detail::built_in_channels.size() ||
                       std::ranges::any_of(model.behavior.actions, has_intents) ||
                       std::ranges::any_of(model.behavior.objects, has_look);
}

void emit_channels(const Model& model, Tables& tables) {
  if (!model.has_presence) return;
  tables.open_presence = std::make_shared<PresenceTables>();
  PresenceTables& out = *tables.open_presence;
  for (const std::string_view name : model.weights.all())
    out.weights.push_back(tables.add_text(name));
  for (const Channel& channel : model.channels)
    out.channels.push_back(tables.add_text(channel.name.value));
}

void emit_profiles(const Model& model, Tables& tables) {
  for (const Profile& profile : model.profiles)
    emit_profile(profile, model, tables, *tables.open_presence);
}

void emit_emotes(const Model& model, Tables& tables) {
  for (const Emote& emote : model.emotes) emit_emote(emote, model, tables, *tables.open_presence);
}

void close_presence(const Model& model, Tables& tables) {
  if (!model.has_presence) return;
  PresenceTables& out = *tables.open_presence;
  for (const Character& character : model.characters)
    out.characters.push_back(character.resolved.profile.value_or(detail::nothing));
  emit_intents_and_looks(model, tables, out);
  tables.presence = presence_words(out);
}

}  // namespace mien::compiler::catalog
