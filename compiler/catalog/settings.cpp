#include "compiler/catalog/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/characters/characters.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/state/axes.hpp"
#include "compiler/state/targets.hpp"
#include "compiler/text/language_tags.hpp"
#include "compiler/verbs/verbs.hpp"
#include "compiler/words/words.hpp"

namespace mien::compiler::catalog {

void read_version(const Slot& slot, Model& /*model*/) {
  const Read<std::int64_t> version = slot.integer();
  if (!version.given() || version.value <= catalog_version) return;
  slot.report()
      .add(Code::bad_value, yaml::place(*version.node),
           fmt::format("this file is in format {}, and this Mien reads formats up to {}",
                       version.value, catalog_version))
      .fix("use a newer Mien");
}

void check_message_count(Model& model, Report& report) {
  // A character has a subject and a persona, and a verb has an example in two parts.
  std::size_t owners = 2 * model.characters.size() + model.targets.size() + 3 * model.verbs.size() +
                       model.names.all(NameKind::thought).size();
  for (const Axis& axis : model.axes) owners += axis.bands.size();
  for (const Remark& remark : model.remarks) owners += remark.lines.size();

  std::vector<Language>& listed = model.languages.listed;
  const std::size_t fitting = std::max<std::size_t>(max_messages / owners, 1);
  if (listed.size() <= fitting) return;
  report.add(
      Code::limit, yaml::place(*listed[fitting].tag.node),
      fmt::format(
          "{} bands, subjects, personas, targets and verbs in {} languages are more than {} texts",
          owners, listed.size(), max_messages));
  listed.resize(fitting);
  model.languages.uncertain = true;
}

void emit_languages(const Model& model, Tables& tables) {
  for (const Language& language : model.languages.listed) {
    tables.languages.push_back(tables.add_text(language.tag.value));
  }
  for (const LanguageAlias& alias : language_aliases(listed_tags(model.languages))) {
    const blob::Slice tag = tables.add_text(alias.tag);
    tables.language_aliases.emplace_back(tag, tables.add_text(alias.modifier),
                                         static_cast<std::uint8_t>(alias.language),
                                         alias.fell_back);
  }
}

void read_clock(const Slot& slot, Model& model) {
  model.clock.scale = slot.record()[clock_keys::scale].number();
}

void emit_clock(const Model& model, Tables& tables) {
  tables.clock_scale = model.clock.scale.value;
}

}  // namespace mien::compiler::catalog
