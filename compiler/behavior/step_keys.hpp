#pragma once

#include <array>
#include <span>

#include "compiler/core/keys.hpp"
#include "compiler/shape/shape.hpp"

namespace mien::compiler::catalog {

extern const Shape step_shape;
inline constexpr Shape steps_shape{
    .type = Type::list, .noun = "a list of steps", .item = &step_shape};
inline constexpr Shape step_lists_shape{
    .type = Type::list, .noun = "a list of lists of steps", .item = &steps_shape};

/// `plough`, or `{run_from: {threat: source}}`.
inline constexpr Shape with_arguments_shape{.type = Type::map,
                                            .noun = "a name with its arguments",
                                            .key = &id_shape,
                                            .item = &arguments_shape};
inline constexpr std::array invocation_forms{&id_shape, &with_arguments_shape};
inline constexpr Shape invocation_shape{
    .type = Type::one_of, .noun = "a name, with any arguments", .alternatives = invocation_forms};

/// `nerves`, `trust(source)` or `asleep`.
inline constexpr Shape written_shape{.type = Type::text, .noun = "an axis or a fact"};
inline constexpr Shape changes_shape{.type = Type::map,
                                     .noun = "a map of amounts by axis or fact",
                                     .key = &written_shape,
                                     .item = &amount_shape};
inline constexpr Shape assignments_shape{.type = Type::map,
                                         .noun = "a map of values by axis or fact",
                                         .key = &written_shape,
                                         .item = &argument_shape};

namespace look_step_keys {

inline constexpr Field at{
    .key = "at", .shape = &place_shape, .help = "What to look at.", .required = true};
inline constexpr Field priority{.key = "priority",
                                .shape = &amount_shape,
                                .help = "The character looks at the target with the highest.",
                                .fallback = "0"};
inline constexpr Field length{.key = "for",
                              .shape = &length_shape,
                              .help = "How long, in frame time. Without it, until `unlook`."};
inline constexpr Field overrides{.key = "override",
                                 .shape = &condition_shape,
                                 .help = "Whether it wins over every priority.",
                                 .fallback = "false"};
inline constexpr std::array all{&at, &priority, &length, &overrides};

}  // namespace look_step_keys

inline constexpr Shape look_step_record_shape{
    .type = Type::record, .noun = "a look", .fields = look_step_keys::all};
inline constexpr std::array look_step_forms{&look_step_record_shape, &whom_shape, &point_shape};
inline constexpr Shape look_step_shape{
    .type = Type::one_of, .noun = "something to look at", .alternatives = look_step_forms};

namespace step_keys {

// The keys that name a step

inline constexpr Field modify{.key = "modify",
                              .shape = &changes_shape,
                              .help = "Adds to axes and to facts: `{trust(source): -2}`."};
inline constexpr Field set{
    .key = "set", .shape = &assignments_shape, .help = "Sets axes and facts: `{asleep: true}`."};
inline constexpr Field send{.key = "send",
                            .shape = &invocation_shape,
                            .help = "Sends an event to the character itself, or `to` another."};
inline constexpr Field invoke{
    .key = "invoke",
    .shape = &invocation_shape,
    .help = "Asks the character itself to run one of its scripts, or asks another with `to`."};
inline constexpr Field enable{
    .key = "enable", .shape = &id_shape, .help = "Lets a disabled script run again."};
inline constexpr Field disable{
    .key = "disable", .shape = &id_shape, .help = "Pauses a script, and keeps it from starting."};
inline constexpr Field adopt{.key = "adopt",
                             .shape = &id_shape,
                             .help = "Takes up a script in place of the one with the same `role`."};
inline constexpr Field branch{.key = "if",
                              .shape = &condition_shape,
                              .help = "Runs `then` if this is true, and otherwise `else`."};
inline constexpr Field emote{
    .key = "emote", .shape = &id_shape, .help = "Shows an emote on the character's face."};
inline constexpr Field look{
    .key = "look", .shape = &look_step_shape, .help = "Gives the character something to look at."};
inline constexpr Field unlook{
    .key = "unlook", .shape = &place_shape, .help = "Withdraws what a `look` gave."};
inline constexpr Field cue{.key = "cue",
                           .shape = &invocation_shape,
                           .help = "Tells the game to play something, and does not wait for it."};
inline constexpr Field act{
    .key = "do",
    .shape = &invocation_shape,
    .help = "Starts an action, and waits until the game has carried it out."};
inline constexpr Field wait{
    .key = "wait", .shape = &length_shape, .help = "Waits for so long: `10m`, `force * 1m`."};
inline constexpr Field until{
    .key = "until",
    .shape = &condition_shape,
    .help = "Waits until this is true. Beside `repeat`, it is tested before each round."};
inline constexpr Field await{.key = "await",
                             .shape = &id_shape,
                             .help = "Waits for an event. The steps after it see its parameters."};
inline constexpr Field call{
    .key = "call", .shape = &invocation_shape, .help = "Runs the steps of another script here."};
inline constexpr Field repeat{
    .key = "repeat",
    .shape = &steps_shape,
    .help = "Runs these steps again and again: so many `times`, `until` something, or for ever."};
inline constexpr Field first{.key = "first",
                             .shape = &step_lists_shape,
                             .help = "Tries each list of steps in turn, until one succeeds."};
inline constexpr Field pick{
    .key = "pick", .shape = &step_lists_shape, .help = "Runs one of these lists, by chance."};
inline constexpr Field atomic{
    .key = "atomic", .shape = &steps_shape, .help = "Runs these steps without being interrupted."};
inline constexpr Field use{
    .key = "use",
    .shape = &id_shape,
    .help = "Uses the best free object with this tag. `seeks` stands for the states' tags."};
inline constexpr Field fail{
    .key = "fail", .shape = &text_shape, .help = "Fails, and says why. A `first` can catch it."};

// The keys that stand beside those

inline constexpr Field reason{
    .key = "reason", .shape = &text_shape, .help = "Why it changes; crossing events carry it."};
inline constexpr Field to{
    .key = "to", .shape = &whom_shape, .help = "Who gets it; without it, the character itself."};
inline constexpr Field then{
    .key = "then", .shape = &steps_shape, .help = "What runs when the condition is true."};
inline constexpr Field otherwise{.key = "else",
                                 .shape = &steps_shape,
                                 .help = "What runs when the condition is false or unknown."};
inline constexpr Field at{
    .key = "at", .shape = &place_shape, .help = "Where to walk first, and again on resuming."};
inline constexpr Field times{.key = "times", .shape = &amount_shape, .help = "How many rounds."};
inline constexpr Field timeout{
    .key = "timeout", .shape = &period_shape, .help = "The step fails if it takes this long."};

inline constexpr std::array all{
    &modify, &set,    &send,      &invoke, &enable, &disable, &adopt,        &branch,
    &emote,  &look,   &unlook,    &cue,    &act,    &wait,    &until,        &await,
    &call,   &repeat, &first,     &pick,   &atomic, &use,     &fail,         &reason,
    &to,     &then,   &otherwise, &at,     &times,  &timeout, &sample_field, &note_field};

inline constexpr std::array beside_write{&reason};
inline constexpr std::array beside_message{&to};
inline constexpr std::array beside_if{&then, &otherwise, &timeout};
inline constexpr std::array beside_do{&at, &timeout};
inline constexpr std::array beside_until{&timeout, &sample_field};
inline constexpr std::array beside_repeat{&times, &until, &timeout, &sample_field};
inline constexpr std::array beside_timed{&timeout};

}  // namespace step_keys

inline constexpr Shape step_shape{.type = Type::record, .noun = "a step", .fields = step_keys::all};

/// A step is one key that names it, with any of its modifiers and a `note` beside it.
struct StepKind {
  const Field* key = nullptr;
  std::span<const Field* const> modifiers;
  /// It may stand in a rule, `finally`, `on_enter` and `on_exit`; an `if` only with such steps.
  bool is_instant = false;
};

/// A step is of the first kind whose key it has, so `repeat` stands before `until`.
inline constexpr auto step_kinds = std::to_array<StepKind>({
    {&step_keys::modify, step_keys::beside_write, true},
    {&step_keys::set, step_keys::beside_write, true},
    {&step_keys::send, step_keys::beside_message, true},
    {&step_keys::invoke, step_keys::beside_message, true},
    {&step_keys::enable, {}, true},
    {&step_keys::disable, {}, true},
    {&step_keys::adopt, {}, true},
    {&step_keys::branch, step_keys::beside_if, true},
    {&step_keys::emote, {}, true},
    {&step_keys::look, {}, true},
    {&step_keys::unlook, {}, true},
    {&step_keys::cue, {}, true},
    {&step_keys::act, step_keys::beside_do},
    {&step_keys::wait, step_keys::beside_timed},
    {&step_keys::repeat, step_keys::beside_repeat},
    {&step_keys::until, step_keys::beside_until},
    {&step_keys::await, step_keys::beside_timed},
    {&step_keys::call, step_keys::beside_timed},
    {&step_keys::first, step_keys::beside_timed},
    {&step_keys::pick, step_keys::beside_timed},
    {&step_keys::atomic, step_keys::beside_timed},
    {&step_keys::use, step_keys::beside_timed},
    {&step_keys::fail, step_keys::beside_timed},
});

}  // namespace mien::compiler::catalog
