#pragma once

#include <array>

#include "compiler/core/keys.hpp"

// The keys of emotes, profiles and channels.

namespace mien::compiler::catalog {

inline constexpr Shape curve_number_shape{
    .type = Type::number, .noun = "a number", .min = -1e15, .max = 1e15};
inline constexpr Shape interval_shape{
    .type = Type::number, .noun = "a number of seconds", .min = 0.01, .max = 1e15};
inline constexpr Shape angle_shape{
    .type = Type::number, .noun = "a number of degrees", .min = 0, .max = 180};
inline constexpr Shape frame_time_shape{
    .type = Type::duration, .noun = "a length of time", .min = 0, .max = 0x1p60};

inline constexpr Shape curve_point_shape = list_of("a point, as `[x, y]`", curve_number_shape);
inline constexpr Shape curve_points_shape = list_of("a list of points", curve_point_shape);

namespace curve_keys {

inline constexpr Field from{
    .key = "from", .shape = &id_shape, .help = "The axis that it follows.", .required = true};
inline constexpr Field curve{
    .key = "curve",
    .shape = &curve_points_shape,
    .help = "Points `[axis value, result]` by rising value. It is flat past its ends.",
    .required = true};
inline constexpr auto all = std::array{&from, &curve};

}  // namespace curve_keys

inline constexpr Shape curve_shape = record_of("a curve", curve_keys::all);
inline constexpr auto mood_weight_forms = std::array{&curve_shape, &curve_number_shape};
inline constexpr Shape mood_weight_shape = one_of("a curve or a number", mood_weight_forms);
inline constexpr Shape mood_face_shape = map_of("a map of face weights", mood_weight_shape);
inline constexpr auto rhythm_forms = std::array{&curve_shape, &interval_shape};
inline constexpr Shape rhythm_shape = one_of("a curve or a number of seconds", rhythm_forms);

namespace turn_keys {

inline constexpr Field engage{.key = "engage",
                              .shape = &angle_shape,
                              .help = "The torso starts to turn past this many degrees.",
                              .fallback = "45"};
inline constexpr Field release{.key = "release",
                               .shape = &angle_shape,
                               .help = "It goes on until the target is within this many degrees.",
                               .fallback = "15"};
inline constexpr Field priority{.key = "priority",
                                .shape = &number_shape,
                                .help = "It follows look targets of this priority and up.",
                                .fallback = "0"};
inline constexpr auto all = std::array{&engage, &release, &priority};

}  // namespace turn_keys

inline constexpr Shape turn_shape = record_of("a torso's turn", turn_keys::all);

namespace profile_keys {

inline constexpr Field face{
    .key = "face", .shape = &mood_face_shape, .help = "How each face weight follows an axis."};
inline constexpr Field blink{.key = "blink",
                             .shape = &rhythm_shape,
                             .help = "Mean seconds between blinks. Without it there are none."};
inline constexpr Field glance{
    .key = "glance",
    .shape = &rhythm_shape,
    .help = "Mean seconds between idle glances. Without it there are none."};
inline constexpr Field view_cone{
    .key = "view_cone",
    .shape = &angle_shape,
    .help = "While walking, it ignores targets more than this many degrees to either side.",
    .fallback = "90"};
inline constexpr Field settle{.key = "settle",
                              .shape = &frame_time_shape,
                              .help = "For so long after arriving, it keeps its look target.",
                              .fallback = "0s"};
inline constexpr Field turn{.key = "turn",
                            .shape = &turn_shape,
                            .help = "When the torso follows the gaze. Without it, never."};
inline constexpr auto all =
    std::array{&face, &blink, &glance, &view_cone, &settle, &turn, &note_field};

}  // namespace profile_keys

inline constexpr Shape profile_shape = record_of("a profile", profile_keys::all);
inline constexpr Shape profiles_shape = map_of("a map of profiles", profile_shape);

inline constexpr Shape emote_face_shape = map_of("a map of face weights", curve_number_shape);

namespace emote_keys {

inline constexpr Field priority{
    .key = "priority",
    .shape = &number_shape,
    .help = "It takes over from an emote of the same or less, and is dropped under a higher one.",
    .fallback = "0"};
inline constexpr Field attack{.key = "attack",
                              .shape = &frame_time_shape,
                              .help = "How long it takes to rise, in frame time.",
                              .fallback = "100ms"};
inline constexpr Field sustain{
    .key = "sustain", .shape = &frame_time_shape, .help = "How long it holds.", .fallback = "0s"};
inline constexpr Field decay{.key = "decay",
                             .shape = &frame_time_shape,
                             .help = "How long it takes to fall.",
                             .fallback = "100ms"};
inline constexpr Field face{.key = "face",
                            .shape = &emote_face_shape,
                            .help = "The weights at its height. The others follow the mood."};
inline constexpr auto all = std::array{&priority, &attack, &sustain, &decay, &face, &note_field};

}  // namespace emote_keys

inline constexpr Shape emote_shape = record_of("an emote", emote_keys::all);
inline constexpr Shape emotes_shape = map_of("a map of emotes", emote_shape);

inline constexpr auto channel_fields = std::array{&note_field};
inline constexpr Shape channel_shape = record_of("a channel", channel_fields);
inline constexpr Shape channel_map_shape = map_of("a map of channels", channel_shape);
inline constexpr auto channels_forms = std::array{&channel_map_shape, &names_shape};
inline constexpr Shape channels_shape = one_of("a map or a list of channels", channels_forms);

}  // namespace mien::compiler::catalog
