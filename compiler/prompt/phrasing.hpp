#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/core/message.hpp"
#include "compiler/core/texts.hpp"
#include "compiler/shape/slot.hpp"

namespace mien::compiler::catalog {

struct Model;
struct Tables;

struct PhrasingPart {
  Read<std::string_view> text;
  /// Nothing when it is left out or at fault.
  std::optional<Message> message;
};

/// One language's entry under `phrasing`, as written.
struct Phrasing {
  Read<std::string> language;
  const yaml::Node* node = nullptr;
  PhrasingPart sentence;
  PhrasingPart subject;
  PhrasingPart join;
  PhrasingPart last;
  PhrasingPart pair;
  PhrasingPart instructions;
  PhrasingPart actions;
  PhrasingPart feel;
  Read<std::string_view> note;
};

using Phrasings = std::map<std::string, Phrasing, std::less<>>;

/// How one of the catalog's languages words a prompt, with every part filled in.
struct Frame {
  struct Part {
    Message message;
    bool fell_back = false;
  };
  Part sentence;
  Part subject;
  Part join;
  Part last;
  Part pair;
  Part instructions;
  Part actions;
  Part feel;
};

[[nodiscard]] const Phrasings& built_in_phrasings();

void read_phrasings(const Slot& section, Phrasings& phrasings);
/// Sets the model's frames.
void check_phrasings(Model& model, Report& report);
void emit_phrasings(const Model& model, Tables& tables);

/// Warns of a band's text that passes `max_tokens` in its frame, whatever the names and genders.
void check_budget(const Text& text, const Model& model, Report& report);

}  // namespace mien::compiler::catalog
