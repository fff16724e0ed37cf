#include "playtest/stage/show.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "mien/behavior.hpp"
#include "mien/explain.hpp"
#include "mien/facts.hpp"
#include "mien/presence.hpp"
#include "mien/prompt.hpp"
#include "mien/state.hpp"
#include "mien/thoughts.hpp"
#include "mien/verbs.hpp"
#include "playtest/stage/why_not.hpp"
#include "runtime/catalog/thought_content.hpp"
#include "runtime/json/reader.hpp"

namespace mien::playtest {
namespace {

/// `list` is a call of the runtime that fills a span, and gives the count that it needs.
template <class Item>
Result<std::vector<Item>> all_listed_by(const auto& list) {
  const Result<std::size_t> count = list(std::span<Item>());
  if (!count) return count.status();
  std::vector<Item> items(*count);
  if (const Result<std::size_t> listed = list(items); !listed) return listed.status();
  return items;
}

template <class Listed>
std::vector<std::string_view> targets_to_show(const std::vector<Listed>& pairs, const View& view,
                                              const auto& is_wanted) {
  std::vector<std::string_view> targets;
  std::unordered_set<std::string_view> seen;
  const auto add = [&](std::string_view target) {
    if (seen.insert(target).second) targets.push_back(target);
  };
  add(view.toward);
  // The runtime lists the newest first.
  for (auto pair = pairs.rbegin(); pair != pairs.rend(); ++pair) {
    if (is_wanted(*pair)) add(pair->toward);
  }
  for (const std::string& target : view.also_toward) add(target);
  return targets;
}

Status show_state(const Stage& stage, const std::string& who, const View& view, Json& shown) {
  const World& world = stage.world();
  const Catalog& catalog = world.catalog();
  const Character character = stage.handle(who);
  const auto pairs =
      all_listed_by<Pair>([&](std::span<Pair> out) { return list_pairs(world, character, out); });
  if (!pairs) return pairs.status();

  Json values = Json::object();
  Json bands = Json::object();
  for (AxisId axis{0}; axis.index < catalog.axis_count(); ++axis.index) {
    const AxisInfo info = catalog.axis(axis);
    const auto is_on_axis = [&](const Pair& pair) { return pair.axis == axis; };
    const auto targets = info.kind == AxisKind::relationship
                             ? targets_to_show(*pairs, view, is_on_axis)
                             : std::vector<std::string_view>(1);
    for (const std::string_view target : targets) {
      const Result<double> value = value_of(world, character, axis, target);
      // The character is limited to other axes.
      if (value.status() == Status::unknown_axis) break;
      if (!value) return value.status();
      const Result<BandId> band = band_of(world, character, axis, target);
      if (!band) return band.status();
      append(values, axis_key(info.name, target), *value);
      append(bands, axis_key(info.name, target), name_or_null(catalog.band(*band).name));
    }
  }
  shown[shown_values] = std::move(values);
  shown[shown_bands] = std::move(bands);
  shown["crossings"] = stage.crossings(who);
  return Status::ok;
}

Status show_thoughts(const Stage& stage, const std::string& who, const View& /*view*/,
                     Json& shown) {
  if (detail::thoughts_in(stage.world().catalog()) == nullptr) return Status::ok;
  const auto thoughts = all_listed_by<Thought>(
      [&](std::span<Thought> out) { return list_thoughts(stage.world(), stage.handle(who), out); });
  if (!thoughts) return thoughts.status();
  Json& counts = shown[shown_thoughts] = Json::object();
  for (const Thought& thought : *thoughts)
    append(counts, axis_key(thought.name, thought.about), thought.copies);
  return Status::ok;
}

Status show_facts(const Stage& stage, const std::string& who, const View& view, Json& shown) {
  const World& world = stage.world();
  const Character character = stage.handle(who);
  const auto pairs = all_listed_by<FactPair>(
      [&](std::span<FactPair> out) { return list_fact_pairs(world, character, out); });
  if (!pairs) return pairs.status();
  Json& facts = shown[shown_facts] = Json::object();
  FactId id{0};
  for (const std::string_view name : stage.catalog().fact_names()) {
    std::vector<std::string_view> targets(1);
    if (stage.catalog().is_relationship(id)) {
      targets = targets_to_show(*pairs, view, [&](const FactPair& x) { return x.fact == id; });
    }
    for (const std::string_view target : targets) {
      const Result<Value> fact = stage.catalog().is_of_world(id)
                                     ? fact_of(world, id)
                                     : fact_of(world, character, id, target);
      if (!fact) return fact.status();
      append(facts, axis_key(name, target), as_json(*fact));
    }
    ++id.index;
  }
  return Status::ok;
}

Json current_states(const std::vector<Reason>& reasons) {
  Json states = Json::object();
  for (const Reason& reason : reasons) {
    if (reason.kind != Reason::Kind::state || reason.standing != Standing::current) continue;
    append(states, std::string(reason.machine), reason.name);
  }
  return states;
}

Json standings(const std::vector<Reason>& reasons) {
  Json why = {{"scripts", Json::object()}, {"states", Json::object()}, {"goals", Json::object()}};
  for (const Reason& reason : reasons) {
    const std::string key(reason.name);
    const char* standing = name(reason.standing);
    if (reason.kind == Reason::Kind::script) {
      append(why["scripts"], key, standing);
    } else if (reason.kind == Reason::Kind::goal) {
      append(why["goals"], key,
             {{"standing", standing}, {"worth", reason.worth}, {"cost", reason.cost}});
    } else if (reason.standing != Standing::current) {
      why["states"][std::string(reason.machine)][key] = standing;
    }
  }
  return why;
}

Status show_behavior(const Stage& stage, const std::string& who, const View& /*view*/,
                     Json& shown) {
  const Character character = stage.handle(who);
  Result<Activity> activity = Activity();
  Result<std::vector<Reason>> reasons = std::vector<Reason>();
  if (stage.catalog().has_behavior()) {
    activity = activity_of(stage.world(), character);
    reasons = all_listed_by<Reason>(
        [&](std::span<Reason> out) { return explain(stage.world(), character, out); });
  }
  if (!activity) return activity.status();
  if (!reasons) return reasons.status();

  const Actor& actor = stage.stand_in.actor(character);
  shown["script"] = name_or_null(activity->script);
  shown["goal"] = name_or_null(activity->goal);
  shown["object"] = name_or_null(activity->object);
  shown["action"] = name_or_null(activity->action);
  shown["args"] = actor.action ? as_json(actor.action->args) : Json();
  shown["states"] = current_states(*reasons);
  shown["cues"] = actor.cues;
  const std::optional<LineRecord>& line = actor.last_line;
  shown[shown_line] = line ? Json{{"id", line->id}, {"text", line->text}} : Json();
  shown[shown_why] = standings(*reasons);
  return Status::ok;
}

/// Things of different kinds can share an id. Where their terms differ, each says whose they are.
Status show_unmet(const Stage& stage, const std::string& who, const View& view, Json& shown) {
  const auto unmet = list_unmet(stage.world(), stage.handle(who), view.toward);
  if (!unmet) return unmet.status();
  std::unordered_map<std::string_view, std::vector<const OwnedUnmet*>> by_id;
  for (const OwnedUnmet& one : *unmet) by_id[one.id].push_back(&one);
  Json& because = shown[shown_why][shown_because] = Json::object();
  for (const OwnedUnmet& one : *unmet) {
    const std::vector<const OwnedUnmet*>& sharers = by_id[one.id];
    if (sharers[0] != &one) continue;
    std::string by_kind;
    bool agree = true;
    for (const OwnedUnmet* sharer : sharers) {
      by_kind.append(by_kind.empty() ? "" : "; ").append(name(sharer->kind));
      by_kind.append(": ").append(sharer->terms);
      agree = agree && sharer->terms == one.terms;
    }
    append(because, one.id, agree ? one.terms : by_kind);
  }
  return Status::ok;
}

Status show_presence(const Stage& stage, const std::string& who, const View& /*view*/,
                     Json& shown) {
  const Catalog& catalog = stage.world().catalog();
  if (channel_count(catalog) == 0) return Status::ok;
  const Frame faceless;
  const Frame* last = stage.stand_in.presenter.last_frame(stage.handle(who));
  const Frame& frame = last != nullptr ? *last : faceless;

  Json& face = shown[shown_face] = Json::object();
  for (std::uint32_t weight = 0; weight < frame.weights.size(); ++weight) {
    append(face, std::string(weight_name(catalog, weight)), frame.weights[weight]);
  }
  const std::optional<Point>& point = frame.appearance.gaze.point;
  shown[shown_emote] = name_or_null(frame.emote);
  shown[shown_gaze] = frame.target.empty() && point ? as_json(*point) : name_or_null(frame.target);
  shown["turning"] = frame.appearance.turning;
  shown["blinks"] = frame.appearance.blinks;
  return Status::ok;
}

Status show_prompt(const Stage& stage, const std::string& who, const View& view, Json& shown) {
  const DescribeOptions options{.language = view.language, .toward = view.toward};
  std::vector<char> buffer(describe(stage.world(), stage.handle(who), {}, options).size);
  const Description description = describe(stage.world(), stage.handle(who), buffer, options);
  if (description.status != Status::ok) return description.status;

  shown["prompt"] = description.text;
  shown["language"] = description.language;
  shown["fell_back"] = description.fell_back;
  if (description.left_out > 0) shown["left_out"] = description.left_out;
  return Status::ok;
}

Status show_verbs(const Stage& stage, const std::string& who, const View& view, Json& shown) {
  const std::vector<std::string_view> targets(view.targets.begin(), view.targets.end());
  const auto verbs = all_listed_by<VerbOffer>([&](std::span<VerbOffer> out) {
    return list_verbs(stage.world(), stage.handle(who), out,
                      {.toward = view.toward, .targets = targets});
  });
  if (!verbs) return verbs.status();
  Json& on_offer = shown[shown_verbs] = Json::array();
  for (const VerbOffer& verb : *verbs) {
    if (verb.offer == Offer::on) on_offer.push_back(verb.name);
  }
  return Status::ok;
}

std::string saved_text(const detail::Json& string) {
  std::string room(string.text().size(), '\0');
  return std::string(string.string(room).value_or(""));
}

/// Json::parse() would take quadratic time over a character's relationships.
Json copy_of_saved(const detail::Json& saved) {
  using Type = detail::Json::Type;
  if (const auto number = saved.number()) return *number;
  if (saved.is(Type::string)) return saved_text(saved);
  if (saved.is(Type::boolean)) return saved.text() == "true";
  Json copy = saved.is(Type::object)  ? Json::object()
              : saved.is(Type::array) ? Json::array()
                                      : Json();
  for (const detail::JsonMember& member : saved) {
    if (copy.is_array()) copy.push_back(copy_of_saved(member.value));
    if (copy.is_object()) append(copy, saved_text(member.key), copy_of_saved(member.value));
  }
  return copy;
}

Status show_save(const Stage& stage, const std::string& who, const View& /*view*/, Json& shown) {
  const Result<std::string> save = save_of(stage.world(), stage.handle(who));
  if (save) shown["save"] = copy_of_saved(detail::Json(*save));
  return save.status();
}

}  // namespace

Result<Json> show(const Stage& stage, const std::string& who, const View& view) {
  Json shown = Json::object();
  for (const auto add_keys : {show_state, show_thoughts, show_facts, show_behavior, show_unmet,
                              show_presence, show_prompt, show_verbs, show_save}) {
    const Status status = add_keys(stage, who, view, shown);
    if (status != Status::ok) return status;
  }
  return shown;
}

std::string axis_key(std::string_view axis, std::string_view target) {
  std::string key(axis);
  if (!target.empty()) key.append("(").append(target).append(")");
  return key;
}

std::vector<ShownAxis> shown_axes(const Json& shown) {
  std::vector<ShownAxis> axes;
  // Both objects have the same keys in the same order.
  auto band = shown[shown_bands].begin();
  for (const auto& value : shown[shown_values].items()) {
    axes.push_back(
        {value.key(), spell(value.value()), band->is_null() ? "" : band->get<std::string>()});
    ++band;
  }
  return axes;
}

}  // namespace mien::playtest
