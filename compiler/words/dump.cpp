#include "compiler/core/dump.hpp"

#include "compiler/words/words.hpp"
#include "runtime/catalog/word_content.hpp"

namespace mien::compiler::catalog {
namespace {

Json dumped_remark(const Dump& dump, const blob::Remark& remark, std::uint32_t /*number*/) {
  const blob::Words& table = *detail::words_in(dump.root);
  Json::object_t lines;
  for (std::uint32_t place = 0; place < remark.lines().count(); ++place) {
    const std::uint32_t number = remark.lines().first() + place;
    const blob::Line& line = *table.lines()->Get(number);
    Json out = {{"priority", dumped_number(line.priority())}, {"gated", line.when().count() > 0}};
    if (line.cooldown() != 0) out["cooldown"] = dumped_seconds(line.cooldown());
    if (line.once()) out["once"] = true;
    dump.add_texts(out, "text", *table.texts(), number);
    const std::string id = dump.text(line.name());
    lines.emplace_back(id.substr(id.find('.') + 1), std::move(out));
  }
  return lines;
}

}  // namespace

void dump_remarks(Dump& dump) {
  const blob::Words* table = detail::words_in(dump.root);
  if (table != nullptr && table->remarks()->size() > 0)
    dump.add_things("lines", detail::all(table->remarks()), dumped_remark);
}

}  // namespace mien::compiler::catalog
