#pragma once

#include <string>

#include "playtest/stage/records.hpp"

namespace mien::playtest {

/// One JSON object and a line end.
[[nodiscard]] std::string json_line(const Record& record);
/// The same, with whom a failed check is about.
[[nodiscard]] std::string json_line_about(const Record& record, std::string_view blamed);

/// Makes whole numbers print with no fraction, so that a reader may take them as integers.
void drop_fractions(Json& json);

}  // namespace mien::playtest
