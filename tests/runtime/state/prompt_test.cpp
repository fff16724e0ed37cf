#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <tuple>

#include "runtime/prompt/tokens.hpp"
#include "tests/runtime/state/inn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {

TEST_CASE("a home band is silent at rest, and said once the value has strayed") {
  Game game(inn);
  const Character tom = game.add("tom");
  REQUIRE(set(game.world, tom, "cheer", 1) == Status::ok);
  CHECK(game.prompt(tom).empty());
  REQUIRE(set(game.world, tom, "cheer", 1.01) == Status::ok);
  CHECK(game.prompt(tom) == "Right now: this character is calm.");
  CHECK(game.prompt(game.add("mara", "mara")).empty());
}

TEST_CASE("a band other than home is said however near the baseline is") {
  Game game(R"(axes: {a: {kind: mood, range: [0, 100], baseline: 9,
      bands: [{id: low, range: [0, 10], text: is low}, {id: high, range: [10, 100], text: is high}]}})");
  const Character tom = game.add("tom");
  REQUIRE(set(game.world, tom, "a", 10) == Status::ok);
  CHECK(game.prompt(tom) == "Right now: this character is high.");
}

TEST_CASE("a target is named by the catalog, else by its subject, else by its id") {
  Game game(inn);
  const Character tom = game.add("tom", "", {.subject = "{target}"});
  game.add("innkeeper", "mara");
  game.add("plain", "", {.gender = Gender::masculine});
  for (const char* target : {"player", "innkeeper", "plain", "%s"}) {
    REQUIRE(set(game.world, tom, "trust", 5, {.toward = target}) == Status::ok);
  }
  CHECK(game.prompt(tom) == "Right now: {target} likes the guest (him).");
  CHECK(game.prompt(tom, {.toward = "innkeeper"}) == "Right now: {target} likes Mara (her).");
  CHECK(game.prompt(tom, {.toward = "plain"}) == "Right now: {target} likes plain (him).");
  CHECK(game.prompt(tom, {.toward = "%s"}) == "Right now: {target} likes %s.");
  CHECK(game.prompt(tom, {.toward = "stranger"}).empty());
  CHECK(describe(game.world, tom, {}, {.toward = "\xFF"}).status == Status::bad_text);
}

TEST_CASE("a description says which language it used and whether it fell back") {
  Game game(inn);
  const Character cat = game.add("cat", "cat");
  REQUIRE(set(game.world, cat, "hunger", 50) == Status::ok);
  std::array<char, 200> buffer{};
  const auto outcome = [&](std::string_view tag) {
    const Description said = describe(game.world, cat, buffer, {.language = tag});
    return fmt::format("{}{}", said.language, said.fell_back ? " fell back" : "");
  };
  CHECK(outcome("") == "de");
  CHECK(outcome("JA") == "ja");
  CHECK(outcome("de_AT") == "de fell back");
  CHECK(outcome("PT_br") == "pt-BR fell back");
  CHECK(outcome("d") == "en fell back");
  CHECK(game.prompt(cat, {.language = "pt-BR"}).ends_with("quer comer."));
  REQUIRE(set(game.world, cat, "hunger", 90) == Status::ok);
  CHECK(outcome("") == "de fell back");
}

TEST_CASE("a buffer that is too small is left alone, and told the size needed") {
  Game game(inn);
  const Character tom = game.add("tom", "", {.language = "ja"});
  REQUIRE(set(game.world, tom, "hunger", 50) == Status::ok);
  const std::string whole = game.prompt(tom);
  REQUIRE(whole.find("小腹が空いた") != std::string::npos);
  for (std::size_t size = 0; size < whole.size(); ++size) {
    std::vector<char> buffer(size, '?');
    const Description said = describe(game.world, tom, buffer);
    CHECK(said.status == Status::buffer_too_small);
    CHECK(said.size == whole.size());
    CHECK(said.text.empty());
    CHECK(buffer == std::vector<char>(size, '?'));
  }
}

TEST_CASE("phrases over the budget are skipped whole, however many come first") {
  std::string yaml = "prompt: {max_tokens: 30}\naxes:\n";
  for (int axis = 0; axis < 100; ++axis) {
    const std::string text = axis % 40 == 5 ? fmt::format("is {}", axis) : std::string(200, 'x');
    yaml += fmt::format(
        "  a{}: {{kind: need, range: [0, 200], bands: [{{id: b, range: [0, 200], text: {}}}]}}\n",
        axis, text);
  }
  Game game(yaml);
  const Character tom = game.add("tom", "", {.subject = "Tom"});
  for (std::uint32_t axis = 0; axis < 100; ++axis) {
    REQUIRE(set(game.world, tom, AxisId{axis}, axis < 80 ? 100 + axis : 50) == Status::ok);
  }
  CHECK(game.prompt(tom) == "Right now: Tom is 45, is 5, and is 85.");
}

