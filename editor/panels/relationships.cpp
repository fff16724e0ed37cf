#include "editor/panels/relationships.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "editor/panels/world_sections.hpp"
#include "editor/playground/makeup.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

void draw_cast_tools(Playground& playground, const Snapshot& snapshot) {
  if (playground.watched() != nullptr) return ImGui::NewLine();
  const auto catalog = playground.catalog();
  const std::vector<std::string_view> characters = catalog->character_names();
  ImGui::SetNextItemWidth(ui::em(4.5F));
  const auto picked = ui::choose("##add", "Add", characters);
  ui::tooltip("Add one more to the playground's cast. The catalog does not change.");
  if (picked) (void)add_figure(playground, Figure::Kind::character, characters[*picked]);
  ImGui::SameLine();
  if (ui::button("Add all", "Add each character that is not in the cast yet"))
    fill_cast(playground, people_of(snapshot));
  if (playground.recording().cast.size() == 1) return;
  ImGui::SameLine();
  const std::string shown = playground.shown().id;
  if (ui::button("Remove " + shown, "Take it out of the cast", ui::ButtonStyle::quiet))
    playground.dismiss(shown);
}

void draw_band_legend(const Catalog& catalog, AxisId axis) {
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  ui::text("Each row feels toward each column.", ui::palette().muted);
  for (BandId band{axis, 0}; band.position < catalog.axis(axis).band_count; ++band.position) {
    const std::string_view name = catalog.band(band).name;
    const ImVec2 size{ui::text_width(name) + ui::em(0.9F), ImGui::GetTextLineHeight()};
    if (ImGui::GetItemRectMax().x + size.x + ui::em(1) < right) ImGui::SameLine();
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::Dummy(size);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled({at.x, at.y - 1}, {at.x + size.x, at.y + size.y + 2},
                       ui::band_color(band.position), ui::em(0.2F));
    ui::draw_text(list, {at.x + ui::em(0.45F), at.y}, 0, name);
  }
}

float widest_of(const std::vector<std::string>& names) {
  float widest = 0;
  for (const std::string& name : names) widest = std::max(widest, ui::text_width(name));
  return std::min(widest, ui::em(8));
}

/// Cells shrink to fit the window, down to what a short number needs; then it scrolls.
class MatrixPainter {
 public:
  MatrixPainter(const Matrix& matrix, const Catalog& catalog, AxisId axis)
      : matrix_(matrix), catalog_(catalog), axis_(catalog.axis(axis)) {
    const ImVec2 room = ImGui::GetWindowSize();
    const float bar = ImGui::GetStyle().ScrollbarSize;
    const auto columns = static_cast<float>(matrix.columns.size());
    const auto rows = static_cast<float>(matrix.rows.size());
    margin_.x = widest_of(matrix.rows) + ui::em(0.8F);
    cell_.x =
        std::floor(std::clamp((room.x - bar - margin_.x) / columns, ui::em(1.75F), ui::em(10)));
    is_upright_ = widest_of(matrix.columns) + ui::em(0.4F) > cell_.x;
    margin_.y = (is_upright_ ? widest_of(matrix.columns) : ui::em(1.2F)) + ui::em(0.6F);
    cell_.y = std::floor(std::clamp((room.y - bar - margin_.y) / rows, ui::em(1.25F), ui::em(4)));
    const ImVec2 at = ImGui::GetCursorScreenPos();
    first_ = {std::round(at.x + margin_.x), std::round(at.y + margin_.y)};
    edge_ = {first_.x + ImGui::GetScrollX(), first_.y + ImGui::GetScrollY()};
    size = {margin_.x + columns * cell_.x, margin_.y + rows * cell_.y};
  }

  struct Place {
    std::size_t row;
    std::size_t column;
  };

  [[nodiscard]] const std::optional<Reading>& reading(Place place) const {
    return matrix_.cells[place.row * matrix_.columns.size() + place.column];
  }

