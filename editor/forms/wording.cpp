#include "editor/forms/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mien::editor::forms {

std::string label_of(std::string_view key) {
  if (key == "is") return "Inherits from";
  if (key == "params") return "Parameters";
  std::string label = as_sentence(key);
  std::replace(label.begin(), label.end(), '_', ' ');
  return label;
}

std::string quoted_plainly(std::string_view words) {
  std::string plain;
  bool open = false;
  for (const char letter : words) {
    if (letter == '`') {
      plain += open ? "”" : "“";
      open = !open;
    } else {
      plain += letter;
    }
  }
  return plain;
}

std::string as_sentence(std::string_view words) {
  std::string sentence = quoted_plainly(words);
  if (!sentence.empty() && sentence[0] >= 'a' && sentence[0] <= 'z') sentence[0] -= 'a' - 'A';
  return sentence;
}

std::string short_number(double value) {
  return fmt::format("{:.6g}", value + 0.0);
}

}  // namespace mien::editor::forms
