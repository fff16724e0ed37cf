// A C++ program that uses every layer as this release has it. Usage: client BLOB FOLDER

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include <mien/file_store.hpp>
#include <mien/mapped_file.hpp>
#include <mien/mien.hpp>
#include <mien/watched_file.hpp>

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)
#define OK(...) CHECK((__VA_ARGS__) == mien::Status::ok)

using namespace std::chrono_literals;

namespace {

void check(bool holds, const char* what, int line) {
  if (holds) return;
  std::printf("client.cpp:%d: this does not hold: %s\n", line, what);
  std::exit(1);
}

template <class T>
T take(mien::Result<T> result) {
  if (!result) std::printf("%s: %s\n", name(result.status()), message(result.status()));
  CHECK(result);
  return std::move(*result);
}

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

struct Inn {
  static constexpr mien::WorldOptions options{.characters = 4, .start = 6h, .seed = 7};

  explicit Inn(const mien::Catalog& catalog)
      : memory(take(mien::World::bytes_needed(catalog, options))),
        world(take(mien::World::create(catalog, options, memory))),
        mara(take(spawn(world, "mara", "mara"))) {}

  mien::Event next(mien::EventType type) {
    OK(advance(world, 0s).status);
    for (const mien::Event& event : drain_events(world)) {
      if (event.type == type) return event;
    }
    CHECK(false);
    return {};
  }

