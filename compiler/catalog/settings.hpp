#pragma once

#include <array>
#include <cstdint>

#include "compiler/core/section.hpp"

// The settings `mien`, `languages` and `clock`.

namespace mien::compiler::catalog {

/// The newest `mien:` that this compiler reads.
inline constexpr std::int64_t catalog_version = 1;

inline constexpr Shape version_shape{.type = Type::integer, .noun = "a format version", .min = 1};
inline constexpr Shape languages_shape = list_of("a list of languages", language_shape);

inline constexpr Shape scale_shape{
    .type = Type::number, .noun = "a number", .min = 0, .excludes_min = true};

namespace clock_keys {

inline constexpr Field scale{
    .key = "scale",
    .shape = &scale_shape,
    .help = "Game seconds per real second. It only converts amounts marked `real`.",
    .fallback = "1"};
inline constexpr auto all = std::array{&scale};

}  // namespace clock_keys

inline constexpr Shape clock_shape = record_of("the clock settings", clock_keys::all);

void read_version(const Slot& slot, Model& model);
void dump_features(Dump& dump);

/// Past the limit on texts, it drops the last languages.
void check_message_count(Model& model, Report& report);
void emit_languages(const Model& model, Tables& tables);
void dump_languages(Dump& dump);

void read_clock(const Slot& slot, Model& model);
void emit_clock(const Model& model, Tables& tables);
void dump_clock(Dump& dump);

}  // namespace mien::compiler::catalog
