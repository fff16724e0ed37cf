#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "compiler/core/names.hpp"
#include "compiler/shape/slot.hpp"

namespace mien::compiler::catalog {

struct Model;

/// The face weights that profiles and emotes name, numbered as they first appear.
struct Weights {
  std::vector<std::string_view> names;
  std::unordered_map<std::string_view, std::uint32_t> numbers;

  void add(std::string_view name) {
    const auto number = static_cast<std::uint32_t>(names.size());
    if (numbers.try_emplace(name, number).second) names.push_back(name);
  }
};

struct EmoteWeight {
  Name name;
  Read<double> value;
};

struct Emote {
  Name name;
  const yaml::Node* node = nullptr;
  Read<double> priority;
  Read<Duration> attack;
  Read<Duration> sustain;
  Read<Duration> decay;
  std::vector<EmoteWeight> face;
  Read<std::string_view> note;
};

void read_emotes(const Slot& section, Model& model);
/// After check_profiles().
void check_emotes(Model& model, Report& report);

}  // namespace mien::compiler::catalog
