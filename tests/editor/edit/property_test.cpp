#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <set>

#include "tests/editor/edit/parsed_text.hpp"
#include "tests/support/catch.hpp"

// Random operations on varied files, against the same operations on plain values.

namespace mien::compiler::edit {
namespace {

using test::at;
using test::ParsedText;

// A comment `#!n` is marked so that it can be found again.
constexpr auto varied_files = std::to_array<std::string_view>({
    "",
    "#!1\n---\n...\n",
    R"(#!1
axes:
    #!2
    hunger: #!3
        range: [0, 100]   #!4
        bands:
        #!5
        - id: fed #!6
          #!7
          text: 'it''s fine'
          note:
        -   id: "hungry"
            text: >- #!8
              keeps eyeing
              the bread

            #!9
        - - 1
          - - 2
        -
          only: one
              #!10

    #!11

    thirst:
      plain text
      on two lines
    empty: {}
    none: ~
last: |
  # no comment
  text
#!12
)",
    R"(a: [ #!1
  #!2
  {x: 1, y: [], z}, #!3
  "two" , #!4
  [3, 4,], five: 5,
  six #!5
] #!6
b: {k: , "q":1, #!7
    l: [a
      , b #!8
      , c]}
c: {
  p: 1,
  q: [ #!9
  ],
}
? d
: !!str 4
? e
)",
    R"(base: &base #!1
  x: &one 1 #!2
  list: &list
    - &item {p: *one, q: ~}
    - *item #!3
    - &deep
      r: [*one]
flow: &flow {x: 2, y: &text "a, b"}
user:
  #!4
  <<: *base
  x: 3
both: {w: 0, <<: [*flow, *base], z: *deep}
same: *base #!5
lists:
- *list
- <<: *deep
  s: *text
- &none
- *none
own:
  <<: &inline {m: 1}
again: *inline
)",
    "  - a\n  - b: 1\n    c: 2\n  -\n  - {}",
    "--- {a: [1, 2], b: {c: d}} #!1",
});

constexpr auto awkward_texts = std::to_array<std::string_view>({"word",
                                                                "",
                                                                " outer ",
                                                                "two\nlines",
                                                                "gap\n\n  deep\nend",
                                                                "end\n",
                                                                "a: b",
                                                                "a #b",
                                                                "- x",
                                                                "null",
                                                                "~",
                                                                "it's \"so\"",
                                                                "back\\slash",
                                                                "{subject} waits",
                                                                "x, [y]?",
                                                                "お腹が空いた 🍞",
                                                                "tab\there",
                                                                "\r\x01\x7f",
                                                                "*a",
                                                                "&a",
                                                                "<<",
                                                                "---",
                                                                "|",
                                                                "a:",
                                                                "? x",
                                                                "-1.5",
                                                                "-",
                                                                "%",
                                                                "\xE2\x80\xA8\xC2\x85\xC2\xA0"});

std::string dump_value(const Value& value) {
  if (value.kind == Value::Kind::scalar) return value.is_null ? "~" : "<" + value.text + ">";
  std::string text = value.kind == Value::Kind::map ? "{" : "[";
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    text += (value.keys.empty() ? "" : value.keys[i] + ":") + dump_value(value.items[i]) + " ";
  }
  return text + ")";
}

std::size_t position_in(const Value& value, const Step& step) {
  if (const auto* position = std::get_if<std::size_t>(&step)) return *position;
  return static_cast<std::size_t>(
      std::find(value.keys.begin(), value.keys.end(), std::get<std::string>(step)) -
      value.keys.begin());
}

void add_at(Value& value, std::size_t position, const Value& item, const std::string& key) {
  const auto offset = static_cast<std::ptrdiff_t>(position);
  value.items.insert(value.items.begin() + offset, item);
  if (value.kind == Value::Kind::map) value.keys.insert(value.keys.begin() + offset, key);
}

const Path& path_in(const Operation& operation) {
  return std::visit([](const auto& one) -> const Path& { return one.path; }, operation);
}

/// `value` lies `depth` steps along the operation's path.
void carry_out(Value& value, const Operation& operation, std::size_t depth = 0) {
  const Path& path = path_in(operation);
  if (depth == path.size()) {
    value = std::get<Set>(operation).value;
    return;
  }
  const auto* step_key = std::get_if<std::string>(&path[depth]);
  if (value.is_null) value = {.kind = step_key ? Value::Kind::map : Value::Kind::list};
  const std::size_t i = position_in(value, path[depth]);
  const std::string key = step_key ? *step_key : "";
  if (depth + 1 < path.size() || std::holds_alternative<Set>(operation)) {
    if (i == value.items.size()) add_at(value, i, {.is_null = true}, key);
    return carry_out(value.items[i], operation, depth + 1);
  }
  if (const auto* insert = std::get_if<Insert>(&operation))
    return add_at(value, i, insert->value, "");
  const Value item = value.items[i];
  if (const auto* copy = std::get_if<Duplicate>(&operation))
    return add_at(value, i + 1, item, copy->key);
  value.items.erase(value.items.begin() + static_cast<std::ptrdiff_t>(i));
  if (step_key) value.keys.erase(value.keys.begin() + static_cast<std::ptrdiff_t>(i));
  if (const auto* move = std::get_if<Move>(&operation)) add_at(value, move->position, item, key);
  if (const auto* rename = std::get_if<RenameKey>(&operation)) add_at(value, i, item, rename->key);
}

