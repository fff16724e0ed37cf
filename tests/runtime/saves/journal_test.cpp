#include <random>

#include "playtest/journal/replay.hpp"
#include "runtime/journal/check.hpp"
#include "tests/runtime/presence/parlor.hpp"
#include "tests/runtime/saves/faulty_store.hpp"
#include "tests/support/c_game.hpp"
#include "tests/support/recording.hpp"

namespace mien::test {
namespace {

constexpr std::string_view camp_ground = R"(
axes: {hunger: {kind: need, range: [0, 100], rate: 1}}
facts: {wood: {type: integer, scope: world}, motto: text}
)";

std::string text_of_bytes(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

struct Replayed : playtest::Replay {
  explicit Replayed(std::string journal) : Replay([](const auto&) {}), bytes(std::move(journal)) {
    read_from(bytes);
    play_until();
  }
  [[nodiscard]] std::string save() const { return *playtest::save_of(stage()->world()); }
  std::string bytes;
};

}  // namespace

TEST_CASE("a journal holds faces, looks and intents, and names in place of ids") {
  Recording recording;
  Game game(blob_of(parlor), {}, &recording.journal);
  World& world = game.world;
  const Character ann = game.add("ann", "host", {.subject = "Ann", .gender = Gender::feminine});
  for (const Time frame : {Time(70'000), Time(9'000'000), Time(5), Time(9'100'000)}) {
    REQUIRE(set_facing(world, ann, static_cast<double>(frame.count() % 360)) == Status::ok);
    REQUIRE(play_emote(world, ann, *find_emote(game.catalog, "grin")) == Status::ok);
    REQUIRE(look_at(world, ann, Point{1, 2, 3}, {.priority = 4, .length = frame}) == Status::ok);
    REQUIRE(look_at(world, ann, "door", {.overrides = true}) == Status::ok);
    REQUIRE(write_intent(world, ann, *find_channel(game.catalog, "tail"), {"dog", 1, "wag"}) ==
            Status::ok);
    REQUIRE(write_intent(world, ann, face_channel, {"cut", 2, 7}) == Status::ok);
    REQUIRE(present(world, ann, frame));
    CHECK(Replayed(recording.bytes()).save() == game.save());
    REQUIRE(withdraw_intent(world, ann, "tail", "dog") == Status::ok);
    REQUIRE(unlook(world, ann, "door") == Status::ok);
  }
  CHECK(Replayed(recording.bytes()).save() == game.save());
}

TEST_CASE("a call for a character that is gone reaches nobody else in a replay") {
  Recording recording;
  Game game(blob_of(camp_ground), {}, &recording.journal);
  const Character ann = game.add("ann");
  REQUIRE(set_rate(game.world, ann, AxisId{0}, 5) == Status::ok);
  const std::string save = game.save();
  REQUIRE(remove(game.world, ann) == Status::ok);
  CHECK(set_fact(game.world, ann, "wood", 3) == Status::stale_character);
  CHECK(import_character(game.world, ann, save) == Status::stale_character);
  CHECK(Replayed(recording.bytes()).save() == game.save());
}

TEST_CASE("a journal holds each move in its order, in a memory of any size") {
  const auto blob = blob_of(parlor);
  for (const std::size_t room : {std::size_t{256}, std::size_t{5'000}, std::size_t{1} << 20U}) {
    std::string written;
    std::vector<std::byte> memory(room);
    Journal journal = *Journal::create(memory, {Recording::append, &written});
    Game game(blob, {.name_length = 200}, &journal);
    const std::array<std::string, 5> ids{"a", "ann", std::string(127, 'x'), std::string(128, 'x'),
                                         ""};
    game.add("ann", "host");
    std::mt19937 random(1);
    std::vector<std::pair<std::string, Point>> made;
    for (int turn = 1; turn <= 600; ++turn) {
      made.emplace_back(ids.at(random() % ids.size()), Point{turn * 0.5, 1, -turn * 0.25});
      const auto& [id, point] = made.back();
      REQUIRE(set_position(game.world, id, point) ==
              (id.empty() ? Status::bad_target : Status::ok));
      if (turn % 150 == 0) game.play(Time(1'000));
    }
    Recording::append(&written, journal.drain());

    std::vector<std::pair<std::string, Point>> read;
    playtest::JournalPlace place;
    while (const auto entry = playtest::read_entry(written, place)) {
      const auto* call = std::get_if<playtest::Call>(&*entry);
      if (const auto* move = std::get_if<playtest::call::Move>(call)) {
        read.emplace_back(move->id, move->to.value_or(Point()));
      }
    }
    CHECK(read == made);
    if (room > 5'000)
      CHECK(written.find(detail::journal_check_mark, blob.size() + 1'000) < blob.size() + 5'000);
    CHECK(Replayed(written).save() == game.save());
  }
}

TEST_CASE("a journal's check is the same however its bytes are cut, and notices any of them") {
  std::mt19937 random(1);
  std::vector<std::byte> bytes(203);
  for (std::byte& each : bytes) each = static_cast<std::byte>(random());
  const auto check_in_pieces = [&](std::size_t size) {
    detail::JournalCheck check;
    for (std::size_t at = 0; at < bytes.size(); at += size)
      check.add(std::span(bytes).subspan(at, std::min(size, bytes.size() - at)));
    return check.entry();
  };
  const detail::CheckEntry bytewise = check_in_pieces(1);
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    REQUIRE(check_in_pieces(at + 1) == bytewise);
    bytes[at] ^= std::byte{1};
    REQUIRE(check_in_pieces(bytes.size()) != bytewise);
    bytes[at] ^= std::byte{1};
  }
}

TEST_CASE("frames in which nothing happens are one entry") {
  Recording recording;
  Game game(blob_of(camp_ground), {}, &recording.journal);
  game.add("ann");
  const std::size_t before = recording.bytes().size();
  for (int frame = 0; frame < 10'000; ++frame) game.play(Time(16'667));
  CHECK(recording.bytes().size() - before == 5 + sizeof(detail::CheckEntry));
  CHECK(Replayed(recording.bytes()).save() == game.save());
}

TEST_CASE("a frame that ends an instant in which an action started is not merged with the next") {
  for (const std::uint32_t queue : {1U, 2U, 3U}) {
    Recording recording;
    Game game(blob_of(R"(
actions: {nod: {}}
scripts: {idle: {when: true, steps: [{do: nod}]}}
characters: {c: {scripts: [idle]}, quiet: {}}
)"),
              {.events = queue}, &recording.journal);
    game.add("ann", "c");
    game.add("bo", "quiet");
    for (const Time step : {Time(0), Time(0), Time(9)}) {
      (void)advance(game.world, step, {.stop_at_action = true});
      game.drain();
    }
    CHECK(Replayed(recording.bytes()).played() == now(game.world));
  }
}

TEST_CASE("a journal that runs out of room says so, plays up to there, and lets the game go on") {
  const auto blob = blob_of(camp_ground);
  for (std::size_t room = 256; room < blob.size() + 600; room += 7) {
    std::vector<std::byte> memory(room);
    Journal journal = *Journal::create(memory);
    Game game(blob, {}, &journal);
    std::string last_whole = game.save();
    for (int number = 0; number < 60; ++number) {
      game.add(std::to_string(number));
      if (journal.status() == Status::ok) last_whole = game.save();
    }
    for (int turn = 0; turn < 200; ++turn) {
      REQUIRE(set_fact(game.world, "wood", turn) == Status::ok);
      if (journal.status() == Status::ok) last_whole = game.save();
    }
    REQUIRE(journal.status() == Status::journal_full);
    const Replayed replayed(text_of_bytes(journal.drain()));
    REQUIRE(replayed.ran_out_of_room());
    if (replayed.stage() != nullptr) REQUIRE(replayed.save() == last_whole);
  }
}

TEST_CASE("a journal that is cut at any byte plays each entry before the cut") {
  Recording recording;
  Game game(blob_of(camp_ground), {}, &recording.journal);
  const auto end_of_entry = [&] { return recording.bytes().size() - sizeof(detail::CheckEntry); };
  std::map<std::size_t, std::string> saves{{end_of_entry(), game.save()}};
  const Character ann = game.add("ann");
  saves[end_of_entry()] = game.save();
  for (const char* motto : {"Up early", "Late to bed"}) {
    REQUIRE(set_fact(game.world, ann, "motto", motto) == Status::ok);
    saves[end_of_entry()] = game.save();
    game.play(std::chrono::hours(3));
    saves[end_of_entry()] = game.save();
  }
  for (std::size_t size = saves.begin()->first; size <= recording.bytes().size(); ++size) {
    const Replayed replayed(recording.bytes().substr(0, size));
    REQUIRE(replayed.fault().empty());
    REQUIRE(replayed.save() == std::prev(saves.upper_bound(size))->second);
  }
  CHECK(Replayed(recording.bytes() + std::string(99, '\0')).fault().empty());
  CHECK_THAT(Replayed(recording.bytes() + "\xFE").fault(), Catch::Contains("damaged"));
}

TEST_CASE("a journal with a bit flipped or a byte lost is at fault, and plays only what is sound") {
  Recording recording;
  Game game(blob_of(camp_ground), {}, &recording.journal);
  const std::size_t start = recording.bytes().size();
  std::map<std::size_t, std::string> saves{{start, game.save()}};
  const Character ann = game.add("ann");
  for (const char* motto : {"Up early", "Late to bed"}) {
    REQUIRE(set(game.world, ann, "hunger", 12.5) == Status::ok);
    REQUIRE(set_fact(game.world, ann, "motto", motto) == Status::ok);
    game.play(std::chrono::hours(3));
    saves[recording.bytes().size()] = game.save();
  }
  const std::string whole = recording.bytes();
  for (std::size_t at = start; at < whole.size(); ++at) {
    // To lose one of the very last check's bytes can be the same as a cut.
    for (unsigned bit = 0; bit < (at + 4 < whole.size() ? 9 : 8); ++bit) {
      std::string damaged = whole;
      damaged[at] = static_cast<char>(damaged[at] ^ (1 << bit));
      if (bit == 8) damaged.erase(at, 1);
      const Replayed replayed(damaged);
      REQUIRE_THAT(replayed.fault(), Catch::Contains("damaged"));
      REQUIRE(replayed.save() == std::prev(saves.upper_bound(at))->second);
    }
  }
}

TEST_CASE("a journal that is never drained has checks too, and can be read as it grows") {
  Recording recording;
  Game game(blob_of(camp_ground), {}, &recording.journal);
  playtest::Replay following([](const auto&) {});
  for (int wood = 1; wood <= 1000; ++wood) {
    REQUIRE(set_fact(game.world, "wood", wood) == Status::ok);
    following.read_from(recording.written);
    following.play_until();
  }
  CHECK(following.fault().empty());
  CHECK(fact_of(following.stage()->world(), "wood")->number > 980);

  recording.written.at(10'000) ^= 1;
  const Replayed replayed(recording.written);
  CHECK_THAT(replayed.fault(), Catch::Contains("damaged"));
  CHECK(replayed.bytes_read() > 10'000 - 4400);
}

TEST_CASE("a journal follows the world that the game plays on with after a reload") {
  Recording recording;
  Game game(blob_of(camp_ground), {}, &recording.journal);
  game.add("ann");
  std::vector<std::byte> memory(*bytes_needed_to_reload(game.world, game.catalog));
  const auto blob = blob_of(camp_ground);
  World unused = *reload(game.world, *Catalog::open(blob), memory);
  game.play(std::chrono::hours(1));
  REQUIRE(game.reload(blob_of("axes: {hunger: {kind: need, range: [0, 100], rate: 9}}")) ==
          Status::ok);
  game.play(std::chrono::hours(1));
  CHECK(Replayed(recording.bytes()).save() == game.save());
  CHECK(recording.journal.status() == Status::ok);
  CHECK(set_fact(unused, FactId{9}, 1) != Status::ok);
  CHECK(recording.journal.status() == Status::journal_stopped);
}

TEST_CASE("a journal holds what Autosave loads") {
  FaultyStore store;
  for (int evening = 0; evening < 3; ++evening) {
    Recording recording;
    Game game(blob_of(camp_ground), {}, &recording.journal);
    const Character ann = game.add("ann");
    game.add("bo");
    std::vector<std::byte> memory(Autosave::bytes_needed(game.world, {}));
    Autosave autosave = *Autosave::create(game.world, {}, memory);
    REQUIRE(autosave.install(store.store()) == Status::ok);
    REQUIRE(autosave.update(game.world, {}) == Status::ok);
    REQUIRE(set_fact(game.world, "wood", fact_of(game.world, "wood")->number + 2) == Status::ok);
    game.play(std::chrono::hours(5));
    REQUIRE(remove(game.world, ann) == Status::ok);
    REQUIRE(autosave.flush(game.world) == Status::ok);
    CHECK(now(game.world) == std::chrono::hours(5 + 5 * evening));
    CHECK(Replayed(recording.bytes()).save() == game.save());
  }
}

TEST_CASE("the C API records, and lists capacities") {
  CGame game(camp_ground);
  std::vector<std::byte> memory(65536);
  mien_journal* journal = nullptr;
  REQUIRE(mien_journal_create(memory.data(), memory.size(), &journal) == MIEN_OK);
  REQUIRE(mien_journal_create_world(journal, game.catalog, nullptr, game.memory.data(),
                                    game.memory.size(), &game.world) == MIEN_OK);
  REQUIRE(mien_spawn(game.world, {"ann", 3}, {}, nullptr, nullptr) == MIEN_OK);
  REQUIRE(mien_advance(game.world, 77, nullptr, nullptr) == MIEN_OK);
  REQUIRE(mien_journal_stop(journal) == MIEN_OK);
  const void* bytes = nullptr;
  std::size_t size = 0;
  REQUIRE(mien_journal_drain(journal, &bytes, &size) == MIEN_JOURNAL_STOPPED);
  const Replayed replayed({static_cast<const char*>(bytes), size});
  CHECK(replayed.played() == Time(77));
  CHECK(find_character(replayed.stage()->world(), "ann"));

  mien_capacity first{.struct_size = sizeof first};
  REQUIRE(mien_list_capacities(game.world, &first, 1, &size) == MIEN_OK);
  CHECK(std::string(first.name.data) == "characters");
  CHECK(std::tuple(size, first.used, first.limit) == std::tuple(6U, 1U, 64U));
}

}  // namespace mien::test
