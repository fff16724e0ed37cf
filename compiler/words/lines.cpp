#include <fmt/format.h>

#include <utility>

#include "compiler/core/model.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/formulas/expressions.hpp"
#include "compiler/words/keys.hpp"
#include "compiler/words/numbering.hpp"
#include "compiler/words/words.hpp"

namespace mien::compiler::catalog {
namespace {

Line read_line(const SlotEntry& entry, const Model& model) {
  const Record record = entry.value.record();
  Line line{.name = entry.key.id(),
            .node = record.node(),
            .text = read_text(record[line_keys::text], TextRole::phrase, model),
            .when = read_condition(record[line_keys::when]),
            .priority = record[line_keys::priority].number(),
            .cooldown = read_game_time(record[line_keys::cooldown], model),
            .once = record[line_keys::once].boolean(),
            .note = record[line_keys::note].text()};
  if (!line.priority.given()) line.priority.value = line.when.exists() ? 1 : 0;
  if (line.text.node != nullptr && line.text.valid && line.text.translations.empty()) {
    entry.value.report()
        .add(Code::missing_field, yaml::place(*line.text.node),
             "the line " + cite(line.name.value) + " has no words")
        .fix("write what the character says");
  }
  return line;
}

struct LineTables {
  std::vector<blob::Remark> remarks;
  std::vector<blob::Line> lines;
  std::vector<std::string> ids;
  std::vector<blob::Message> texts;
  std::uint32_t timers = 0;
};

LineTables emit_lines(const Model& model, Tables& tables) {
  LineTables own;
  for (const Remark& remark : model.remarks) {
    const std::size_t first = own.lines.size();
    for (const Line& line : remark.lines) {
      if (line.text.translations.empty()) continue;
      own.ids.push_back(fmt::format("{}.{}", remark.name.value, line.name.value));
      const blob::Slice id = tables.add_text(own.ids.back());
      const blob::Slice when = emit_condition(line.when, tables);
      const std::int64_t cooldown = line.cooldown.given() ? line.cooldown.value : 0;
      own.lines.emplace_back(canonical(line.priority.value), cooldown, id, when,
                             cooldown != 0 ? own.timers++ : 0, line.once.value);
      tables.add_messages(line.text, model.languages, own.texts);
    }
    own.remarks.emplace_back(tables.add_text(remark.name.value), slice_since(own.lines, first));
  }
  return own;
}

}  // namespace

void read_remarks(const Slot& section, Model& model) {
  for (const SlotEntry& entry : section.entries()) {
    Remark remark{.name = entry.key.id(), .node = entry.value.node()};
    for (const SlotEntry& written : entry.value.entries()) {
      Line line = read_line(written, model);
      if (line.name.valid) remark.lines.push_back(std::move(line));
    }
    model.names.add(NameKind::remark, std::move(remark), model.remarks, section.report());
  }
}

void check_remarks(Model& model, Report& report) {
  for (Remark& remark : model.remarks) {
    for (Line& line : remark.lines) {
      check_languages(line.text, "line", fmt::format("{}.{}", remark.name.value, line.name.value),
                      model.languages, report);
      check_condition(line.when, model, report);
    }
  }
}

void emit_words(const Model& model, Tables& tables) {
  if (!model.remarks.empty()) tables.features |= blob::Feature::words;
  if ((tables.features & blob::Feature::words) == blob::Feature::NONE) return;
  const LineTables own = emit_lines(model, tables);
  const NumberingTables numbers = emit_numberings(model.languages, tables);

  flatbuffers::FlatBufferBuilder builder;
  const auto readings = write_structs(tables.readings, builder);
  const auto numberings = write_structs(numbers.numberings, builder);
  const auto relations = write_structs(numbers.relations, builder);
  const auto ranges = write_structs(numbers.ranges, builder);
  const auto name_forms = write_structs(tables.name_forms, builder);
  const auto remarks = write_structs(own.remarks, builder);
  const auto remarks_by_name =
      builder.CreateVector(numbers_by_name(model.names.all(NameKind::remark)));
  const auto lines = write_structs(own.lines, builder);
  const auto lines_by_name = builder.CreateVector(
      numbers_by_name(std::vector<std::string_view>(own.ids.begin(), own.ids.end())));
  const auto texts = write_structs(own.texts, builder);
  builder.Finish(blob::CreateWords(builder, readings, numberings, relations, ranges, name_forms,
                                   remarks, remarks_by_name, lines, lines_by_name, texts,
                                   own.timers));
  tables.words = as_words(builder);
}

}  // namespace mien::compiler::catalog
