#pragma once

#include <string>

#include "playtest/model/probe.hpp"

namespace mien::playtest {

/// For a terminal: each reply, and then both rates.
[[nodiscard]] std::string probe_as_text(const ProbeResult& result);

[[nodiscard]] std::string probe_as_json(const Probe& probe, const ProbeResult& result);

}  // namespace mien::playtest
