#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <regex>

#include "runtime/verbs/numbers.hpp"
#include "tests/runtime/verbs/forms.hpp"
#include "tests/support/random_catalog.hpp"

namespace mien::test {
namespace {

using nlohmann::json;

/// Makes random texts from a GBNF expression that names no rule.
class RuleSampler {
 public:
  RuleSampler(std::string_view rule, Dice& dice) : rest_(rule), dice_(dice) {}

  std::string alternatives() {
    std::vector<std::string> texts(1);
    while (!rest_.empty() && !take(')')) {
      if (take('|')) {
        texts.emplace_back();
      } else if (!take(' ')) {
        texts.back() += item();
      }
    }
    return texts[dice_.below(texts.size())];
  }

 private:
  bool take(char letter) {
    if (!rest_.starts_with(letter)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string until(char letter) {
    std::string text(rest_.substr(0, rest_.find(letter)));
    rest_ = rest_.substr(text.size() + 1);
    return text;
  }

  /// Either end is as likely as all that lies between them.
  int within(int least, int most) {
    const auto any = static_cast<int>(dice_.below(static_cast<std::uint64_t>(most - least) + 1));
    return dice_.pick({least, most, least + any});
  }

  std::string item() {
    std::string text;
    if (take('(')) {
      text = alternatives();
    } else if (take('"')) {
      text = until('"');
    } else {
      if (!take('[')) FAIL(rest_);
      const std::string digits = until(']');
      const int least = take('{') ? std::stoi(until(',')) : -1;
      for (int count = least < 0 ? 1 : within(least, std::stoi(until('}'))); count > 0; --count) {
        text += static_cast<char>(within(digits.front(), digits.back()));
      }
    }
    return take('?') && dice_.below(4) == 0 ? "" : text;
  }

  std::string_view rest_;
  Dice& dice_;
};

/// Such an expression differs from a regular one only in its quotes and spaces.
std::regex as_regex(std::string rule) {
  std::erase_if(rule, [](char letter) { return letter == '"' || letter == ' '; });
  return std::regex(std::regex_replace(rule, std::regex("\\."), "\\."));
}

/// What llama.cpp lets a model write: it keeps to a list and to an integer's bounds, and no others.
std::vector<std::string> extremes_of(const json& schema) {
  std::vector<std::string> texts;
  if (schema.contains("anyOf")) {
    for (const json& branch : schema["anyOf"]) {
      for (const std::string& text : extremes_of(branch)) texts.push_back(text);
    }
  } else if (schema.contains("enum")) {
    for (const json& value : schema["enum"]) texts.push_back(value.dump());
  } else {
    REQUIRE(schema.at("type") == "integer");
    for (const char* key : {"minimum", "maximum"}) {
      texts.push_back(std::to_string(schema.at(key).get<std::int64_t>()));
    }
  }
  return texts;
}

bool schema_admits(const json& schema, double value) {
  for (const json& branch : schema.value("anyOf", json::array())) {
    if (schema_admits(branch, value)) return true;
  }
  for (const json& listed : schema.value("enum", json::array())) {
    if (listed == value) return true;
  }
  return schema.value("type", "") == "integer" && std::floor(value) == value &&
         schema["minimum"] <= value && value <= schema["maximum"];
}

/// One verb with one parameter, and what the grammar and the schema make of it.
struct Ranged : Game {
  Ranged(const std::string& yaml, std::string_view name, std::string reply_format)
      : Game(yaml), who(add("a", "a")), format(std::move(reply_format)) {
    const std::string grammar = written_by(write_grammar, *this, who, {});
    const std::string key = fmt::format(R"("\"{}\"" ws ":" ws )", name);
    const std::size_t start = grammar.find(key) + key.size();
    rule = grammar.substr(start, grammar.find(" ws", start) - start);
    const json whole = json::parse(written_by(write_schema, *this, who, {}));
    check_strict(whole);
    schema = whole.at(json::json_pointer(
        "/properties/action/anyOf/1/properties/params/properties/" + std::string(name)));
  }

  Ranged(std::string_view type, double min, double max)
      : Ranged(fmt::format("verbs: {{v: {{params: {{x: {{type: {}, range: [{}, {}]}}}}}}}}\n"
                           "characters: {{a: {{verbs: [v]}}}}",
                           type, min, max),
               "x", R"({"verb": "v", "params": {"x": @}})") {}

  void check_holds(double min, double max, Dice& dice) {
    CAPTURE(min, max, rule, schema);
    std::vector<std::string> texts = extremes_of(schema);
    for (int round = 0; round < 40; ++round)
      texts.push_back(RuleSampler(rule, dice).alternatives());
    for (const std::string& text : texts) {
      const std::string reply = std::string(format).replace(format.find('@'), 1, text);
      const double value = std::strtod(text.c_str(), nullptr);
      if (accept_reply(world, who, reply, {}).status != Status::ok || value < min || value > max) {
        FAIL(text);
      }
    }
    CHECK((schema_admits(schema, min) && schema_admits(schema, max)));
  }

  Character who;
  std::string format;
  std::string rule;
  json schema;
};

double random_bound(Dice& dice, bool is_whole) {
  const auto digits = static_cast<double>(dice.below(dice.pick<std::uint64_t>({3, 12, 2000})));
  const double sign = dice.pick({1.0, 1.0, -1.0});
  if (is_whole) return sign * digits * dice.pick({1.0, 1.0, 99.0, 1e11});
  return sign * digits / dice.pick({1.0, 1.0, 10.0, 1000.0, 3.0, 1e9, 1e40, 1e-11});
}

}  // namespace

TEST_CASE("whatever the grammar or the schema lets a model write is in range, and is accepted") {
  Dice dice(12);
  for (int round = 0; round < 300; ++round) {
    const bool is_whole = round % 3 == 0;
    const double one = random_bound(dice, is_whole);
    const double other = random_bound(dice, is_whole);
    if (one == other) continue;
    const auto [min, max] = std::minmax(one, other);
    Ranged(is_whole ? "integer" : "number", min, max).check_holds(min, max, dice);
  }
  for (const double delta : {0.5, 0.003, 2.25, 15.0, 700.5}) {
    Ranged(fmt::format("axes: {{m: {{kind: mood, range: [-900, 900], model_delta: {}}}}}\n"
                       "characters: {{a: {{verbs: [feel]}}}}",
                       delta),
           "delta", R"({"verb": "feel", "params": {"axis": "m", "delta": @, "reason": ""}})")
        .check_holds(-delta, delta, dice);
  }
}

TEST_CASE("a range of one value, or at the limits of a double, holds too") {
  using Limits = std::numeric_limits<double>;
  const std::array ends{-Limits::max(),
                        -1e23,
                        -0.1,
                        0.0,
                        Limits::denorm_min(),
                        Limits::min(),
                        1.0,
                        std::nextafter(1.0, 2.0),
                        0x1p53,
                        1e300,
                        Limits::max()};
  Dice dice(3);
  std::vector<char> room(100'000);
  for (const double min : ends) {
    for (const double max : ends) {
      if (min > max) continue;
      CAPTURE(min, max);
      const detail::Parameter parameter{
          .type = blob::Type::number, .bounded = true, .min = min, .max = max};
      detail::Writer schema(room);
      detail::write_number_schema(parameter, 100, schema);
      std::vector<std::string> texts = extremes_of(json::parse(schema.result().text));
      detail::Writer rule(room);
      detail::write_number_rule(parameter, rule);
      for (int round = 0; round < 4; ++round) {
        texts.push_back(RuleSampler(rule.result().text, dice).alternatives());
      }
      for (const std::string& text : texts) {
        const double value = json::parse(text).get<double>();
        if (value < min || value > max) FAIL(text);
      }
    }
  }
}

TEST_CASE("the grammar admits every short decimal in the range") {
  Dice dice(5);
  for (int round = 0; round < 40; ++round) {
    const int low = static_cast<int>(dice.below(2400)) - 1200;
    const int high = low + 1 + static_cast<int>(dice.below(dice.pick<std::uint64_t>({9, 1200})));
    const double scale = dice.pick({1.0, 10.0, 1000.0});
    const Ranged ranged(scale == 1 ? "integer" : "number", low / scale, high / scale);
    const std::regex rule = as_regex(ranged.rule);
    for (int count = low - 120; count <= high + 120; ++count) {
      const std::string text = fmt::format("{}", count / scale);
      if (std::regex_match(text, rule) != (count >= low && count <= high)) {
        FAIL(text << " in " << ranged.rule);
      }
    }
  }
}

TEST_CASE("the schema offers a range's round values") {
  for (const auto& [min, max, value] : std::vector<std::array<double, 3>>{{0, 0.5, 0.25},
                                                                          {0, 1, 0.07},
                                                                          {-15, 15, -2.5},
                                                                          {0.5, 9.99, 3.3},
                                                                          {0.5, 5000, 17},
                                                                          {1e-9, 2e-9, 1.5e-9}}) {
    CHECK(schema_admits(Ranged("number", min, max).schema, value));
  }
}

TEST_CASE("the schema stays within OpenAI's limits, and lists the targets while they fit") {
  const auto [verbs, count, length, listed] =
      GENERATE(table<int, std::size_t, std::size_t, bool>({{2, 100, 8, true},
                                                           {6, 300, 8, true},
                                                           {1, 300, 70, true},
                                                           {6, 900, 100, true},
                                                           {40, 200, 8, true},
                                                           {6, 900, 200, false},
                                                           {6, 1000, 8, false},
                                                           {6, 3000, 8, false}}));
  CAPTURE(verbs, count, length);
  std::string yaml = "verbs:\n";
  std::string list;
  for (int verb = 0; verb < verbs; ++verb) {
    yaml += fmt::format(
        "  v{}: {{params: {{to: target, how: {{choice: [a, b]}}, x: {{type: number, range: [0, "
        "1]}}}}}}\n",
        verb);
    list += fmt::format("v{}, ", verb);
  }
  Game game(yaml + "characters: {a: {verbs: [" + list + "]}}");
  std::vector<std::string> names(count);
  for (std::size_t index = 0; index < count; ++index)
    names[index] = fmt::format("t{:0{}}", index, length);
  const std::vector<std::string_view> targets(names.begin(), names.end());
  const json schema =
      json::parse(written_by(write_schema, game, game.add("a", "a"), {.targets = targets}));
  check_strict(schema);

  const json& params =
      schema["properties"]["action"]["anyOf"][1]["properties"]["params"]["properties"];
  CHECK(params["how"]["enum"].size() == 2);
  CHECK(schema_admits(params["x"], 0.5));
  json to = params["to"];
  if (to.contains("$ref"))
    to = schema.at(json::json_pointer(to["$ref"].get<std::string>().substr(1)));
  std::vector<std::string> offered;
  for (const json& part : to.value("anyOf", json::array({to}))) {
    CHECK(part.at("type") == "string");
    for (const json& name : part.value("enum", json::array())) offered.push_back(name);
  }
  CHECK(offered == (listed ? names : std::vector<std::string>()));
}

}  // namespace mien::test
