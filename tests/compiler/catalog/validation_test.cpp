#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <sstream>

#include "compiler/core/keys.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/section.hpp"
#include "compiler/pipeline.hpp"
#include "tests/compiler/catalog/compiled.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::test {
namespace {

/// "7: band-gap" for each line that ends in `#! band-gap`.
Words marked_in(const std::string& text) {
  Words marks;
  std::istringstream lines(text);
  std::string line;
  for (int number = 1; std::getline(lines, line); ++number) {
    const std::size_t mark = line.find("#! ");
    if (mark != std::string::npos)
      marks.push_back(fmt::format("{}: {}", number, line.substr(mark + 3)));
  }
  return marks;
}

Words files_and_codes(const Compilation& compilation) {
  Words found;
  for (const Diagnostic& diagnostic : compilation.diagnostics) {
    const std::string file = std::filesystem::path(diagnostic.location.file).filename().string();
    found.push_back(fmt::format("{}:{} {}", file, diagnostic.location.line, diagnostic.code));
  }
  return found;
}

void add_keys(const compiler::Shape& shape, std::set<const compiler::Field*>& fields) {
  for (const compiler::Field* field : shape.fields) {
    if (fields.insert(field).second) add_keys(*field->shape, fields);
  }
  if (shape.item != nullptr) add_keys(*shape.item, fields);
  for (const compiler::Shape* alternative : shape.alternatives) add_keys(*alternative, fields);
}

}  // namespace

TEST_CASE("each validation case gets the diagnostics that it marks, and no others") {
  const std::filesystem::path folder = MIEN_SOURCE_DIR "/tests/cases/validation";
  REQUIRE(!std::filesystem::is_empty(folder));
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    INFO(file.path().filename());
    const Compilation compilation = compile_path(file.path());
    Words raised;
    for (const Diagnostic& diagnostic : compilation.diagnostics) {
      raised.push_back(fmt::format("{}: {}", diagnostic.location.line, diagnostic.code));
    }
    CHECK(raised == marked_in(contents(file.path())));
    CHECK(compilation.blob.empty() != compilation.ok());
    CHECK(Catalog::open(compile_path(file.path(), {.keep_going = true}).blob));
  }
}

TEST_CASE("a catalog with every key, and one with none, compile without a word") {
  for (const std::string_view yaml : {full_catalog, std::string_view(), std::string_view("{}")}) {
    const Compilation compilation = compile_text(yaml);
    CHECK(codes_of(compilation).empty());
    CHECK(Catalog::open(compilation.blob));
  }
}

TEST_CASE("a name or a setting in two files is reported in the second, and names the first") {
  const std::string_view text = GENERATE(
      as<std::string_view>(), "axes: {a: {kind: need, range: [0, 1]}}", "traits: {shy: {}}",
      "targets: {player: {}}", "characters: {mara: {}}", "phrasing: {nb: {subject: hen}}",
      "languages: [en]", "clock: {scale: 2}", "prompt: {max_bands: 1}");
  INFO(text);
  const ScratchFolder folder;
  folder.write("a.yaml", fmt::format("mien: 1\n{}", text));
  folder.write("b/c.yml", fmt::format("mien: 1\n\n{}", text));
  const Compilation compilation = compile_path(folder.path());
  REQUIRE(files_and_codes(compilation) == Words{"c.yml:3 duplicate"});
  const Diagnostic& duplicate = compilation.diagnostics.front();
  CHECK(duplicate.message.ends_with("a.yaml:2"));
  CHECK(duplicate.remarks.at(0).location.line == 2);
}

TEST_CASE("names and languages reach across files in either direction") {
  const ScratchFolder folder;
  folder.write("a.yaml", "characters: {mara: {is: folk, traits: [shy], language: de}}");
  folder.write("b.yaml", "characters: {folk: {}}\ntraits: {shy: {axes: {cheer: {}}}}");
  folder.write("c.yaml", "languages: [en, de]\naxes: {cheer: {kind: mood, range: [0, 1]}}");
  CHECK(codes_of(compile_path(folder.path())).empty());
}

