#include "playtest/scenario/expected_terms.hpp"

#include <fmt/format.h>

#include "playtest/stage/show.hpp"

namespace mien::playtest {
namespace {

struct WantedThing {
  /// Of the check that wants it.
  std::string path;
  Unmet::Kind kind;
  std::string id;
};

void add_wanted_standings(std::vector<WantedThing>& wanted, const Expected& why,
                          const std::string& path) {
  for (const Expected& section : why.parts) {
    if (section.key != "scripts" && section.key != "goals") continue;
    const auto kind = section.key == "goals" ? Unmet::Kind::goal : Unmet::Kind::script;
    for (const Expected& part : section.parts)
      wanted.push_back({fmt::format("{}.{}.{}", path, section.key, part.key), kind, part.key});
  }
}

std::vector<WantedThing> things_wanted_by(const Expected& expected, const std::string& who) {
  std::vector<WantedThing> wanted;
  for (const Expected& section : expected.parts) {
    const std::string path = who + "." + section.key;
    if (section.key == "script") wanted.push_back({path, Unmet::Kind::script, section.text});
    if (section.key == "goal") wanted.push_back({path, Unmet::Kind::goal, section.text});
    if (section.key == shown_why) add_wanted_standings(wanted, section, path);
    for (const Expected& part : section.parts) {
      if (section.key == shown_verbs) wanted.push_back({path, Unmet::Kind::verb, part.text});
      if (section.key == shown_line && part.key == "id")
        wanted.push_back({path, Unmet::Kind::line, part.text});
      if (section.key == "states")
        wanted.push_back({path + "." + part.key, Unmet::Kind::state, part.key + "." + part.text});
    }
  }
  return wanted;
}

}  // namespace

void add_false_terms(std::span<FailedRecord> failures, const Expected& expected,
                     const std::string& who, const std::vector<OwnedUnmet>& unmet) {
  for (const WantedThing& thing : things_wanted_by(expected, who)) {
    const std::string_view terms = terms_of(unmet, thing.kind, thing.id);
    if (terms.empty()) continue;
    for (FailedRecord& failed : failures) {
      if (failed.check != thing.path && !failed.check.starts_with(thing.path + ".")) continue;
      failed.hint += fmt::format("{}{} needs {}", failed.hint.empty() ? "" : "; ", thing.id, terms);
      break;
    }
  }
}

}  // namespace mien::playtest
