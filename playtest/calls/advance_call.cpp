#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "playtest/calls/call_kind.hpp"

namespace mien::playtest {

using compiler::Code;
using compiler::Field;
using compiler::Shape;
using compiler::Slot;
using compiler::Type;
namespace yaml = compiler::yaml;

namespace {

// This many take some seconds. With no limit, a mistaken unit would look like a hang.
constexpr std::int64_t max_frames = 1'000'000'000;

// It may be negative or too long, which is for the runtime to refuse.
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

constexpr Shape invariant_shape{.type = Type::text, .noun = "a condition"};
constexpr Shape invariant_list = compiler::list_of("a list of conditions", invariant_shape);
constexpr std::array invariant_forms{&invariant_shape, &invariant_list};
constexpr Shape invariants_shape =
    compiler::one_of("a condition or a list of them", invariant_forms);
constexpr Shape subject_shape{.type = Type::text, .noun = "a character or a cast member"};
constexpr Shape subject_list = compiler::list_of("a list of characters", subject_shape);
constexpr std::array subject_forms{&subject_shape, &subject_list};
constexpr Shape subjects_shape = compiler::one_of("a character or a list of them", subject_forms);
constexpr std::array advance_modifiers{&each_field, &never_field, &always_field, &refused_field};

void read_advance(const Slot& value, const compiler::Record& /*step*/, StepContext& context) {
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
  context.add(call::Advance{length, frame}, "advance");
}

CallResult perform_call(Stage& stage, const call::Advance& call) {
  Time left = call.length;
  do {
    const Time step = std::min(left, call.frame);
    if (const Status status = stage.advance(step); status != Status::ok) return status;
    left -= step;
  } while (left > Time::zero());
  return Status::ok;
}

std::string write_call(const call::Advance& call) {
  if (call.frame == Time::max()) return write_duration(call.length);
  return fmt::format("{{by: {}, step: {}}}", write_duration(call.length),
                     write_duration(call.frame));
}

}  // namespace

std::optional<Time> read_game_time(const Slot& slot, const StepContext& context) {
  const auto written = slot.duration();
  if (!written.given()) return std::nullopt;
  if (!written.value.real || context.catalog == nullptr) return Time(written.value.microseconds);
  const double scaled =
      std::round(static_cast<double>(written.value.microseconds) * context.catalog->clock_scale());
  return std::abs(scaled) < 0x1p63 ? Time(static_cast<std::int64_t>(scaled)) : Time::max();
}

constexpr Field each_field{"each", &subjects_shape,
                           "Whom `never` and `always` are about, each by itself."};
constexpr Field never_field{"never", &invariants_shape, "It must be true at no time on the way."};
constexpr Field always_field{"always", &invariants_shape, "It must be true all the way."};

constexpr CallKind<call::Advance> call::Advance::kind{
    {{"advance", &advance_shape, "Moves game time on: `1h30m`, or `{by: 1h, step: 20ms}`."},
     advance_modifiers,
     read_advance},
    perform_call,
    write_call};

}  // namespace mien::playtest
