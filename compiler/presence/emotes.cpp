
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/presence/keys.hpp"
#include "compiler/presence/presence.hpp"

namespace mien::compiler::catalog {
namespace {

Emote read_emote(const SlotEntry& entry) {
  const Record record = entry.value.record();
  Emote emote{.name = entry.key.id(),
              .node = record.node(),
              .priority = record[emote_keys::priority].number(),
              .attack = record[emote_keys::attack].duration(),
              .sustain = record[emote_keys::sustain].duration(),
              .decay = record[emote_keys::decay].duration(),
              .note = record[note_field].text()};
  for (const SlotEntry& weight : record[emote_keys::face].entries()) {
    emote.face.push_back({weight.key.id(), weight.value.number()});
    if (weight.value.node() != nullptr) continue;
    weight.value.report()
        .add(Code::missing_field, yaml::place(*weight.key.node()),
             fmt::format("the weight {} needs a number", cite(weight.key.node()->text)))
        .fix("write it after a colon and a space, with a point for decimals");
  }
  return emote;
}

void check_envelope(const Emote& emote, Report& report) {
  const auto takes_no_time = [](const Read<Duration>& part) {
    return part.valid && part.value.microseconds == 0;
  };
  const std::array parts{emote.attack, emote.sustain, emote.decay};
  if (emote.node == nullptr || !std::ranges::all_of(parts, takes_no_time)) return;
  report
      .add(
          Code::bad_value, yaml::place(*emote.name.node),
          fmt::format("the emote {} takes no time, so it would never show", cite(emote.name.value)))
      .fix("give it an `attack`, a `sustain` or a `decay`");
}

/// An emote may use a weight that no profile has, unless it looks like a misspelling of a
/// profile's.
void check_emote_weight(const Name& name, std::size_t of_profiles, Model& model, Report& report) {
  const auto known = std::span(model.weights.all()).first(of_profiles);
  const auto number = model.weights.find(name.value);
  const bool is_listed = number && *number < of_profiles;
  if (!is_listed && name.given() && report.may_search(known.size()) && nearest(name.value, known)) {
    report_unknown(report, Code::unknown_name, yaml::place(*name.node),
                   fmt::format("no profile has a face weight named {}", cite(name.value)),
                   name.value, known);
  }
  model.weights.add(name.value);
  model.ties.mention(WordKind::weight, name);
}

}  // namespace

void read_emotes(const Slot& section, Model& model) {
  for (const SlotEntry& entry : section.entries()) {
    Emote emote = read_emote(entry);
    check_envelope(emote, section.report());
    model.names.add(NameKind::emote, std::move(emote), model.emotes, section.report());
  }
}

void check_emotes(Model& model, Report& report) {
  const std::size_t of_profiles = model.weights.all().size();
  for (const Emote& emote : model.emotes) {
    for (const EmoteWeight& weight : emote.face) {
      check_emote_weight(weight.name, of_profiles, model, report);
    }
  }
}

}  // namespace mien::compiler::catalog
