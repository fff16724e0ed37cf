#pragma once

#include <string>
#include <string_view>

#include "playtest/simulation/report.hpp"

// Each plot is one <svg> element, which page.css gives its colors.

namespace mien::playtest::simulation {

/// A user's text, for an element's content or an attribute in double quotes.
[[nodiscard]] std::string html_text(std::string_view text);

/// A CSS color. Neighbors differ, and the last of a list with no name is gray.
[[nodiscard]] std::string band_color(const AxisReport& axis, std::size_t band);

[[nodiscard]] std::string axis_plot(const AxisReport& axis, Time start, Time length);
/// One bar, divided among the bands.
[[nodiscard]] std::string band_bar(const AxisReport& axis);
[[nodiscard]] std::string share_bar(double share);
[[nodiscard]] std::string relationship_grid(const RelationshipTable& table);

}  // namespace mien::playtest::simulation
