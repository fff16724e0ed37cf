#include <algorithm>
#include <array>
#include <type_traits>

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/behavior_tables.hpp"
#include "compiler/behavior/keys.hpp"
#include "compiler/catalog/settings.hpp"
#include "compiler/characters/characters.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/section.hpp"
#include "compiler/facts/facts.hpp"
#include "compiler/facts/keys.hpp"
#include "compiler/history/history.hpp"
#include "compiler/presence/keys.hpp"
#include "compiler/presence/presence.hpp"
#include "compiler/prompt/budget.hpp"
#include "compiler/prompt/keys.hpp"
#include "compiler/prompt/phrasing.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/state/keys.hpp"
#include "compiler/state/targets.hpp"
#include "compiler/state/traits.hpp"
#include "compiler/thoughts/keys.hpp"
#include "compiler/thoughts/thoughts.hpp"
#include "compiler/verbs/keys.hpp"
#include "compiler/verbs/verbs.hpp"
#include "compiler/words/keys.hpp"
#include "compiler/words/words.hpp"
#include "runtime/catalog/behavior_content.hpp"
#include "runtime/catalog/thought_content.hpp"
#include "runtime/catalog/word_content.hpp"

// The table of sections. compiler/core/section.hpp describes a row.

namespace mien::compiler::catalog {
namespace {

using blob::Named;
using Kind = Section::Kind;

template <auto... functions, class ModelType, class Output>
void in_turn(ModelType& model, Output& output) {
  (functions(model, output), ...);
}

/// For what is stored in Catalog.behavior. It does nothing in a catalog that needs none.
template <auto... emit>
void into_behavior(const Model& model, Tables& tables) {
  if (BehaviorTables* own = behavior_tables(model, tables)) (emit(model, *own), ...);
}

/// The names in a vector of one of the blob's tables.
template <auto things>
std::vector<std::string_view> names_in(const Catalog& catalog) {
  const blob::Catalog& root = detail::content(catalog);
  const detail::Texts texts(catalog);
  std::vector<std::string_view> names;
  const auto add_if_its = [&](const auto* table) {
    if constexpr (std::is_invocable_v<decltype(things), decltype(table)>) {
      if (table == nullptr) return;
      for (const auto& thing : detail::all((table->*things)())) {
        if constexpr (std::is_same_v<decltype(thing), const blob::Slice&>) {
          names.push_back(texts[thing]);
        } else {
          names.push_back(texts[thing.name()]);
        }
      }
    }
  };
  add_if_its(root.state());
  add_if_its(root.facts());
  add_if_its(detail::behavior_in(root));
  add_if_its(detail::thoughts_in(root));
  add_if_its(detail::words_in(root));
  return names;
}

constexpr auto axis_varieties = std::to_array<Variety>({
    {"mood", "Is stirred by what happens, and then settles, like temper or fear.", R"(
      kind: mood
      range: [0, 100]
      rate: 20/h
      bands: $bands)"},
    {"need", "Builds up over time until it is met, like hunger or sleepiness.", R"(
      kind: need
      range: [0, 100]
      rate: 5/h
      bands: $bands)"},
    {"relationship", "Is felt toward someone, like trust or a grudge.", R"(
      kind: relationship
      range: [0, 100]
      bands: $bands)"},
});

constexpr auto fact_varieties = std::to_array<Variety>({
    {"character", "Each character has its own, like being asleep.", "{type: bool}"},
    {"world", "Is the same for everyone, like rain.", "{type: bool, scope: world}"},
    {"relationship", "Each character has its own toward each target, like seeing it.",
     "{type: bool, scope: relationship}"},
});

/// Every pass takes the rows from the top down, but for the moves below.
constexpr auto section_table = std::to_array<Section>({
    {.field = {.key = "mien",
               .shape = &version_shape,
               .help = "The version of the catalog format that this file is in.",
               .fallback = "1"},
     .kind = Kind::file_setting,
     .read = read_version,
     .check = nullptr,
     .emit = nullptr,
     .dump = dump_features,
     .diff = nullptr},

    {.field =
         {.key = languages_key,
          .shape = &languages_shape,
          .help =
              "The languages of the prompts. The first is the source language; without it, `en`."},
     .kind = Kind::setting,
     .start = finish_languages,
     .read = read_languages,
     .check = check_message_count,
     .emit = emit_languages,
     .dump = dump_languages,
     .diff = nullptr},

    {.field = {.key = "clock",
               .shape = &clock_shape,
               .help = "How game time relates to real time."},
     .kind = Kind::setting,
     .read = read_clock,
     .check = nullptr,
     .emit = emit_clock,
     .dump = dump_clock,
     .diff = nullptr},

    {.field = {.key = "texts"},
     .kind = Kind::shared_work,
     .read = nullptr,
     .check = check_texts,
     .emit = nullptr,
     .dump = nullptr,
     .diff = nullptr},

    {.field = {.key = "prompt", .shape = &prompt_shape, .help = "How much the model is told."},
     .kind = Kind::setting,
     .read = read_prompt,
     .check = check_prompt,
     .emit = emit_prompt,
     .dump = dump_prompt,
     .diff = nullptr},

    {.field = {.key = "axes",
               .shape = &axes_shape,
               .help = "What characters feel: moods, needs and relationships."},
     .noun = "axis",
     .names = NameKind::axis,
     .in_conditions = true,
     .read = read_axes,
     .check = check_axes,
     .emit = emit_axes,
     .dump = dump_axes,
     .diff = {Named::axis, names_in<&blob::State::axes>, diff::compare_axis},
     .editor = {.group = "State",
                .place = 10,
                .purpose = "A mood, a need or a relationship.",
                .example_name = "hunger",
                .variety_key = &axis_keys::kind,
                .varieties = axis_varieties}},

    {.field = {.key = "history"},
     .kind = Kind::shared_work,
     .read = nullptr,
     .check = in_turn<read_former_names, read_rescalings>,
     .emit = in_turn<emit_former_names, emit_rescalings>,
     .dump = dump_history,
     .diff = nullptr},

    {.field = {.key = "traits",
               .shape = &traits_shape,
               .help = "Dispositions, which bend the axes of those who have them."},
     .noun = "trait",
     .names = NameKind::trait,
     .read = read_traits,
     .check = check_traits,
     .emit = emit_traits,
     .dump = dump_traits,
     .diff = {Named::trait, names_in<&blob::State::traits>, nullptr},
     .editor = {.group = "State",
                .place = 11,
                .purpose = "Makes characters feel differently.",
                .advice = "Add it to a character.",
                .example_name = "hot_headed"}},

    {.field = {.key = "targets",
               .shape = &targets_shape,
               .help = "Whom and what the catalog itself may name. `player` is always one."},
     .noun = "target",
     .names = NameKind::target,
     .in_conditions = true,
     .start = declare_player,
     .read = read_targets,
     .check = check_targets,
     .emit = emit_targets,
     .dump = dump_targets,
     .diff = {Named::target, names_in<&blob::State::targets>, nullptr},
     .editor = {.group = "Cast",
                .place = 21,
                .purpose = "Whom a relationship is toward, or where to go.",
                .example_name = "mayor",
                .example = "name: $words",
                .built_in = built_in_targets}},

    {.field = {.key = "facts",
               .shape = &facts_shape,
               .help = "What the game tells Mien, for conditions to read."},
     .noun = "fact",
     .names = NameKind::fact,
     .in_conditions = true,
     .read = read_facts,
     .check = check_facts,
     .emit = in_turn<emit_facts, emit_fact_starts, emit_axis_starts>,
     .dump = dump_facts,
     .diff = {Named::fact, names_in<&blob::Facts::facts>, diff::compare_fact},
     .editor = {.group = "The game",
                .place = 40,
                .purpose = "What the game knows, for conditions to read.",
                .advice = "A condition reads it, and a “set” step changes it.",
                .example_name = "raining",
                .variety_key = &fact_keys::scope,
                .varieties = fact_varieties}},

    {.field = {.key = "characters",
               .shape = &characters_shape,
               .help = "What the game spawns: people, and kinds of people."},
     .noun = "character",
     .names = NameKind::character,
     .read = read_characters,
     .check = check_characters,
     .emit = emit_characters,
     .dump = dump_characters,
     .diff = {Named::character, names_in<&blob::State::characters>, diff::compare_repertoire},
     .editor = {.group = "Cast",
                .place = 20,
                .purpose = "Someone for the game to spawn.",
                .example_name = "mara",
                .example = "subject: $Words"}},

    {.field =
         {.key = "thoughts",
          .shape =
              &thoughts_shape,
          .help =
              "Why characters feel as they do: what they remember, and what is on their minds."},
     .noun = "thought",
     .names = NameKind::thought,
     .in_conditions = true,
     .read = read_thoughts,
     .check = check_thoughts,
     .emit = emit_thoughts,
     .dump = dump_thoughts,
     .diff = {Named::thought, names_in<&blob::Thoughts::thoughts>, diff::compare_thought},
     .editor = {.group = "State",
                .place = 12,
                .purpose = "Why a character feels as it does.",
                .advice = "A “remember” step gives it, or with a “while” add it to a character.",
                .example_name = "insulted",
                .example = R"(
            lasts: 1d
            text: $words)"}},

    {.field = {.key = "verbs",
               .shape = &verbs_shape,
               .help = "What a language model may have characters do, and when."},
     .noun = "verb",
     .names = NameKind::verb,
     .start = declare_feel,
     .read = read_verbs,
     .check = check_verbs,
     .emit = emit_verbs,
     .dump = dump_verbs,
     .diff = nullptr,
     .editor = {.group = "Language model",
                .place = 60,
                .purpose = "What a language model may do.",
                .advice = "Add it to a character.",
                .example_name = "race",
                .example = "text: $words"}},

    {.field = {.key = "events",
               .shape = &events_shape,
               .help = "What happens to characters: the game and their steps send these."},
     .noun = "event",
     .names = NameKind::event,
     .start = declare_crossing,
     .read = read_events,
     .check = check_events,
     .emit = into_behavior<emit_events>,
     .dump = dump_events,
     .diff = {Named::event, names_in<&blob::Behavior::events>, diff::compare_event},
     .editor = {.group = "The game",
                .place = 41,
                .purpose = "What happens to a character.",
                .advice = "Pick it as the event of a rule, a script or an exit.",
                .example_name = "attacked"}},

    {.field = {.key = "actions",
               .shape = &actions_shape,
               .help = "What the game carries out for a character. `go_to` is built in."},
     .noun = "action",
     .names = NameKind::action,
     .start = declare_go_to,
     .read = read_actions,
     .check = check_actions,
     .emit = into_behavior<emit_actions>,
     .dump = dump_actions,
     .diff = nullptr,
     .editor = {.group = "The game",
                .place = 42,
                .purpose = "What the game carries out for a character.",
                .advice = "A “do” step starts it.",
                .example_name = "plough",
                .example = "{takes: 1m}"}},

    {.field = {.key = "cues",
               .shape = &cues_shape,
               .help = "What the game plays at once, such as a sound, with no one waiting for it."},
     .noun = "cue",
     .names = NameKind::cue,
     .read = read_cues,
     .check = check_cues,
     .emit = into_behavior<emit_cues>,
     .dump = dump_cues,
     .diff = nullptr,
     .editor = {.group = "The game",
                .place = 43,
                .purpose = "What the game plays at once, such as a sound.",
                .advice = "A “cue” step plays it.",
                .example_name = "groan"}},

    // Scripts get their parameters before any step is checked, so that every step can be typed.
    {.field = {.key = "routines"},
     .kind = Kind::shared_work,
     .read = nullptr,
     .check = in_turn<gather_script_params, gather_goal_params, check_rates, check_held_thoughts>,
     .emit = into_behavior<emit_routines>,
     .dump = nullptr,
     .diff = nullptr},

    {.field = {.key = "rules",
               .shape = &rules_shape,
               .help = "Instant reactions. Every rule that matches runs."},
     .noun = "rule",
     .names = NameKind::rule,
     .read = read_rules,
     .check = check_rules,
     .emit = into_behavior<emit_rules>,
     .dump = dump_rules,
     .diff = {Named::rule, names_in<&blob::Behavior::rules>, diff::compare_rule},
     .editor = {.group = "Behavior",
                .place = 31,
                .purpose = "An instant reaction.",
                .advice = "Add it to a character, or to a state.",
                .example_name = "fright",
                .example = R"(
            when: $condition
            steps: $instant_steps)"}},

    {.field = {.key = "scripts",
               .shape = &scripts_shape,
               .help = "What characters do over time. Scripts compete by priority."},
     .noun = "script",
     .names = NameKind::script,
     .read = read_scripts,
     .check = check_scripts,
     .emit = into_behavior<emit_scripts>,
     .dump = dump_scripts,
     .diff = {Named::script, names_in<&blob::Behavior::scripts>, diff::compare_script},
     .editor = {.group = "Behavior",
                .place = 30,
                .purpose = "What a character does over time. The highest priority runs.",
                .advice = "Add it to a character, a state or a goal.",
                .example_name = "farm",
                .example = R"(
            priority: 10
            when: $condition
            steps: $steps)"}},

    {.field = {.key = "machines",
               .shape = &machines_shape,
               .help = "State machines, whose states say which scripts and rules apply."},
     .noun = "machine",
     .names = NameKind::machine,
     .in_conditions = true,
     .read = read_machines,
     .check = check_machines,
     .emit = into_behavior<emit_machines>,
     .dump = dump_machines,
     .diff = {Named::machine, names_in<&blob::Behavior::machines>, nullptr},
     .editor = {.group = "Behavior",
                .place = 32,
                .purpose = "States, which say what scripts and rules apply.",
                .advice = "Add it to a character.",
                .example_name = "movement",
                .example = R"(
            start: resting
            states:
              resting:
                exits:
                  - {when: $condition, to: [busy]}
              busy:
                exits:
                  - {when: 'clock in 18:00..06:00', to: [resting]})"}},

    {.field = {.key = "objects",
               .shape = &objects_shape,
               .help =
                   "Kinds of things in the world, which lend their steps to whoever uses them."},
     .noun = "object",
     .names = NameKind::object,
     .read = read_objects,
     .check = check_objects,
     .emit = into_behavior<emit_objects>,
     .dump = dump_objects,
     .diff = {Named::object, names_in<&blob::Behavior::objects>, diff::compare_object},
     .editor = {.group = "Behavior",
                .place = 34,
                .purpose = "A kind of thing that lends its steps to whoever uses it.",
                .example_name = "bench",
                .example = R"(
            tags: [$tag]
            run: $steps)"}},

    {.field = {.key = "goals",
               .shape = &goals_shape,
               .help = "What characters choose to pursue, by their values."},
     .noun = "goal",
     .names = NameKind::goal,
     .read = read_goals,
     .check = check_goals,
     .emit = into_behavior<emit_goals>,
     .dump = dump_goals,
     .diff = {Named::goal, names_in<&blob::Behavior::goals>, diff::compare_goal},
     .editor = {.group = "Behavior",
                .place = 33,
                .purpose = "What a character pursues, by its values.",
                .advice = "Add it to a character.",
                .example_name = "at_post",
                .example = R"(
            serves: {$topic: 1}
            script: $script)"}},

    // All that each character can come to run. Rows that use into_behavior go above this one.
    {.field = {.key = "repertoires"},
     .kind = Kind::shared_work,
     .read = nullptr,
     .check = in_turn<link_routines, check_repertoires, check_lacking_axes>,
     .emit = into_behavior<emit_repertoires, emit_rates, emit_thought_conditions, close_behavior>,
     .dump = dump_repertoires,
     .diff = nullptr},

    {.field = {.key = "channels",
               .shape = &channels_shape,
               .help = "Channels for intents, beside face, look, eyes, upper_body and full_body."},
     .noun = "channel",
     .names = NameKind::channel,
     .start = declare_built_in_channels,
     .read = read_channels,
     .check = nullptr,
     .emit = emit_channels,
     .dump = dump_channels,
     .diff = nullptr,
     .editor = {.group = "Presence",
                .place = 52,
                .purpose = "A part of the body, beside the built-in ones.",
                .advice = "An action's intents write to it.",
                .example_name = "tail"}},

    {.field = {.key = "profiles",
               .shape = &profiles_shape,
               .help = "How a mood shows in a face, in blinks and in glances."},
     .noun = "profile",
     .names = NameKind::profile,
     .read = read_profiles,
     .check = check_profiles,
     .emit = emit_profiles,
     .dump = dump_profiles,
     .diff = nullptr,
     .editor = {.group = "Presence",
                .place = 50,
                .purpose = "How a mood shows in a face and its eyes.",
                .advice = "Give it to a character.",
                .example_name = "human",
                .example = R"(
            face:
              smile: $curve
            blink: 4
            glance: 8)"}},

    {.field = {.key = "emotes",
               .shape = &emotes_shape,
               .help = "Expressions that rise, hold and fall, over the mood's face."},
     .noun = "emote",
     .names = NameKind::emote,
     .read = read_emotes,
     .check = check_emotes,
     .emit = emit_emotes,
     .dump = dump_emotes,
     .diff = nullptr,
     .editor = {.group = "Presence",
                .place = 51,
                .purpose = "An expression that rises, holds and falls.",
                .advice = "An “emote” step shows it.",
                .example_name = "pain",
                .example = R"(
            attack: 200ms
            sustain: 500ms
            decay: 400ms
            face: {$weight: 1})"}},

    {.field = {.key = "presence"},
     .kind = Kind::shared_work,
     .read = nullptr,
     .check = check_presence,
     .emit = close_presence,
     .dump = dump_presence_keys,
     .diff = nullptr},

    {.field =
         {.key = "phrasing",
          .shape =
              &phrasings_shape,
          .help =
              "The sentence and its joiners for a new language, or in place of the built-in ones."},
     .noun = "phrasing",
     .read = read_phrasings,
     .check = check_phrasings,
     .emit = emit_phrasings,
     .dump = dump_phrasings,
     .diff = nullptr,
     .editor = {.group = "Language model",
                .place = 61,
                .purpose = "Each language's sentence around the texts.",
                .built_in = phrased_languages}},

    // It stores what all texts need, so no row with texts may follow it.
    {.field = {.key = "lines",
               .shape = &remarks_shape,
               .help = "Written speech: each remark has lines, and state chooses among them."},
     .noun = "remark",
     .names = NameKind::remark,
     .read = read_remarks,
     .check = check_remarks,
     .emit = emit_words,
     .dump = dump_remarks,
     .diff = {Named::remark, names_in<&blob::Words::remarks>, nullptr},
     .editor = {.group = "Behavior",
                .place = 35,
                .purpose = "What characters say with no language model.",
                .advice = "A “say” step says it, or the game does.",
                .example_name = "greet",
                .example = R"(
            plain:
              text: $Words)"}},
});

struct Move {
  std::string_view key;
  std::string_view after;
};

using Order = std::array<const Section*, section_table.size()>;

/// The table's order, changed by each move in turn. A key that no row has fails to compile.
consteval Order moved(std::initializer_list<Move> moves) {
  Order order{};
  for (std::size_t at = 0; at < order.size(); ++at) order[at] = &section_table[at];
  const auto position = [&](std::string_view key) {
    std::size_t at = 0;
    while (order.at(at)->field.key != key) ++at;
    return at;
  };
  for (const Move& move : moves) {
    std::size_t at = position(move.key);
    for (; at < position(move.after); ++at) std::swap(order[at], order[at + 1]);
    for (; at > position(move.after) + 1; --at) std::swap(order[at], order[at - 1]);
  }
  return order;
}

// A band's text is checked against its language's sentence.
constexpr Order check_order = moved({{"phrasing", "prompt"}});
// The other moves keep blobs, dumps and the JSON Schema as they were released. A new row needs
// none.
constexpr Order emit_order = moved({{"characters", "targets"}, {"phrasing", "facts"}});
constexpr Order dump_order = moved({{"characters", "verbs"},
                                    {"prompt", "characters"},
                                    {"phrasing", "prompt"},
                                    {"thoughts", "phrasing"},
                                    {"profiles", "emotes"},
                                    {"history", "presence"}});
constexpr Order schema_order = moved({{"profiles", "emotes"},
                                      {"channels", "profiles"},
                                      {"characters", "channels"},
                                      {"clock", "characters"},
                                      {"prompt", "clock"}});

constexpr bool is_key(const Section& section) {
  return section.kind != Kind::shared_work;
}

constexpr auto file_fields = [] {
  std::array<const Field*, std::ranges::count_if(section_table, is_key)> fields{};
  std::size_t count = 0;
  for (const Section* section : schema_order) {
    if (is_key(*section)) fields[count++] = &section->field;
  }
  return fields;
}();

constexpr auto rows_by_kind = [] {
  std::array<std::size_t, name_kind_count> rows{};
  rows.fill(section_table.size());
  for (std::size_t row = 0; row < section_table.size(); ++row) {
    if (const auto kind = section_table[row].names) rows.at(static_cast<std::size_t>(*kind)) = row;
  }
  return rows;
}();
static_assert(std::ranges::count(rows_by_kind, section_table.size()) == 0,
              "every NameKind needs a row");

constexpr bool has_row_or_is_part(Named kind) {
  return kind == Named::choice || kind == Named::state || kind == Named::line ||
         std::ranges::any_of(section_table,
                             [&](const Section& row) { return row.diff.as == kind; });
}
static_assert(
    [] {
      for (auto kind = static_cast<int>(Named::MIN); kind <= static_cast<int>(Named::MAX); ++kind) {
        if (!has_row_or_is_part(static_cast<Named>(kind))) return false;
      }
      return true;
    }(),
    "every blob::Named needs a row");

}  // namespace

constinit const Shape file_shape{.type = Type::record, .noun = "a catalog", .fields = file_fields};

std::span<const Section> sections() {
  return section_table;
}

std::span<const Section* const> sections_for(Pass pass) {
  if (pass == Pass::check) return check_order;
  return pass == Pass::emit ? emit_order : dump_order;
}

const Section& section_of(NameKind kind) {
  return section_table[rows_by_kind[static_cast<std::size_t>(kind)]];
}

const Section* find_section(std::string_view key) {
  for (const Section& section : section_table) {
    if (is_key(section) && section.field.key == key) return &section;
  }
  return nullptr;
}

const Section* section_saved_as(Named kind) {
  for (const Section& section : section_table) {
    if (section.diff.as == kind) return &section;
  }
  return nullptr;
}

// These are here because they need the definitions of all concepts, as the table does.
Model::Model() : phrasings(std::make_unique<Phrasings>()) {}
Model::Model(Model&& other) noexcept = default;
Model& Model::operator=(Model&& other) noexcept = default;
Model::~Model() = default;

}  // namespace mien::compiler::catalog
