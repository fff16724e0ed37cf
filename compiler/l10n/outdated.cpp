#include <fmt/format.h>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/l10n/source_record.hpp"

namespace mien::compiler::l10n {

const std::string* former_source(const Outdated& outdated, const Item& item, const Cell& cell) {
  const auto found = outdated.find({cell.language, item.key});
  return found != outdated.end() ? &found->second : nullptr;
}

std::vector<Confirmation> outdated_in(const catalog::Model& model, const std::vector<Item>& items,
                                      const Outdated& outdated, std::string_view tag) {
  std::vector<Confirmation> found;
  if (outdated.empty()) return found;
  for (const Item& item : items) {
    const Cell cell = cell_of(model, item, tag);
    if (former_source(outdated, item, cell) != nullptr) found.push_back({cell.language, item.key});
  }
  return found;
}

void report_outdated(const catalog::Model& model, const Outdated& outdated, Report& report) {
  if (outdated.empty()) return;
  for (const Item& item : list_items(model)) {
    for (const auto& [tag, node] : written_texts(model, item)) {
      const auto former = outdated.find({tag, item.key});
      if (former == outdated.end()) continue;
      report
          .add(Code::outdated_translation, yaml::place(*node),
               fmt::format("`{}` in {} is outdated: it was translated from {}", item.key, tag,
                           cite(former->second)))
          .fix("translate it again, or confirm it under Texts or with `mien l10n confirm`");
    }
  }
}

}  // namespace mien::compiler::l10n
