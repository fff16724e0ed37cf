#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "editor/panels/outline_sections.hpp"

namespace mien::editor::outline {

/// Asks for a new thing's name, and checks it as it is typed.
class AddDialog {
 public:
  void open(const Section& section);
  /// Gives the change once it is confirmed.
  std::optional<Change> draw(const Snapshot& snapshot);

 private:
  void draw_varieties();

  const Section* section_ = nullptr;
  std::string name_;
  std::size_t variety_ = 0;
  bool take_focus_ = false;
};

/// Says what refers to a thing, before it is deleted.
class DeleteDialog {
 public:
  void open(const Thing& thing, const Snapshot& snapshot);
  std::optional<Change> draw();

 private:
  void draw_references() const;

  std::optional<Thing> thing_;
  std::vector<std::string> references_;
};

}  // namespace mien::editor::outline
