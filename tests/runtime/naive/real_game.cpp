#include "tests/runtime/naive/real_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "mien/compiler.hpp"
#include "tests/runtime/naive/checks.hpp"

namespace naive {
namespace {

using mien::Status;

void must(Status status) {
  require(status == Status::ok, mien::name(status));
}

template <class T>
T must(mien::Result<T> result) {
  must(result.status());
  return *result;
}

std::string value_text(const mien::Value& value) {
  if (value.kind == mien::Value::Kind::text) return std::string(value.text);
  if (value.kind == mien::Value::Kind::none) return "";
  return fmt::format("{}", value.boolean ? 1 : value.number + value.point.x);
}

std::string arguments_text(const mien::Arguments& arguments) {
  Names parts;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string value = value_text(arguments.at(i).value);
    if (!value.empty()) parts.push_back(fmt::format(" {}={}", arguments.at(i).name, value));
  }
  std::ranges::sort(parts);
  return fmt::format("{}", fmt::join(parts, ""));
}

std::string unless_empty(const char* prefix, std::string_view text) {
  return text.empty() ? "" : prefix + std::string(text);
}

mien::Value fact_value(const Input& input) {
  if (input.kind == Input::set_target) return input.words[0];
  if (input.name == "n" || input.name == "stock") return input.amount;
  return input.amount != 0;
}

Status reply_with(mien::World& world, mien::Character who, const Input& input) {
  const std::string reply =
      input.kind == Input::feel
          ? fmt::format(R"({{"verb":"feel","params":{{"axis":"fear","delta":{},"reason":""}}}})",
                        input.amount)
          : fmt::format(R"({{"verb":"act","params":{{"k":{},"who":"{}"}}}})", input.amount,
                        input.words[0]);
  const std::vector<std::string_view> targets(input.words.begin(), input.words.end());
  std::array<char, 128> buffer{};
  return accept_reply(world, who, reply, buffer, {.targets = targets}).status;
}

mien::WorldOptions options_for(const mien::Catalog& catalog, const Play& play,
                               std::uint32_t queue) {
  mien::WorldOptions options{.characters = 4,
                             .pairs = 64,
                             .names = 32,
                             .events = queue,
                             .kept_bytes = 256,
                             .objects = 4,
                             .messages = 1024,
                             .start = mien::Time(play.start),
                             .seed = play.seed};
  if (play.seed % 2 == 0) return options;
  // The cast has three, so this is just enough, and their memory moves as they come and go.
  std::vector<std::byte> memory(must(mien::World::bytes_needed(catalog, options)));
  std::array<mien::Capacity, 16> capacities;
  list_capacities(must(mien::World::create(catalog, options, memory)), capacities);
  for (const mien::Capacity& each : capacities) {
    if (each.name == "behavior_bytes") options.behavior_bytes = each.limit / 4 * 3;
  }
  return options;
}

}  // namespace

std::string word_of(const std::string& event, int place) {
  std::size_t from = 0;
  for (; place > 0; --place) from = event.find(' ', from) + 1;
  return event.substr(from, event.find_first_of(" |", from) - from);
}

bool is_unfinished(Status status) {
  return status == Status::events_full || status == Status::budget_spent;
}

bool has_runaway(const Names& heard) {
  return std::ranges::any_of(heard,
                             [](const auto& event) { return word_of(event, 2) == "runaway"; });
}

std::vector<std::byte> compile(const Play& play) {
  mien::Compilation compiled = mien::compile_text(yaml_of(play.catalog));
  for (const mien::Diagnostic& diagnostic : compiled.diagnostics) {
    require(diagnostic.severity != mien::Severity::error, diagnostic.message);
  }
  return std::move(compiled.blob);
}

RealGame::RealGame(const Play& play, std::span<const std::byte> blob, std::uint32_t queue,
                   mien::Journal* journal)
    : catalog_(must(mien::Catalog::open(blob))),
      options_(options_for(catalog_, play, queue)),
      memory_(must(mien::World::bytes_needed(catalog_, options_))),
      world(must(journal != nullptr ? journal->create_world(catalog_, options_, memory_)
                                    : mien::World::create(catalog_, options_, memory_))) {}

void RealGame::learn_ids() {
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    ids_[{who->index, who->generation}] = id_of(world, *who);
  }
}

