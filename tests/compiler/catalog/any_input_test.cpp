#include <array>
#include <clocale>
#include <cstdlib>
#include <locale>
#include <random>

#include "compiler/text/source.hpp"
#include "tests/compiler/catalog/compiled.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::test {
namespace {

std::string respelled(std::string_view whole, std::string_view from, std::string_view to) {
  std::string text(whole);
  REQUIRE(text.find(from) != std::string::npos);
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

bool is_the_clean_blob(const Compilation& compilation) {
  static const std::vector<std::byte> clean = compile_text(full_catalog).blob;
  return !clean.empty() && compilation.diagnostics.empty() && compilation.blob == clean;
}

struct DecimalComma : std::numpunct<char> {
  [[nodiscard]] char do_decimal_point() const override { return ','; }
  [[nodiscard]] char do_thousands_sep() const override { return '.'; }
  [[nodiscard]] std::string do_grouping() const override { return "\3"; }
};

/// Replaces a word with a troublesome one, or moves, repeats or removes a line or a few bytes.
void mangle(std::string& text, std::mt19937& random) {
  constexpr auto words = std::to_array<std::string_view>(
      {".nan",  "-1",       "1e308", "-1e308", "5e-324",     "0",        "-0.0",  "0,5",
       "~",     "\"\"",     "[]",    "{}",     "[x]",        "{a: b}",   "mara",  "shy",
       "trust", "player",   "en",    "pt-BR",  "'{'",        "below",    "trait", "&a {}",
       "*a",    "1/s real", "is",    "axes",   "id",         "range",    "list",  "other",
       "100",   "40",       "\xff",  "<<",     "\"{list}\"", "languages"});
  const std::size_t at = random() % text.size();
  const std::size_t line = text.rfind('\n', at) + 1;
  const std::string whole_line = text.substr(line, text.find('\n', line) + 1 - line);
  const std::uint_fast32_t choice = random() % 10;
  if (choice == 0) {
    text.erase(at, 1 + random() % 4);
  } else if (choice <= 2) {
    if (choice == 1) text.erase(line, whole_line.size());
    if (random() % 2 == 0) text.insert(text.rfind('\n', random() % text.size()) + 1, whole_line);
  } else {
    constexpr std::string_view separators = " \n,:[]{}\"";
    const std::size_t begin =
        text.find_first_not_of(separators, text.find_first_of(separators, at));
    if (begin == std::string::npos) return;
    text.replace(begin, text.find_first_of(separators, begin) - begin,
                 words[random() % words.size()]);
  }
}

}  // namespace

TEST_CASE("a catalog gives the same blob however it is spelled") {
  const auto [from, to] = GENERATE(table<std::string, std::string>({
      {"\n", "\r\n"},
      {"language: fr}\n", "language: fr}"},
      {"mien: 1\n", "---\n"},
      {"mien: 1\n", "mien: 1\n# A remark.\n"},
      {"10.5", "\"10.5\""},
      {"kind: need", "kind: Need"},
      {"é", "e\xCC\x81"},
      {"keeps yawning", ">\n            keeps\n            yawning\n"},
      {"keeps yawning", "|\n            keeps yawning"},
      {"no:", "\"NO\":"},
      {"[0, ", "[-0.0, "},
      {"model_delta: 0", "model_delta: -0"},
      {"rate: 4", "rate: 96/d"},
      {"0.5/m", "0.5/s real"},
      {"Sleep restores it.", "Another note."},
      {"en: keeps yawning\n          no: gjesper", "no: gjesper\n          en: keeps yawning"},
      {"gaieté: {kind: mood, range: [-1, 1], rate: 0.5/m}\n"
       "  trust: {kind: relationship, range: [-1, 1], rate: 0.5/m}",
       "gaieté: &felt {kind: mood, range: [-1, 1], rate: 0.5/m}\n"
       "  trust: {<<: *felt, kind: relationship}"},
  }));
  INFO(to);
  CHECK(is_the_clean_blob(compile_text(respelled(full_catalog, from, to))));
}

TEST_CASE("a change of meaning changes the blob") {
  CHECK(!is_the_clean_blob(compile_text(respelled(full_catalog, "10.5", "10.25"))));
}

TEST_CASE("a catalog gives the same blob in every encoding") {
  using compiler::Encoding;
  const Encoding encoding =
      GENERATE(Encoding::utf8_bom, Encoding::utf32le_bom, Encoding::utf32be_bom,
               Encoding::utf16le_bom, Encoding::utf16be_bom);
  CHECK(is_the_clean_blob(compile_text(compiler::encode(full_catalog, encoding))));
}

TEST_CASE("a catalog gives the same blob as one file and as a folder") {
  const std::size_t axes = full_catalog.find("axes:");
  const std::size_t trust = full_catalog.find("  trust:");
  const ScratchFolder folder;
  folder.write("a/first.yaml", full_catalog.substr(axes, trust - axes));
  folder.write("b.yml", "axes:\n" + std::string(full_catalog.substr(trust)));
  folder.write("settings.yaml", full_catalog.substr(0, axes));
  folder.write("empty.yaml", "");
  CHECK(is_the_clean_blob(compile_path(folder.path())));
}

TEST_CASE("a C++ locale with a decimal comma changes nothing") {
  REQUIRE(is_the_clean_blob(compile_text(full_catalog)));
  const std::locale before = std::locale::global({std::locale::classic(), new DecimalComma});
  const Compilation compilation = compile_text(full_catalog);
  std::locale::global(before);
  CHECK(is_the_clean_blob(compilation));
}

#ifdef MIEN_TEST_LOCALES
TEST_CASE("a C locale with a decimal comma changes nothing") {
  REQUIRE(is_the_clean_blob(compile_text(full_catalog)));
  setenv("LOCPATH", MIEN_TEST_LOCALES, 1);
  std::setlocale(LC_NUMERIC, "comma");
  const std::string point = std::localeconv()->decimal_point;
  const Compilation compilation = compile_text(full_catalog);
  std::setlocale(LC_NUMERIC, "C");
  unsetenv("LOCPATH");
  REQUIRE(point == ",");
  CHECK(is_the_clean_blob(compilation));
}
#endif

TEST_CASE("keep-going makes a blob that the runtime accepts of any mangled catalog") {
  std::mt19937 random(7);
  int with_errors_and_axes = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string text(full_catalog);
    for (int count = 0; count <= round % 6; ++count) mangle(text, random);
    INFO(text);
    const Compilation compilation = compile_text(text, {.keep_going = true});
    const Result<Catalog> catalog = Catalog::open(compilation.blob);
    REQUIRE(catalog);
    if (!compilation.ok() && catalog->axis_count() > 0) ++with_errors_and_axes;
  }
  CHECK(with_errors_and_axes > 500);
}

}  // namespace mien::test
