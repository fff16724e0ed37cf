#include "compiler/presence/profiles.hpp"

#include <fmt/format.h>

#include <utility>

#include "compiler/core/model.hpp"
#include "compiler/presence/keys.hpp"

namespace mien::compiler::catalog {
namespace {

Turn read_turn(const Slot& slot) {
  const Record record = slot.record();
  const Turn turn{.node = record.node(),
                  .engage = record[turn_keys::engage].number(),
                  .release = record[turn_keys::release].number(),
                  .priority = record[turn_keys::priority].number()};
  if (turn.node == nullptr || !turn.engage.valid || !turn.release.valid) return turn;
  if (turn.release.value < turn.engage.value) return turn;
  const yaml::Node* culprit = turn.release.node != nullptr ? turn.release.node : turn.engage.node;
  slot.report()
      .add(Code::bad_value, yaml::place(*culprit),
           fmt::format("`release` ({}) must be below `engage` ({})",
                       format_number(turn.release.value), format_number(turn.engage.value)))
      .fix("lower `release`; the gap between the two keeps the torso from twitching");
  return turn;
}

Profile read_profile(const SlotEntry& entry) {
  const Record record = entry.value.record();
  Profile profile{.name = entry.key.id(),
                  .node = record.node(),
                  .blink = read_curve(record[profile_keys::blink], interval_shape),
                  .glance = read_curve(record[profile_keys::glance], interval_shape),
                  .view_cone = record[profile_keys::view_cone].number(),
                  .settle = record[profile_keys::settle].duration(),
                  .turn = read_turn(record[profile_keys::turn]),
                  .note = record[note_field].text()};
  for (const SlotEntry& weight : record[profile_keys::face].entries()) {
    profile.face.push_back({weight.key.id(), read_curve(weight.value, curve_number_shape)});
  }
  return profile;
}

}  // namespace

void read_profiles(const Slot& section, Model& model) {
  for (const SlotEntry& entry : section.entries()) {
    Profile profile = read_profile(entry);
    if (model.names.declare(NameKind::profile, profile.name, section.report())) {
      model.profiles.push_back(std::move(profile));
    }
  }
}

void check_profiles(Model& model, Report& report) {
  for (Profile& profile : model.profiles) {
    for (MoodWeight& weight : profile.face) {
      model.weights.add(weight.name.value);
      model.ties.mention(WordKind::weight, weight.name);
      check_curve(weight.curve, model, report);
    }
    check_curve(profile.blink, model, report);
    check_curve(profile.glance, model, report);
  }
}

}  // namespace mien::compiler::catalog
