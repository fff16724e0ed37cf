#include "compiler/edit/operation.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "compiler/edit/node_edits.hpp"
#include "compiler/edit/spelling.hpp"
#include "compiler/text/characters.hpp"

namespace mien::compiler::edit {
namespace {

/// One edit, from the first byte that differs to the last.
Edit difference(const Source& source, std::string_view text) {
  const std::string_view old = source.text();
  const std::size_t most = std::min(old.size(), text.size());
  std::size_t head = 0;
  while (head < most && old[head] == text[head]) ++head;
  while (head > 0 && head < old.size() && is_utf8_continuation(old[head])) --head;
  std::size_t tail = 0;
  while (tail < most - head && old[old.size() - tail - 1] == text[text.size() - tail - 1]) ++tail;
  while (tail > 0 && is_utf8_continuation(old[old.size() - tail])) --tail;
  return {{&source, static_cast<Offset>(head), static_cast<Offset>(old.size() - tail)},
          std::string(text.substr(head, text.size() - tail - head))};
}

/// Plans an operation on the text as it is after edits that write out an alias or a merge.
Edits plan_after(const yaml::Node& root, const Edits& first, const Operation& operation) {
  const Source& source = *root.span.source;
  const Source written_out(source.name(), patched(source, first));
  Report report;
  const yaml::Tree tree = yaml::Tree::parse(written_out, report);
  return {difference(source, patched(written_out, plan(tree.root(), operation)))};
}

Path without_last(const Path& path) {
  if (path.empty()) throw Refusal("this can be done to a part of a file, but not to all of it");
  return {path.begin(), path.end() - 1};
}

/// Gives the list or map at `path`, which is there, a text of its own. None if it has one.
Edits write_out(const yaml::Node& root, const Path& path) {
  Edits edits;
  const yaml::Node* node = &root;
  for (const Step& step : path) {
    const yaml::Node& child = *find(*node, {step});
    if (child.parent != node) {
      append_parts(*node, map({{std::get<std::string>(step), value_of(child)}}), edits);
    } else if (is_shorthand(child)) {
      overwrite(child, value_of(child), edits);
    }
    if (!edits.empty()) break;
    node = &child;
  }
  return edits;
}

bool merge_has(const yaml::Node& map, std::string_view key) {
  if (map.merge == nullptr) return false;
  const auto has_key = [&](const yaml::Node* merged) { return merged->find(key) != nullptr; };
  return has_key(map.merge) ||
         std::any_of(map.merge->items.begin(), map.merge->items.end(), has_key);
}

/// What an operation does with the key of its entry.
enum class KeyFate : std::uint8_t { stays, changes, goes };

/// The same as write_out() for the entry or item at `path`.
Edits write_out_part(const yaml::Node& root, const Path& path, KeyFate fate) {
  const yaml::Node* value = find(root, path);
  if (value == nullptr) refuse_missing(path);
  const Path outer = without_last(path);
  Edits edits = write_out(root, outer);
  const yaml::Node& collection = *find(root, outer);
  if (edits.empty() && value->key != nullptr &&
      (value->parent != &collection ||
       (fate == KeyFate::changes && merge_has(collection, value->key->text)))) {
    write_out_merge(collection, edits, fate == KeyFate::goes ? value : nullptr);
  }
  return edits;
}

Edits plan_one(const yaml::Node& root, const Set& set) {
  return plan(root, std::span(&set, 1));
}

Edits plan_one(const yaml::Node& root, const Erase& erase) {
  const yaml::Node* value = find(root, erase.path);
  if (value == nullptr) return {};
  Edits edits = write_out_part(root, erase.path, KeyFate::goes);
  if (!edits.empty()) return plan_after(root, edits, erase);
  remove_part(*value, edits);
  move_anchors_to_aliases(anchors_of(part_of(*value)), value->span.end, edits);
  const bool comes_back = value->key != nullptr && merge_has(*value->parent, value->key->text);
  return comes_back ? plan_after(root, edits, erase) : edits;
}

Edits plan_one(const yaml::Node& root, const Insert& insert) {
  const Path outer = without_last(insert.path);
  if (!std::holds_alternative<std::size_t>(insert.path.back())) {
    throw Refusal("only a list has positions to insert at");
  }
  const yaml::Node* next = find(root, insert.path);
  if (next == nullptr) return plan_one(root, Set{insert.path, insert.value});
  Edits edits = write_out(root, outer);
  if (!edits.empty()) return plan_after(root, edits, insert);
  const yaml::Node& items = *next->parent;
  const std::string spelt = spell_parts(items, list({insert.value}));
  if (next->index == 0) {
    insert_before(part_of(*next), spelt, edits);
  } else {
    insert_after(part_of(*items.items[next->index - 1]), spelt, edits);
  }
  return edits;
}

Edit rekey(const yaml::Node& key, std::string_view name) {
  const std::string plain = spell_key(name);
  return key.style == yaml::Style::plain ? Edit{key.span, plain} : respell(key, name);
}

Edits plan_one(const yaml::Node& root, const RenameKey& rename) {
  const yaml::Node* value = find(root, rename.path);
  if (value == nullptr) refuse_missing(rename.path);
  if (value->key == nullptr) throw Refusal("only an entry of a map has a key to rename");
  if (value->key->text == rename.key) return {};
  require_free_key(*find(root, without_last(rename.path)), rename.key);
  const Edits first = write_out_part(root, rename.path, KeyFate::changes);
  if (!first.empty()) return plan_after(root, first, rename);
  return {rekey(*value->key, rename.key)};
}

Edits plan_one(const yaml::Node& root, const Move& move) {
  const yaml::Node* value = find(root, move.path);
  if (value == nullptr) refuse_missing(move.path);
  const yaml::Node& collection = *find(root, without_last(move.path));
  const std::size_t last = collection.items.size() + collection.entries.size() - 1;
  const std::size_t position = std::min(move.position, last);
  const yaml::Node* displaced =
      collection.items.empty() ? collection.entries[position].value : collection.items[position];
  if (displaced == value) return {};
  Edits first = write_out_part(root, move.path, KeyFate::stays);
  if (first.empty() && displaced->parent != &collection) write_out_merge(collection, first);
  if (!first.empty()) return plan_after(root, first, move);

  const std::vector<Part> parts = parts_of(collection);
  const std::size_t from = position_among(parts, *value);
  std::vector<std::size_t> order(parts.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  order.erase(order.begin() + static_cast<std::ptrdiff_t>(from));
  order.insert(order.begin() + static_cast<std::ptrdiff_t>(position_among(parts, *displaced)),
               from);

  const Obstacles obstacles = obstacles_to(collection, order);
  if (obstacles.repeated_anchor != nullptr) refuse_repeated_anchor(*obstacles.repeated_anchor);
  for (const yaml::Node* alias : obstacles.aliases) replace(*alias, value_of(*alias), first);
  return first.empty() ? reordering_edits(collection, order) : plan_after(root, first, move);
}

/// A part's text under another key and without its anchors, whose aliases keep to the original.
std::string copy_of(const Part& part, std::string_view key) {
  const yaml::RawText text = text_around(*part.value);
  const Offset end = is_in_brackets(*part.value) ? part.end : block_lines_of(part).tail.end;
  std::string copy(text.slice({part.begin, end}));
  Edits edits;
  if (part.value->key != nullptr) edits.push_back(rekey(*part.value->key, key));
  for (const yaml::Anchor* anchor : anchors_of(part)) {
    if (anchor->is_repeated &&
        copy.find('*' + std::string(anchor->span.text().substr(1))) != std::string::npos) {
      refuse_repeated_anchor(*anchor);
    }
    Span span = anchor->span;
    if (text.ends_line(span.end) && span.begin > part.begin) {
      span.begin = blanks_begin(text, span.begin);
    } else {
      span.end = std::min(text.blanks_end(span.end), end);
    }
    edits.push_back({span, ""});
  }
  std::sort(edits.begin(), edits.end(),
            [](const Edit& a, const Edit& b) { return a.span.begin > b.span.begin; });
  for (const Edit& edit : edits) {
    copy.replace(edit.span.begin - part.begin, edit.span.end - edit.span.begin, edit.text);
  }
  return copy;
}

Edits plan_one(const yaml::Node& root, const Duplicate& duplicate) {
  Edits edits = write_out_part(root, duplicate.path, KeyFate::stays);
  if (!edits.empty()) return plan_after(root, edits, duplicate);
  const Part part = part_of(*find(root, duplicate.path));
  require_free_key(*part.value->parent, duplicate.key);
  insert_after(part, copy_of(part, duplicate.key), edits);
  return edits;
}

}  // namespace

std::vector<Edit> plan(const yaml::Node& root, const Operation& operation) {
  require_readable(root);
  return std::visit([&](const auto& one) { return plan_one(root, one); }, operation);
}

}  // namespace mien::compiler::edit
