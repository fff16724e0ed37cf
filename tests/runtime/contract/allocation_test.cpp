#include <cstdlib>
#include <new>

#include "mien/file_store.hpp"
#include "tests/runtime/contract/counted_allocations.hpp"
#include "tests/runtime/contract/use_state_and_prompts.hpp"
#include "tests/runtime/facts/farm.hpp"
#include "tests/runtime/presence/parlor.hpp"
#include "tests/runtime/state/inn.hpp"
#include "tests/runtime/words/thousand_lines.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exercise_behavior.hpp"
#include "tests/support/exercise_inspect.hpp"
#include "tests/support/game.hpp"
#include "tests/support/random_behavior.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::test {

TEST_CASE("the allocation counter sees new and malloc") {
  CHECK(allocations_in([] { ::operator delete(::operator new(1)); }) == 1);
  CHECK(allocations_in([] {
          void* volatile block = std::malloc(1);
          std::free(block);
        }) == 1);
}

TEST_CASE("nothing is allocated from open to describe") {
  const auto blob = blob_of(inn);
  std::vector<std::byte> memory(1U << 20U);
  bool worked = false;
  CHECK(allocations_in([&] { worked = use_state_and_prompts(blob, memory); }) == 0);
  CHECK(worked);
}

TEST_CASE("nothing is allocated in writing, reading, saving or reloading facts") {
  Game game(farm);
  std::vector<std::byte> other(game.memory.size() + 4096);
  std::vector<char> text(4096);
  World& world = game.world;
  bool worked = false;
  CHECK(allocations_in([&] {
          const Character ann = *spawn(world, "ann", "farmer");
          worked = set_fact(world, ann, "motto", "Late to rise") == Status::ok &&
                   set_fact(world, "mayor", "the fox") == Status::ok &&
                   import_world(world, export_world(world, text).text) == Status::ok &&
                   fact_of(world, "mayor")->text == "the fox" && next_event(world) &&
                   reload(world, game.catalog, other) && remove(world, ann) == Status::ok;
        }) == 0);
  CHECK(worked);
}

TEST_CASE("nothing is allocated in running, explaining, saving or reloading random behavior") {
  for (std::uint32_t seed = 1; seed <= 10; ++seed) {
    Game game(RandomBehavior(seed).yaml());
    std::vector<std::byte> other(game.memory.size() + 16384);
    std::vector<char> text(16384);
    World& world = game.world;
    bool worked = false;
    CHECK(allocations_in([&] {
            const Character ann = *spawn(world, "ann", "c");
            worked = spawn(world, "bob", "c") &&
                     set_fact(world, ann, "friend", "bob") == Status::ok &&
                     exercise_behavior(world) && reload(world, game.catalog, other) &&
                     import_world(world, export_world(world, text).text) == Status::ok &&
                     remove(world, ann) == Status::ok;
          }) == 0);
    CHECK(worked);
  }
}

TEST_CASE("nothing is allocated in asking why not, or in listing what a catalog declares") {
  std::size_t unmet = 0;
  for (std::uint32_t seed = 1; seed <= 10; ++seed) {
    Game game(RandomBehavior(seed).yaml());
    const Character ann = game.add("ann", "c");
    bool worked = false;
    CHECK(allocations_in([&] {
            worked = exercise_behavior(game.world) && exercise_why_not(game.world, ann) &&
                     exercise_lists(game.catalog);
            unmet += why_not(game.world, ann, {}, {}).count;
          }) == 0);
    CHECK(worked);
  }
  CHECK(unmet > 0);
}

TEST_CASE("nothing is allocated in searching, sending to many or casting") {
  Game game(R"(
axes: {liking: {kind: relationship, range: [0, 9]}}
events: {hail: {}}
rules: {hail: {event: hail, steps: [{choose: {as: pal, among: c}}, {set: {liking(pal): 1}}]}}
scripts: {chat: {steps: [{send: hail, to: {within: 9}}, {wait: 1m}, {choose: {about: liking}}]}}
goals:
  tea:
    serves: {company: 1}
    roles: {host: {script: chat}, guest: {script: chat, within: 9, best: liking(host)}}
characters: {c: {rules: [hail], goals: [tea], values: {company: like}}}
)");
  World& world = game.world;
  bool worked = false;
  CHECK(allocations_in([&] {
          worked = spawn(world, "ann", "c") && spawn(world, "bob", "c") &&
                   set_position(world, "bob", {5}) == Status::ok &&
                   send_event_around(world, {}, 9, "hail") &&
                   set_positions(world, std::array{Move{*find_character(world, "ann"), {1}}}) ==
                       Status::ok &&
                   finish_actions(world, std::array<ActionHandle, 1>{}) == 0 &&
                   advance(world, Time(1), {.budget = 1}).status == Status::budget_spent &&
                   exercise_behavior(world);
        }) == 0);
  CHECK(worked);
}

TEST_CASE("nothing is allocated in reading others, starting values or facts about a pair") {
  Game game(R"(
axes: {trust: {kind: relationship, range: [0, 9], rate: 1}}
facts: {sees: {type: bool, scope: relationship}}
rules: {notice: {when: bob.trust(self) < 4 and bob.is(c), steps: [{set: {sees(bob): true}}]}}
characters: {c: {rules: [notice], starts: {trust(ann): 5}}, ann: {is: c}, bob: {is: c}}
)");
  std::vector<char> text(4096);
  World& world = game.world;
  bool worked = false;
  CHECK(allocations_in([&] {
          const Character ann = *spawn(world, "ann", "ann");
          worked = spawn(world, "bob", "bob") &&
                   advance(world, std::chrono::hours(2)).status == Status::ok &&
                   import_world(world, export_world(world, text).text) == Status::ok &&
                   *list_fact_pairs(world, ann, {}) == 1 && forget(world, ann, "bob") == Status::ok;
        }) == 0);
  CHECK(worked);
}

