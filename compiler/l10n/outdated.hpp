#pragma once

#include <string>

#include "compiler/l10n/source_record.hpp"

namespace mien::compiler::l10n {

/// Null unless the cell shows an outdated translation, its own or a parent language's.
[[nodiscard]] const std::string* former_source(const Outdated& outdated, const Item& item,
                                               const Cell& cell);

/// Of the texts that a language shows, with its phrasing.
[[nodiscard]] std::vector<Confirmation> outdated_in(const catalog::Model& model,
                                                    const std::vector<Item>& items,
                                                    const Outdated& outdated, std::string_view tag);

void report_outdated(const catalog::Model& model, const Outdated& outdated, Report& report);

}  // namespace mien::compiler::l10n
