#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/core/message.hpp"
#include "compiler/core/section.hpp"
#include "compiler/core/texts.hpp"
#include "compiler/shape/slot.hpp"

namespace mien::compiler::catalog {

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

/// By language tag.
struct Phrasings : std::map<std::string, Phrasing, std::less<>> {};

/// How one of the catalog's languages words a prompt, with every part filled in.
struct ResolvedPhrasing {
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

void read_phrasings(const Slot& section, Model& model);
/// Fills Model::resolved_phrasings.
void check_phrasings(Model& model, Report& report);
void emit_phrasings(const Model& model, Tables& tables);
void dump_phrasings(Dump& dump);

/// The tags of the listed languages, each of which has a phrasing even if no file writes one.
[[nodiscard]] std::vector<std::string> phrased_languages(const Model& model);

}  // namespace mien::compiler::catalog
