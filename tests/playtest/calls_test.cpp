#include <algorithm>
#include <array>
#include <limits>
#include <random>
#include <type_traits>

#include "mien/snapshot.hpp"
#include "playtest/output/json_line.hpp"
#include "playtest/scenario/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::test {
namespace {

namespace call = playtest::call;

constexpr std::string_view catalog_for_calls = R"(
languages: [en]
axes:
  cheer:
    kind: mood
    range: [0, 10]
    baseline: 5
    rate: 1
    bands: [{id: low, range: [0, 4], text: is sad}, {id: high, range: [4, 10], mention: never}]
  trust: {kind: relationship, range: [-10, 10], baseline: 0, model_delta: 2}
facts:
  raining: {type: bool, scope: world}
  fuel: {type: number}
  motto: {type: text}
  home: {type: point}
events:
  told: {params: {words: text, by: target, force: number}}
actions:
  nod: {}
cues:
  echo: {params: {words: text}}
emotes:
  pain: {priority: 80, attack: 100ms, sustain: 400ms, decay: 500ms, face: {smile: 0}}
profiles:
  human: {face: {smile: {from: cheer, curve: [[0, 0], [10, 1]]}}}
objects:
  bench: {tags: [comfort], run: [{wait: 10m}]}
rules:
  repeat: {event: told, steps: [{cue: {echo: {words: words}}}]}
scripts:
  agree: {params: {words: text}, steps: [{cue: {echo: {words: words}}}, {do: nod}]}
machines:
  movement: {start: walking, states: {walking: {}, flying: {}}}
traits:
  hardy: {axes: {cheer: {rate_scale: 0.5}}}
lines:
  greet: {nod: {text: "Hm, {target}."}}
thoughts:
  met: {adds: {cheer: 1}}
characters:
  joe: {profile: human, rules: [repeat], scripts: [agree], machines: [movement], verbs: [feel]}
)";

/// Each would be misread as YAML or in an address, if it were written as it is.
constexpr std::array awkward_texts{"plain",
                                   "none",
                                   "null",
                                   "~",
                                   "true",
                                   "1e3",
                                   "1,5",
                                   " a b ",
                                   "a: {b}, #c",
                                   "[x]",
                                   "*a",
                                   "&a",
                                   "!a",
                                   "<<",
                                   "- x",
                                   "\"q\"",
                                   "'",
                                   "it's (so)",
                                   "x(y).z)",
                                   "a.b",
                                   "\\",
                                   "two\nlines\t",
                                   "\x01",
                                   "旅人🙂",
                                   "}\n  - remove: mara"};

class CallMaker {
 public:
  CallMaker(unsigned seed, call::Reload reload) : random_(seed), reload_(std::move(reload)) {
    std::vector<std::string> ids(awkward_texts.begin(), awkward_texts.end());
    std::shuffle(ids.begin(), ids.end(), random_);
    cast = {{ids[0], "joe"}, {ids[1], "joe", {"hardy"}, text(), Gender::feminine, "en"}, {ids[2]}};
    object = ids[3];
  }

  /// There must be a make() for each kind of call, or this does not compile.
  template <class... Data>
  std::vector<playtest::Call> one_of_each(std::type_identity<std::variant<Data...>> /*call*/) {
    std::vector<playtest::Call> calls{make(Data{})...};
    std::shuffle(calls.begin(), calls.end(), random_);
    return calls;
  }

  std::vector<playtest::CastMember> cast;
  std::string object;

 private:
  bool coin() { return random_() % 2 == 0; }
  std::string text() { return awkward_texts[random_() % awkward_texts.size()]; }
  std::string who() { return cast[random_() % 2].id; }
  std::string who_or_world() { return coin() ? who() : ""; }
  Time length() { return Time(random_() % (coin() ? 1000 : 200'000'000)); }
  Point point() { return {number(), number(), number()}; }
  Value sight() { return coin() ? Value(point()) : Value(awkward_texts[random_() % 3]); }
  playtest::OwnedValue text_value() { return Value(text()); }
  double number() {
    using Limits = std::numeric_limits<double>;
    constexpr std::array rare{1e21, -1e-7, Limits::infinity(), Limits::quiet_NaN()};
    return random_() % 30 == 0 ? rare[random_() % rare.size()]
                               : static_cast<double>(random_() % 70) / 7 - 3;
  }
  template <class Write>
  Write axis_write() {
    if (coin()) return {who(), "trust", text(), number()};
    return {who(), "cheer", "", number(), text()};
  }