/// Overriding a merged key changes its place, and a map's order matters only to a Move.
void sort_keys(Value& value) {
  for (Value& item : value.items) sort_keys(item);
  if (value.kind != Value::Kind::map) return;
  std::map<std::string, Value> entries;
  for (std::size_t i = 0; i < value.items.size(); ++i) entries[value.keys[i]] = value.items[i];
  value = map({entries.begin(), entries.end()});
}

void list_paths(const yaml::Node& node, const Path& path, std::vector<Path>& paths) {
  paths.push_back(path);
  for (std::size_t i = 0; i < node.items.size(); ++i) list_paths(*node.items[i], path / i, paths);
  for (const auto& entry : node.entries)
    list_paths(*entry.value, path / std::string(entry.key->text), paths);
}

class OperationDice {
 public:
  explicit OperationDice(unsigned seed) : random_(seed) {}

  std::size_t below(std::size_t limit) { return random_() % limit; }

  Value value(int depth = 0) {
    if (depth > 1 || below(2) == 0)
      return scalar(std::string(awkward_texts[below(awkward_texts.size())]));
    Value made{.kind = below(2) == 0 ? Value::Kind::list : Value::Kind::map, .flow = below(3) == 0};
    for (std::size_t count = below(3); count > 0; --count) {
      const std::string name = key();
      add_at(made, 0, value(depth + 1), name);
    }
    return made;
  }

  std::string key() {
    const std::string number = std::to_string(++keys_);
    return below(4) == 0 ? number + std::string(awkward_texts[below(awkward_texts.size())])
                         : "k" + number;
  }

  Operation operation(const yaml::Node& root) {
    std::vector<Path> paths;
    list_paths(root, {}, paths);
    for (;;) {
      const Path& path = paths[below(paths.size())];
      const yaml::Node& node = *find(root, path);
      const std::size_t choice = below(8);
      const bool is_null = node.kind == yaml::Kind::null;
      if (choice == 0 && (is_null || node.kind == yaml::Kind::map))
        return Set{path / key(), value()};
      if (choice == 1 && (is_null || node.kind == yaml::Kind::map))
        return Set{path / key() / "in", value()};
      if (choice == 2 && (is_null || node.kind == yaml::Kind::list)) {
        return Insert{path / below(node.items.size() + 1), value()};
      }
      if (path.empty()) continue;
      const yaml::Node& outer = *find(root, {path.begin(), path.end() - 1});
      if (choice == 3) return Set{path, value()};
      if (choice == 4) return Erase{path};
      if (choice == 5) return Move{path, below(outer.items.size() + outer.entries.size())};
      if (choice == 6) return Duplicate{path, key()};
      if (choice == 7 && node.key != nullptr) return RenameKey{path, key()};
    }
  }

 private:
  std::mt19937 random_;
  int keys_ = 0;
};

/// An anchor is edited, so its users are meant to change.
bool edits_used_anchor(const yaml::Node& root, const Operation& operation) {
  const Path& path = path_in(operation);
  const yaml::Node* node = &root;
  for (std::size_t depth = 0; depth < path.size(); ++depth) {
    const yaml::Node* child = find(*node, {path[depth]});
    if (child == nullptr || child->parent != node) return false;
    if (depth + 1 == path.size() && !std::holds_alternative<Set>(operation)) return false;
    if (child->anchor != nullptr && !child->anchor->aliases.empty()) return true;
    node = child;
  }
  return false;
}

/// The value whose comments may go.
const yaml::Node* taken_by(const yaml::Node& root, const Operation& operation) {
  const bool takes =
      std::holds_alternative<Erase>(operation) || std::holds_alternative<Set>(operation);
  return takes ? find(root, path_in(operation)) : nullptr;
}

/// Only comments and white space lie between the comment at `offset` and the node's entry.
bool is_in_or_beside(std::string_view text, std::size_t offset, const yaml::Node& node) {
  const std::size_t begin = (node.key != nullptr ? *node.key : node).start;
  if (offset >= begin && offset < node.span.end) return true;
  std::string_view gap = offset < begin ? text.substr(offset, begin - offset)
                                        : text.substr(node.span.end, offset - node.span.end);
  return gap.find_first_not_of("#!0123456789 ,\r\n") == std::string_view::npos;
}

