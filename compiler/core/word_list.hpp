#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace mien::compiler::catalog {

/// Words that are numbered as they first appear: tags, topics, roles and a machine's states.
class WordList {
 public:
  std::uint32_t add(std::string_view word) {
    const auto [entry, is_new] =
        numbers_.try_emplace(word, static_cast<std::uint32_t>(words_.size()));
    if (is_new) words_.push_back(word);
    return entry->second;
  }

  [[nodiscard]] std::optional<std::uint32_t> find(std::string_view word) const {
    const auto entry = numbers_.find(word);
    if (entry == numbers_.end()) return std::nullopt;
    return entry->second;
  }

  [[nodiscard]] const std::vector<std::string_view>& all() const { return words_; }

 private:
  std::unordered_map<std::string_view, std::uint32_t> numbers_;
  std::vector<std::string_view> words_;
};

}  // namespace mien::compiler::catalog