Status RealGame::call_on(mien::Character who, const Input& input) {
  const auto amount = static_cast<double>(input.amount);
  const std::vector<std::string_view> words(input.words.begin(), input.words.end());
  std::vector<mien::Argument> arguments;
  if (!words.empty()) arguments = {{"k", amount}, {"who", words[0]}};
  // clang-format off
  switch (input.kind) {
    case Input::set_fact:
    case Input::set_target: return set_fact(world, who, input.name, fact_value(input));
    case Input::set_sees: return set_fact(world, who, "sees", input.amount != 0, words[0]);
    case Input::forget_target: return forget(world, who, words[0]);
    case Input::set_axis: return set(world, who, input.name, amount);
    case Input::modify_axis: return modify(world, who, input.name, amount);
    case Input::gain: return gain_trait(world, who, input.name);
    case Input::lose: return lose_trait(world, who, input.name);
    case Input::remember: return remember(world, who, input.name, input.words[0]);
    case Input::forget: return forget_thought(world, who, input.name, input.words[0]);
    case Input::say: return say(world, who, input.name, {.toward = words[0]}).status();
    case Input::feel:
    case Input::use_verb: return reply_with(world, who, input);
    case Input::send: return send_event(world, who, input.name, arguments);
    case Input::invoke: return invoke_script(world, who, input.name, arguments);
    case Input::enable: return enable_script(world, who, input.name);
    case Input::disable: return disable_script(world, who, input.name);
    case Input::propose: return propose_states(world, who, input.name, words);
    default: break;
  }
  // clang-format on
  if (input.kind == Input::remove) {
    const Status status = remove(world, who);
    if (status != Status::ok) return status;
    scene.positions.erase(input.who);
    saved_actions_.erase(input.who);
    return status;
  }
  if (!scene.actions.contains(input.who)) return Status::stale_action;
  const auto outcome = input.kind == Input::fail ? mien::Outcome::failed : mien::Outcome::done;
  const Status status = finish_action(world, scene.actions.at(input.who).handle, outcome);
  if (status == Status::ok) scene.actions.erase(input.who);
  return status;
}

Status RealGame::call(const Input& input) {
  const mien::Point point{static_cast<double>(input.amount)};
  Status status = Status::ok;
  switch (input.kind) {
    case Input::advance: {
      const mien::Progress progress = advance(world, mien::Time(input.amount), pace);
      remaining = progress.remaining.count();
      return progress.status;
    }
    case Input::move:
      scene.positions[input.who] = point.x;
      if (const auto who = find_character(world, input.who); who && input.amount % 2 == 0)
        return set_position(world, *who, point);
      return set_position(world, input.who, point);
    case Input::place:
      status = place_object(world, input.who, input.name, point, input.words[0]);
      if (status != Status::ok) return status;
      scene.objects.push_back({input.who, input.name, input.words[0]});
      scene.positions[input.who] = point.x;
      return status;
    case Input::remove_object:
      std::erase_if(scene.objects, [&](const auto& object) { return object[0] == input.who; });
      scene.positions.erase(input.who);
      return remove_object(world, input.who);
    case Input::send_around: {
      const std::array<mien::Argument, 2> arguments{{{"k", point.x}, {"who", input.words[0]}}};
      return send_event_around(world, point, input.within, input.name, arguments).status();
    }
    case Input::spawn:
      status = spawn(world, input.who, input.name).status();
      scene.positions.emplace(input.who, 0);
      learn_ids();
      return status;
    default:
      if (input.who.empty()) return set_fact(world, input.name, fact_value(input));
      const auto who = find_character(world, input.who);
      return who ? call_on(*who, input) : who.status();
  }
}

std::string RealGame::start_action(const mien::Event& event, const std::string& id) {
  const mien::Action& action = event.action;
  const Scene::Action started{action.handle, (event.time - action.elapsed).count(),
                              std::string(action.name) + arguments_text(action.arguments)};
  require(scene.actions.emplace(id, started).second, "two live actions of " + id);
  const auto saved = saved_actions_.extract(id);
  if (!saved) {
    require(action.elapsed == mien::Time(0), "a new action has partly passed");
    return "does " + started.text + unless_empty(" with ", action.object);
  }
  require(saved.mapped().started == started.started && saved.mapped().text == started.text,
          saved.mapped().text + " goes on as " + started.text + ", or with the wrong `elapsed`");
  return "";
}

std::string RealGame::cancel_action(const mien::Action& action) {
  if (std::erase(replaced_, action.handle) > 0) return "";
  const auto is_it = [&](const auto& entry) { return entry.second.handle == action.handle; };
  require(std::erase_if(scene.actions, is_it) == 1, "an action is cancelled that is not live");
  return fmt::format("cancels {}", action.name);
}

void RealGame::check_actions() const {
  require(replaced_.empty(), "a load has not cancelled an action");
  require(saved_actions_.empty(), "a load has not started an action");
  std::size_t live = 0;
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    const mien::Activity activity = *activity_of(world, *who);
    if (activity.action.empty()) continue;
    const auto known = scene.actions.find(std::string(id_of(world, *who)));
    require(known != scene.actions.end() && known->second.handle == activity.handle,
            "the game does not know of a live action");
    ++live;
  }
  require(live == scene.actions.size(), "an action has had no end");
}