TEST_CASE("of any number of axes, a prompt says those that sorting all of their values gives") {
  std::size_t phrases = 0;
  for (const std::uint32_t axes : {1U, 7U, 63U, 64U, 65U, 130U, 300U}) {
    std::mt19937 random(axes);
    const std::size_t max_bands = axes % 2 == 0 ? 64 : 3;
    std::vector<bool> is_always;
    std::vector<bool> fits;
    std::string yaml =
        fmt::format("prompt: {{max_bands: {}, max_tokens: 600, rest: 0.05}}\naxes:\n", max_bands);
    for (std::uint32_t axis = 0; axis < axes; ++axis) {
      is_always.push_back(random() % 8 == 0);
      fits.push_back(axes < 100 || random() % 4 == 0);
      const bool is_need = random() % 2 == 0;
      const int rate = static_cast<int>(random() % 4) - (is_need ? 2 : 0);
      yaml += fmt::format(
          "  a{}: {{kind: {}, range: [0, 100], baseline: 40, rate: {}, bands: ["
          "{{id: low, range: [0, 10], mention: never}}, "
          "{{id: high, range: [10, 100], pace: {}, mention: {}, text: '<{}>{}'}}]}}\n",
          axis, is_need ? "need" : "mood", rate, 1 + random() % 2,
          is_always[axis] ? "always" : "notable", axis, std::string(fits[axis] ? 0 : 700, '!'));
    }
    Game game(yaml + "traits: {odd: {axes: {a0: {baseline_shift: 20}}}}\n");
    const std::array<std::string_view, 1> odd{"odd"};
    const Character tom = game.add("tom", "", {.traits = odd});
    for (int round = 0; round < 12; ++round) {
      for (std::uint32_t axis = 0; axis < axes; ++axis) {
        // Few values, so that many are equal.
        const auto value = static_cast<double>(random() % 21 * 5);
        REQUIRE(set(game.world, tom, AxisId{axis}, value) == Status::ok);
        game.drain();
      }
      if (round == 9) REQUIRE(set_rate(game.world, tom, AxisId{0}, 1.5) == Status::ok);
      game.play(std::chrono::minutes(round % 3 * 777));

      // Whether it may be left out, its notability negated, and its axis.
      std::vector<std::tuple<bool, double, std::uint32_t>> said;
      for (std::uint32_t axis = 0; axis < axes; ++axis) {
        const double baseline = *baseline_of(game.world, tom, AxisId{axis});
        const double away = std::abs(*value_of(game.world, tom, AxisId{axis}) - baseline);
        if (fits[axis] && band_of(game.world, tom, AxisId{axis})->position == 1 &&
            (is_always[axis] || away > 5)) {
          said.emplace_back(!is_always[axis], -away / std::max(baseline, 100 - baseline), axis);
        }
      }
      std::sort(said.begin(), said.end());
      said.resize(std::min(said.size(), max_bands));
      for (auto& each : said) std::get<bool>(each) = false;
      std::sort(said.begin(), said.end());
      std::string expected;
      for (const auto& each : said) expected += fmt::format("<{}>", std::get<std::uint32_t>(each));
      std::string found = game.prompt(tom);
      std::erase_if(found,
                    [](char letter) { return letter < '0' || letter > '>' || letter == ':'; });
      REQUIRE(found == expected);
      phrases += said.size();
    }
  }
  CHECK(phrases > 500);
}

TEST_CASE("the budget holds for the whole sentence, names given at spawn included") {
  for (std::uint64_t budget = 1; budget < 45; ++budget) {
    Game game(fmt::format("{}prompt: {{max_tokens: {}}}", inn, budget));
    const Character tom = game.add("tom", "", {.subject = "Томас Длинноимённый"});
    REQUIRE(set(game.world, tom, "hunger", 90) == Status::ok);
    REQUIRE(set(game.world, tom, "cheer", 8) == Status::ok);
    REQUIRE(set(game.world, tom, "trust", 5, {.toward = "player"}) == Status::ok);
    const std::string text = game.prompt(tom);
    CHECK(detail::estimate_cost(text) <= budget * detail::cost_per_token);
    if (budget == 44) CHECK(text.ends_with("is starving, is merry, and likes the guest (him)."));
  }
}

TEST_CASE("notability is right on ranges as wide as a double") {
  Game game(R"(axes:
    a: {kind: mood, range: [-1.7e308, 1.7e308], baseline: -1.7e308, bands: [{id: b, range: [-1.7e308, 1.7e308], text: is a}]}
    b: {kind: mood, range: [0, 10], bands: [{id: b, range: [0, 10], text: is b}]})");
  const Character tom = game.add("tom", "", {.subject = "Tom"});
  REQUIRE(set(game.world, tom, "a", 1e308) == Status::ok);
  REQUIRE(set(game.world, tom, "b", 7.9) == Status::ok);
  CHECK(game.prompt(tom) == "Right now: Tom is a, and is b.");
  REQUIRE(set(game.world, tom, "b", 8) == Status::ok);
  CHECK(game.prompt(tom) == "Right now: Tom is b, and is a.");
}

}  // namespace mien::test
