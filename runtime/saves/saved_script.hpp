#pragma once

#include <cstdint>
#include <span>

#include "runtime/behavior/agent.hpp"
#include "runtime/json/reader.hpp"
#include "runtime/json/writer.hpp"

// A script's place on the agenda, in a save. Each adds to, or reads from, the script's object.

namespace mien::detail {

void write_agenda_entry(const Agent& agent, std::uint32_t slot, Writer& out);
void read_agenda_entry(const Agent& agent, std::uint32_t slot, const Json& entry);

/// The key `args`, by the parameters' names. One that has no place any more is dropped.
void write_arguments(const Scene& scene, std::span<const blob::Param> params, Variables variables,
                     Writer& out);
void read_arguments(const Scene& scene, std::span<const blob::Param> params, Variables variables,
                    const Json& owner);

inline void write_flag(std::string_view key, bool is_set, Writer& out) {
  if (is_set) out.key(key).raw("true");
}

[[nodiscard]] inline bool read_flag(const Json& value) {
  return value.text() == "true";
}

/// A length of time, or `otherwise` for anything else.
[[nodiscard]] inline Time read_length(const Json& value, Time otherwise) {
  const std::int64_t microseconds = value.integer().value_or(-1);
  return microseconds >= 0 ? Time(microseconds) : otherwise;
}

}  // namespace mien::detail
