#include "compiler/history/history_dump.hpp"

#include <utility>

#include "compiler/core/dumped_values.hpp"
#include "runtime/catalog/content.hpp"

namespace mien::compiler {

void add_history(const Catalog& catalog, nlohmann::ordered_json& dump) {
  const blob::History* history = detail::content(catalog).history();
  if (history == nullptr) return;
  const detail::Texts texts(catalog);
  nlohmann::ordered_json& out = dump["history"];
  for (const blob::Renaming* one : *history->renamings()) {
    nlohmann::ordered_json entry = {{blob::EnumNameNamed(one->kind()), texts[one->current()]}};
    if (one->owner().count() > 0) entry["of"] = texts[one->owner()];
    entry["renamed_from"] = texts[one->former()];
    out.push_back(std::move(entry));
  }
  for (const blob::Rescaling* one : *history->rescalings()) {
    const std::string_view name = one->kind() == blob::Rescaled::axis
                                      ? catalog.axis({one->index()}).name
                                      : texts[detail::facts_in(catalog)[one->index()].name()];
    nlohmann::ordered_json entry = {{blob::EnumNameRescaled(one->kind()), name}};
    entry["rescaled_from"] = dumped_range(one->at_min(), one->at_max());
    out.push_back(std::move(entry));
  }
}

}  // namespace mien::compiler
