#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <set>
#include <vector>

#include "compiler/catalog/catalog.hpp"
#include "compiler/core/model.hpp"
#include "tests/compiler/behavior/renamed_farm.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

/// Harmful ones start with `!`.
std::vector<std::string> changes_to(std::string_view before, std::string_view after) {
  std::vector<std::string> lines;
  for (const auto& change : compiler::diff_saves(*Built(before).catalog, *Built(after).catalog)) {
    lines.push_back((change.harms() ? "!" : "") + change.message);
  }
  return lines;
}

/// `line` for each number below `count`, which stands for `{0}`, and the next for `{1}`.
std::string numbered(std::string_view line, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text += fmt::format(fmt::runtime(line), i, i + 1);
  return text;
}

struct WordAt {
  std::size_t begin = 0;
  std::string_view text;
};

std::vector<WordAt> words_of(std::string_view text) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz_0123456789";
  std::vector<WordAt> words;
  for (auto at = text.find_first_of(letters); at != text.npos;
       at = text.find_first_of(letters, at + words.back().text.size())) {
    words.push_back({at, text.substr(at, text.find_first_not_of(letters, at) - at)});
  }
  return words;
}

}  // namespace

TEST_CASE("every use of a name in behavior is recorded, so that a rename finds it") {
  namespace catalog = compiler::catalog;
  const compiler::Source source("farm", farm);
  compiler::Report report;
  const auto tree = compiler::yaml::Tree::parse(source, report);
  const compiler::yaml::Node* root = &tree.root();
  const catalog::Model model = catalog::build_model({&root, 1}, report);
  std::set<std::size_t> recorded;
  for (const catalog::Reference& reference : model.names.references()) {
    const auto within =
        static_cast<std::size_t>(reference.written().data() - reference.node->text.data());
    recorded.insert(reference.node->span.begin + within);
  }
  const std::vector<WordAt> words = words_of(farm);
  for (const std::string_view name :
       {"meadow",   "vigor",    "weary",  "trust",   "asleep",  "foe",    "home",
        "motto",    "attacked", "rang",   "plough",  "chant",   "groan",  "fright",
        "flagging", "ticking",  "toil",   "bank",    "dress",   "fence",  "soar",
        "haul",     "gait",     "flying", "walking", "clothed", "awoken", "person"}) {
    INFO(name);
    // The one that is left is its declaration.
    CHECK(std::count_if(words.begin(), words.end(), [&](const WordAt& word) {
            return word.text == name && !recorded.contains(word.begin);
          }) == 1);
  }
}

TEST_CASE("diff names what saves would lose of behavior") {
  using Changes = std::vector<std::string>;
  CHECK(changes_to(farm, farm).empty());
  CHECK(changes_to(farm, replaced(farm, "fright", "scare")).empty());
  CHECK(changes_to(farm, replaced(farm, "windfall", "luck")) ==
        Changes{"!the rule `windfall` is gone"});
  CHECK(changes_to(farm, replaced(farm, "soar", "glide")) == Changes{"!the script `soar` is gone"});
  CHECK(changes_to(farm, replaced(farm, "posted", "placed")) ==
        Changes{"!the goal `posted` is gone"});
  CHECK(changes_to(farm, replaced(farm, "walking", "afoot")) ==
        Changes{"!the machine `gait` loses the state `walking`"});
  CHECK(changes_to(farm, replaced(farm, "[posted, arrest]", "[posted]")) ==
        Changes{"!the character `guard` no longer has the goal `arrest`",
                "!the character `guard` no longer has the script `haul`"});
  CHECK(
      changes_to(farm, replaced(farm, "1m real", "2m")) ==
      Changes{"the script `bank` has other steps or parameters, so a saved run of it starts over"});
  CHECK(changes_to("machines: {m: {states: {s: }}}", "") == Changes{"!the machine `m` is gone"});
}

TEST_CASE("diff fails a fact that becomes a relationship, and not a character that is named less") {
  CHECK(changes_to("facts: {sees: bool}", "facts: {sees: {type: bool, scope: relationship}}") ==
        std::vector<std::string>{"!the fact `sees` is now a relationship"});
  const std::string cast = "characters: {wife: {}}\n";
  CHECK(changes_to(cast + "verbs: {wave: {when: target == wife}}", cast).empty());
}

