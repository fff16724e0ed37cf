#include <fmt/format.h>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/edit/node_edits.hpp"
#include "compiler/edit/operation.hpp"

namespace mien::compiler::edit {
namespace {

std::string cite_steps(std::span<const Step> steps) {
  std::string text;
  for (const Step& step : steps) {
    if (const auto* key = std::get_if<std::string>(&step)) {
      text += text.empty() ? *key : '.' + *key;
    } else {
      text += fmt::format("[{}]", std::get<std::size_t>(step));
    }
  }
  return steps.empty() ? "the file" : cite(text);
}

}  // namespace

void require_readable(const yaml::Node& node) {
  if (node.kind != yaml::Kind::faulty) return;
  throw Refusal(fmt::format("{} has a mistake in its YAML; mend that in the source first",
                            node.span.source->name()));
}

void require_step(const yaml::Node& node, const Path& path, std::size_t depth) {
  require_readable(node);
  const bool is_key = std::holds_alternative<std::string>(path[depth]);
  if (node.kind != (is_key ? yaml::Kind::map : yaml::Kind::list)) refuse_step(path, depth);
}

void require_free_key(const yaml::Node& map, std::string_view key) {
  const yaml::Entry* taken = map.find(key);
  if (taken == nullptr) return;
  const Location at = taken->key->span.location();
  throw Refusal(fmt::format("{} is already given at {}:{}; choose another name", cite(key), at.file,
                            at.line));
}

void refuse_step(const Path& path, std::size_t depth) {
  const bool is_key = std::holds_alternative<std::string>(path[depth]);
  throw Refusal(fmt::format("{} is not a {}, so it can't have {}; replace it as a whole",
                            cite_steps(std::span(path).first(depth)), is_key ? "map" : "list",
                            is_key ? "keys" : "items"));
}

void refuse_missing(const Path& path) {
  throw Refusal(fmt::format("{} is not there; it may have been removed", cite_steps(path)));
}

void refuse_merged_anchor(const yaml::Anchor& anchor) {
  throw Refusal(
      fmt::format("other maps merge {} with `<<`, so it must keep its keys; change them first",
                  cite(anchor.span.text())));
}

void refuse_repeated_anchor(const yaml::Anchor& anchor) {
  throw Refusal(fmt::format("{} has several anchors named {}; give each its own name in the source",
                            anchor.span.source->name(), cite(anchor.span.text())));
}

}  // namespace mien::compiler::edit
