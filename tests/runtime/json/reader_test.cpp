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

}  // namespace mien::test
