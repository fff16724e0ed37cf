#include "editor/ui/file_dialog.hpp"

#include <algorithm>
#include <utility>

#include "editor/ui/file_choice.hpp"
#include "editor/ui/user_folders.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::ui {

namespace fs = std::filesystem;

/// From one open() until it closes.
class FileDialog::Visit {
 public:
  std::optional<fs::path> chosen;
  bool cancelled = false;
  bool shown = false;

  Visit(Mode mode, std::string title, const fs::path& start, std::vector<std::string> extensions)
      : mode_(mode), title_(std::move(title)), extensions_(std::move(extensions)) {
    std::error_code error;
    fs::path folder = typed_path(fs::current_path(error), start.empty() ? "~" : utf8_of(start));
    if (!fs::is_directory(folder, error) && mode != Mode::pick_folder) {
      name_ = utf8_of(folder.filename());
    }
    while (!fs::is_directory(folder, error) && folder.has_relative_path()) {
      folder = folder.parent_path();
    }
    folder_ = folder;
    folder_text_ = utf8_of(folder);
    listing_ = list_folder(folder, extensions_);
    fault_ = listing_.fault;
    drop_unwanted_files();
  }

  void draw() {
    // The key that opened the dialog, or that ends a step within it, must not also answer it.
    const Step step = shown ? step_ : Step::opening;
    heading(title_);
    ImGui::BeginDisabled(step == Step::replacing);
    draw_place();
    draw_entries(-(2 * ImGui::GetFrameHeightWithSpacing() + ImGui::GetStyle().ItemSpacing.y));
    if (step_ == Step::naming_folder) {
      draw_new_folder();
    } else {
      draw_name();
    }
    ImGui::EndDisabled();
    ImGui::Dummy({0, 0});
    if (step == Step::replacing) {
      draw_replace_question();
    } else {
      draw_answers(step);
    }
  }

 private:
  enum class Step : std::uint8_t { opening, choosing, naming_folder, replacing };

  void drop_unwanted_files() {
    if (mode_ != Mode::pick_folder) return;
    std::erase_if(listing_.entries, [](const FolderEntry& entry) { return !entry.is_folder; });
  }

  void enter(const fs::path& folder) {
    FolderListing listing = list_folder(folder, extensions_);
    fault_ = listing.fault;
    if (fault_.empty()) {
      if (mode_ != Mode::save || typed_path(folder_, name_) == folder) name_.clear();
      folder_ = folder;
      listing_ = std::move(listing);
      drop_unwanted_files();
      selected_.reset();
      scroll_to_ = 0;
    }
    folder_text_ = utf8_of(folder_);
    renew_name_field();
  }

  /// An active field keeps its own text, so one with a new id takes its place.
  void renew_name_field() {
    ++name_field_;
    focus_name_ = true;
  }

  void select(std::size_t position) {
    selected_ = position;
    const FolderEntry& entry = listing_.entries[position];
    if (mode_ != Mode::save || !entry.is_folder) name_ = entry.name;
    fault_.clear();
    renew_name_field();
  }

  [[nodiscard]] fs::path path_of(const FolderEntry& entry) const {
    return folder_ / std::u8string(entry.name.begin(), entry.name.end());
  }

  void confirm() {
    const FolderEntry* entry = selected_ ? &listing_.entries[*selected_] : nullptr;
    const FileVerdict verdict = judge_choice(
        mode_, entry != nullptr ? path_of(*entry) : typed_path(folder_, name_), extensions_);
    focus_name_ = true;
    fault_ = verdict.fault;
    if (verdict.kind == FileVerdict::Kind::accept) chosen = verdict.path;
    if (verdict.kind == FileVerdict::Kind::ask_to_replace) {
      to_replace_ = verdict.path;
      step_ = Step::replacing;
    }
    if (verdict.kind != FileVerdict::Kind::enter) return;
    if (entry == nullptr && name_.empty()) {
      fault_ = mode_ == Mode::save ? "Type a name for the file." : "Choose a file.";
    } else {
      enter(verdict.path);
    }
  }

