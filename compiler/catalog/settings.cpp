#include "compiler/catalog/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "compiler/catalog/keys.hpp"
#include "compiler/core/limits.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/text/language_tags.hpp"
#include "runtime/catalog/limits.hpp"

namespace mien::compiler::catalog {
namespace {

void check_version(const Slot& slot) {
  const Read<std::int64_t> version = slot.integer();
  if (!version.given() || version.value <= catalog_version) return;
  slot.report()
      .add(Code::bad_value, yaml::place(*version.node),
           fmt::format("this file is in format {}, and this Mien reads formats up to {}",
                       version.value, catalog_version))
      .fix("use a newer Mien");
}

ClockSettings read_clock(const Slot& slot) {
  const Record clock = slot.record();
  return {slot.node(), clock[clock_keys::scale].number()};
}

PromptSettings read_prompt(const Slot& slot) {
  const Record prompt = slot.record();
  return {slot.node(), prompt[prompt_keys::max_bands].integer(),
          prompt[prompt_keys::max_tokens].integer(), prompt[prompt_keys::rest].number()};
}

/// Reads a setting from the first file that has it, and reports it in any other.
template <class Setting>
void read_once(std::span<const Record> files, const Field& field, Setting (*read)(const Slot&),
               Setting& setting) {
  const yaml::Node* first_key = nullptr;
  for (const Record& file : files) {
    const Slot slot = file[field];
    if (slot.node() == nullptr) continue;
    Setting found = read(slot);
    const yaml::Node* key = file.node()->find(field.key)->key;
    if (first_key == nullptr) {
      first_key = key;
      setting = std::move(found);
    } else {
      report_duplicate(fmt::format("`{}`", field.key), *first_key, *key,
                       "keep it in one file; it holds for the whole catalog", slot.report());
    }
  }
}

/// A sentence has at most one band of each axis.
std::uint64_t usable_max_bands(const Model& model) {
  return std::min<std::uint64_t>(static_cast<std::uint64_t>(model.prompt.max_bands.value),
                                 model.axes.size());
}

void check_message_count(Model& model, Report& report) {
  // A character has a subject and a persona.
  std::size_t owners = 2 * model.characters.size() + model.targets.size() + model.verbs.size();
  for (const Axis& axis : model.axes) owners += axis.bands.size();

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

}  // namespace

void read_settings(std::span<const Record> files, Model& model, Report& report) {
  const yaml::Node* first_root = nullptr;
  for (const Record& file : files) {
    check_version(file[file_keys::version]);
    if (first_root == nullptr) first_root = file.node();
  }

  model.clock = read_clock(Slot(nullptr, clock_shape, report));
  model.prompt = read_prompt(Slot(nullptr, prompt_shape, report));
  read_once(files, file_keys::clock, read_clock, model.clock);
  read_once(files, file_keys::prompt, read_prompt, model.prompt);
  read_once(files, file_keys::languages, read_languages, model.languages);
  finish_languages(model.languages, first_root, model.unread, report);
}

void check_settings(Model& model, Report& report) {
  if (usable_max_bands(model) > detail::max_bands_per_prompt) {
    report
        .add(Code::limit, yaml::place(*model.prompt.max_bands.node),
             fmt::format("a sentence mentions at most {} bands", detail::max_bands_per_prompt))
        .fix(fmt::format("write {}", detail::max_bands_per_prompt),
             {{model.prompt.max_bands.node->span, std::to_string(detail::max_bands_per_prompt)}});
  }
  check_message_count(model, report);
}

void emit_settings(const Model& model, Tables& tables) {
  for (const Language& language : model.languages.listed) {
    tables.languages.push_back(tables.add_text(language.tag.value));
  }
  for (const LanguageAlias& alias : language_aliases(listed_tags(model.languages))) {
    const blob::Slice tag = tables.add_text(alias.tag);
    tables.language_aliases.emplace_back(tag, tables.add_text(alias.modifier),
                                         static_cast<std::uint8_t>(alias.language),
                                         alias.fell_back);
  }
  tables.clock_scale = model.clock.scale.value;
  tables.max_bands = static_cast<std::uint32_t>(
      std::min<std::uint64_t>(usable_max_bands(model), detail::max_bands_per_prompt));
  tables.max_tokens = static_cast<std::uint32_t>(std::min<std::int64_t>(
      model.prompt.max_tokens.value, std::numeric_limits<std::uint32_t>::max()));
  tables.rest = canonical(model.prompt.rest.value);
}

}  // namespace mien::compiler::catalog
