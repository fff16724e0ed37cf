#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/forms/workspace.hpp"
#include "editor/playground/chat.hpp"
#include "editor/playground/probing.hpp"
#include "editor/playground/scenario_file.hpp"

// The preview's sections, from the top down. Each is in a file of its own, and draws at the cursor.

namespace mien::editor::preview {

class CastSection {
 public:
  /// Its last line is left open, for what comes beside it.
  void draw(Playground& playground, const Snapshot& snapshot);

 private:
  void list_choices(const Playground& playground, const Snapshot& snapshot);

  /// The names below point into these two.
  std::shared_ptr<const playtest::CompiledCatalog> listed_for_;
  std::vector<CastMember> listed_cast_;
  std::string listed_id_;
  std::vector<std::string_view> characters_;
  std::vector<std::string_view> targets_;
  /// Those that the character does not have from the catalog, with "Add" or "Remove" for each.
  std::vector<std::string_view> traits_;
  std::vector<std::string> trait_commands_;
  std::vector<std::string_view> trait_labels_;
  std::string trait_summary_;
};

class ClockSection {
 public:
  void draw(Playground& playground);
  void pause();
  /// Lets so much time pass, as fast as it can while the window stays alive.
  void skip(const Playground& playground, Time length);
  /// In the next draw, time stands still even if it is playing.
  void hold() { held_ = true; }
  /// At the speed at which a face moves as a player would see it.
  void play_as_in_game();

  Breakpoints breakpoints;

 private:
  void run(Playground& playground);
  void run_skip(Playground& playground);
  /// Pauses at a breakpoint, and at the end of a watched play.
  void advance(Playground& playground, Time length);
  void draw_skip_buttons(const Playground& playground);

  /// Of a skip.
  Time left_to_skip_{};
  bool playing_ = false;
  bool held_ = false;
  std::size_t speed_ = 2;
  /// ImGui's time at the last frame.
  double last_frame_ = 0;
  /// Game seconds that have passed, but are too few for a tick.
  double unplayed_ = 0;
};

/// True while it is dragged.
bool draw_timeline(Playground& playground);

class SaveSection {
 public:
  /// A button at the end of the current line, and its dialog. True in the frame in which it opens.
  bool draw(const Playground& playground, Workspace& workspace);

 private:
  void draw_form(const Playground& playground, Workspace& workspace);
  void draw_outcome(Workspace& workspace);

  enum class Phase : std::uint8_t { closed, naming, saved };

  Phase phase_ = Phase::closed;
  std::string name_;
  ScenarioPlace place_;
  std::string failure_;
};

class PromptsSection {
 public:
  /// It does not depend on the prompts, so that the bars below stay put while one is dragged.
  [[nodiscard]] static float wanted_height(const Playground& playground);
  void draw(const Playground& playground);

 private:
  void draw_prompt(const Prompt& prompt, std::uint32_t budget);

  /// That of the prompt that was copied, while the pointer stays on its button.
  std::string copied_language_;
};

/// What comes and goes: thoughts and traits.
void draw_mind(Playground& playground, const Snapshot& snapshot);

void draw_verbs(const Playground& playground, Workspace& workspace);

/// A list of the remarks to say, and what the character last said.
void draw_remarks(Playground& playground);

class FactsSection {
 public:
  void draw(Playground& playground);

 private:
  void draw_row(Playground& playground, FactId fact);

  std::string refusal_;
};

/// The whole prompt, the grammar or the schema.
class RequestSection {
 public:
  void draw(const Playground& playground);

 private:
  playtest::Constraint part_ = playtest::Constraint::none;
  std::string language_;
  std::string text_;
  /// The playground's revision.
  std::uint64_t written_at_ = 0;
  bool copied_ = false;
};

/// Takes the item width. Empty stands for the character's own. True when one is picked.
bool choose_language(const Playground& playground, std::string& language);

class ChatSection {
 public:
  /// In each frame, also while another tab is in front.
  void poll(Playground& playground);
  void draw(const Playground& playground);

  /// These two are also a probe's.
  [[nodiscard]] playtest::Endpoint& endpoint() { return endpoint_; }
  [[nodiscard]] playtest::Conversation conversation(const Playground& playground) const {
    return chat_.new_conversation(playground);
  }

 private:
  void draw_server(const Playground& playground);
  void draw_settings(const Playground& playground);
  void draw_turns();
  void draw_line(const Playground& playground);

  Chat chat_;
  playtest::Endpoint endpoint_;
  /// Why nothing can be sent there.
  std::string fault_;
  std::string line_;
  bool shows_settings_ = false;
  bool take_focus_ = false;
  /// A new turn's height is known only after a frame.
  int frames_to_scroll_ = 0;
};

/// The dialog that a band's card opens.
class ProbeSection {
 public:
  void draw(const Playground& playground, Workspace& workspace, ChatSection& chat);

 private:
  void draw_settings(ChatSection& chat);

  std::optional<AskedProbe> asked_;
  std::string questions_ = "How are you?\nWhat is on your mind?\nWhat do you think of me?";
  std::size_t size_ = 0;
  std::unique_ptr<BandProbe> probe_;
};

class AxesSection {
 public:
  [[nodiscard]] static float wanted_height(const Playground& playground);
  void draw(Playground& playground, Workspace& workspace);
  [[nodiscard]] bool dragging() const { return dragging_; }

 private:
  void draw_row(Playground& playground, Workspace& workspace, AxisId axis, bool selected);
  void draw_value_entry(Playground& playground, AxisId axis);

  bool dragging_ = false;
  /// The selected axis, once it has been scrolled to.
  std::string scrolled_to_;
  std::string typed_value_;
};

void draw_crossings(Playground& playground);
/// `hunger: fed to hungry`.
[[nodiscard]] std::string crossing_line(const playtest::CrossingRecord& crossing, bool names_who);

void section_title(std::string_view title, std::string_view help);
/// The left part of a row, whose field comes next.
void draw_row_label(std::string_view label, std::string_view help = {});
/// For an empty field.
[[nodiscard]] std::string_view value_hint(compiler::catalog::TypeKind type);

/// `Day 2, 06:30`, where the first day is 1.
[[nodiscard]] std::string day_and_time(Time time, bool with_seconds);

}  // namespace mien::editor::preview
