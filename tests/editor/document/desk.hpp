#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <thread>

#include "editor/document/document.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::editor {

inline constexpr const char* desk_main = "languages: [en]\nclock: {scale: 60}\n";
inline constexpr const char* desk_axes = R"(# What is felt.
axes:
  fear:
    kind: mood
    range: [0, 100]
    baseline: 10
    bands:
      - {id: calm, range: [0, 50], mention: never}
      - {id: afraid, range: [50, 100], text: {en: is afraid}}
characters:
  mara: {axes: [fear]}
)";
inline constexpr const char* desk_scenario = R"(cast: {mara: mara}
steps:
  - modify: {mara.fear: 70}
)";

inline const edit::Path clock_scale{"clock", "scale"};
inline const edit::Path fear_baseline{"axes", "fear", "baseline"};

/// A small catalog on disk, and a place for its recovery copies.
struct Desk {
  Desk() {
    folder.write("main.yaml", desk_main);
    folder.write("axes.yaml", desk_axes);
    folder.write("wolf.scenario.yaml", desk_scenario);
  }

  [[nodiscard]] Document open() const { return Document(folder.path(), recovery.path()); }
  [[nodiscard]] std::string name(const char* file) const {
    return (folder.path() / file).generic_string();
  }
  [[nodiscard]] Change set(const char* file, edit::Path path, std::string value,
                           std::uint64_t gesture = 0) const {
    return {"Set",
            {EditFile{name(file), edit::Set{std::move(path), edit::scalar(std::move(value))}}},
            gesture};
  }
  [[nodiscard]] Change set_scale(int scale, std::uint64_t gesture = 0) const {
    return set("main.yaml", clock_scale, std::to_string(scale), gesture);
  }
  [[nodiscard]] Change replace(const char* file, std::string text) const {
    return {"Type", {ReplaceText{name(file), std::move(text)}}};
  }
  [[nodiscard]] std::string text(Document& document, const char* file) const {
    const ParsedFile* parsed = document.snapshot()->file(name(file));
    return parsed != nullptr ? std::string(parsed->source->text()) : "(no file)";
  }

  test::ScratchFolder folder;
  test::ScratchFolder recovery;
};

inline std::string main_with_scale(int scale) {
  return "languages: [en]\nclock: {scale: " + std::to_string(scale) + "}\n";
}

/// Takes the notices, among which a failure must mention this.
inline void check_failure(Document& document, std::string_view words) {
  std::string failures;
  for (const Notice& notice : document.take_notices()) {
    if (notice.failure) failures += notice.text + '\n';
  }
  CAPTURE(failures, words);
  CHECK(failures.find(words) != std::string::npos);
}

/// Long enough for any machine. It only keeps a failing test from hanging.
inline constexpr std::chrono::seconds patience{60};

inline bool eventually(const std::function<bool()>& holds) {
  const auto limit = std::chrono::steady_clock::now() + patience;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > limit) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

}  // namespace mien::editor
