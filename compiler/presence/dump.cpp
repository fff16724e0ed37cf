#include <utility>

#include "compiler/core/dump.hpp"
#include "compiler/presence/presence.hpp"
#include "mien/presence.hpp"
#include "runtime/catalog/presence_content.hpp"

namespace mien::compiler::catalog {
namespace {

const blob::Presence& presence_of(const Dump& dump) {
  return *detail::presence_in(dump.catalog);
}

Json dumped_names(const Dump& dump, const flatbuffers::Vector<const blob::Slice*>* slices) {
  Json list = Json::array();
  for (const blob::Slice& name : detail::all(slices)) list.push_back(dump.text(name));
  return list;
}

Json dumped_emote(const Dump& dump, const blob::Emote& emote, std::uint32_t /*number*/) {
  Json::object_t face;
  for (const auto& weight :
       detail::part(detail::all(presence_of(dump).emote_weights()), emote.face())) {
    face.emplace_back(weight_name(dump.catalog, weight.weight()), dumped_number(weight.value()));
  }
  return {{"priority", dumped_number(emote.priority())},
          {"attack", dumped_seconds(emote.attack())},
          {"sustain", dumped_seconds(emote.sustain())},
          {"decay", dumped_seconds(emote.decay())},
          {"face", std::move(face)}};
}

/// Null for one with no points.
Json dumped_curve(const Dump& dump, const blob::Curve& curve) {
  Json out;
  if (curve.axis() != detail::nothing) out["from"] = dump.catalog.axis({curve.axis()}).name;
  for (const auto& point : detail::part(detail::all(presence_of(dump).points()), curve.points())) {
    out["curve"].push_back(dumped_range(point.x(), point.y()));
  }
  return out;
}

Json dumped_profile(const Dump& dump, const blob::Profile& profile, std::uint32_t /*number*/) {
  Json::object_t face;
  for (const auto& weight :
       detail::part(detail::all(presence_of(dump).mood_weights()), profile.face())) {
    face.emplace_back(weight_name(dump.catalog, weight.weight()),
                      dumped_curve(dump, weight.curve()));
  }
  return {{"face", std::move(face)},
          {"blink", dumped_curve(dump, profile.blink())},
          {"glance", dumped_curve(dump, profile.glance())},
          {"view_cone", dumped_number(profile.view_cone())},
          {"settle", dumped_seconds(profile.settle())},
          {"turn",
           {{"engage", dumped_number(profile.engage())},
            {"release", dumped_number(profile.release())},
            {"priority", dumped_number(profile.turn_priority())}}}};
}

}  // namespace

void dump_channels(Dump& dump) {
  if (detail::presence_in(dump.catalog) == nullptr) return;
  dump.json["weights"] = dumped_names(dump, presence_of(dump).weights());
  dump.json["channels"] = dumped_names(dump, presence_of(dump).channels());
}

void dump_emotes(Dump& dump) {
  if (detail::presence_in(dump.catalog) == nullptr) return;
  dump.add_things("emotes", detail::all(presence_of(dump).emotes()), dumped_emote);
}

void dump_profiles(Dump& dump) {
  if (detail::presence_in(dump.catalog) == nullptr) return;
  dump.add_things("profiles", detail::all(presence_of(dump).profiles()), dumped_profile);
}

void dump_presence_keys(Dump& dump) {
  if (detail::presence_in(dump.catalog) == nullptr) return;
  const auto chosen = detail::all(presence_of(dump).characters());
  for (std::size_t number = 0; number < chosen.size(); ++number) {
    if (chosen[number] == detail::nothing) continue;
    dump.thing("characters", number)["profile"] =
        dump.text(detail::all(presence_of(dump).profiles())[chosen[number]].name());
  }
  const auto runs = detail::all(presence_of(dump).actions());
  for (std::size_t number = 0; number < runs.size(); ++number) {
    Json::object_t intents;
    for (const auto& intent :
         detail::part(detail::all(presence_of(dump).intents()), runs[number])) {
      intents.emplace_back(
          channel_name(dump.catalog, {intent.channel()}),
          Json{{"clip", dump.text(intent.clip())}, {"priority", dumped_number(intent.priority())}});
    }
    if (!intents.empty()) dump.thing("actions", number)["intents"] = std::move(intents);
  }
  for (const blob::ObjectLook& look : detail::all(presence_of(dump).object_looks())) {
    dump.thing("objects", look.object())["look"] = {{"priority", dumped_number(look.priority())},
                                                    {"within", dumped_number(look.within())}};
  }
}

}  // namespace mien::compiler::catalog
