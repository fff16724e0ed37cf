#include "runtime/world/names.hpp"

#include <cstring>
#include <utility>

#include "runtime/world/utf8.hpp"

namespace mien::detail {
namespace {

template <class Word>
std::uint64_t word_at(const char* letters) {
  Word word = 0;
  std::memcpy(&word, letters, sizeof word);
  return word;
}

/// A text's first and last bytes. Up to `whole` bytes that is all of it, so most ids are hashed
/// and compared with no loop, which matters to a game that names thousands in each frame.
struct TextEnds {
  static constexpr std::size_t whole = 16;

  TextEnds(const char* letters, std::size_t size) {
    if (size >= 8) {
      first = word_at<std::uint64_t>(letters);
      last = word_at<std::uint64_t>(letters + size - 8);
    } else if (size >= 4) {
      first = word_at<std::uint32_t>(letters);
      last = word_at<std::uint32_t>(letters + size - 4);
    } else if (size > 0) {
      first = word_at<std::uint8_t>(letters) << 8U | word_at<std::uint8_t>(letters + size / 2);
      last = word_at<std::uint8_t>(letters + size - 1);
    }
  }

  std::uint64_t first = 0;
  std::uint64_t last = 0;
  friend bool operator==(const TextEnds&, const TextEnds&) = default;
};

/// It only picks a bucket, so it need not be the same on every platform.
inline std::uint64_t hash_of(std::string_view text) {
  const auto mixed = [](std::uint64_t hash, std::uint64_t word) {
    const std::uint64_t product = (hash ^ word) * 0xD6E8FEB86659FD93;
    return product ^ product >> 32U;
  };
  const TextEnds ends(text.data(), text.size());
  std::uint64_t hash = mixed(mixed(std::uint64_t{text.size()} << 56U, ends.first), ends.last);
  for (std::size_t at = 8; at + 8 < text.size(); at += 8)
    hash = mixed(hash, word_at<std::uint64_t>(text.data() + at));
  return hash;
}

}  // namespace

Status check_text(std::string_view text, std::uint32_t max_size) {
  if (text.size() > max_size) return Status::too_long;
  return is_utf8(text) ? Status::ok : Status::bad_text;
}

std::uint64_t name_capacity(const Catalog& catalog, const WorldOptions& options) {
  return std::uint64_t{content(catalog).state()->targets()->size()} + options.characters +
         options.names + (has_feature(catalog, blob::Feature::behavior) ? options.objects : 0);
}

std::uint64_t longest_name(const Catalog& catalog, const WorldOptions& options) {
  std::uint32_t longest = options.name_length;
  for (const blob::Target& target : all(content(catalog).state()->targets())) {
    longest = std::max(longest, target.name().count());
  }
  return longest;
}

void Names::plan(Planner& planner, const Catalog& catalog, const WorldOptions& options) {
  declared_ = content(catalog).state()->targets()->size();
  max_size_ = options.name_length;
  const std::uint64_t copied = name_capacity(catalog, options) - declared_;
  entries_.plan(planner, declared_ + copied);
  // With behavior, a game may look up the name of each walker in each frame.
  const std::uint64_t eighths = has_feature(catalog, blob::Feature::behavior) ? 16 : 7;
  buckets_.plan(planner, (declared_ + copied) * eighths / 8);
  planner.place(letters_, copied, max_size_);
  planner.place(places_in_blob_, declared_);
  held_for_load_.plan(planner, planner.number(declared_ + copied));
}

void Names::declare_targets(const Catalog& catalog) {
  const Texts texts(catalog);
  for (const blob::Target& target : all(content(catalog).state()->targets())) {
    const std::string_view text = texts[target.name()];
    const Link name = add(text);
    entries_[name].holders = one_holder;  // never released
    places_in_blob_[name.index()] = static_cast<std::uint32_t>(
        text.data() - reinterpret_cast<const char*>(catalog.bytes().data()));
  }
}

Link Names::find(const Catalog& catalog, std::string_view text) const {
  const TextEnds ends(text.data(), text.size());
  for (Link name = buckets_[hash_of(text)]; name; name = entries_[name].next) {
    const std::string_view held = this->text(catalog, name);
    if (held.size() == text.size() && TextEnds(held.data(), text.size()) == ends &&
        (text.size() <= TextEnds::whole || held == text)) {
      return name;
    }
  }
  return {};
}

void Names::look_ahead(std::string_view text) const {
  prefetch(&buckets_[hash_of(text)], 1);
}

Status Names::can_hold(const Catalog& catalog, std::string_view first,
                       std::string_view second) const {
  std::uint32_t needed = 0;
  for (const std::string_view text : {first, second == first ? std::string_view() : second}) {
    if (text.empty() || find(catalog, text)) continue;
    if (const Status status = check_text(text, max_size_); status != Status::ok) return status;
    ++needed;
  }
  return needed <= entries_.room() ? Status::ok : Status::names_full;
}

Link Names::hold(const Catalog& catalog, std::string_view text) {
  Link name = find(catalog, text);
  if (!name) {
    name = add(text);
    // The game may pass a view of the name that had this room before.
    std::memmove(letters(name), text.data(), text.size());
  }
  hold(name);
  return name;
}

void Names::release(const Catalog& catalog, Link name) {
  if ((entries_[name].holders -= one_holder) >= one_holder) return;
  entries_[name].holders = 0;
  unchain(entries_, buckets_[hash_of(text(catalog, name))], &Entry::next, name);
  entries_.give_back(name);
}

Link Names::add(std::string_view text) {
  const Link name = entries_.take();
  entries_[name] = {.next = std::exchange(buckets_[hash_of(text)], name),
                    .size = static_cast<std::uint32_t>(text.size())};
  return name;
}

}  // namespace mien::detail
