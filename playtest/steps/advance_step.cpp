#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "playtest/steps/step.hpp"

namespace mien::playtest {

using compiler::Code;
using compiler::Field;
using compiler::Shape;
using compiler::Slot;
using compiler::Type;
namespace yaml = compiler::yaml;

namespace {

// Some seconds of work; a slip in a unit would otherwise look like a hang.
constexpr std::int64_t max_frames = 1'000'000'000;

// It may be negative or overflow, which is for the runtime to refuse.
constexpr Shape any_length{
    .type = Type::duration, .noun = "a length of time", .allows_non_finite = true};
constexpr Shape frame_length{
    .type = Type::duration, .noun = "a length of time", .min = 0, .excludes_min = true};
constexpr Field by_field{"by", &any_length, "How far to move in all.", {}, true};
constexpr Field frame_field{"step", &frame_length, "The length of a frame; the last may be less."};
constexpr std::array frames_fields{&by_field, &frame_field};
constexpr Shape frames_shape{
    .type = Type::record, .noun = "an advance in frames", .fields = frames_fields};
constexpr std::array advance_forms{&any_length, &frames_shape};
constexpr Shape advance_shape{
    .type = Type::one_of, .noun = "a length of time", .alternatives = advance_forms};
constexpr std::array advance_modifiers{&refused_field};

// Empty if it is left out or at fault.
std::optional<Time> read_game_time(const Slot& slot, const StepContext& context) {
  const auto written = slot.duration();
  if (!written.given()) return std::nullopt;
  if (!written.value.real || context.catalog == nullptr) return Time(written.value.microseconds);
  const double scaled =
      std::round(static_cast<double>(written.value.microseconds) * context.catalog->clock_scale());
  return std::abs(scaled) < 0x1p63 ? Time(static_cast<std::int64_t>(scaled)) : Time::max();
}

Action read_advance(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
  const Slot form = value.alternative();
  Time length{};
  Time frame = Time::max();
  if (form.shape().type == Type::duration) {
    length = read_game_time(form, context).value_or(length);
  } else {
    const compiler::Record frames = form.record();
    length = read_game_time(frames[by_field], context).value_or(length);
    frame = read_game_time(frames[frame_field], context).value_or(frame);
  }
  if (length == Time::max()) frame = length;
  if (frame == Time::zero() || length / frame > max_frames) {
    context.report
        .add(Code::limit, yaml::place(*value.node()),
             fmt::format("an advance can have at most {} frames", max_frames))
        .fix("use a longer `step`; how time is sliced changes no result");
  }
  return [length, frame](Stage& stage) {
    Time left = length;
    do {
      const Time step = std::min(left, frame);
      if (!stage.advance(step)) return;
      left -= step;
    } while (left > Time::zero());
  };
}

}  // namespace

constexpr StepKind advance_step{
    {"advance", &advance_shape, "Moves game time on: `1h30m`, or `{by: 1h, step: 20ms}`."},
    advance_modifiers,
    read_advance};

}  // namespace mien::playtest