  [[nodiscard]] std::optional<Place> place_at(ImVec2 pixel) const {
    if (pixel.x < edge_.x || pixel.y < edge_.y) return std::nullopt;
    const Place place{static_cast<std::size_t>((pixel.y - first_.y) / cell_.y),
                      static_cast<std::size_t>((pixel.x - first_.x) / cell_.x)};
    const bool is_inside = place.row < matrix_.rows.size() && place.column < matrix_.columns.size();
    return is_inside && reading(place) ? std::optional(place) : std::nullopt;
  }

  /// The names stay in place while the cells scroll.
  void paint(std::string_view who, std::string_view whom, std::optional<Place> hovered) const {
    const ImVec2 beyond{FLT_MAX, FLT_MAX};
    const ui::Palette& colors = ui::palette();
    for (Place place{}; place.row < matrix_.rows.size(); ++place.row) {
      const std::string& name = matrix_.rows[place.row];
      const bool in_row = hovered && hovered->row == place.row;
      list_.PushClipRect({0, edge_.y}, beyond, true);
      ui::draw_text(list_, {edge_.x - margin_.x, middle_of(corner(place).y, cell_.y)},
                    name == who ? colors.accent
                    : in_row    ? colors.text
                                : colors.muted,
                    name, margin_.x - ui::em(0.4F));
      list_.PushClipRect(edge_, beyond, true);
      for (place.column = 0; place.column < matrix_.columns.size(); ++place.column) {
        const bool is_shown = name == who && matrix_.columns[place.column] == whom;
        const bool is_hovered = in_row && hovered->column == place.column;
        paint_cell(place, is_shown ? colors.accent : is_hovered ? colors.text : 0);
      }
      list_.PopClipRect();
      list_.PopClipRect();
    }
    list_.PushClipRect({edge_.x, 0}, beyond, true);
    for (std::size_t column = 0; column < matrix_.columns.size(); ++column) {
      const bool is_hovered = hovered && hovered->column == column;
      paint_heading(column, matrix_.columns[column] == whom ? colors.accent
                            : is_hovered                    ? colors.text
                                                            : colors.muted);
    }
    list_.PopClipRect();
  }

  ImVec2 size;

 private:
  [[nodiscard]] ImVec2 corner(Place place) const {
    return {first_.x + static_cast<float>(place.column) * cell_.x,
            first_.y + static_cast<float>(place.row) * cell_.y};
  }
  [[nodiscard]] static float middle_of(float top, float height) {
    return std::round(top + (height - ImGui::GetTextLineHeight()) / 2);
  }
  void paint_centered(ImVec2 at, ImU32 color, std::string_view text) const {
    const float inset = std::max((cell_.x - 1 - ui::text_width(text)) / 2, 0.0F);
    ui::draw_text(list_, {std::round(at.x + inset), at.y}, color, text, cell_.x);
  }

  void paint_heading(std::size_t column, ImU32 color) const {
    const std::string& name = matrix_.columns[column];
    const float left = corner({0, column}).x;
    const float line = ImGui::GetTextLineHeight();
    if (!is_upright_) return paint_centered({left, edge_.y - line - ui::em(0.4F)}, color, name);
    // It is drawn level where nothing clips it, and is then turned.
    const ImVec2 level{edge_.x, edge_.y - margin_.y};
    const int first = list_.VtxBuffer.Size;
    ui::draw_text(list_, level, color, name, ui::em(8));
    for (int at = first; at < list_.VtxBuffer.Size; ++at) {
      ImVec2& point = list_.VtxBuffer[at].pos;
      point = {middle_of(left, cell_.x) + point.y - level.y,
               edge_.y - std::round(ui::em(0.3F)) - (point.x - level.x)};
    }
  }

