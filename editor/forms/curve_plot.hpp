#pragma once

#include <string>

#include "editor/forms/curve_changes.hpp"
#include "editor/forms/form.hpp"

namespace mien::editor::forms {

/// A curve whose points can be dragged, added with a double click and removed with a right click.
void draw_curve_plot(Form& form, const Address& points, const Curve& curve, const CurveView& view,
                     ImU32 color, std::string_view unit);

/// An emote's envelope, each of whose three ends can be dragged.
void draw_envelope_plot(Form& form, const Address& emote, const Curve& envelope);

}  // namespace mien::editor::forms
