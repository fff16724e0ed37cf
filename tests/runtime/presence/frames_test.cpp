#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>
#include <set>
#include <vector>

#include "runtime/presence/angles.hpp"
#include "tests/runtime/presence/scene.hpp"

namespace mien::test {
namespace {

double gap_between(std::span<const double> a, std::span<const double> b) {
  double gap = 0;
  for (std::size_t index = 0; index < a.size(); ++index) {
    gap = std::max(gap, std::abs(a[index] - b[index]));
  }
  return gap;
}

/// All that a frame yields, at each half second of a scene in which moods drift and come to rest.
std::vector<double> film_at(int frames_a_second) {
  Scene scene("guest");
  must(set_position(scene.world, "door", {3, 0, -1}));
  std::vector<double> film;
  const int frames = frames_a_second / 2;
  for (int half = 0; half < 80; ++half) {
    if (half % 30 == 2) must(set(scene.world, scene.who, "fright", 0.6));
    if (half % 7 == 0) must(set(scene.world, scene.who, "happiness", 1));
    if (half % 9 < 2) must(play_emote(scene.world, scene.who, half % 9 == 0 ? "grin" : "pain"));
    if (half % 11 == 0) must(look_at(scene.world, scene.who, "door", {.length = 1200ms}));
    Appearance shown;
    for (int frame = 1; frame <= frames; ++frame) {
      shown = scene.frame(half * 500ms + Time(500ms) * frame / frames - now(scene.world));
    }
    const Point& direction = shown.gaze.direction;
    film.insert(film.end(), scene.face.begin(), scene.face.end());
    film.insert(film.end(), {static_cast<double>(shown.blinks), static_cast<double>(shown.glances),
                             static_cast<double>(shown.emote.size()), shown.eyelid, direction.x,
                             direction.y, direction.z});
  }
  return film;
}

}  // namespace

TEST_CASE("a character blinks and glances at the rate that its profile gives for its nerves") {
  struct Rates {
    double nerves, blink, glance;
  };
  for (const auto [nerves, blink, glance] : {Rates{0, 4, 8}, {0.5, 2.4, 4.75}, {1, 0.8, 1.5}}) {
    Scene scene;
    must(set(scene.world, scene.who, "nerves", nerves));
    Appearance last = scene.frame(0s);
    double closings = 0;
    double turns_of_the_eyes = 0;
    while (now(scene.world) < 600s) {
      const Appearance shown = scene.frame(50ms);
      closings += last.eyelid < 0.5 && shown.eyelid >= 0.5 ? 1 : 0;
      turns_of_the_eyes += shown.gaze.direction != last.gaze.direction ? 1 : 0;
      last = shown;
    }
    CHECK(std::abs(static_cast<double>(last.blinks) - 600 / blink) < 2);
    CHECK(std::abs(closings - static_cast<double>(last.blinks)) <= 1);
    CHECK(std::abs(static_cast<double>(last.glances) - 600 / glance) < 2);
    CHECK(turns_of_the_eyes == static_cast<double>(last.glances));
  }
}

TEST_CASE("a crowd does not blink in step, and another seed blinks otherwise") {
  const auto first_blinks = [](std::uint64_t seed) {
    Game game(parlor, {.characters = 200, .seed = seed});
    std::vector<Character> crowd;
    while (crowd.size() < 200) crowd.push_back(game.add(std::to_string(crowd.size()), "host"));
    std::vector<Time> firsts(crowd.size());
    int most_shut = 0;
    for (Time time{}; time < 12s; time += 50ms) {
      int shut = 0;
      for (const Character who : crowd) {
        const Appearance shown = *present(game.world, who, time);
        shut += shown.eyelid > 0 ? 1 : 0;
        if (shown.blinks == 0) firsts[who.index] = time;
      }
      most_shut = std::max(most_shut, shut);
    }
    // 10 on average.
    CHECK(most_shut <= 25);
    CHECK(std::set(firsts.begin(), firsts.end()).size() > 60);
    return firsts;
  };
  const std::vector<Time> firsts = first_blinks(1);
  CHECK(firsts == first_blinks(1));
  CHECK(firsts != first_blinks(2));
}

TEST_CASE("no weight jumps or leaves its range, however emotes interrupt each other") {
  std::mt19937 engine(7);
  Scene scene;
  for (const unsigned rarity : {400U, 40U, 3U}) {
    double steepest = 0;
    bool in_range = true;
    for (int step = 0; step < 5000; ++step) {
      const auto before = scene.face;
      while (engine() % rarity == 0) {
        const auto emote = static_cast<std::uint32_t>(engine() % 20 == 0 ? 2 : engine() % 2);
        must(play_emote(scene.world, scene.who, EmoteId{emote}));
      }
      scene.frame(0s);
      if (gap_between(before, scene.face) > 1e-12) FAIL("a jump at step " << step);
      scene.frame(1ms);
      steepest = std::max(steepest, gap_between(before, scene.face));
      for (const double weight : scene.face) in_range = in_range && std::abs(weight - 0.5) < 0.5001;
    }
    // The steepest envelope moves 0.01 in a millisecond, and a few may move at once.
    CHECK(steepest > 0.001);
    CHECK(steepest < 0.03);
    CHECK(in_range);
  }
}

TEST_CASE("a long emote shows again after a burst of stronger ones") {
  Scene scene;
  must(play_emote(scene.world, scene.who, "grin"));
  for (int hit = 0; hit < 20; ++hit) {
    scene.frame(20ms);
    must(play_emote(scene.world, scene.who, "pain"));
  }
  CHECK(scene.frame(300ms).emote == "pain");
  CHECK(scene.face == std::array<double, 3>{0, 1, 0});
  CHECK(scene.frame(1s).emote == "grin");
  CHECK(scene.face == std::array<double, 3>{1, 0, 0});
}

TEST_CASE("results at 30, 60 and 144 frames a second agree") {
  const std::vector<double> film = film_at(60);
  // Only an eyelid differs by more than rounding: its blink is placed by the rate at a frame's end.
  CHECK(gap_between(film, film_at(30)) < 0.01);
  CHECK(gap_between(film, film_at(144)) < 0.01);
}

TEST_CASE("one frame of an hour counts the blinks and glances of many short ones") {
  Scene whole("guest");
  Scene sliced("guest");
  for (Scene* scene : {&whole, &sliced}) must(set(scene->world, scene->who, "fright", 1));
  Appearance last;
  while (now(sliced.world) < 1h) last = sliced.frame(now(sliced.world) < 30s ? 20ms : 1000ms);
  const Appearance shown = whole.frame(1h);
  CHECK(shown.blinks == last.blinks);
  CHECK(shown.blinks > 910);  // 900 if it had been calm throughout
  CHECK(shown.glances == last.glances);
  CHECK(shown.gaze.direction == last.gaze.direction);

  // Counting one by one would take hours.
  const Time ages = Time(std::int64_t{1} << 60);
  const auto blinks = static_cast<double>(present(whole.world, whole.who, ages)->blinks);
  CHECK(std::abs(blinks - 0x1p60 / 4e6) < 30);
}

TEST_CASE("frame time starts with the first frame, and a clock that goes back only pauses it") {
  Game game(parlor);
  const Character ann = game.add("ann", "host");
  must(play_emote(game.world, ann, "pain"));
  CHECK(present(game.world, ann, 5h)->blinks == 0);
  CHECK(present(game.world, ann, 5h + 600ms)->emote == "pain");
  CHECK(present(game.world, ann, 0s)->emote == "pain");
  CHECK(present(game.world, ann, 400ms)->emote.empty());
}

TEST_CASE("the gaze points at its target, and the turn is the angle from the facing") {
  Scene scene;
  must(set_position(scene.world, "ann", {1, 0, 1}));
  must(look_at(scene.world, scene.who, Point{4, 4, 1}, {.priority = 50}));
  Appearance shown = scene.frame(0s);
  CHECK(shown.gaze.tier == GazeTier::registered);
  CHECK(shown.gaze.point == Point{4, 4, 1});
  CHECK(shown.gaze.direction == Point{0.6, 0.8, 0});
  CHECK(shown.turn == 90);

  must(set_facing(scene.world, scene.who, 570));
  CHECK(*facing_of(scene.world, scene.who) == -150);
  shown = scene.frame(0s);
  CHECK(std::abs(shown.turn + 120) < 1e-9);
  must(set_facing(scene.world, scene.who, -150 + shown.turn));
  CHECK_FALSE(scene.frame(0s).turning);
}

TEST_CASE("sines, cosines and bearings agree with the standard library's") {
  double worst = 0;
  for (int step = -1799; step <= 1800; ++step) {
    const double degrees = step / 10.0;
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const detail::Heading heading = detail::heading_of(degrees);
    worst = std::max({worst, std::abs(heading.sine - sine), std::abs(heading.cosine - cosine),
                      std::abs(detail::bearing_of(3 * sine, 3 * cosine) - degrees) / 180});
  }
  CHECK(worst < 1e-14);
}

TEST_CASE("what is asked for out of view starts at its own moment, also through a save") {
  for (const bool loads : {false, true}) {
    Scene scene;
    const auto go_on = [&](Time length) {
      if (loads) must(import_world(scene.world, scene.save()));
      return scene.frame(length);
    };
    scene.play(10s);
    must(play_emote(scene.world, scene.who, "pain"));
    must(look_at(scene.world, scene.who, Point{0, 0, 2}, {.priority = 70, .length = 1s}));
    // Half way through its attack.
    CHECK(go_on(50ms).gaze.point == Point{0, 0, 2});
    CHECK(scene.face[1] == Approx(0.5).margin(1e-4));
    CHECK(go_on(940ms).gaze.point == Point{0, 0, 2});
    CHECK_FALSE(go_on(20ms).gaze.point);

    scene.play(1s);
    must(play_emote(scene.world, scene.who, "pain"));
    CHECK(go_on(9s).emote.empty());

    // An emote that nobody saw outranks another only for as long as it would have played.
    for (const auto& [later, shown] : {std::pair(900ms, ""), std::pair(1100ms, "grin")}) {
      scene.play(5s);
      must(play_emote(scene.world, scene.who, "pain"));
      scene.play(later);
      must(play_emote(scene.world, scene.who, "grin"));
      CHECK(go_on(1s).emote == shown);
    }
  }
}

TEST_CASE("what is asked for in an ordinary frame starts with that frame") {
  Scene scene;
  scene.play(50ms);
  must(play_emote(scene.world, scene.who, "pain"));
  scene.frame(0s);
  CHECK(scene.face[1] == Approx(0.5));
}

}  // namespace mien::test
