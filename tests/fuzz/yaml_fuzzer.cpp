#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "compiler/yaml/tree.hpp"
#include "tests/compiler/yaml/span_rules.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace mien::compiler;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const Source source("fuzz.yaml", bytes);
  Report report;
  const yaml::Tree tree = yaml::Tree::parse(source, report);

  std::string broken = yaml::check_spans(tree.root());
  if (tree.root().kind == yaml::Kind::faulty && !report.has_errors()) {
    broken = "an unreadable file has no error";
  }
  if (!source.fault() && encode(source.text(), source.encoding()) != bytes) {
    broken = "encoding does not undo decoding";
  }
  if (!broken.empty()) {
    std::fprintf(stderr, "%s\n", broken.c_str());
    std::abort();
  }
  return 0;
}
