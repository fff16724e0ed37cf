#include "editor/forms/form.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "editor/forms/layout.hpp"
#include "editor/forms/wording.hpp"

namespace mien::editor::forms {

Form::Form(Workspace& workspace, FormMemory& memory)
    : workspace_(&workspace),
      memory_(&memory),
      selection_(workspace.selection),
      selected_(workspace.snapshot().find(selection_)) {
  memory.gaps = std::exchange(memory.new_gaps, {});
  memory.frames_drawn = std::min(memory.frames_drawn + 1, 2);
  holds_still_ = memory.frames_drawn > 1 &&
                 (ImGui::IsAnyItemActive() || ImGui::IsMouseDown(ImGuiMouseButton_Left) ||
                  ImGui::IsMouseReleased(ImGuiMouseButton_Left));
  if (workspace.view.busy) return;
  memory.unconfirmed.clear();
  memory.restructuring = false;
}

const yaml::Node* Form::find(const Address& address) const {
  const yaml::Node* node = nullptr;
  if (selected_ != nullptr && is_within(address, selection_)) {
    const auto known = static_cast<std::ptrdiff_t>(selection_.path.size());
    node = edit::find(*selected_, edit::Path(address.path.begin() + known, address.path.end()));
  } else {
    node = snapshot().find(address);
  }
  return node != nullptr && node->kind != yaml::Kind::null ? node : nullptr;
}

std::string Form::text_at(const Address& address) const {
  for (const auto& [at, text] : memory_->unconfirmed) {
    if (at == address) return text;
  }
  const yaml::Node* node = find(address);
  return std::string(node != nullptr && node->kind == yaml::Kind::scalar ? node->text : "");
}

void Form::remember(const Address& address, std::string text) {
  std::erase_if(memory_->unconfirmed, [&](const auto& entry) { return entry.first == address; });
  memory_->unconfirmed.emplace_back(address, std::move(text));
}

void Form::apply(Change change) {
  if (memory_->renaming) {
    memory_->held.push_back(std::move(change));
  } else {
    workspace_->document.apply(std::move(change));
  }
}

void Form::restructure(Change change) {
  if (!std::exchange(memory_->restructuring, true)) apply(std::move(change));
}

void Form::restructure(std::string label, const Address& address, edit::Operation operation) {
  restructure({std::move(label), {EditFile{address.file, std::move(operation)}}});
}

Typed Form::text_field(const Address& address, ui::FieldOptions options) {
  return text_field(address, text_at(address), std::move(options));
}

Typed Form::text_field(const Address& address, std::string text, ui::FieldOptions options) {
  const ImGuiID id = ImGui::GetID("##text");
  options.take_focus = options.take_focus || reveals(address);
  // A fix or a reload that changes the value ends the typing, which would otherwise write over it.
  auto& [settled_id, settled_text] = memory_->settled;
  if (ui::is_typing_in(id) && !workspace_->view.busy) {
    if (settled_id == id && settled_text != text) {
      ui::abandon_typing();
      memory_->typing.erase(id);
    }
    memory_->settled = {id, text};
  }
  const ui::FieldResult result = ui::text_field("##text", text, options);
  if (result.began || result.changed) settled_id = 0;
  if (result.active && !result.completing) typed_at_ = address;
  // Undo ends the typing, and is the document's to carry out.
  if (result.began || (result.cancelled && !result.changed)) memory_->typing.erase(id);
  if (result.changed) {
    FormMemory::Typing& typing = memory_->typing[id];
    if (typing.gesture == 0) typing.gesture = workspace_->document.new_gesture();
    typing.text = text;
  }

  const auto typing = memory_->typing.find(id);
  if (typing == memory_->typing.end()) return {.text = std::move(text), .active = result.active};
  Typed typed{typing->second.text, typing->second.gesture, result.changed, result.finished,
              result.active};
  if (result.finished) memory_->typing.erase(typing);
  return typed;
}

bool Form::reveals(const Address& address) {
  std::optional<Address>& wanted = workspace_->reveal_field;
  if (!wanted || memory_->restructuring) return false;
  if (!is_within(*wanted, address) && !is_within(address, *wanted)) return false;
  wanted.reset();
  if (!ImGui::IsRectVisible(ImVec2(1, 1)) ||
      ImGui::GetCursorScreenPos().y + ui::em(6) >
          ImGui::GetWindowPos().y + ImGui::GetWindowHeight()) {
    ImGui::SetScrollFromPosY(ImGui::GetCursorScreenPos().y - ImGui::GetWindowPos().y, 0.3F);
  }
  return true;
}

void Form::scroll_here_if_wanted(const Address& address) {
  if (workspace_->reveal_field && is_within(*workspace_->reveal_field, address)) reveals(address);
}

std::vector<const Problem*> Form::problems(const Address& address, bool inside) const {
  std::vector<const Problem*> found = snapshot().problems_at(address, inside);
  const yaml::Node* node = find(address);
  if (!found.empty() || node == nullptr || node->parent == nullptr) return found;
  // The fault of a borrowed value is reported where its text stands.
  const Address written = address_of(*node);
  return written == address ? found : snapshot().problems_at(written, inside);
}

ImU32 Form::outline(const Address& address) const {
  const std::vector<const Problem*> found = problems(address, true);
  return found.empty() ? 0 : ui::color_of(found.front()->diagnostic.severity);
}

void Form::draw_remarks(const Address& address, bool inside) {
  const std::vector<const Problem*> found = problems(address, inside);
  std::string messages;
  for (const Problem* problem : found) messages += problem->diagnostic.message + '\n';
  auto& rooms = memory_->remark_rooms;
  const auto room = std::find_if(rooms.begin(), rooms.end(), [&](const auto& one) {
    return one.inside == inside && one.address == address;
  });
  const bool has_room = room != rooms.end();
  if (holds_still_ && messages != (has_room ? std::string_view(room->messages) : "")) {
    draw_held_remarks(address, found, has_room ? room->height : 0);
    return draw_origin(address);
  }

  const float top = ImGui::GetCursorScreenPos().y;
  int number = 0;
  for (const Problem* problem : found) {
    const IdScope id(number++);
    draw_problem(*problem);
  }
  if (has_room) rooms.erase(room);
  if (!found.empty())
    rooms.push_back({address, inside, std::move(messages), ImGui::GetCursorScreenPos().y - top});
  draw_origin(address);
}

void Form::draw_held_remarks(const Address& address, const std::vector<const Problem*>& found,
                             float height) {
  const ui::FontScope font(ui::Font::small);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float room = width();
  if (height > 0) ImGui::Dummy({1, height - ImGui::GetStyle().ItemSpacing.y});
  if (found.empty()) return;
  const Diagnostic& first = found.front()->diagnostic;
  const std::string text = as_sentence(first.message);
  const ImU32 color = ui::color_of(first.severity);
  if (height > 0) {
    ui::draw_wrapped(*ImGui::GetWindowDrawList(), at, color, text, room, height);
    return;
  }
  if (!typed_at_ || !is_within(*typed_at_, address)) return;
  typed_at_.reset();
  const float padding = ui::em(0.4F);
  const float text_width = std::min(ui::text_width(text) + 1, room - 2 * padding);
  const ImVec2 end{at.x + text_width + 2 * padding,
                   at.y + ui::wrapped_height(text, text_width) + 2 * padding};
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.PushClipRect(ImGui::GetWindowDrawList()->GetClipRectMin(),
                    ImGui::GetWindowDrawList()->GetClipRectMax());
  list.AddRectFilled(at, end, ui::palette().raised, ui::em(0.3F));
  list.AddRect(at, end, ui::faded(color, 0.6F), ui::em(0.3F));
  ui::draw_wrapped(list, {at.x + padding, at.y + padding}, color, text, text_width);
  list.PopClipRect();
}

void Form::draw_problem(const Problem& problem) {
  const Diagnostic& diagnostic = problem.diagnostic;
  const ui::FontScope font(ui::Font::small);
  draw_note(*this, as_sentence(diagnostic.message), ui::color_of(diagnostic.severity));
  if (!diagnostic.fix) return;
  const std::string advice = as_sentence(diagnostic.fix->advice);
  if (diagnostic.fix->replacements.empty()) {
    draw_note(*this, advice);
  } else if (ui::button("Fix: " + quoted_plainly(diagnostic.fix->advice), "Makes this change.")) {
    restructure({advice, {ApplyFix{*diagnostic.fix, snapshot().revision}}});
  }
}

void Form::draw_origin(const Address& address) {
  const yaml::Node* node = find(address);
  if (node == nullptr || address.path.empty()) return;
  const yaml::Node* origin = node->alias_of;
  if (const auto* key = std::get_if<std::string>(&address.path.back()); key != nullptr) {
    Address owner = address;
    owner.path.pop_back();
    const yaml::Entry* entry = find(owner)->find(*key);
    if (origin == nullptr && entry->merged) origin = node;
  }
  if (origin == nullptr) return;
  const ui::FontScope font(ui::Font::small);
  draw_note(*this, fmt::format("Comes from {}. A change here affects only this place.",
                               yaml::place(*origin).path));
}

float Form::width() const {
  return std::max(right - ImGui::GetCursorScreenPos().x, ui::em(3));
}

}  // namespace mien::editor::forms
