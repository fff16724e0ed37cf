#pragma once

#include <string>

namespace mien::test {

/// One remark, in which `l22` fits 22 coins and no other line does.
inline std::string thousand_lines() {
  std::string yaml = "languages: [ru]\nfacts: {coins: integer}\nlines:\n  haggle:\n";
  for (int line = 0; line < 1000; ++line) {
    yaml += "    l" + std::to_string(line) + ": {when: coins == " + std::to_string(line);
    yaml +=
        R"(, text: "{target, form, dative} {coins, plural, one {# монета} few {# монеты} other {# монет}}"})";
    yaml += "\n";
  }
  return yaml;
}

}  // namespace mien::test
