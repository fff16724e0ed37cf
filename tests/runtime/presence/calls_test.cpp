#include <cmath>
#include <string>
#include <vector>

#include "tests/runtime/presence/scene.hpp"

namespace mien::test {
namespace {

/// "provider" or "provider payload", and "-" for nobody.
std::string holder(const Scene& scene, IdOrName<ChannelId> channel) {
  const Result<Holder> found = holder_of(scene.world, scene.who, channel);
  must(found.status());
  if (found->kind == Provider::none) return "-";
  const std::string payload(found->intent.payload.text);
  return std::string(found->intent.provider) + (payload.empty() ? "" : " " + payload);
}

void start_waving(Scene& scene) {
  must(send_event(scene.world, scene.who, "greeted"));
  must(advance(scene.world, 0s).status);
  while (next_event(scene.world)) continue;
}

void stop_waving(Scene& scene) {
  must(finish_action(scene.world, activity_of(scene.world, scene.who)->handle));
}

}  // namespace

TEST_CASE("withdrawing the game's intent or ending an action hands the channel to the next") {
  Scene scene;
  must(write_intent(scene.world, scene.who, "upper_body", {"idle", 1, "breathe"}));
  must(write_intent(scene.world, scene.who, upper_body_channel, {"combat", 90, "guard"}));
  start_waving(scene);
  CHECK(holder(scene, upper_body_channel) == "combat guard");
  CHECK(holder(scene, full_body_channel) == "-");
  must(withdraw_intent(scene.world, scene.who, upper_body_channel, "combat"));
  CHECK(holder(scene, upper_body_channel) == "wave wave");
  stop_waving(scene);
  CHECK(holder(scene, upper_body_channel) == "idle breathe");
  must(withdraw_intent(scene.world, scene.who, upper_body_channel, "idle"));
  CHECK(holder(scene, upper_body_channel) == "-");
}

TEST_CASE("emotes, the gaze and blinking hand their channels over like any provider") {
  Scene scene;
  start_waving(scene);
  must(play_emote(scene.world, scene.who, "pain"));
  CHECK(holder(scene, face_channel) == "pain");
  scene.frame(1s);
  CHECK(holder(scene, face_channel) == "wave beam");
  stop_waving(scene);
  CHECK(holder(scene, face_channel) == "mood");

  must(write_intent(scene.world, scene.who, look_channel, {"aim", 70}));
  must(look_at(scene.world, scene.who, "door", {.priority = 80}));
  must(look_at(scene.world, scene.who, "stage", {.overrides = true}));
  for (const char* target : {"stage", "door"}) {
    scene.frame(0s);
    CHECK(holder(scene, look_channel) == std::string("gaze ") + target);
    must(unlook(scene.world, scene.who, target));
  }
  scene.frame(0s);
  CHECK(holder(scene, look_channel) == "aim");
  must(withdraw_intent(scene.world, scene.who, look_channel, "aim"));
  CHECK(holder(scene, look_channel) == "gaze");

  must(write_intent(scene.world, scene.who, eyes_channel, {"sleep"}));
  CHECK(holder(scene, eyes_channel) == "sleep");
  must(withdraw_intent(scene.world, scene.who, eyes_channel, "sleep"));
  CHECK(holder(scene, eyes_channel) == "blink");
}

TEST_CASE("on a tie the last to write holds the channel") {
  Scene scene;
  must(write_intent(scene.world, scene.who, upper_body_channel, {"a", 20}));
  must(write_intent(scene.world, scene.who, upper_body_channel, {"b", 20}));
  CHECK(holder(scene, upper_body_channel) == "b");
  start_waving(scene);
  CHECK(holder(scene, upper_body_channel) == "wave wave");
  must(write_intent(scene.world, scene.who, upper_body_channel, {"a", 20, "again"}));
  scene.frame(1s);
  CHECK(holder(scene, upper_body_channel) == "a again");
}

TEST_CASE("a payload of any kind comes back as it was written") {
  Scene scene;
  for (const Value& payload :
       {Value(), Value(true), Value(2.5), Value(""), Value("wag"), Value(Point{1, 2, 3})}) {
    must(write_intent(scene.world, scene.who, "tail", {"dog", -1, payload}));
    CHECK(holder_of(scene.world, scene.who, "tail")->intent.payload == payload);
  }
}

TEST_CASE("a presence call that is refused says why, and changes no byte") {
  Scene scene("host", {.characters = 2, .names = 0, .objects = 0});
  World& world = scene.world;
  const Character ann = scene.who;
  const Character extra = scene.add("extra", "extra");
  const std::vector<std::byte> before = scene.memory;
  CHECK(present(world, extra, 0s).status() == Status::no_profile);
  CHECK(play_emote(world, extra, "pain") == Status::no_profile);
  CHECK(holder_of(world, {}, face_channel).status() == Status::stale_character);
  CHECK(present(world, ann, -1s).status() == Status::bad_time);
  CHECK(present(world, ann, Time::max()).status() == Status::bad_time);
  CHECK(present(world, ann, 1s, std::span(scene.face).first(2)).status() ==
        Status::buffer_too_small);
  CHECK(set_facing(world, ann, NAN) == Status::not_finite);
  CHECK(play_emote(world, ann, "pian") == Status::unknown_emote);
  CHECK(play_emote(world, ann, EmoteId{3}) == Status::unknown_emote);
  CHECK(look_at(world, ann, 3) == Status::bad_target);
  CHECK(look_at(world, ann, "door") == Status::names_full);
  CHECK(look_at(world, ann, "\xFF") == Status::bad_text);
  CHECK(look_at(world, ann, Point{0, INFINITY, 0}) == Status::not_finite);
  CHECK(look_at(world, ann, "player", {.length = -1s}) == Status::bad_time);
  CHECK(write_intent(world, ann, "wings", {"player"}) == Status::unknown_channel);
  CHECK(write_intent(world, ann, ChannelId{6}, {"player"}) == Status::unknown_channel);
  CHECK(write_intent(world, ann, "tail", {""}) == Status::bad_text);
  CHECK(write_intent(world, ann, "tail", {"player", NAN}) == Status::not_finite);
  CHECK(write_intent(world, ann, "tail", {"player", 0, "wag"}) == Status::names_full);
  CHECK((scene.memory == before));
}

TEST_CASE("a catalog with no presence has no names, and refuses each call") {
  Game game("axes: {joy: {kind: mood, range: [0, 1]}}");
  CHECK(weight_count(game.catalog) + emote_count(game.catalog) + channel_count(game.catalog) == 0);
  CHECK(find_channel(game.catalog, "face").status() == Status::unknown_channel);
  CHECK(present(game.world, game.add("ann"), 0s).status() == Status::no_profile);
}

TEST_CASE("when slots run out, only a look with a length gives way") {
  Scene scene;
  for (int slot = 0; slot < 8; ++slot) {
    const std::string name = "t" + std::to_string(slot);
    LookOptions options{.priority = 10};
    if (slot == 0) options.length = 1h;
    must(look_at(scene.world, scene.who, name, options));
    must(write_intent(scene.world, scene.who, "tail", {name}));
  }
  CHECK(write_intent(scene.world, scene.who, "tail", {"ninth"}) == Status::intents_full);
  CHECK(write_intent(scene.world, scene.who, "tail", {"t3", 1}) == Status::ok);
  CHECK(look_at(scene.world, scene.who, "weak", {.priority = 9}) == Status::looks_full);
  CHECK(look_at(scene.world, scene.who, "strong", {.priority = 11}) == Status::ok);
  CHECK(look_at(scene.world, scene.who, "stronger", {.priority = 12}) == Status::looks_full);
  CHECK(scene.frame(0s).gaze.target == "strong");
}

TEST_CASE("names are given back when looks end and characters go") {
  Scene scene("host", {.characters = 1, .names = 4, .objects = 0});
  for (int round = 0; round < 20; ++round) {
    const std::string number = std::to_string(round);
    must(look_at(scene.world, scene.who, "a" + number, {.length = 1s}));
    scene.frame(500ms);
    must(look_at(scene.world, scene.who, "b" + number));
    CHECK(scene.frame(1s).gaze.target == "b" + number);
    must(write_intent(scene.world, scene.who, "tail", {"c" + number, 0, "d" + number}));
    must(remove(scene.world, scene.who));
    scene.who = scene.add("ann", "host");
    CHECK(scene.frame(0s).gaze.tier == GazeTier::idle);
    CHECK(holder(scene, "tail") == "-");
  }
}

TEST_CASE("a snapshot, a load and a reload each go on where presence was") {
  const auto begin = [](Scene& scene) {
    scene.frame(20s);
    must(set_facing(scene.world, scene.who, 30));
    must(look_at(scene.world, scene.who, Point{-5, 0, 0}, {.priority = 60, .length = 2s}));
    must(look_at(scene.world, scene.who, "door"));
    must(play_emote(scene.world, scene.who, "grin"));
    must(write_intent(scene.world, scene.who, "tail", {"dog", 1, "wag"}));
    scene.frame(50ms);
  };
  Scene plain;
  begin(plain);
  const Appearance expected = plain.frame(50ms);

  Scene scene;
  begin(scene);
  SECTION("snapshot") {
    std::vector<std::byte> snapshot(snapshot_size(scene.world));
    must(take_snapshot(scene.world, snapshot));
    scene.frame(1h);
    must(restore_snapshot(scene.world, snapshot));
  }
  SECTION("load") {
    const std::string save = scene.save();
    must(play_emote(scene.world, scene.who, "pain"));
    must(write_intent(scene.world, scene.who, "tail", {"cat", 2, "flick"}));
    scene.frame(10ms);
    must(import_world(scene.world, save));
  }
  SECTION("reload, with emotes and channels at other numbers") {
    std::string edited(parlor);
    edited.replace(edited.find("[tail]\nemotes:"), 14, "[ears, tail]\nemotes:\n  yawn: {}");
    must(scene.reload(blob_of(edited)));
  }
  const Appearance shown = scene.frame(50ms);
  CHECK(scene.face == plain.face);
  CHECK(shown.emote == "grin");
  CHECK(shown.blinks == expected.blinks);
  CHECK(shown.turn == expected.turn);
  CHECK(holder(scene, "tail") == "dog wag");
  CHECK(scene.frame(2s).gaze.target == "door");
}

TEST_CASE("a character beyond the limit of profiles takes none of presence's memory") {
  const auto each_takes = [](std::string_view yaml) {
    const Game game(yaml);
    return (*World::bytes_needed(game.catalog, {.characters = 2000, .profiles = 10}) -
            *World::bytes_needed(game.catalog, {.characters = 1000, .profiles = 10})) /
           1000;
  };
  const std::string plain = "actions: {x: {}}\n";
  // All that is left is the number that says that it has none.
  CHECK(each_takes(plain + "profiles: {p: {face: {smile: 1}}}\ncharacters: {c: {profile: p}}") ==
        each_takes(plain + "characters: {c: {}}") + 4);
}

TEST_CASE("a spawn, a load or a reload that would pass the limit of profiles changes nothing") {
  Game game(parlor, {.profiles = 1});
  game.add("eve", "extra");
  const Character ann = game.add("ann", "host");
  must(set_facing(game.world, ann, 90));
  must(play_emote(game.world, ann, "pain"));
  CHECK(spawn(game.world, "bob", "guest").status() == Status::profiles_full);
  CHECK(!find_character(game.world, "bob"));
  game.add("flo", "extra");
  const std::string with_ann = game.save();
  CHECK(import_world(game.world, with_ann) == Status::ok);

  must(remove(game.world, ann));
  const Character bob = game.add("bob", "guest");
  CHECK(*profile_of(game.world, bob) == "jumpy");
  CHECK(*facing_of(game.world, bob) == 0);
  CHECK(present(game.world, bob, 0s, {})->emote.empty());
  game.drain();
  const std::string with_bob = game.save();
  // He has only just been spawned, so the load would leave him there.
  CHECK(import_world(game.world, with_ann) == Status::profiles_full);
  CHECK(game.reload(
            blob_of("profiles: {p: {}}\ncharacters: {guest: {profile: p}, extra: {is: guest}}")) ==
        Status::profiles_full);
  CHECK(game.save() == with_bob);
}

}  // namespace mien::test
