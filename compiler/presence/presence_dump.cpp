#include "compiler/presence/presence_dump.hpp"

#include <utility>

#include "compiler/behavior/routine_dump.hpp"
#include "compiler/core/dumped_values.hpp"
#include "mien/presence.hpp"
#include "runtime/catalog/presence_content.hpp"

namespace mien::compiler {
namespace {

using nlohmann::ordered_json;

/// Catalog::open has checked every number that is used as an index here. Objects are appended to
/// and read by position, since looking each name up would take quadratic time.
class PresenceDump {
 public:
  explicit PresenceDump(const Catalog& catalog)
      : catalog_(catalog), texts_(catalog), tables_(*detail::presence_in(catalog)) {}

  void add_to(ordered_json& dump) const {
    dump["weights"] = names(tables_.weights());
    dump["channels"] = names(tables_.channels());
    ordered_json::object_t emotes;
    for (const blob::Emote& one : detail::all(tables_.emotes())) {
      emotes.emplace_back(texts_[one.name()], emote(one));
    }
    dump["emotes"] = std::move(emotes);
    ordered_json::object_t profiles;
    for (const blob::Profile& one : detail::all(tables_.profiles())) {
      profiles.emplace_back(texts_[one.name()], profile(one));
    }
    dump["profiles"] = std::move(profiles);
    add_keys(dump);
  }

 private:
  static ordered_json& nth(ordered_json& section, std::size_t position) {
    return section.get_ref<ordered_json::object_t&>().data()[position].second;
  }

  [[nodiscard]] ordered_json names(const flatbuffers::Vector<const blob::Slice*>* slices) const {
    ordered_json list = ordered_json::array();
    for (const blob::Slice& name : detail::all(slices)) list.push_back(texts_[name]);
    return list;
  }

  [[nodiscard]] ordered_json emote(const blob::Emote& emote) const {
    ordered_json::object_t face;
    for (const auto& weight : detail::part(detail::all(tables_.emote_weights()), emote.face())) {
      face.emplace_back(weight_name(catalog_, weight.weight()), dumped_number(weight.value()));
    }
    return {{"priority", dumped_number(emote.priority())},
            {"attack", dumped_seconds(emote.attack())},
            {"sustain", dumped_seconds(emote.sustain())},
            {"decay", dumped_seconds(emote.decay())},
            {"face", std::move(face)}};
  }

  /// Null for one with no points.
  [[nodiscard]] ordered_json curve(const blob::Curve& curve) const {
    ordered_json out;
    if (curve.axis() != detail::nothing) out["from"] = catalog_.axis({curve.axis()}).name;
    for (const auto& point : detail::part(detail::all(tables_.points()), curve.points())) {
      out["curve"].push_back(dumped_range(point.x(), point.y()));
    }
    return out;
  }

  [[nodiscard]] ordered_json profile(const blob::Profile& profile) const {
    ordered_json::object_t face;
    for (const auto& weight : detail::part(detail::all(tables_.mood_weights()), profile.face())) {
      face.emplace_back(weight_name(catalog_, weight.weight()), curve(weight.curve()));
    }
    return {{"face", std::move(face)},
            {"blink", curve(profile.blink())},
            {"glance", curve(profile.glance())},
            {"view_cone", dumped_number(profile.view_cone())},
            {"settle", dumped_seconds(profile.settle())},
            {"turn",
             {{"engage", dumped_number(profile.engage())},
              {"release", dumped_number(profile.release())},
              {"priority", dumped_number(profile.turn_priority())}}}};
  }

  void add_keys(ordered_json& dump) const {
    const auto chosen = detail::all(tables_.characters());
    for (std::size_t number = 0; number < chosen.size(); ++number) {
      if (chosen[number] == detail::nothing) continue;
      nth(dump["characters"], number)["profile"] =
          texts_[detail::all(tables_.profiles())[chosen[number]].name()];
    }
    const auto runs = detail::all(tables_.actions());
    for (std::size_t number = 0; number < runs.size(); ++number) {
      ordered_json::object_t intents;
      for (const auto& intent : detail::part(detail::all(tables_.intents()), runs[number])) {
        intents.emplace_back(channel_name(catalog_, {intent.channel()}),
                             ordered_json{{"clip", texts_[intent.clip()]},
                                          {"priority", dumped_number(intent.priority())}});
      }
      if (!intents.empty()) nth(dump["actions"], number)["intents"] = std::move(intents);
    }
    for (const blob::ObjectLook& look : detail::all(tables_.object_looks())) {
      nth(dump["objects"], look.object())["look"] = {{"priority", dumped_number(look.priority())},
                                                     {"within", dumped_number(look.within())}};
    }
  }

  const Catalog& catalog_;
  const detail::Texts texts_;
  const blob::Presence& tables_;
};

}  // namespace

void add_presence(const Catalog& catalog, ordered_json& dump) {
  if (detail::presence_in(catalog) != nullptr) PresenceDump(catalog).add_to(dump);
}

}  // namespace mien::compiler