  std::vector<std::byte> memory;
  mien::World world;
  mien::Character mara;
};

void try_state(Inn&& inn) {
  auto& [memory, world, mara] = inn;
  const mien::AxisId trust = take(world.catalog().find_axis("trust"));
  OK(modify(world, mara, trust, 7, {.toward = "player", .reason = "tea"}));
  const mien::Crossing crossing = inn.next(mien::EventType::crossing).crossing;
  CHECK(crossing.reason == "tea" && world.catalog().band(crossing.to).name == "warm");
  CHECK(at_least_band(world, mara, "trust", "warm", "player") == mien::Answer::yes);
  std::array<mien::Pair, 2> pairs;
  CHECK(take(list_pairs(world, mara, pairs)) == 1 && pairs[0].toward == "player");
  OK(forget(world, mara, "player"));

  OK(set_rate(world, mara, "hunger", 60));
  const mien::Progress progress = advance(world, 1h);
  CHECK(progress.reached == 1h && now(world) == 1h && take(value_of(world, mara, "hunger")) == 60);
  OK(set_fact(world, mara, "coins", 500));
  CHECK(take(fact_of(world, mara, "coins")) == mien::Value(100));

  const std::array<std::string_view, 1> traits{"jumpy"};
  const mien::Character tom =
      take(spawn(world, "tom", "mara", {.traits = traits, .subject = "Tom"}));
  OK(modify(world, tom, "fear", 2));
  CHECK(take(value_of(world, tom, "fear")) == 4 && next_character(world, mara) == tom);
  OK(remove(world, tom));
  CHECK(value_of(world, tom, "fear").status() == mien::Status::stale_character);
}

void try_model(Inn&& inn) {
  auto& [memory, world, mara] = inn;
  std::array<char, 8192> buffer{};
  OK(set(world, mara, "hunger", 90));
  CHECK(has(describe(world, mara, buffer, {.language = "ru"}).text, "Мара хочет есть"));

  const std::array<std::string_view, 1> targets{"player"};
  const mien::Turn turn{.targets = targets};
  std::array<mien::VerbOffer, 4> verbs;
  CHECK(take(list_verbs(world, mara, verbs, turn)) == 2 &&
        verbs[1].offer == mien::Offer::gate_false);
  CHECK(has(write_persona(world, mara, buffer).text, "You keep the inn."));
  CHECK(has(write_instructions(world, mara, buffer, turn).text, "pour a drink"));
  CHECK(has(write_grammar(world, mara, buffer, turn).text, "root ::="));
  CHECK(has(write_schema(world, mara, buffer, turn).text, "properties"));
  const mien::Reply reply = accept_reply(
      world, mara, R"({"say": "Here.", "action": {"verb": "pour", "params": {"guest": "player"}}})",
      buffer, turn);
  CHECK(reply.say == "Here." && reply.verb == "pour" && reply.argument("guest").text == "player");
}

void try_behavior(Inn&& inn) {
  auto& [memory, world, mara] = inn;
  OK(place_object(world, "bench 1", "bench", {3, 0, 4}));
  OK(invoke_script(world, mara, "rest"));
  const mien::Action walk = inn.next(mien::EventType::action_started).action;
  CHECK(walk.id == mien::go_to && walk.arguments["point"].point == mien::Point{3, 0, 4});

  const std::array<mien::Argument, 2> blow{{{"source", "wolf"}, {"force", 3}}};
  OK(send_event(world, mara, "attacked", blow));
  const mien::Action run = inn.next(mien::EventType::action_started).action;
  CHECK(run.name == "run_from" && run.arguments["threat"].text == "wolf" && run.takes == 2min);
  CHECK(finish_action(world, walk.handle) == mien::Status::stale_action);
  std::array<mien::Reason, 8> reasons;
  CHECK(take(explain(world, mara, reasons)) >= 3 && reasons[1].standing == mien::Standing::paused);
  OK(finish_action(world, run.handle, mien::Outcome::done));
  CHECK(inn.next(mien::EventType::script).script.kind == mien::ScriptChange::Kind::finished);
  CHECK(take(activity_of(world, mara)).object == "bench 1");

  OK(set_fact(world, "raining", true));
  CHECK(inn.next(mien::EventType::transition).transition.to == "inside");
  CHECK(take(state_of(world, mara, "shelter")) == "inside");
}

void try_presence(Inn&& inn) {
  auto& [memory, world, mara] = inn;
  std::vector<double> weights(weight_count(world.catalog()));
  OK(set(world, mara, "fear", 2));
  CHECK(take(present(world, mara, 0s, weights)).emote.empty() && weights.at(0) == 0.25);
  OK(play_emote(world, mara, "pain"));
  OK(set_position(world, "player", {0, 0, 2}));
  OK(look_at(world, mara, "player", {.priority = 60, .length = 3s}));
  const mien::Appearance seen = take(present(world, mara, 200ms, weights));
  CHECK(seen.emote == "pain" && weights.at(0) == 1 && seen.gaze.target == "player");
  OK(write_intent(world, mara, mien::upper_body_channel,
                  {.provider = "cutscene", .payload = "wave"}));
  CHECK(take(holder_of(world, mara, "upper_body")).intent.payload.text == "wave");
}

void try_saves(Inn&& inn) {
  auto& [memory, world, mara] = inn;
  std::array<char, 2048> buffer{};
  OK(set(world, mara, "hunger", 12.5));
  const std::string character(export_character(world, mara, buffer).text);
  const std::string whole(export_world(world, buffer).text);
  OK(advance(world, 1h).status);
  std::vector<std::byte> snapshot(snapshot_size(world));
  OK(take_snapshot(world, snapshot));
  OK(import_character(world, mara, character));
  CHECK(take(value_of(world, mara, "hunger")) == 12.5);
  OK(import_world(world, whole));
  CHECK(now(world) == 0s);
  OK(restore_snapshot(world, snapshot));

  std::vector<std::byte> other(take(bytes_needed_to_reload(world, world.catalog())));
  world = take(reload(world, world.catalog(), other));
  CHECK(inn.next(mien::EventType::restored).restored.kept == 0);
  CHECK(take(value_of(world, mara, "hunger")) == 22.5);
}

void try_autosave(Inn&& inn, const std::string& folder) {
  auto& [memory, world, mara] = inn;
  mien::FileStore files = take(mien::FileStore::open(folder.c_str()));
  std::vector<std::byte> room(mien::Autosave::bytes_needed(world, {}));
  mien::Autosave autosave = take(mien::Autosave::create(world, {.debounce = 5s}, room));
  OK(autosave.install(files.store()));
  OK(autosave.clear("mara"));
  OK(autosave.update(world, 0s));
  OK(set(world, mara, "hunger", 33));
  CHECK(autosave.is_dirty(world, mara));
  OK(autosave.flush(world));
  CHECK(autosave.check("mara") == mien::SaveState::loaded);
}

}  // namespace

int main(int argc, char** argv) {
  CHECK(argc == 3 && take(mien::WatchedFile::watch(argv[1])).changed());
  const mien::MappedFile file = take(mien::MappedFile::open(argv[1]));
  const mien::Catalog catalog = take(mien::Catalog::open(file.bytes()));
  CHECK(mien::Catalog::open(file.bytes(), mien::state_layers).status() ==
        mien::Status::missing_layer);
  try_state(Inn(catalog));
  try_model(Inn(catalog));
  try_behavior(Inn(catalog));
  try_presence(Inn(catalog));
  try_saves(Inn(catalog));
  try_autosave(Inn(catalog), std::string(argv[2]) + ".saves");
  std::puts("passed");
}