TEST_CASE("nothing is allocated for thoughts") {
  Game game(R"(
axes:
  mood: {kind: mood, range: [0, 10], baseline: 5, rate: 1}
  opinion: {kind: relationship, range: [-10, 10]}
thoughts:
  hurt: {adds: {opinion(target): -4}, pulls: {mood: -3}, lasts: 9h, fades: true, text: "resents {target}"}
  low: {while: mood < 4, text: sulks}
characters: {ann: {thoughts: [low]}}
)");
  std::vector<char> text(4096);
  std::array<Thought, 2> thoughts;
  std::array<ThoughtAmount, 2> amounts;
  World& world = game.world;
  bool worked = false;
  CHECK(allocations_in([&] {
          const Character ann = *spawn(world, "ann", "ann");
          worked = remember(world, ann, "hurt", "bob") == Status::ok &&
                   advance(world, std::chrono::hours(2)).status == Status::ok &&
                   import_world(world, export_world(world, text).text) == Status::ok &&
                   *list_thoughts(world, ann, thoughts) == 2 &&
                   *list_thought_amounts(world, ann, "hurt", "bob", amounts) == 2 &&
                   describe(world, ann, text).text.ends_with("resents bob.") &&
                   describe_thought(world, ann, "low", text).text == "sulks" &&
                   forget_thought(world, ann, "hurt") == Status::ok;
        }) == 0);
  CHECK(worked);
}

TEST_CASE("nothing is allocated in choosing among 1,000 lines, rendering one, or writing a turn") {
  Game game(thousand_lines());
  std::vector<char> text(4096);
  std::array<TurnMessage, 16> messages;
  const std::array<NameForm, 1> forms{{{"dative", "Борису"}}};
  World& world = game.world;
  bool worked = false;
  CHECK(allocations_in([&] {
          const Character ann = *spawn(world, "ann", "");
          worked = spawn(world, "boris", "", {.subject = "Борис", .forms = forms}) &&
                   set_fact(world, ann, "coins", 22) == Status::ok &&
                   *say(world, ann, "haggle", {.toward = "boris"}) == "haggle.l22" &&
                   next_event(world)->line.text == "Борису 22 монеты" &&
                   import_world(world, export_world(world, text).text) == Status::ok &&
                   write_messages(world, ann, text, messages, {"Hi."}).status == Status::ok;
        }) == 0);
  CHECK(worked);
}

TEST_CASE("nothing is allocated in recording") {
  const auto blob = blob_of(RandomBehavior(1).yaml());
  std::vector<std::byte> memory(1U << 20U);
  Journal journal = *Journal::create(memory);
  Game game(blob, {}, &journal);
  std::vector<std::byte> other(game.memory.size() + 16384);
  bool worked = false;
  CHECK(allocations_in([&] {
          worked = spawn(game.world, "ann", "c") && exercise_behavior(game.world) &&
                   next_event(*reload(game.world, game.catalog, other)) &&
                   journal.drain().size() > 2 * blob.size() && journal.status() == Status::ok;
        }) == 0);
  CHECK(worked);
}

TEST_CASE("nothing is allocated in frames, emotes, looks and intents") {
  Game game(parlor);
  std::vector<double> weights(weight_count(game.catalog));
  World& world = game.world;
  bool worked = false;
  CHECK(allocations_in([&] {
          const Character ann = *spawn(world, "ann", "host");
          worked = place_object(world, "portrait", "painting", {0, 0, 2}) == Status::ok &&
                   set_facing(world, ann, 170) == Status::ok &&
                   play_emote(world, ann, "grin") == Status::ok &&
                   look_at(world, ann, "door", {.length = Time(1)}) == Status::ok &&
                   write_intent(world, ann, "tail", {"dog", 1, "wag"}) == Status::ok &&
                   present(world, ann, Time(0), weights)->emote == "grin" &&
                   present(world, ann, std::chrono::hours(1), weights)->gaze.target == "portrait" &&
                   holder_of(world, ann, "tail")->kind == Provider::game &&
                   withdraw_intent(world, ann, "tail", "dog") == Status::ok &&
                   unlook(world, ann, "door") == Status::ok && remove(world, ann) == Status::ok;
        }) == 0);
  CHECK(worked);
}

TEST_CASE("nothing is allocated in saving, loading, snapshots, reloading or the file store") {
  Game game(inn);
  const Character tom = game.add("tom");
  const ScratchFolder folder;
  const std::string path = (folder.path() / "saves").string();
  std::vector<std::byte> other(game.memory.size() + 4096);
  std::vector<std::byte> ledger(Autosave::bytes_needed(game.world, {}));
  std::vector<char> text(4096);
  World& world = game.world;
  bool worked = false;
  CHECK(allocations_in([&] {
          auto files = *FileStore::open(path.c_str());
          auto autosave = *Autosave::create(world, {}, ledger);
          constexpr auto save = R"({"schemaVersion":1,"values":{"trust/\u00e9":0.1,"awe":1}})";
          worked = import_character(world, tom, save) == Status::ok &&
                   import_world(world, export_world(world, text).text) == Status::ok &&
                   take_snapshot(world, other) == Status::ok &&
                   restore_snapshot(world, other) == Status::ok &&
                   autosave.install(files.store()) == Status::ok &&
                   autosave.flush(world) == Status::ok &&
                   autosave.check("tom") == SaveState::loaded && next_event(world) &&
                   reload(world, game.catalog, other);
        }) == 0);
  CHECK(worked);
}

}  // namespace mien::test
