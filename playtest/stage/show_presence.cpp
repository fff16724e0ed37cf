#include <utility>

#include "mien/presence.hpp"
#include "playtest/stage/show.hpp"

namespace mien::playtest {

Status show_presence(const Stage& stage, const std::string& who, const View& /*view*/,
                     Value& shown) {
  const Catalog& catalog = stage.world().catalog();
  if (channel_count(catalog) == 0) return Status::ok;
  const Shot faceless;
  const Shot* filmed = stage.stand_in.camera.shot(stage.handle(who));
  const Shot& shot = filmed != nullptr ? *filmed : faceless;

  Value face = Value::empty_map();
  for (std::uint32_t weight = 0; weight < shot.weights.size(); ++weight) {
    face.add(std::string(weight_name(catalog, weight)), Value::of_number(shot.weights[weight]));
  }
  const std::optional<Point>& point = shot.appearance.gaze.point;
  shown.add(shown_face, std::move(face));
  shown.add(shown_emote, Value::of_name(shot.emote));
  shown.add(shown_gaze,
            shot.target.empty() && point ? Value::of(*point) : Value::of_name(shot.target));
  shown.add("turning", Value::of_boolean(shot.appearance.turning));
  shown.add("blinks", Value::of_number(static_cast<double>(shot.appearance.blinks)));
  return Status::ok;
}

}  // namespace mien::playtest