TEST_CASE("what an unreadable file declares is not reported where it is used, but a typo is") {
  const ScratchFolder folder;
  folder.write("a.yaml", "languages: [en, de]\naxes: {cheer: {kind: mood}}\nnote: \"open\n");
  folder.write("b.yaml",
               "traits: {shy: {axes: {cheer: {}}}}\n"
               "characters: {mara: {language: de, subject: {en: Mara, de: Mara}},\n"
               "  tom: {traits: [shu]}}\n");
  CHECK(files_and_codes(compile_path(folder.path())) ==
        Words{"a.yaml:3 syntax", "b.yaml:3 unknown-name"});
}

TEST_CASE("a folder with no catalog file is a fault of the file system") {
  const ScratchFolder folder;
  folder.write("day.scenario.yaml", "steps: []");
  CHECK_THROWS_AS(compile_path(folder.path()), std::filesystem::filesystem_error);
}

TEST_CASE("a band's diagnostic has the path of its field") {
  const Compilation compilation = compile_text(
      "axes: {a: {kind: need, range: [0, 3], bands: [{id: x, range: [0, 1], text: t},\n"
      "  {id: y, range: [2, 3], text: t}]}}");
  REQUIRE(codes_of(compilation) == Words{"band-gap"});
  CHECK(compilation.diagnostics.front().path == "axes.a.bands[1].range");
}

TEST_CASE("the model records every use of a name with its node") {
  using compiler::catalog::NameKind;
  const compiler::Source source("full", full_catalog);
  compiler::Report report;
  const auto tree = compiler::yaml::Tree::parse(source, report);
  const compiler::yaml::Node* root = &tree.root();
  const auto model = compiler::catalog::build_model({&root, 1}, report);

  std::multiset<std::pair<NameKind, std::string>> uses;
  for (const auto& reference : model.names.references()) {
    CHECK(reference.node->span.text() == reference.name);
    uses.emplace(reference.kind, compiler::yaml::place(*reference.node).path);
  }
  CHECK(uses == decltype(uses){{NameKind::axis, "traits.shy.axes.sleepiness"},
                               {NameKind::axis, "traits.shy.axes.gaieté"},
                               {NameKind::axis, "characters.villager.axes[0]"},
                               {NameKind::axis, "characters.villager.axes[1]"},
                               {NameKind::axis, "characters.mara.without[0]"},
                               {NameKind::trait, "characters.villager.traits[0]"},
                               {NameKind::character, "characters.mara.is"}});
}

TEST_CASE("every key has help and a row in the catalog reference") {
  const std::string page = contents(MIEN_SOURCE_DIR "/docs/catalog.md");
  std::set<const compiler::Field*> fields;
  add_keys(compiler::catalog_shape(), fields);
  REQUIRE(fields.size() > 40);
  for (const compiler::Field* field : fields) {
    INFO(field->key);
    CHECK(!field->help.empty());
    CHECK(!field->shape->noun.empty());
    CHECK(page.find(fmt::format("\n| `{}` |", field->key)) != std::string::npos);
  }
}

TEST_CASE("every pass visits every section once") {
  using namespace compiler::catalog;
  for (const Pass pass : {Pass::check, Pass::emit, Pass::dump}) {
    const auto order = sections_for(pass);
    CHECK(std::set(order.begin(), order.end()).size() == sections().size());
  }
}

TEST_CASE("a section's things take renamed_from exactly if saves name them") {
  using namespace compiler::catalog;
  for (const Section& section : sections()) {
    if (!section.names) continue;
    INFO(section.field.key);
    CHECK(&section_of(*section.names) == &section);
    CHECK(find_section(section.field.key) == &section);
    const auto first_form = [](const compiler::Shape* shape) {
      return shape->alternatives.empty() ? shape : shape->alternatives.front();
    };
    const auto fields = first_form(first_form(section.field.shape)->item)->fields;
    CHECK((std::count(fields.begin(), fields.end(), &renamed_from_field) == 1) ==
          section.diff.as.has_value());
  }
}

TEST_CASE("every code has a section in the diagnostics page") {
  using compiler::Code;
  const std::string page = contents(MIEN_SOURCE_DIR "/docs/diagnostics.md");
  for (int code = 0; code <= static_cast<int>(Code::lacking_axis); ++code) {
    const std::string_view name = compiler::name(static_cast<Code>(code));
    INFO(name);
    CHECK(page.find(fmt::format("\n### {}\n", name)) != std::string::npos);
  }
}

}  // namespace mien::test