  call::Modify make(const call::Modify&) { return axis_write<call::Modify>(); }
  call::Set make(const call::Set&) { return axis_write<call::Set>(); }
  call::SetFact make(const call::SetFact&) {
    const std::array<call::SetFact, 5> all{{{"", "raining", Value(coin())},
                                            {who(), "fuel", Value(number())},
                                            {who(), "motto", text_value()},
                                            {who(), "home", Value(point())},
                                            {who(), "home"}}};
    return all[random_() % all.size()];
  }
  call::SetRate make(const call::SetRate&) { return {who(), "cheer", number()}; }
  call::ClearRate make(const call::ClearRate&) { return {who(), "cheer"}; }
  call::Gain make(const call::Gain&) { return {who(), "hardy"}; }
  call::Lose make(const call::Lose&) { return {who(), "hardy"}; }
  call::Remember make(const call::Remember&) { return {who(), "met", coin() ? text() : ""}; }
  call::Say make(const call::Say& /*kind*/) { return {who(), "greet", text(), coin() ? "en" : ""}; }
  call::Spawn make(const call::Spawn&) { return {{"new " + text(), "joe", {"hardy"}, text()}}; }
  call::ForgetTarget make(const call::ForgetTarget&) { return {who(), text()}; }
  call::Forget make(const call::Forget&) { return {who(), "met", coin() ? text() : ""}; }
  call::Advance make(const call::Advance&) {
    if (coin()) return {length(), length() + std::chrono::seconds(10)};
    return {std::array{length(), length(), -length(), Time::zero(), Time::max()}[random_() % 5]};
  }
  call::Send make(const call::Send&) {
    return {
        who(), "told", {{"words", text_value()}, {"by", text_value()}, {"force", Value(number())}}};
  }
  call::Invoke make(const call::Invoke&) {
    if (coin()) return {who(), "agree"};
    return {who(), "agree", {{"words", text_value()}}};
  }
  call::SendAround make(const call::SendAround&) {
    return {"told", {{"words", text_value()}, {"force", Value(number())}}, point(), number()};
  }
  call::InvokeAround make(const call::InvokeAround&) { return {"agree", {}, point(), number()}; }
  call::Disable make(const call::Disable&) { return {who(), "agree"}; }
  call::Enable make(const call::Enable&) { return {who(), "agree"}; }
  call::Propose make(const call::Propose&) {
    return {who(), "movement", {coin() ? "flying" : text(), "walking"}};
  }
  call::Finish make(const call::Finish&) {
    return {who(), coin() ? Outcome::done : Outcome::failed};
  }
  call::Move make(const call::Move&) {
    return {text(), coin() ? std::optional(point()) : std::nullopt};
  }
  call::Place make(const call::Place&) {
    return {text(), {"bench", coin(), coin() ? text() : ""}, point()};
  }
  call::Emote make(const call::Emote&) { return {who(), "pain"}; }
  call::Facing make(const call::Facing&) { return {who(), number()}; }
  call::Look make(const call::Look&) {
    return {who(), sight(), {number(), coin() ? std::optional(length()) : std::nullopt, coin()}};
  }
  call::Unlook make(const call::Unlook&) { return {who(), sight()}; }
  call::Remove make(const call::Remove&) { return {cast[2].id}; }
  call::RemoveObject make(const call::RemoveObject&) { return {object}; }
  call::Save make(const call::Save&) { return {who_or_world(), object}; }
  call::Load make(const call::Load&) {
    return {who_or_world(), coin() ? object : R"({"values": {"cheer": 1}})"};
  }
  call::Reload make(const call::Reload&) { return reload_; }
  call::Reply make(const call::Reply&) {
    const std::string feel =
        R"({"say": "Hi", "action": {"verb": "feel", "params": {"axis": "trust", "delta": 1}}})";
    return {who(), coin() ? feel : text(), text(), {text(), "player"}};
  }

  std::mt19937 random_;
  call::Reload reload_;
};

/// All that is known of a stage: its world's memory, its saves and the stand-in game's objects.
std::string state_of_stage(const playtest::Stage& stage) {
  std::string state(snapshot_size(stage.world()), '\0');
  REQUIRE(take_snapshot(stage.world(), std::as_writable_bytes(std::span(state))) == Status::ok);
  for (const auto& [slot, save] : stage.slots) state += slot + save;
  for (const auto& [id, object] : stage.stand_in.objects())
    state += id + object.owner + (object.unreachable ? '1' : '0');
  return state;
}

