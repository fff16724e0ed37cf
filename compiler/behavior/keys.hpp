#pragma once

#include <array>
#include <string_view>

#include "compiler/behavior/step_keys.hpp"
#include "compiler/core/keys.hpp"

// The keys of events, actions, cues, rules, scripts, machines, objects and goals.

namespace mien::compiler::catalog {

namespace intent_keys {

inline constexpr Field clip{
    .key = "clip", .shape = &text_shape, .help = "What the game is to play in this channel."};
inline constexpr Field priority{.key = "priority",
                                .shape = &number_shape,
                                .help = "The highest holds the channel, and on a tie the last.",
                                .fallback = "0"};
inline constexpr auto all = std::array{&clip, &priority};

}  // namespace intent_keys

inline constexpr Shape intent_shape = record_of("an intent", intent_keys::all);
inline constexpr Shape intents_shape = map_of("a map of intents by channel", intent_shape);

namespace object_look_keys {

inline constexpr Field priority{.key = "priority",
                                .shape = &number_shape,
                                .help = "Characters look at the target with the highest.",
                                .fallback = "0"};
inline constexpr Field within{.key = "within",
                              .shape = &non_negative_shape,
                              .help = "How many meters away it is noticed.",
                              .fallback = "5"};
inline constexpr auto all = std::array{&priority, &within};

}  // namespace object_look_keys

inline constexpr Shape object_look_shape = record_of("an object's look", object_look_keys::all);

namespace event_keys {

inline constexpr Field params{
    .key = "params", .shape = &params_shape, .help = "What the event tells, each with its type."};
inline constexpr auto all = std::array{&params, &renamed_from_field, &note_field};

}  // namespace event_keys

inline constexpr Shape event_shape = record_of("an event", event_keys::all);
inline constexpr Shape events_shape = map_of("a map of events", event_shape);

namespace action_keys {

inline constexpr Field params{.key = "params",
                              .shape = &params_shape,
                              .help = "What the game is told when it starts, each with its type."};
inline constexpr Field takes{
    .key = "takes",
    .shape = &duration_shape,
    .help = "How long it takes in a scenario. Without it, it waits for a `finish` step."};
inline constexpr Field intents{.key = "intents",
                               .shape = &intents_shape,
                               .help = "What it writes to each channel while it runs."};
inline constexpr auto all = std::array{&params, &takes, &intents, &note_field};

}  // namespace action_keys

inline constexpr Shape action_shape = record_of("an action", action_keys::all);
inline constexpr Shape actions_shape = map_of("a map of actions", action_shape);

namespace cue_keys {

inline constexpr Field params{.key = "params",
                              .shape = &params_shape,
                              .help = "What the game is told with the cue, each with its type."};
inline constexpr auto all = std::array{&params, &note_field};

}  // namespace cue_keys

inline constexpr Shape cue_shape = record_of("a cue", cue_keys::all);
inline constexpr Shape cues_shape = map_of("a map of cues", cue_shape);

namespace trigger_keys {

inline constexpr Field event{.key = "event",
                             .shape = &id_shape,
                             .help = "The event that sets it off. The steps see its parameters."};
inline constexpr Field when{
    .key = "when",
    .shape = &condition_shape,
    .help = "Sets it off on becoming true. Beside another trigger, it filters that."};
inline constexpr Field every{.key = "every",
                             .shape = &period_shape,
                             .help = "Sets it off this often, first after one period."};
inline constexpr Field average{.key = "average",
                               .shape = &period_shape,
                               .help = "Sets it off at random moments, this far apart on average."};
inline constexpr Field cooldown{.key = "cooldown",
                                .shape = &period_shape,
                                .help = "For this long after it has started, nothing sets it off."};
inline constexpr Field once{.key = "once",
                            .shape = &boolean_shape,
                            .help = "Whether it is set off only once for each character, ever.",
                            .fallback = "false"};

}  // namespace trigger_keys

namespace rule_keys {

inline constexpr Field steps{
    .key = "steps", .shape = &steps_shape, .help = "What happens. These steps take no time."};
inline constexpr auto all = std::array{&trigger_keys::event, &trigger_keys::when,
                                       &trigger_keys::every, &trigger_keys::average,
                                       &trigger_keys::once,  &trigger_keys::cooldown,
                                       &sample_field,        &steps,
                                       &renamed_from_field,  &note_field};

}  // namespace rule_keys

inline constexpr Shape rule_shape = record_of("a rule", rule_keys::all);
inline constexpr Shape rules_shape = map_of("a map of rules", rule_shape);

/// In the order of blob::Resume.
inline constexpr auto resume_names =
    std::to_array<std::string_view>({"continue", "restart", "never"});
inline constexpr Shape resume_shape{
    .type = Type::choice, .noun = "a way to resume", .choices = resume_names};

namespace script_keys {

inline constexpr Field priority{.key = "priority",
                                .shape = &number_shape,
                                .help = "The highest runs, and only a higher one interrupts.",
                                .fallback = "0"};
inline constexpr Field role{.key = "role",
                            .shape = &id_shape,
                            .help = "`adopt` replaces the character's script with the same role."};
inline constexpr Field params{
    .key = "params",
    .shape = &params_shape,
    .help = "What it is given when it is invoked or called. With `event`, it has the event's."};
inline constexpr Field loop{
    .key = "loop",
    .shape = &boolean_shape,
    .help = "Whether it starts again when it ends while `when` still holds.",
    .fallback = "false"};
inline constexpr Field patience{
    .key = "patience",
    .shape = &duration_shape,
    .help = "How long an event or an invocation that loses may wait. Without it, it is dropped."};
inline constexpr Field resume{
    .key = "resume",
    .shape = &resume_shape,
    .help = "After an interruption: `continue` with that step, `restart`, or `never` go on.",
    .fallback = "continue"};
inline constexpr Field lasts{
    .key = "while", .shape = &condition_shape, .help = "The script ends when this turns false."};
inline constexpr Field steps{
    .key = "steps", .shape = &steps_shape, .help = "What the character does, in order."};
inline constexpr Field cleanup{.key = "finally",
                               .shape = &steps_shape,
                               .help = "What happens however it ends. These steps take no time."};
inline constexpr auto all = std::array{&priority,
                                       &role,
                                       &trigger_keys::event,
                                       &trigger_keys::when,
                                       &trigger_keys::every,
                                       &trigger_keys::average,
                                       &trigger_keys::once,
                                       &trigger_keys::cooldown,
                                       &params,
                                       &loop,
                                       &patience,
                                       &resume,
                                       &lasts,
                                       &sample_field,
                                       &steps,
                                       &cleanup,
                                       &renamed_from_field,
                                       &note_field};

}  // namespace script_keys

inline constexpr Shape script_shape = record_of("a script", script_keys::all);
inline constexpr Shape scripts_shape = map_of("a map of scripts", script_shape);

namespace exit_keys {

inline constexpr Field event{.key = "event",
                             .shape = &id_shape,
                             .help = "The event that takes it. `on_enter` sees its parameters."};
inline constexpr Field when{
    .key = "when",
    .shape = &condition_shape,
    .help = "It is tried while this holds. Beside `event`, it filters that."};
inline constexpr Field to{.key = "to",
                          .shape = &name_or_names_shape,
                          .help = "The states that it proposes. The first to accept is entered.",
                          .required = true};
inline constexpr auto all = std::array{&event, &when, &to, &sample_field, &note_field};

}  // namespace exit_keys

inline constexpr Shape exit_shape = record_of("an exit", exit_keys::all);
inline constexpr Shape exits_shape = list_of("a list of exits", exit_shape);

namespace state_keys {

inline constexpr Field exits{
    .key = "exits", .shape = &exits_shape, .help = "The ways out of this state, tried in order."};
inline constexpr Field accept{.key = "accept",
                              .shape = &condition_shape,
                              .help = "The state is entered only while this is true."};
inline constexpr Field from{.key = "from",
                            .shape = &names_shape,
                            .help = "The states that it may be entered from; without it, any."};
inline constexpr Field on_enter{.key = "on_enter",
                                .shape = &steps_shape,
                                .help = "What happens on entering. These steps take no time."};
inline constexpr Field on_exit{.key = "on_exit",
                               .shape = &steps_shape,
                               .help = "What happens on leaving. These steps take no time."};
inline constexpr Field scripts{.key = "scripts",
                               .shape = &names_shape,
                               .help = "Scripts that may run in this state. Leaving ends them."};
inline constexpr Field rules{
    .key = "rules", .shape = &names_shape, .help = "Rules that apply in this state."};
inline constexpr Field seeks{.key = "seeks",
                             .shape = &names_shape,
                             .help = "The tags of the objects that `use: seeks` chooses from."};
inline constexpr auto all =
    std::array{&exits, &accept, &from,         &on_enter,           &on_exit,   &scripts,
               &rules, &seeks,  &sample_field, &renamed_from_field, &note_field};

}  // namespace state_keys

inline constexpr Shape state_shape = record_of("a state", state_keys::all);
inline constexpr Shape states_shape = map_of("a map of states", state_shape);

namespace machine_keys {

inline constexpr Field start{
    .key = "start",
    .shape = &id_shape,
    .help = "The state that a character starts in; without it, the first."};
inline constexpr Field exits{.key = "exits",
                             .shape = &exits_shape,
                             .help = "The ways out of any state, tried before the state's own."};
inline constexpr Field states{.key = "states",
                              .shape = &states_shape,
                              .help = "The states, of which a character is in one at a time.",
                              .required = true};
inline constexpr auto all = std::array{&start, &exits, &states, &renamed_from_field, &note_field};

}  // namespace machine_keys

inline constexpr Shape machine_shape = record_of("a machine", machine_keys::all);
inline constexpr Shape machines_shape = map_of("a map of machines", machine_shape);

inline constexpr Shape slots_shape{
    .type = Type::integer, .noun = "a number of slots", .min = 1, .max = 65'000};

namespace object_keys {

inline constexpr Field tags{
    .key = "tags", .shape = &names_shape, .help = "What it is good for. `use` asks for a tag."};
inline constexpr Field priority{.key = "priority",
                                .shape = &amount_shape,
                                .help =
                                    "`use` takes the free object with the best priority less its "
                                    "distance in meters. A formula sees `target` and `owner`.",
                                .fallback = "0"};
inline constexpr Field when{.key = "when",
                            .shape = &condition_shape,
                            .help =
                                "A character chooses it only while this is true. It sees `target`, "
                                "the placed object, and its `owner`."};
inline constexpr Field slots{.key = "slots",
                             .shape = &slots_shape,
                             .help = "How many characters can use one at a time.",
                             .fallback = "1"};
inline constexpr Field timeout{
    .key = "timeout",
    .shape = &period_shape,
    .help = "A walk that takes this long fails, and the object is shunned for ten times as long."};
inline constexpr Field enter{.key = "enter",
                             .shape = &steps_shape,
                             .help = "What a character does on arriving. It is not interrupted."};
inline constexpr Field run{.key = "run",
                           .shape = &steps_shape,
                           .help = "What it does there. `target` is the object itself."};
inline constexpr Field exit{.key = "exit",
                            .shape = &steps_shape,
                            .help = "What it does before leaving, even when it is interrupted."};
inline constexpr Field look{.key = "look",
                            .shape = &object_look_shape,
                            .help = "Makes it a look target for characters that are near."};
inline constexpr auto all = std::array{
    &tags,         &priority,           &when,      &slots, &timeout, &enter, &run, &exit, &look,
    &sample_field, &renamed_from_field, &note_field};

}  // namespace object_keys

inline constexpr Shape object_shape = record_of("an object", object_keys::all);
inline constexpr Shape objects_shape = map_of("a map of objects", object_shape);

namespace role_keys {

inline constexpr Field script{.key = "script",
                              .shape = &id_shape,
                              .help = "What this role does. It sees the roles' names as targets.",
                              .required = true};
inline constexpr Field who{
    .key = "who",
    .shape = &name_or_names_shape,
    .help = "Only this character, or one that inherits from it, may fill the role."};
inline constexpr Field within{
    .key = "within",
    .shape = &non_negative_shape,
    .help = "How far they may be from whoever has the first role, in meters."};
inline constexpr Field best{
    .key = "best",
    .shape = &amount_shape,
    .help = "Each candidate reads it, and the highest is cast. It sees the earlier roles' names."};
inline constexpr auto all = std::array{&script, &who, &within, &best, &note_field};

}  // namespace role_keys

inline constexpr Shape role_shape = record_of("a role", role_keys::all);
inline constexpr Shape roles_shape = map_of("a map of roles", role_shape);
inline constexpr Shape servings_shape = map_of("a map of amounts by topic", amount_shape);

namespace goal_keys {

inline constexpr Field serves{
    .key = "serves",
    .shape = &servings_shape,
    .help = "How much it serves each topic. A character's `values` weigh these amounts."};
inline constexpr Field event{.key = "event",
                             .shape = &id_shape,
                             .help = "The event that opens it. Its script sees the parameters."};
inline constexpr Field when{
    .key = "when", .shape = &condition_shape, .help = "It is open only while this holds."};
inline constexpr Field until{
    .key = "until",
    .shape = &condition_shape,
    .help = "It is closed while this holds. Without it, its script's success closes it."};
inline constexpr Field again{
    .key = "again",
    .shape = &duration_shape,
    .help = "How long a success closes it; without it, until `when` next turns true."};
inline constexpr Field once{.key = "once",
                            .shape = &boolean_shape,
                            .help = "Whether one success closes it for good.",
                            .fallback = "false"};
inline constexpr Field by{.key = "by",
                          .shape = &time_of_day_shape,
                          .help = "Its deadline: the next such time after it opens."};
inline constexpr Field takes{.key = "takes",
                             .shape = &duration_shape,
                             .help = "How long it is expected to take, for weighing deadlines."};
inline constexpr Field required{.key = "requires",
                                .shape = &names_shape,
                                .help = "Goals that always run first, on its behalf."};
inline constexpr Field after{.key = "after",
                             .shape = &names_shape,
                             .help = "Goals that run first if their own score is positive."};
inline constexpr Field script{
    .key = "script", .shape = &id_shape, .help = "What runs for it, at that script's priority."};
inline constexpr Field roles{
    .key = "roles",
    .shape = &roles_shape,
    .help = "In place of `script`: the parts that several characters play together."};
inline constexpr auto all =
    std::array{&serves,    &event,    &when,  &until,  &again, &once,         &by,
               &takes,     &required, &after, &script, &roles, &sample_field, &renamed_from_field,
               &note_field};

}  // namespace goal_keys

inline constexpr Shape goal_shape = record_of("a goal", goal_keys::all);
inline constexpr Shape goals_shape = map_of("a map of goals", goal_shape);

}  // namespace mien::compiler::catalog