  void draw_place() {
    ImGui::BeginDisabled(!folder_.has_relative_path());
    if (icon_button(Icon::up, "Go to the folder above")) enter(folder_.parent_path());
    ImGui::EndDisabled();
    ImGui::SameLine(0, em(0.125F));
    if (icon_button(Icon::home, "Go to your home folder")) enter(home_folder());
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-(text_width("New folder") + em(2)));
    const FieldResult field = text_field("##folder", folder_text_);
    tooltip("The folder that is shown. Type another and press Enter.");
    editing_place_ = field.active || field.finished;
    if (field.entered) {
      std::error_code error;
      const fs::path path = typed_path(folder_, folder_text_);
      const bool is_file = fs::is_regular_file(path, error);
      enter(is_file ? path.parent_path() : path);
      if (is_file) name_ = utf8_of(path.filename());
    } else if (field.finished) {
      folder_text_ = utf8_of(folder_);
    }
    ImGui::SameLine();
    if (button("New folder", "Make a folder inside this one")) {
      step_ = Step::naming_folder;
      new_folder_.clear();
      fault_.clear();
      focus_name_ = true;
    }
  }

  void draw_entries(float height) {
    const std::size_t count = listing_.entries.size();
    if (step_ == Step::choosing && count > 0 && (pressed(Key::down) || pressed(Key::up))) {
      const std::size_t next = pressed(Key::down) ? (selected_.value_or(count - 1) + 1) % count
                                                  : (selected_.value_or(0) + count - 1) % count;
      select(next);
      scroll_to_ = next;
    }
    ImGui::PushStyleColor(ImGuiCol_ChildBg, palette().sunken);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.25F), em(0.25F)});
    ImGui::BeginChild("entries", {0, height}, true);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const float pitch = ImGui::GetFrameHeight();
    if (const auto row = std::exchange(scroll_to_, std::nullopt)) {
      ImGui::SetScrollY(
          std::max(static_cast<float>(*row) * pitch - ImGui::GetWindowHeight() / 2, 0.F));
    }
    std::optional<std::size_t> opened;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), pitch);
    while (clipper.Step()) {
      for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
        if (draw_entry(static_cast<std::size_t>(row))) opened = row;
      }
    }
    if (count == 0) {
      ImGui::SetCursorPos({em(0.75F), em(0.6F)});
      text(mode_ == Mode::pick_folder ? "No folders in here" : "Nothing to open in here",
           palette().muted);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (!opened) return;
    if (listing_.entries[*opened].is_folder) return enter(path_of(listing_.entries[*opened]));
    confirm();
  }

  /// Returns whether it was double-clicked.
  bool draw_entry(std::size_t position) {
    const FolderEntry& entry = listing_.entries[position];
    ImGui::PushID(static_cast<int>(position));
    const bool was_selected = selected_ == position;
    const bool clicked = selectable("", was_selected);
    ImGui::PopID();
    if (clicked) select(position);
    const ImVec2 at = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    draw_icon(list, {at.x + em(0.9F), at.y + size.y / 2}, em(),
              entry.is_folder ? Icon::folder : Icon::file,
              entry.is_folder ? palette().accent : palette().muted);
    draw_text(list, {at.x + em(1.9F), at.y + ImGui::GetStyle().FramePadding.y}, 0, entry.name,
              size.x - em(2.4F));
    return clicked && was_selected &&
           ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] % 2 == 0;
  }

  [[nodiscard]] bool take_focus() {
    return !ImGui::IsAnyMouseDown() && step_ != Step::replacing &&
           std::exchange(focus_name_, false);
  }

  void draw_name() {
    const bool takes_folders = mode_ == Mode::pick_folder || mode_ == Mode::open_either;
    ImGui::PushID(name_field_);
    ImGui::SetNextItemWidth(-FLT_MIN);
    const FieldResult field =
        text_field("##name", name_,
                   {.hint = takes_folders ? "A name or a path, or nothing for this folder"
                                          : "A name or a path",
                    .take_focus = take_focus()});
    ImGui::PopID();
    if (!field.changed) return;
    selected_.reset();
    fault_.clear();
  }

  void draw_new_folder() {
    ImGui::SetNextItemWidth(-FLT_MIN);
    const FieldOptions options{.hint = "A name for the new folder", .take_focus = take_focus()};
    if (text_field("##new folder", new_folder_, options).changed) fault_.clear();
  }

  void make_folder() {
    focus_name_ = true;
    const fs::path path = typed_path(folder_, new_folder_);
    std::error_code error;
    if (new_folder_.empty()) {
      fault_ = "Type a name for the folder.";
    } else if (fs::create_directory(path, error)) {
      step_ = Step::choosing;
      enter(path);
    } else {
      fault_ = "Can't make “" + new_folder_ + "”: " + (error ? error.message() : "it exists") + ".";
    }
  }

  struct Answer {
    bool yes = false;
    bool no = false;
  };

  static Answer ask(std::string_view message, ImU32 color, std::string_view yes, ButtonStyle style,
                    bool by_key) {
    const float buttons = text_width(yes) + text_width("Cancel") + em(3.6F);
    const float room = ImGui::GetContentRegionAvail().x - buttons;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float most = 2 * ImGui::GetTextLineHeightWithSpacing();
    const float height = std::min(wrapped_height(message, room - em()), most);
    draw_wrapped(*ImGui::GetWindowDrawList(), {at.x, at.y + (ImGui::GetFrameHeight() - height) / 2},
                 color, message, room - em(), most);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room);
    Answer answer;
    answer.no = button("Cancel") || (by_key && pressed(Key::escape));
    ImGui::SameLine();
    answer.yes = button(yes, {}, style) || (by_key && pressed(Key::enter));
    return answer;
  }

  void draw_answers(Step step) {
    std::string_view yes = mode_ == Mode::save ? "Save" : "Open";
    if (mode_ == Mode::pick_folder) yes = "Choose";
    if (step == Step::naming_folder) yes = "Create";
    const Answer answer = ask(fault_, palette().error, yes, ButtonStyle::primary,
                              step != Step::opening && !editing_place_);
    if (step == Step::naming_folder) {
      if (answer.yes) make_folder();
      if (answer.no) return_to_choosing();
    } else {
      if (answer.yes) confirm();
      cancelled = answer.no;
    }
  }

  void draw_replace_question() {
    const Answer answer = ask("“" + utf8_of(to_replace_.filename()) + "” exists. Replace it?",
                              palette().warning, "Replace", ButtonStyle::danger, true);
    if (answer.yes) chosen = to_replace_;
    if (answer.no) return_to_choosing();
  }

  void return_to_choosing() {
    step_ = Step::choosing;
    fault_.clear();
    focus_name_ = true;
  }

  Mode mode_;
  std::string title_;
  std::vector<std::string> extensions_;
  Step step_ = Step::choosing;

  fs::path folder_;
  FolderListing listing_;
  std::optional<std::size_t> selected_;
  std::optional<std::size_t> scroll_to_;
  fs::path to_replace_;

  std::string folder_text_;
  std::string name_;
  std::string new_folder_;
  std::string fault_;
  int name_field_ = 0;
  bool focus_name_ = true;
  bool editing_place_ = false;
};