std::string RealGame::describe(const mien::Event& event, const std::string& id) {
  static const Names changes = {"started", "paused", "resumed", "finished",
                                "failed",  "ended",  "waiting", "dropped"};
  static const Names notices = {"unknown_argument", "refused", "runaway", "unheard", "displaced"};
  switch (event.type) {
    case mien::EventType::crossing:
      return fmt::format("crosses {} {}|{}", catalog_.axis(event.crossing.axis).name,
                         catalog_.band(event.crossing.to).name, event.crossing.reason);
    case mien::EventType::restored:
      return unless_empty("restored keeping ", event.restored.kept_names);
    case mien::EventType::action_started:
      return start_action(event, id);
    case mien::EventType::action_cancelled:
      return cancel_action(event.action);
    case mien::EventType::script:
      return fmt::format("{} {}{}{}", changes[static_cast<std::size_t>(event.script.kind)],
                         event.script.name, unless_empty(" for ", event.script.goal),
                         unless_empty("|", event.script.reason));
    case mien::EventType::transition:
      return fmt::format("transition {} {} {}", event.transition.machine, event.transition.from,
                         event.transition.to);
    case mien::EventType::cue:
      return "cue" + arguments_text(event.cue.arguments);
    case mien::EventType::line:
      return fmt::format("says {} to {}: {}", event.line.id, event.line.to, event.line.text);
    case mien::EventType::notice:
      return fmt::format("{} {}", notices[static_cast<std::size_t>(event.notice.kind)],
                         event.notice.source);
  }
  return {};
}

bool RealGame::take_event() {
  const auto event = next_event(world);
  if (!event) return false;
  const std::string& id = ids_[{event->who.index, event->who.generation}];
  if (on_event) on_event(*event);
  const std::string text = describe(*event, id);
  if (!text.empty()) events.push_back(fmt::format("{} {} {}", event->time.count(), id, text));
  return true;
}

void RealGame::drain() {
  while (take_event()) {
  }
}

bool RealGame::apply(const Input& input) {
  Status status = call(input);
  for (drain(); input.kind == Input::advance && (is_unfinished(status) || remaining > 0); drain()) {
    status = call({Input::advance, "", "", remaining});
  }
  return status == Status::ok;
}

Names RealGame::state() const {
  Names lines = {fmt::format("rain={} stock={}", value_text(*fact_of(world, "rain")),
                             value_text(*fact_of(world, "stock")))};
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    std::string line(id_of(world, *who));
    for (const char* fact : {"n", "p", "pal", "q"}) {
      line += fmt::format(" {}={}", fact, value_text(*fact_of(world, *who, fact)));
    }
    for (const char* target : {"ann", "bob", "cy", "stranger", "well", "x1", "x2", "x3"}) {
      if (fact_of(world, *who, "sees", target)->boolean) line += fmt::format(" sees {}", target);
    }
    for (const char* axis : {"fear", "hunger"}) {
      const auto value = value_of(world, *who, axis);
      if (value) line += fmt::format(" {}={}", axis, std::llround(*value * minute));
    }
    for (const char* trait : {"t1", "t2", "t3"}) {
      if (has_trait(world, *who, trait) == mien::Answer::yes) line += fmt::format(" {}", trait);
    }
    std::vector<mien::Thought> listed(*list_thoughts(world, *who, {}));
    must(list_thoughts(world, *who, listed).status());
    std::set<std::string> thoughts;
    for (const mien::Thought& each : listed) {
      thoughts.insert(fmt::format(" {}({})x{}:{}", each.name, each.about, each.copies,
                                  each.left.value_or(mien::Time(-1)).count()));
    }
    for (const std::string& thought : thoughts) line += thought;
    for (const char* machine : {"m1", "m2"}) {
      const auto state = state_of(world, *who, machine);
      if (state) line += fmt::format(" {}={}", machine, *state);
    }
    std::array<mien::Reason, 32> reasons;
    for (const mien::Reason& reason : std::span(reasons).first(*explain(world, *who, reasons))) {
      if (reason.kind == mien::Reason::Kind::state) continue;
      line += fmt::format(" {}:{}", reason.name, name(reason.standing));
      if (reason.kind == mien::Reason::Kind::goal) line += score_text(reason.worth, reason.cost);
    }
    const mien::Activity now = *activity_of(world, *who);
    lines.push_back(fmt::format("{} script={} goal={} object={} action={}", line, now.script,
                                now.goal, now.object, now.action));
  }
  std::ranges::sort(lines);
  return lines;
}

std::string RealGame::save() const {
  std::string text(export_world(world, {}).size, ' ');
  const mien::Written written = export_world(world, text);
  must(written.status);
  return std::string(written.text);
}

void RealGame::load(const std::string& save, const Scene& saved) {
  must(import_world(world, save));
  learn_ids();
  const Scene before = scene;
  if (before.objects != saved.objects) {
    for (const auto& [id, kind, owner] : before.objects) must(remove_object(world, id));
    for (const auto& [id, kind, owner] : saved.objects)
      must(place_object(world, id, kind, {}, owner));
  }
  for (const auto& [id, x] : before.positions) {
    if (!saved.positions.contains(id)) must(clear_position(world, id));
  }
  for (const auto& [id, x] : saved.positions) must(set_position(world, id, {x}));
  for (const auto& [id, action] : before.actions) replaced_.push_back(action.handle);
  scene = {saved.objects, saved.positions};
  saved_actions_ = saved.actions;
  drain();
}

void RealGame::reload() {
  std::vector<std::byte> next(must(bytes_needed_to_reload(world, catalog_)));
  world = must(mien::reload(world, catalog_, next));
  memory_ = std::move(next);
  drain();
}

}  // namespace naive
