#pragma once

#include <string_view>
#include <vector>

#include "compiler/presence/curves.hpp"

namespace mien::compiler::catalog {

struct MoodWeight {
  Name name;
  Curve curve;
};

struct Turn {
  /// Null when it is left out, and then the torso never turns.
  const yaml::Node* node = nullptr;
  Read<double> engage;
  Read<double> release;
  Read<double> priority;
};

struct Profile {
  Name name;
  const yaml::Node* node = nullptr;
  std::vector<MoodWeight> face;
  Curve blink;
  Curve glance;
  Read<double> view_cone;
  Read<Duration> settle;
  Turn turn;
  Read<std::string_view> note;
};

void read_profiles(const Slot& section, Model& model);
void check_profiles(Model& model, Report& report);

}  // namespace mien::compiler::catalog
