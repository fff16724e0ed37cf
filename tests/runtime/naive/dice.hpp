#pragma once

#include <cstdint>
#include <random>

#include "tests/runtime/naive/play.hpp"

namespace naive {

/// The standard's distributions differ between libraries, and its engines do not.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  int between(int low, int high) {
    return low + static_cast<int>(engine_() % static_cast<std::uint64_t>(high - low + 1));
  }
  bool percent(int chance) { return between(1, 100) <= chance; }
  Time minutes(int low, int high) { return between(low, high) * minute; }

  template <class Item = std::string>
  Item one_of(const std::vector<Item>& items) {
    return items[engine_() % items.size()];
  }

  Names some_of(const Names& names, int chance) {
    Names chosen;
    for (const std::string& name : names) {
      if (percent(chance)) chosen.push_back(name);
    }
    return chosen;
  }

 private:
  std::mt19937_64 engine_;
};

template <class Item>
[[nodiscard]] Names names_of(const std::map<std::string, Item>& items) {
  Names names;
  for (const auto& entry : items) names.push_back(entry.first);
  return names;
}

}  // namespace naive
