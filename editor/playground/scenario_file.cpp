#include "editor/playground/scenario_file.hpp"

#include <algorithm>
#include <system_error>

#include "compiler/text/files.hpp"
#include "editor/document/live_document.hpp"
#include "playtest/calls/cast.hpp"
#include "playtest/scenario/write_expect.hpp"

namespace mien::editor {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view scenario_ending = ".scenario.yaml";
constexpr std::size_t max_scenario_name_size = 200;

fs::path path_from_name(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}

std::string in_small_letters(std::string_view name) {
  std::string small(name);
  for (char& letter : small) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return small;
}

bool is_windows_device(std::string_view name) {
  const std::string stem = in_small_letters(name.substr(0, name.find('.')));
  const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                       stem[3] >= '0' && stem[3] <= '9';
  return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

/// A team shares its catalog, so the name must be valid on every system.
std::string scenario_name_fault(std::string_view name) {
  const auto is_control = [](char byte) { return static_cast<unsigned char>(byte) < ' '; };
  if (name.empty()) return "Give the scenario a name.";
  if (name.size() > max_scenario_name_size) return "That is too long for a file's name.";
  if (name.starts_with('.')) return "A name that starts with a dot would hide the file.";
  if (name.find_first_of("/\\:*?\"<>|") != std::string_view::npos ||
      std::any_of(name.begin(), name.end(), is_control)) {
    return "A file's name can't have a tab, a line break or any of / \\ : * ? \" < > |";
  }
  return is_windows_device(name) ? "Windows keeps that name for itself. Choose another." : "";
}

}  // namespace

std::string scenario_text(const Playground& playground, std::string_view catalog_path) {
  const Recording played = simplified(playground.played(), playground.catalog());
  // The playground's own stage may hold what an earlier catalog made of the calls.
  const auto stage = open_stage(playground.catalog(), played, ignore_record);
  std::string text = "catalog: " + compiler::yaml::spell(catalog_path) + "\ncast:\n";
  for (const CastMember& member : played.cast) text += write_member(member);
  text += "steps:\n";
  for (std::size_t i = 0; i < played.calls.size(); ++i) {
    if (!played.continues_drag(i) && played.continues_drag(i + 1)) {
      text += "  # The way to this value decides which band is held.\n";
    }
    text += playtest::write_step(played.calls[i].call);
    (void)play_call(*stage, played.calls[i].call);
  }
  if (!played.calls.empty()) text += '\n';
  for (const CastMember& member : played.cast) {
    text +=
        write_expect(*stage, member.id, playground.target(), member.id == playground.shown().id);
  }
  return text;
}

std::string document_name(const fs::path& path) {
  const std::u8string name = path.generic_u8string();
  return {name.begin(), name.end()};
}

ScenarioPlace place_scenario(const Snapshot& snapshot, std::string_view name) {
  while (name.starts_with(' ')) name.remove_prefix(1);
  while (name.ends_with(' ')) name.remove_suffix(1);
  if (name.ends_with(scenario_ending)) name.remove_suffix(scenario_ending.size());
  ScenarioPlace place{.fault = scenario_name_fault(name)};
  if (!place.fault.empty()) return place;

  std::error_code unreadable;
  fs::path folder = snapshot.path;
  place.in_document = snapshot.file(document_name(snapshot.path)) == nullptr;
  if (!place.in_document) {
    folder = folder.parent_path();
    place.catalog_path = document_name(snapshot.path.filename());
  } else if (fs::is_directory(fs::symlink_status(folder / "scenarios", unreadable))) {
    folder /= "scenarios";
    place.catalog_path = "..";
  } else {
    place.catalog_path = ".";
  }
  place.path = folder / path_from_name(std::string(name).append(scenario_ending));
  place.taken = fs::exists(fs::symlink_status(place.path, unreadable));

  // Some file systems take names that differ only in letter case for the same.
  const std::string wanted = in_small_letters(document_name(place.path));
  for (const auto& file : snapshot.files) {
    if (in_small_letters(file->source->name()) != wanted) continue;
    place.path = path_from_name(file->source->name());
    place.taken = true;
    place.in_document = true;
  }
  return place;
}

void save_scenario(const Playground& playground, const ScenarioPlace& place,
                   LiveDocument& document) {
  const std::string text = scenario_text(playground, place.catalog_path);
  if (place.in_document) {
    document.apply(
        {.label = "Save as scenario", .steps = {ReplaceText{document_name(place.path), text}}});
  } else {
    compiler::write_file(place.path, text);
  }
}

}  // namespace mien::editor
