#include "tests/bench/large_catalog.hpp"

#include <fmt/format.h>

#include <array>
#include <string_view>

namespace mien::bench {
namespace {

struct SamplePhrase {
  std::string_view language;
  std::string_view text;
};

constexpr std::array<SamplePhrase, 10> sample_phrases{{
    {"en", "can hardly keep both eyes open"},
    {"ru", "{gender, select, feminine {устала} other {устал}} за день"},
    {"ja", "あくびが止まらない"},
    {"de", "hält kaum noch die Augen offen"},
    {"es", "apenas se mantiene en pie"},
    {"zh", "困得睁不开眼"},
    {"fr", "tient à peine debout"},
    {"it", "si regge appena in piedi"},
    {"pt", "mal se aguenta em pé"},
    {"ko", "하품이 멈추지 않는다"},
}};

}  // namespace

std::string large_catalog(std::size_t axes, std::size_t languages) {
  std::string yaml = "languages:\n";
  for (std::size_t index = 0; index < languages; ++index) {
    yaml += fmt::format("  - {}\n", sample_phrases.at(index).language);
  }
  yaml += "axes:\n";
  for (std::size_t axis = 0; axis < axes; ++axis) {
    yaml += fmt::format(
        "  axis{}:\n    kind: need\n    range: [0, 100]\n    rate: 4/h\n    bands:\n", axis);
    for (std::size_t band = 0; band < 4; ++band) {
      yaml += fmt::format("      - id: band{}\n        range: [{}, {}]\n        text:\n", band,
                          band * 25, band * 25 + 25);
      for (std::size_t index = 0; index < languages; ++index) {
        const SamplePhrase& phrase = sample_phrases.at(index);
        yaml +=
            fmt::format("          {}: \"{} {}\"\n", phrase.language, phrase.text, axis * 4 + band);
      }
    }
  }
  yaml += "traits:\n";
  for (std::size_t axis = 0; axis < axes; axis += 4) {
    yaml += fmt::format("  trait{0}:\n    axes: {{axis{0}: {{rate_scale: 1.3}}}}\n", axis);
  }
  yaml += "characters:\n";
  for (std::size_t axis = 0; axis < axes; axis += 5) {
    yaml += fmt::format("  person{0}: {{subject: Person {0}, traits: [trait{1}]}}\n", axis,
                        axis / 4 * 4);
  }
  return yaml;
}

}  // namespace mien::bench
