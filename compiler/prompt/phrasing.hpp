#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/core/message.hpp"
#include "compiler/core/section.hpp"
#include "compiler/core/texts.hpp"
#include "compiler/prompt/keys.hpp"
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
  PhrasingPart listener;
  PhrasingPart reminder;
  PhrasingPart greeting;
  PhrasingPart small_talk;
  PhrasingPart small_talk_reply;
  PhrasingPart request;
  PhrasingPart request_reply;
  PhrasingPart nudge;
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
  Part listener;
  Part reminder;
  Part greeting;
  Part small_talk;
  Part small_talk_reply;
  Part request;
  Part request_reply;
  Part nudge;
};

struct PhrasingKey {
  const Field* field;
  PhrasingPart Phrasing::*written;
  ResolvedPhrasing::Part ResolvedPhrasing::*resolved;
  /// Nothing for plain text.
  std::optional<MessageRole> role;

  /// It is addressed to a model, and stands outside the sentence.
  [[nodiscard]] constexpr bool is_passage() const { return role == MessageRole::phrase; }
};

/// The last are in the order of blob::TurnText.
inline constexpr auto phrasing_parts = std::to_array<PhrasingKey>({
    {&phrasing_keys::sentence, &Phrasing::sentence, &ResolvedPhrasing::sentence,
     MessageRole::sentence},
    {&phrasing_keys::subject, &Phrasing::subject, &ResolvedPhrasing::subject},
    {&phrasing_keys::join, &Phrasing::join, &ResolvedPhrasing::join},
    {&phrasing_keys::last, &Phrasing::last, &ResolvedPhrasing::last},
    {&phrasing_keys::pair, &Phrasing::pair, &ResolvedPhrasing::pair},
    {&phrasing_keys::instructions, &Phrasing::instructions, &ResolvedPhrasing::instructions,
     MessageRole::phrase},
    {&phrasing_keys::actions, &Phrasing::actions, &ResolvedPhrasing::actions, MessageRole::phrase},
    {&phrasing_keys::feel, &Phrasing::feel, &ResolvedPhrasing::feel, MessageRole::phrase},
    {&phrasing_keys::listener, &Phrasing::listener, &ResolvedPhrasing::listener,
     MessageRole::phrase},
    {&phrasing_keys::reminder, &Phrasing::reminder, &ResolvedPhrasing::reminder,
     MessageRole::phrase},
    {&phrasing_keys::greeting, &Phrasing::greeting, &ResolvedPhrasing::greeting,
     MessageRole::phrase},
    {&phrasing_keys::small_talk, &Phrasing::small_talk, &ResolvedPhrasing::small_talk,
     MessageRole::phrase},
    {&phrasing_keys::small_talk_reply, &Phrasing::small_talk_reply,
     &ResolvedPhrasing::small_talk_reply, MessageRole::phrase},
    {&phrasing_keys::request, &Phrasing::request, &ResolvedPhrasing::request, MessageRole::phrase},
    {&phrasing_keys::request_reply, &Phrasing::request_reply, &ResolvedPhrasing::request_reply,
     MessageRole::phrase},
    {&phrasing_keys::nudge, &Phrasing::nudge, &ResolvedPhrasing::nudge, MessageRole::phrase},
});

[[nodiscard]] const Phrasings& built_in_phrasings();

void read_phrasings(const Slot& section, Model& model);
/// Fills Model::resolved_phrasings.
void check_phrasings(Model& model, Report& report);
void emit_phrasings(const Model& model, Tables& tables);
void dump_phrasings(Dump& dump);

/// The tags of the listed languages, each of which has a phrasing even if no file writes one.
[[nodiscard]] std::vector<std::string> phrased_languages(const Model& model);

}  // namespace mien::compiler::catalog