FileDialog::FileDialog() = default;
FileDialog::FileDialog(FileDialog&&) noexcept = default;
FileDialog& FileDialog::operator=(FileDialog&&) noexcept = default;
FileDialog::~FileDialog() = default;

void FileDialog::open(Mode mode, std::string title, const fs::path& start,
                      std::vector<std::string> extensions) {
  visit_ = std::make_unique<Visit>(mode, std::move(title), start, std::move(extensions));
  keep_drawing();
}

bool FileDialog::is_open() const {
  return visit_ != nullptr;
}

std::optional<fs::path> FileDialog::draw() {
  if (!visit_) return std::nullopt;
  ImGui::PushID(this);
  // If another modal has pushed it aside, it comes back once that has gone.
  if (!visit_->shown || !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId)) {
    ImGui::OpenPopup("file dialog");
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(em(42), screen.x - em()), std::min(em(32), screen.y - em())});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.25F), em(1.125F)});
  const bool visible = ImGui::BeginPopupModal(
      "file dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();

  std::optional<fs::path> chosen;
  if (visible) {
    visit_->draw();
    visit_->shown = true;
    chosen = visit_->chosen;
    if (chosen || visit_->cancelled) {
      ImGui::CloseCurrentPopup();
      visit_.reset();
      // What is drawn after this must not take the same Enter or Escape for its own.
      use_up_stroke();
    }
    ImGui::EndPopup();
  }
  ImGui::PopID();
  return chosen;
}

}  // namespace mien::editor::ui