TEST_CASE("diff fails each rename that is not declared, and passes them all when they are") {
  for (const FarmRename& one : farm_renames) {
    INFO(one.name);
    const auto lines = changes_to(farm, replaced(farm, one.name, "other"));
    REQUIRE(!lines.empty());
    CHECK(lines.front().starts_with('!'));
    CHECK(lines.front().find(fmt::format("`{}`", one.name)) != std::string::npos);
  }
  const auto declared = changes_to(farm, farm_renamed());
  CHECK(declared.size() == farm_renames.size());
  for (const std::string& line : declared) CHECK(line.find("carries over to") != std::string::npos);
}

TEST_CASE("diff fails each former name that is dropped") {
  const std::string renamed = farm_renamed();
  CHECK(changes_to(renamed, renamed).empty());
  for (const FarmRename& one : farm_renames) {
    INFO(one.name);
    const std::string listed = fmt::format("renamed_from: [{}]", one.name);
    const auto lines = changes_to(renamed, replaced(renamed, listed, "renamed_from: []"));
    REQUIRE(!lines.empty());
    CHECK(lines.front().starts_with(fmt::format("!`{}` is no longer in", one.name)));
  }
}

TEST_CASE("each limit of behavior is one error, and what is within it is none") {
  const auto codes = [](const std::string& yaml) { return Built(yaml).codes(); };
  const std::string wide = "events: {e: {params: {" + numbered("p{0}: bool, ", 16) + "}}}\n";
  const auto awaits = [&](int count) {
    return wide + "scripts: {s: {steps: [" + numbered("{{await: e}}, ", count) + "]}}";
  };
  CHECK(codes(awaits(4)).empty());
  CHECK(codes(awaits(5)) == "limit ");
  CHECK(codes(wide + "scripts: {s: {event: e}}\nverbs: {v: {script: s}}") == "limit ");

  const auto writes = [](int count) {
    return "facts: {" + numbered("f{0}: bool, ", count) + "}\nscripts: {s: {steps: [{set: {" +
           numbered("f{0}: true, ", count) + "}}]}}";
  };
  CHECK(codes(writes(16)).empty());
  CHECK(codes(writes(17)) == "limit ");

  const auto chain = [](int count) {
    return "scripts: {s: }\ncharacters: {c: {values: {t: 1}}}\ngoals:\n" +
           numbered("  g{0}: {{script: s, serves: {{t: 1}}, requires: [g{1}]}}\n", count) +
           fmt::format("  g{}: {{script: s}}\n", count);
  };
  CHECK(codes(chain(32)).empty());
  CHECK(codes(chain(33)) == "limit ");
  CHECK(codes("scripts: {s: }\ngoals: {g: {roles: {" + numbered("r{0}: {{script: s}}, ", 17) +
              "}}}") == "limit ");

  // Each frame has 16 variables of four words, and one more word.
  const auto calls = [&](int count) {
    return wide + "scripts:\n" +
           numbered("  s{0}: {{steps: [{{await: e}}, {{call: s{1}}}]}}\n", count) +
           fmt::format("  s{}:\n", count);
  };
  CHECK(codes(calls(1008)).empty());
  CHECK(codes(calls(1009)) == "limit ");
}

TEST_CASE("whatever words of a catalog are swapped, the runtime accepts what is compiled") {
  const std::vector<WordAt> words = words_of(farm);
  const std::vector<std::string_view> others{"",   "[]",   "{}",     "none",
                                             "-1", "[[]]", "{a: b}", "target"};
  std::mt19937 random(6);
  int faulty = 0;
  for (int round = 0; round < 200; ++round) {
    std::set<std::size_t, std::greater<>> places;
    while (places.size() < 3) places.insert(random() % words.size());
    std::string text(farm);
    for (const std::size_t place : places) {
      const std::string_view word = random() % 4 == 0 ? others[random() % others.size()]
                                                      : words[random() % words.size()].text;
      text.replace(words[place].begin, words[place].text.size(), word);
    }
    INFO(text);
    const Built built(text);
    CHECK(!compiler::dump_json(*built.catalog).empty());
    faulty += built.compilation.ok() ? 0 : 1;
  }
  CHECK(faulty > 150);
}

}  // namespace mien::test
