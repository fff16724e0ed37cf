#include <charconv>
#include <nlohmann/json.hpp>
#include <random>

#include "runtime/json/reader.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

using Tree = nlohmann::ordered_json;

/// A plain text has no bracket or escape in a string, and is read in another way.
std::string random_string(std::mt19937& random, bool is_plain) {
  const std::array<const char*, 14> letters{"a",    "Y", "_", "y", ",",  ":",  " ",
                                            "\x7F", "é", "{", "]", "\"", "\\", "\n"};
  std::string text;
  for (auto left = random() % 12; left > 0; --left)
    text += letters.at(random() % (is_plain ? 9 : 14));
  return text;
}

Tree random_tree(std::mt19937& random, bool is_plain, int depth) {
  const auto kind = depth == 0 ? 5 : random() % (depth < 4 ? 7 : 4);
  if (kind == 0) return random_string(random, is_plain);
  if (kind == 1)
    return std::ldexp(static_cast<double>(random()) - 2e9, static_cast<int>(random() % 400) - 200);
  if (kind == 2) return static_cast<int>(random() % 200) - 100;
  if (kind == 3) return random() % 2 == 0 ? Tree(true) : Tree();
  Tree tree = kind == 4 ? Tree::array() : Tree::object();
  for (auto left = random() % (depth == 0 ? 32 : 5); left > 0; --left) {
    const Tree part = random_tree(random, is_plain, depth + 1);
    if (kind == 4) tree.push_back(part);
    if (kind != 4) tree[random_string(random, is_plain)] = part;
  }
  return tree;
}

/// Each member is taken both by going through them and by its key.
Tree tree_of(const detail::Json& json) {
  using Type = detail::Json::Type;
  detail::JsonStringRoom room;
  if (json.is(Type::string)) return std::string(json.content(room));
  if (json.is(Type::number)) return json.is_finite_number() ? Tree(*json.number()) : Tree();
  if (json.is(Type::boolean)) return json.text() == "true";
  if (json.is(Type::null)) return {};
  Tree tree = json.is(Type::array) ? Tree::array() : Tree::object();
  const detail::JsonObject found(json);
  for (const detail::JsonMember& member : json) {
    if (json.is(Type::array)) {
      tree.push_back(tree_of(member.value));
      continue;
    }
    const std::string key(member.key.content(room));
    const bool is_found = found[key].text() == member.value.text() && json.may_have_key(key);
    tree[key] = is_found ? tree_of(member.value) : Tree("not found");
  }
  return tree;
}

}  // namespace

TEST_CASE("JSON is read in place as another library reads it, plain or not") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const Tree tree = random_tree(random, seed % 2 == 0, 0);
    const std::string written = tree.dump(seed % 3 == 0 ? 1 : -1);
    // With nothing after it, so that a sanitizer sees a read past its end.
    const std::vector<char> text(written.begin(), written.end());
    REQUIRE(tree_of(detail::parse_json({text.data(), text.size()}, 8)) == tree);
  }
}

TEST_CASE("the syntax check agrees with another library, and finds where members end") {
  for (unsigned seed = 0; seed < 1000; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    std::string written = random_tree(random, seed % 2 == 0, 0).dump(seed % 3 == 0 ? 1 : -1);
    // No `e`, since that library also refuses a number that is too large.
    const std::string_view letters = "{}[],:\"\\ !#^z|~.-\x1F\x7F\xC3";
    written[random() % written.size()] = letters[random() % letters.size()];
    const std::vector<char> text(written.begin(), written.end());
    detail::JsonEnds ends;
    const detail::Json json = detail::parse_json({text.data(), text.size()}, 8, &ends);
    REQUIRE(json.is(detail::Json::Type::absent) == !Tree::accept(written));
    std::size_t count = 0;
    for (const detail::JsonMember& member : json) {
      if (count == ends.places.size()) break;
      REQUIRE(count < ends.count);
      REQUIRE(ends.places.at(count++) == member.value.text().data() + member.value.text().size());
    }
  }
}

TEST_CASE("a whole number is read exactly, up to the ends of its range") {
  for (const std::string_view text :
       {"0", "-0", "7", "-7", "9007199254740993", "9223372036854775807", "9223372036854775808",
        "-9223372036854775808", "-9223372036854775809", "18446744073709551617"}) {
    CAPTURE(text);
    std::int64_t wanted = 0;
    const bool fits =
        std::from_chars(text.data(), text.data() + text.size(), wanted).ec == std::errc();
    CHECK((detail::Json(text).integer() == (fits ? std::optional(wanted) : std::nullopt)));
  }
}

}  // namespace mien::test