  void paint_cell(Place place, ImU32 outline) const {
    const ImVec2 from = corner(place);
    const ImVec2 to{from.x + cell_.x - 1, from.y + cell_.y - 1};
    if (!ImGui::IsRectVisible(from, to) || !reading(place)) return;
    const Reading& felt = *reading(place);
    const std::string_view band = catalog_.band(felt.band).name;
    const ImU32 fill = band.empty() ? ui::palette().raised : ui::band_color(felt.band.position);
    const bool rests = felt.value == felt.baseline;
    list_.AddRectFilled(from, to, ui::faded(fill, rests ? 0.3F : 1), ui::em(0.15F));
    if (outline != 0) list_.AddRect(from, to, outline, ui::em(0.15F), 0, 2);

    const ImU32 color = rests ? ui::palette().muted : ui::palette().text;
    const std::string number = spell_value(axis_, felt.value);
    const std::string both = fmt::format("{} {}", band, number);
    const float line = ImGui::GetTextLineHeight();
    const float middle = middle_of(from.y, cell_.y);
    const auto fits = [&](std::string_view text) { return ui::text_width(text) + 2 <= cell_.x; };
    if (cell_.y >= 2.2F * line && cell_.x >= ui::em(2.6F) && !band.empty()) {
      paint_centered({from.x, middle - std::round(line * 0.55F)}, color, band);
      paint_centered({from.x, middle + std::round(line * 0.55F)}, color, number);
    } else if (cell_.x >= ui::em(6) && fits(both)) {
      paint_centered({from.x, middle}, color, both);
    } else if (!rests) {
      paint_centered({from.x, middle}, color,
                     fits(number) ? number : fmt::format("{:.0f}", felt.value));
    }
  }

  const Matrix& matrix_;
  const Catalog& catalog_;
  AxisInfo axis_;
  ImDrawList& list_ = *ImGui::GetWindowDrawList();
  /// The room of the names.
  ImVec2 margin_;
  ImVec2 cell_;
  /// The corner of the first cell, and that of the part of the window in which cells are seen.
  ImVec2 first_;
  ImVec2 edge_;
  bool is_upright_ = false;
};

void draw_matrix(Playground& playground, const Matrix& matrix, AxisId axis) {
  const auto catalog = playground.catalog();
  std::optional<MatrixPainter::Place> hovered;
  bool clicked = false;
  {
    const ui::FontScope font(matrix.columns.size() > 8 ? ui::Font::small : ui::Font::body);
    const MatrixPainter painter(matrix, catalog->runtime(), axis);
    clicked = ImGui::InvisibleButton("cells", painter.size);
    if (ImGui::IsItemHovered()) hovered = painter.place_at(ImGui::GetMousePos());
    painter.paint(playground.shown().id, playground.target(), hovered);
  }
  if (!hovered) return;
  const std::string& who = matrix.rows[hovered->row];
  const std::string& whom = matrix.columns[hovered->column];
  ui::show_tooltip(makeup_of(playground, who, axis, whom));
  if (!clicked) return;
  playground.show(who);
  (void)playground.set_target(whom);
}

}  // namespace

void RelationshipsTab::draw(Playground& playground, const Snapshot& snapshot) {
  const auto compiled = playground.catalog();
  const Catalog& catalog = compiled->runtime();
  std::vector<std::string_view> names = compiled->axis_names();
  std::erase_if(names, [&](std::string_view name) {
    return catalog.axis(*catalog.find_axis(name)).kind != AxisKind::relationship;
  });
  if (names.empty()) {
    return ui::wrapped(
        "Here you see who feels what toward whom. Add an axis of the kind relationship to begin.",
        ui::palette().muted);
  }
  ImGui::SetNextItemWidth(ui::em(11));
  const bool is_gone = std::ranges::count(names, axis_) == 0;
  const auto picked = ui::choose("##axis", is_gone ? names.front() : axis_, names);
  ui::tooltip("The relationship to show");
  if (picked || is_gone) {
    axis_ = names[picked.value_or(0)];
    read_at_ = 0;
  }
  ImGui::SameLine();
  draw_cast_tools(playground, snapshot);

  const AxisId axis = *catalog.find_axis(axis_);
  if (read_at_ != playground.revision()) matrix_ = matrix_of(playground, axis);
  read_at_ = playground.revision();
  if (matrix_.rows.empty()) return ui::text("Nobody in the cast has it.", ui::palette().muted);
  draw_band_legend(catalog, axis);
  if (ImGui::BeginChild("matrix", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar))
    draw_matrix(playground, matrix_, axis);
  ImGui::EndChild();
}

}  // namespace mien::editor::preview
