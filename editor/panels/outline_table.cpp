// The outline's sections, and what a new thing of each starts as.

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/text/characters.hpp"
#include "editor/forms/examples.hpp"
#include "editor/panels/outline_sections.hpp"

namespace mien::editor::outline {
namespace {

using compiler::catalog::NameKind;

constexpr auto axis_varieties = std::to_array<Variety>({
    {"mood", "Is stirred by what happens, and then settles, like temper or fear."},
    {"need", "Builds up over time until it is met, like hunger or sleepiness."},
    {"relationship", "Is felt toward someone, like trust or a grudge."},
});

constexpr auto fact_varieties = std::to_array<Variety>({
    {"character", "Each character has its own, like being asleep."},
    {"world", "Is the same for everyone, like rain."},
});

std::string as_words(std::string_view name) {
  std::string words(name);
  std::replace(words.begin(), words.end(), '_', ' ');
  return words;
}

edit::Value new_axis(const Start& start) {
  const std::string_view kind = start.variety;
  const bool relationship = kind == "relationship";
  const std::string feeling = as_words(start.name) + (relationship ? " toward {target}" : "");
  const auto range = [](double min, double max) {
    return edit::list({edit::number(min), edit::number(max)});
  };
  const auto band = [&](const char* id, double min, double max, const char* key, std::string text) {
    return edit::map({{"id", edit::scalar(id)},
                      {"range", range(min, max)},
                      {key, edit::scalar(std::move(text))}});
  };
  std::vector<std::pair<std::string, edit::Value>> fields{{"kind", edit::scalar(std::string(kind))},
                                                          {"range", range(0, 100)}};
  if (!relationship) fields.emplace_back("rate", edit::scalar(kind == "need" ? "5/h" : "20/h"));
  fields.emplace_back("bands", edit::list({band("low", 0, 40, "mention", "never"),
                                           band("medium", 40, 75, "text", "feels some " + feeling),
                                           band("high", 75, 100, "text", "feels great " + feeling)},
                                          false));
  return edit::map(std::move(fields));
}

edit::Value new_blank(const Start& /*start*/) {
  return edit::map({}, true);
}

edit::Value new_character(const Start& start) {
  std::string_view name = start.name;
  const char32_t first = compiler::take_character(name);
  std::string subject;
  compiler::append_utf8(subject, static_cast<char32_t>(u_totitle(static_cast<UChar32>(first))));
  return edit::map({{"subject", edit::scalar(subject + as_words(name))}});
}

edit::Value new_target(const Start& start) {
  return edit::map({{"name", edit::scalar(as_words(start.name))}});
}

edit::Value new_verb(const Start& start) {
  return edit::map({{"text", edit::scalar(as_words(start.name))}});
}

edit::Value new_fact(const Start& start) {
  std::vector<std::pair<std::string, edit::Value>> fields{{"type", edit::scalar("bool")}};
  if (start.variety == "world") fields.emplace_back("scope", edit::scalar("world"));
  return edit::map(std::move(fields), true);
}

std::vector<std::string> built_in_targets(const compiler::catalog::Model& model) {
  return {std::string(model.targets.front().id.value)};
}

std::vector<std::string> phrased_languages(const compiler::catalog::Model& model) {
  std::vector<std::string> tags;
  tags.reserve(model.languages.listed.size());
  for (const auto& language : model.languages.listed) tags.push_back(language.tag.value);
  return tags;
}

edit::Value new_action(const Start& /*start*/) {
  return edit::map({{"takes", edit::scalar("1m")}}, true);
}

edit::Value new_script(const Start& /*start*/) {
  return edit::map({{"priority", edit::number(10)},
                    {"when", edit::scalar(forms::example_condition)},
                    {"steps", forms::example_steps()}});
}

edit::Value new_rule(const Start& start) {
  namespace catalog = compiler::catalog;
  std::vector<edit::Value> steps;
  for (const catalog::StepKind& kind : catalog::step_kinds) {
    if (!steps.empty() ||
        (kind.key != &catalog::step_keys::modify && kind.key != &catalog::step_keys::look))
      continue;
    if (auto step = forms::example_step(start.snapshot, kind, {}))
      steps.push_back(std::move(*step));
  }
  return edit::map({{"when", edit::scalar(forms::example_condition)},
                    {"steps", edit::list(std::move(steps), false)}});
}

edit::Value new_machine(const Start& /*start*/) {
  const auto state = [](const char* when, const char* to) {
    const edit::Value exit =
        edit::map({{"when", edit::scalar(when)}, {"to", edit::list({edit::scalar(to)})}}, true);
    return edit::map({{"exits", edit::list({exit}, false)}});
  };
  return edit::map({{"start", edit::scalar("resting")},
                    {"states", edit::map({{"resting", state(forms::example_condition, "busy")},
                                          {"busy", state("clock in 18:00..06:00", "resting")}})}});
}

edit::Value new_object(const Start& start) {
  const auto tags = forms::words_under(start.snapshot, NameKind::object, "tags");
  return edit::map(
      {{"tags", edit::list({edit::scalar(std::string(tags.empty() ? "comfort" : tags.front()))})},
       {"run", forms::example_steps()}});
}

edit::Value new_goal(const Start& start) {
  const auto topics = forms::words_under(start.snapshot, NameKind::character, "values");
  const std::string topic(topics.empty() ? "duty" : topics.front());
  return edit::map({{"serves", edit::map({{topic, edit::number(1)}}, true)},
                    {"script", edit::scalar(script_of_new_goal(start.name))}});
}

edit::Value new_emote(const Start& start) {
  const auto weights = forms::words_under(start.snapshot, NameKind::profile, "face");
  const std::string weight(weights.empty() ? "smile" : weights.front());
  return edit::map({{"attack", edit::scalar("200ms")},
                    {"sustain", edit::scalar("500ms")},
                    {"decay", edit::scalar("400ms")},
                    {"face", edit::map({{weight, edit::number(1)}}, true)}});
}

edit::Value new_profile(const Start& start) {
  const edit::Value smile = forms::example_curve(start.snapshot, false).value_or(edit::number(0));
  return edit::map({{"face", edit::map({{"smile", smile}})},
                    {"blink", edit::number(4)},
                    {"glance", edit::number(8)}});
}

constexpr auto section_table = std::to_array<Section>({
    {"State", "axes", "Axes", "axis", "A mood, a need or a relationship.", NameKind::axis, "hunger",
     new_axis, axis_varieties},
    {"State", "traits", "Traits", "trait", "Makes characters feel differently.", NameKind::trait,
     "hot_headed", new_blank},
    {"Cast", "characters", "Characters", "character", "Someone for the game to spawn.",
     NameKind::character, "mara", new_character},
    {"Cast",
     "targets",
     "Targets",
     "target",
     "Whom a relationship is toward, or where to go.",
     NameKind::target,
     "mayor",
     new_target,
     {},
     built_in_targets},
    {"Behavior", "scripts", "Scripts", "script",
     "What a character does over time. The highest priority runs.", NameKind::script, "farm",
     new_script},
    {"Behavior", "rules", "Rules", "rule", "An instant reaction.", NameKind::rule, "fright",
     new_rule},
    {"Behavior", "machines", "Machines", "machine",
     "States, which say what scripts and rules apply.", NameKind::machine, "movement", new_machine},
    {"Behavior", "goals", "Goals", "goal", "What a character pursues, by its values.",
     NameKind::goal, "at_post", new_goal},
    {"Behavior", "objects", "Objects", "object",
     "A kind of thing that lends its steps to whoever uses it.", NameKind::object, "bench",
     new_object},
    {"The game", "facts", "Facts", "fact", "What the game knows, for conditions to read.",
     NameKind::fact, "raining", new_fact, fact_varieties},
    {"The game", "events", "Events", "event", "What happens to a character.", NameKind::event,
     "attacked", new_blank},
    {"The game", "actions", "Actions", "action", "What the game carries out for a character.",
     NameKind::action, "plough", new_action},
    {"The game", "cues", "Cues", "cue", "What the game plays at once, such as a sound.",
     NameKind::cue, "groan", new_blank},
    {"Presence", "profiles", "Profiles", "profile", "How a mood shows in a face and its eyes.",
     NameKind::profile, "human", new_profile},
    {"Presence", "emotes", "Emotes", "emote", "An expression that rises, holds and falls.",
     NameKind::emote, "pain", new_emote},
    {"Presence", "channels", "Channels", "channel", "A part of the body, beside the built-in ones.",
     NameKind::channel, "tail", new_blank},
    {"Language model", "verbs", "Verbs", "verb", "What a language model may do.", NameKind::verb,
     "race", new_verb},
    {"Language model",
     "phrasing",
     "Phrasing",
     "phrasing",
     "Each language's sentence around the texts.",
     {},
     {},
     nullptr,
     {},
     phrased_languages},
});

}  // namespace

std::string script_of_new_goal(std::string_view goal) {
  return "pursue_" + std::string(goal);
}

std::span<const Section> sections() {
  return section_table;
}

}  // namespace mien::editor::outline
