#include "compiler/text/source.hpp"

#include "tests/compiler/yaml/parsed_text.hpp"
#include "tests/support/catch.hpp"

namespace mien::compiler::yaml {

using namespace std::string_view_literals;

TEST_CASE("every supported encoding gives the same text, and is written back as it was") {
  for (const std::string_view text : {"a: é😀\r\n", "空腹一: お腹が空いている\n", "a:"}) {
    for (const Encoding encoding :
         {Encoding::utf8, Encoding::utf8_bom, Encoding::utf32le_bom, Encoding::utf32be_bom,
          Encoding::utf16le_bom, Encoding::utf16be_bom}) {
      const Source source("a", encode(text, encoding));
      CHECK_FALSE(source.fault().has_value());
      CHECK(source.text() == text);
      CHECK(source.encoding() == encoding);
    }
  }
  CHECK(encode("a😀", Encoding::utf16le_bom) == "\xFF\xFE\x61\0\x3D\xD8\0\xDE"sv);
  CHECK(encode("a😀", Encoding::utf16be_bom) == "\xFE\xFF\0\x61\xD8\x3D\xDE\0"sv);
}

TEST_CASE("bytes that are not text give one encoding error that names the cause") {
  struct Case {
    std::string_view bytes, faults, cause;
  };
  const Case cases[] = {
      {"a: 1\nb: caf\xE9 cr\xE8me\n", "encoding 2:7", "code page"},
      {"a: \x82\xA0\x82\xA2", "encoding 1:4", "code page"},
      {"a: \xC0\x80", "encoding 1:4", "0xC0"},
      {"a: \xED\xA0\x80", "encoding 1:4", "0xED"},
      {"a: \xE3\x81", "encoding 1:4", "0xE3"},
      {"a\0: 1\n"sv, "encoding 1:2", "NUL"},
      {"a: 1\n\0\0\0\0\0\0\0\0"sv, "encoding 2:1", "NUL"},
      {"a: 日\x1B", "encoding 1:5", "U+001B"},
      {"a: \x04 b", "encoding 1:4", "U+0004"},
      {"a: \xC2\x92", "encoding 1:4", "U+0092"},
      {"a: 1\n\xEF\xBB\xBFz: 2", "encoding 2:1", "byte order mark"},
      {"a\0:\0 \0\x31\0"sv, "encoding 1:2", "UTF-16"},
      {"\x16\x60:\0"sv, "encoding 1:4", "UTF-16"},
      {"a: \xEF\xBF\xBD\xE9", "encoding 1:5", "0xE9"},
      {"\0\0\0a\0\0\0:"sv, "encoding 1:1", "UTF-32"},
      {"a\0\0\0:\0\0\0"sv, "encoding 1:2", "UTF-32"},
      {"\xFF\xFEz\0\x3D\xD8z\0"sv, "encoding 1:2", "half"},
      {"\xFF\xFEz\0:"sv, "encoding 1:2", "half"},
  };
  for (const Case& c : cases) {
    const ParsedText parsed(c.bytes);
    CAPTURE(c.cause);
    REQUIRE(parsed.faults() == c.faults);
    CHECK(parsed.diagnostics[0].message.find(c.cause) != std::string::npos);
    CHECK(parsed.root().kind == Kind::faulty);
  }
  CHECK(Source("a", "x\xE9y").text() == "x\xEF\xBF\xBDy");
}

TEST_CASE("a file may have 64 MiB and no more") {
  std::string bytes(max_file_size, '#');
  CHECK_FALSE(Source("a", bytes).fault().has_value());
  bytes += '#';
  CHECK(ParsedText(bytes).faults() == "limit 1:1");
}

TEST_CASE("lines end at LF, CRLF or CR, and columns count code points") {
  const Source source("a", "one\r\n日本😀x\r\rlast\n");
  CHECK(source.line(1) == "one");
  CHECK(source.line(2) == "日本😀x");
  CHECK(source.line(3).empty());
  CHECK(source.line(4) == "last");
  CHECK(source.line(0).empty());
  CHECK(source.line(9).empty());
  CHECK(source.locate(15, 19) == Location{"a", 2, 4, 4, 2});
  CHECK(source.locate(99, 999) == Location{"a", 5, 1, 5, 1});
  CHECK(source.offset(1, 99) == 3);
  CHECK(source.offset(2, 0) == 5);
  CHECK(source.offset(99, 1) == source.text().size());
}

TEST_CASE("offset undoes locate all along a very long line") {
  const Source source("a", "\n" + repeated("a日😀", 200'000));
  for (std::uint32_t group = 0; group < 200'000; group += 97) {
    const std::uint32_t at = 1 + group * 8 + 4;
    REQUIRE(source.locate(at, at).column == group * 3 + 3);
    REQUIRE(source.offset(2, group * 3 + 3) == at);
  }
}

}  // namespace mien::compiler::yaml
