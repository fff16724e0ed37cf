#include <fmt/format.h>

#include <array>
#include <unordered_map>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/text/characters.hpp"
#include "compiler/yaml/builder.hpp"

namespace mien::compiler::yaml {
namespace {

/// Most maps have a few keys, which a search finds sooner than a hash table is made.
class SeenKeys {
 public:
  /// Returns the earlier key with the same text, or adds this one and returns null.
  const Node* add(const Node& key) {
    for (const Node* earlier : std::span(first_).first(count_)) {
      if (earlier->text == key.text) return earlier;
    }
    if (count_ < first_.size()) {
      first_[count_++] = &key;
      return nullptr;
    }
    const auto [found, added] = rest_.try_emplace(key.text, &key);
    return added ? nullptr : found->second;
  }

 private:
  std::array<const Node*, 12> first_{};
  std::size_t count_ = 0;
  std::unordered_map<std::string_view, const Node*> rest_;
};

Slip repeated_key(const Node& first) {
  return {.message = fmt::format("the key {} is repeated", cite(first.text)),
          .advice = is_merge_key(&first) ? "merge several maps with one list, as in `<<: [*a, *b]`"
                                         : "remove or rename one of the two",
          .code = Code::duplicate,
          .remark_range = {first.span.begin, first.span.end},
          .remark = "it first stands here"};
}

// The `5` of `{rate: 0,5}` is no key, and the number's reader reports the decimal comma.
bool ends_split_number(const Node& before, const Node& key, const Node& value) {
  return value.kind == Kind::null && before.span.end + 1 == key.span.begin &&
         starts_with_digit(key.text) && !before.text.empty() &&
         starts_with_digit(before.text.substr(before.text.size() - 1));
}

// A word with no value, as each `Tom` of `{en: hi, Tom, de: hallo, Tom}`.
bool is_stray_word(const Node& key, const Node& value) {
  return value.kind == Kind::null && key.style == Style::plain && lacks_colon(key);
}

// A key that is written in the map wins over a merged one, and an earlier merge over a later.
bool merge_into(std::vector<Entry>& entries, std::size_t position, const Node* value,
                SeenKeys& seen, std::vector<Slip>& slips) {
  std::vector<Entry> merged;
  bool known = true;
  for (const Node* map : value->kind == Kind::list ? value->items : std::span(&value, 1)) {
    known = known && map->kind == Kind::map;
    if (map->kind != Kind::map && map->kind != Kind::faulty) {
      add_slip(slips, *map,
               {.message = "`<<` merges a map or a list of maps, and this is neither",
                .advice = "name an anchored map, as in `<<: *base`",
                .code = Code::bad_value});
    }
    for (const Entry& entry : map->entries) {
      if (seen.add(*entry.key) == nullptr) merged.push_back({entry.key, entry.value, true});
    }
  }
  entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(position), merged.begin(),
                 merged.end());
  return known;
}

}  // namespace

bool is_merge_key(const Node* key) {
  return key != nullptr && key->style == Style::plain && key->text == "<<";
}

void add_slip(std::vector<Slip>& slips, const Node& node, Slip slip) {
  slip.range = {node.span.begin, node.span.end};
  slip.path = place(node).path;
  slips.push_back(std::move(slip));
}

bool resolve_entries(std::span<const Node* const> written, std::vector<Entry>& entries,
                     std::vector<Slip>& slips) {
  SeenKeys seen;
  const Node* merge = nullptr;
  std::size_t merge_position = 0;
  bool known = true;
  // The map's reader reports a text that commas split, so its pieces are not repeated keys.
  bool in_split_text = false;
  for (std::size_t i = 0; i + 1 < written.size(); i += 2) {
    const Node& key = *written[i];
    in_split_text = i > 0 && (in_split_text || written[i - 1]->kind == Kind::scalar) &&
                    is_stray_word(key, *written[i + 1]);
    if (key.kind != Kind::scalar) {
      if (key.kind != Kind::faulty) add_slip(slips, key, key_is_not_text({}));
      known = false;
    } else if (const Node* first = seen.add(key)) {
      if (in_split_text && lacks_colon(*first)) {
        entries.push_back({&key, written[i + 1]});
      } else if (!ends_split_number(*written[i - 1], key, *written[i + 1])) {
        add_slip(slips, key, repeated_key(*first));
      }
    } else if (is_merge_key(&key)) {
      merge = written[i + 1];
      merge_position = entries.size();
    } else {
      entries.push_back({&key, written[i + 1]});
    }
  }
  return (merge == nullptr || merge_into(entries, merge_position, merge, seen, slips)) && known;
}

}  // namespace mien::compiler::yaml
