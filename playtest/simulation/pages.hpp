#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "playtest/simulation/report.hpp"

// A report for a terminal, a program and a browser. In each, a name stays text.

namespace mien::playtest::simulation {

[[nodiscard]] std::string text_page(const Report& report);
/// One object and a line end.
[[nodiscard]] std::string json_page(const Report& report);
/// It has no script, and refers to no other file.
[[nodiscard]] std::string html_page(const Report& report, std::string_view title);
/// How each html_page() starts.
inline constexpr std::string_view html_page_start = "<!DOCTYPE html>\n<!-- mien simulate -->\n";

// What they share.

inline constexpr std::array<std::pair<const char*, std::vector<std::string> Unreached::*>, 5>
    unreached_lists{{{"bands", &Unreached::bands},
                     {"scripts", &Unreached::scripts},
                     {"rules", &Unreached::rules},
                     {"thoughts", &Unreached::thoughts},
                     {"lines", &Unreached::lines}}};

inline constexpr std::array<std::pair<const char*, std::vector<Count> Report::*>, 3> counted_lists{
    {{"Scripts that failed", &Report::failed_scripts},
     {"Actions that were cancelled", &Report::cancelled_actions},
     {"Notices", &Report::notices}}};

/// "12.5%". Only none and all are "0%" and "100%".
[[nodiscard]] std::string spell_share(double share);
/// "50 seeds of 15d, with a cast of 12".
[[nodiscard]] std::string spell_extent(const Report& report);
/// "3 of 50 seeds failed. The first is seed 7."
[[nodiscard]] std::string spell_verdict(const Report& report);

}  // namespace mien::playtest::simulation