void check_comments(const ParsedText& before, const Operation& operation,
                    const std::string& after) {
  const std::string_view text = before.source.text();
  const yaml::Node* taken = taken_by(before.tree.root(), operation);
  if (taken != nullptr && std::holds_alternative<Set>(operation) &&
      taken->style != yaml::Style::block && taken->style != yaml::Style::flow) {
    taken = nullptr;
  }
  for (auto i = text.find("#!"); i != std::string_view::npos; i = text.find("#!", i + 1)) {
    if (taken != nullptr && is_in_or_beside(text, i, *taken)) continue;
    const std::string_view comment = text.substr(i, text.find_first_of(" \r\n", i) - i);
    INFO(comment);
    REQUIRE(after.find(comment) != std::string::npos);
  }
}

void check_values(const ParsedText& before, const Operation& operation, const ParsedText& after) {
  Value expected = value_of(before.tree.root());
  carry_out(expected, operation);
  Value actual = value_of(after.tree.root());
  const Path& path = path_in(operation);
  const bool is_shared = edits_used_anchor(before.tree.root(), operation);
  const auto* wanted = &expected;
  const auto* found = &actual;
  for (std::size_t depth = 0; depth + 1 < path.size(); ++depth) {
    wanted = &wanted->items.at(position_in(*wanted, path[depth]));
    found = &found->items.at(position_in(*found, path[depth]));
  }
  if (!std::holds_alternative<Set>(operation)) REQUIRE(found->keys == wanted->keys);
  if (is_shared) {
    const bool is_set = std::holds_alternative<Set>(operation);
    expected = Value(is_set ? wanted->items.at(position_in(*wanted, path.back())) : *wanted);
    actual = Value(is_set ? found->items.at(position_in(*found, path.back())) : *found);
  }
  sort_keys(expected);
  sort_keys(actual);
  REQUIRE(dump_value(actual) == dump_value(expected));
}

std::string with_line_ends(std::string_view text, std::string_view line_end) {
  std::string changed;
  for (const char c : text) changed += c == '\n' ? line_end : std::string_view(&c, 1);
  return changed;
}

std::string describe_operation(const Operation& operation) {
  std::string text = "operation " + std::to_string(operation.index()) + " at";
  for (const Step& step : path_in(operation)) {
    const auto* key = std::get_if<std::string>(&step);
    text += ' ' + (key != nullptr ? *key : std::to_string(std::get<std::size_t>(step)));
  }
  return text;
}

TEST_CASE("a random edit changes its own value, and no other value, comment or line end") {
  const unsigned seed = GENERATE(range(0U, 1200U));
  OperationDice dice(seed);
  const std::string_view line_end = std::array{"\n", "\n", "\r\n", "\r"}[dice.below(4)];
  std::string text = with_line_ends(varied_files[seed % varied_files.size()], line_end);
  if (dice.below(3) == 0 && text.ends_with(line_end)) text.resize(text.size() - line_end.size());

  for (int round = 0; round < 8; ++round) {
    const ParsedText before(text);
    const Operation operation = dice.operation(before.tree.root());
    INFO("seed " << seed << ", " << describe_operation(operation) << " in\n"
                 << with_line_ends(text, "\n"));
    REQUIRE_FALSE(before.report.has_errors());
    const bool has_lines = text.find(line_end) != std::string::npos;
    try {
      text = before.after(operation);
    } catch (const Refusal& refusal) {
      INFO(refusal.what());
      REQUIRE(std::string_view(refusal.what()).starts_with("other maps merge"));
      continue;
    }
    INFO("gives\n" << text);
    const ParsedText after(text);
    REQUIRE_FALSE(after.report.has_errors());
    check_values(before, operation, after);
    check_comments(before, operation, text);
    if (!has_lines) continue;
    const auto count = [&](char c) { return std::count(text.begin(), text.end(), c); };
    if (before.source.text().find('\r') == std::string_view::npos) REQUIRE(count('\r') == 0);
    if (line_end == "\r\n") REQUIRE(count('\r') == count('\n'));
    if (before.source.text().find('\n') == std::string_view::npos) REQUIRE(count('\n') == 0);
  }
}

TEST_CASE("plans for every text and a new key in every map of a file combine") {
  for (const std::string_view file :
       {varied_files[2], varied_files[3], varied_files[5], varied_files[6]}) {
    const ParsedText before(file);
    const yaml::Node& root = before.tree.root();
    std::vector<Path> paths;
    list_paths(root, {}, paths);
    Value expected = value_of(root);
    std::vector<compiler::Edit> edits;
    OperationDice dice(1);
    for (const Path& path : paths) {
      const yaml::Node& node = *find(root, path);
      const bool is_pair = node.find("five") != nullptr;
      if (node.kind == yaml::Kind::list || is_pair) continue;
      const Set set{node.kind == yaml::Kind::map ? path / "new" : path, dice.value(2)};
      carry_out(expected, set);
      for (const compiler::Edit& one : plan(root, set)) edits.push_back(one);
    }
    const ParsedText after(patched(before.source, edits));
    INFO(after.source.text());
    REQUIRE_FALSE(after.report.has_errors());
    CHECK(dump_value(value_of(after.tree.root())) == dump_value(expected));
  }
}

}  // namespace
}  // namespace mien::compiler::edit