playtest::Scenario scenario_from(const std::string& text, const ScratchFolder& folder,
                                 playtest::CatalogCache& cache) {
  playtest::ScenarioFile file = playtest::read_scenario(
      std::make_shared<compiler::Source>("calls", text), folder.path(), cache);
  for (const Diagnostic& fault : file.diagnostics) {
    if (fault.severity == Severity::error) FAIL(fault.location.line << ": " << fault.message);
  }
  REQUIRE(file.scenario);
  return std::move(*file.scenario);
}

TEST_CASE("every kind of call does the same to a world after it has been written and read") {
  const ScratchFolder folder;
  playtest::CatalogCache cache;
  const auto catalog = cache.load(folder.write("catalog.yaml", catalog_for_calls)).compiled;
  std::array<int, std::variant_size_v<playtest::Call>> times_accepted{};
  for (unsigned seed = 0; seed < 60; ++seed) {
    CallMaker maker(seed, {"catalog.yaml", catalog});
    // A scenario can remove only an object that an earlier step has placed.
    std::vector<playtest::Call> calls{call::Place{maker.object, {"bench"}}};
    for (int round = 0; round < 2; ++round) {
      const auto more = maker.one_of_each(std::type_identity<playtest::Call>());
      calls.insert(calls.end(), more.begin(), more.end());
    }
    std::string text = "catalog: catalog.yaml\ncast:\n";
    for (const playtest::CastMember& member : maker.cast) text += write_member(member);
    text += "steps:\n";
    for (const playtest::Call& call : calls) text += playtest::write_step(call);
    CAPTURE(seed, text);

    const playtest::Scenario scenario = scenario_from(text, folder, cache);
    REQUIRE(scenario.steps.size() == calls.size());
    std::string read_records;
    playtest::Player player(scenario,
                            [&](const auto& record) { read_records += json_line(record); });
    std::string records;
    playtest::Stage stage(catalog, scenario.world,
                          [&](const auto& record) { records += json_line(record); });
    for (const playtest::CastMember& member : maker.cast) stage.spawn(member);
    stage.settle();

    for (std::size_t i = 0; i < calls.size(); ++i) {
      INFO(playtest::write_step(calls[i]));
      REQUIRE(scenario.steps[i].calls.size() == 1);
      REQUIRE(playtest::write_step(scenario.steps[i].calls[0].call) ==
              playtest::write_step(calls[i]));
      const Status status = perform(stage, calls[i]).status;
      stage.record_result(status, {.who = std::string(playtest::character_of(calls[i]))});
      stage.settle();
      if (status == Status::ok) ++times_accepted[calls[i].index()];
      player.play_step();
      REQUIRE(read_records == records);
      const bool is_same = state_of_stage(player.stage()) == state_of_stage(stage);
      REQUIRE(is_same);
    }
  }
  for (std::size_t kind = 0; kind < times_accepted.size(); ++kind) {
    CAPTURE(kind);
    CHECK(times_accepted[kind] > 0);
  }
}

TEST_CASE("a reload of a catalog that is written in place is written with that catalog") {
  const ScratchFolder folder;
  playtest::CatalogCache cache;
  const auto reload_in = [&](const std::string& step) {
    const std::string text = "catalog: {axes: {a: {kind: need, range: [0, 1]}}}\nsteps:\n" + step;
    return std::get<call::Reload>(scenario_from(text, folder, cache).steps.at(0).calls.at(0).call);
  };
  std::string step = "  - reload:";
  for (const char byte : catalog_for_calls)
    step += byte == '\n' ? "\n      " : std::string(1, byte);
  const call::Reload first = reload_in(step);
  const call::Reload second = reload_in(playtest::write_step(first));
  const auto blob = (*first.catalog)->runtime().bytes();
  const auto again = (*second.catalog)->runtime().bytes();
  CHECK(std::equal(blob.begin(), blob.end(), again.begin(), again.end()));

  const call::Reload faulty = reload_in("  - {reload: {axes: {a: {kind: odd}}}, refused: true}");
  CHECK(reload_in(playtest::write_step(faulty)).catalog.status() == Status::damaged);
}

}  // namespace
}  // namespace mien::test
