
#include <utility>

#include "compiler/core/dump.hpp"
#include "compiler/history/history.hpp"

namespace mien::compiler::catalog {

void dump_history(Dump& dump) {
  const Catalog& catalog = dump.catalog;
  const blob::History* history = detail::content(catalog).history();
  if (history == nullptr) return;
  const detail::Texts texts(catalog);
  Json& out = dump.json["history"];
  for (const blob::Renaming* one : *history->renamings()) {
    Json entry = {{blob::EnumNameNamed(one->kind()), texts[one->current()]}};
    if (one->owner().count() > 0) entry["of"] = texts[one->owner()];
    entry["renamed_from"] = texts[one->former()];
    out.push_back(std::move(entry));
  }
  for (const blob::Rescaling* one : *history->rescalings()) {
    const std::string_view name = one->kind() == blob::Rescaled::axis
                                      ? catalog.axis({one->index()}).name
                                      : texts[detail::facts_in(catalog)[one->index()].name()];
    Json entry = {{blob::EnumNameRescaled(one->kind()), name}};
    entry["rescaled_from"] = dumped_range(one->at_min(), one->at_max());
    out.push_back(std::move(entry));
  }
}

}  // namespace mien::compiler::catalog
