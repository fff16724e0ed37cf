#pragma once

#include <cstdint>
#include <span>

#include "compiler/shape/slot.hpp"

namespace mien::compiler::catalog {

struct Model;
struct Tables;

/// The newest `mien:` that this compiler reads.
inline constexpr std::int64_t catalog_version = 1;

struct ClockSettings {
  const yaml::Node* node = nullptr;
  Read<double> scale;
};

struct PromptSettings {
  const yaml::Node* node = nullptr;
  Read<std::int64_t> max_bands;
  Read<std::int64_t> max_tokens;
  Read<double> rest;
};

/// Reads `mien`, `languages`, `clock` and `prompt` from the top levels of all files.
void read_settings(std::span<const Record> files, Model& model, Report& report);

/// Past the limit on texts, it also drops the last languages.
void check_settings(Model& model, Report& report);

void emit_settings(const Model& model, Tables& tables);

}  // namespace mien::compiler::catalog
