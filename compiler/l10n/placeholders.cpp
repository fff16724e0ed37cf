#include <algorithm>
#include <optional>

#include "compiler/l10n/import.hpp"
#include "compiler/words/words.hpp"

namespace mien::compiler::l10n {
namespace {

/// Nothing after a fault, whose message goes to `fault`.
std::optional<catalog::Message> expand_text(std::string_view text, Form form,
                                            const catalog::Model& model, std::string& fault) {
  using Role = catalog::MessageRole;
  const Source source("", text);
  const yaml::Node scalar{.kind = yaml::Kind::scalar,
                          .span = {&source, 0, static_cast<std::uint32_t>(source.text().size())},
                          .text = text};
  Report report;
  const Role role = form == Form::sentence ? Role::sentence : Role::phrase;
  auto message = catalog::parse_message(scalar, role, report);
  if (message && resolve_facts(*message, scalar, role, model, report)) return message;
  const std::vector<Diagnostic> found = report.take();
  if (found.empty()) {
    fault = "it reads a fact that has an error";
    return std::nullopt;
  }
  const Diagnostic& first = found.front();
  fault = first.message + (first.fix ? "; " + first.fix->advice : "");
  return std::nullopt;
}

/// Whether it names the target whatever the genders are.
bool always_names_target(std::string_view text, Form form, const catalog::Model& model) {
  if (text.find("target") == std::string_view::npos) return false;
  std::string fault;
  const catalog::Message message =
      expand_text(text, form, model, fault).value_or(catalog::Message{});
  for (unsigned both = 0; both < catalog::gender_count * catalog::gender_count; ++both) {
    const auto names_target = [&](const catalog::Piece& piece) {
      return piece.names_target() &&
             piece.written_for(both / catalog::gender_count, both % catalog::gender_count);
    };
    if (std::none_of(message.begin(), message.end(), names_target)) return false;
  }
  return true;
}

}  // namespace

std::string placeholder_fault(const catalog::Model& model, std::string_view text, Form form,
                              const Cell& source, const Cell& current) {
  if (form == Form::name || form == Form::joiner) return {};
  std::string fault;
  const auto message = expand_text(text, form, model, fault);
  if (!message) return fault;
  if (message->empty()) return "the text comes to nothing";
  // Where names decline, a designer may have chosen to do without the name in this language.
  const Cell& model_text =
      current.origin == Cell::Origin::own && !always_names_target(current.text, form, model)
          ? current
          : source;
  if (always_names_target(model_text.text, form, model) &&
      !always_names_target(text, form, model)) {
    return "`{target}` is missing";
  }
  return {};
}

}  // namespace mien::compiler::l10n
