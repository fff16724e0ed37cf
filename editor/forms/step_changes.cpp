#include "editor/forms/step_changes.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "compiler/behavior/keys.hpp"
#include "compiler/edit/parts.hpp"
#include "editor/forms/type_changes.hpp"

namespace mien::editor::forms {

namespace catalog = compiler::catalog;

namespace {

/// `text` starts at `begin` in the file. A `#` in a scalar starts no comment.
void blank_scalars(const yaml::Node& node, std::uint32_t begin, std::string& text) {
  if (node.span.begin < begin || node.span.end > begin + text.size()) return;
  if (node.kind == yaml::Kind::scalar) {
    const std::size_t size = node.span.end - node.span.begin;
    text.replace(node.span.begin - begin, size, size, ' ');
  }
  for (const yaml::Node* item : node.items) blank_scalars(*item, begin, text);
  for (const yaml::Entry& entry : node.entries) {
    blank_scalars(*entry.key, begin, text);
    blank_scalars(*entry.value, begin, text);
  }
}

/// The words of the comments that go when the step is erased.
std::string comments_of_step(const yaml::Node& step) {
  const std::vector<edit::Part> parts = edit::parts_of(*step.parent);
  const auto lines = edit::lines_of(parts[edit::position_among(parts, step)]);
  const std::uint32_t begin = lines ? lines->body.begin : step.span.begin;
  const std::uint32_t end = lines ? lines->tail.end : step.span.end;
  std::string text(step.span.source->text().substr(begin, end - begin));
  blank_scalars(step, begin, text);
  std::string comments;
  for (std::size_t at = text.find('#'); at != std::string::npos; at = text.find('#', at)) {
    const std::size_t words = std::min(text.find_first_not_of("# \t", at), text.size());
    at = std::min(text.find_first_of("\r\n", words), text.size());
    if (at > words) comments.append(comments.empty() ? "" : " ").append(text, words, at - words);
  }
  return comments;
}

}  // namespace

bool takes_no_time(const Address& list) {
  const auto has = [&](std::size_t depth, const compiler::Field& field) {
    return depth < list.path.size() && list.path[depth] == edit::Step(std::string(field.key));
  };
  return has(0, section_of(catalog::NameKind::rule).field) ||
         has(0, section_of(catalog::NameKind::verb).field) ||
         has(0, section_of(catalog::NameKind::machine).field) ||
         has(2, catalog::script_keys::cleanup);
}

Change insertion(std::string label, const Snapshot& snapshot, const Address& list,
                 std::size_t position, edit::Value item) {
  edit::Operation operation = edit::Insert{list.path / position, item};
  if (items_of(snapshot.find(list)).empty()) {
    operation = edit::Set{list.path, edit::list({std::move(item)}, false)};
  }
  return {std::move(label), {EditFile{list.file, std::move(operation)}}};
}

const StepGap* drop_gap(std::span<const StepGap> gaps, const Address& step, float y) {
  const StepGap* nearest = nullptr;
  for (const StepGap& gap : gaps) {
    if (is_within(gap.list, step)) continue;
    if (nearest == nullptr || std::abs(gap.y - y) < std::abs(nearest->y - y)) nearest = &gap;
  }
  if (nearest == nullptr || nearest->list / nearest->position == step) return nullptr;
  const bool is_below = nearest->position > 0 && nearest->list / (nearest->position - 1) == step;
  return is_below ? nullptr : nearest;
}

Change step_move(const Snapshot& snapshot, const Address& step, const StepGap& gap) {
  const std::size_t depth = gap.list.path.size();
  edit::Path from = step.path;
  // Of the step, or of the one that holds it, in the list that it goes to.
  auto* position = is_within(step, gap.list) ? std::get_if<std::size_t>(&from[depth]) : nullptr;
  if (position != nullptr && from.size() == depth + 1) {
    const std::size_t to = gap.position - (gap.position > *position ? 1 : 0);
    return {"Move step", {EditFile{step.file, edit::Move{from, to}}}};
  }
  if (position != nullptr && gap.position <= *position) ++*position;

  const yaml::Node& node = *snapshot.find(step);
  Change change = insertion("Move step", snapshot, gap.list, gap.position, edit::value_of(node));
  if (const std::string comments = comments_of_step(node); !comments.empty()) {
    const std::string key(catalog::note_field.key);
    const std::string note(text_under(&node, key));
    change.steps.emplace_back(
        EditFile{step.file, edit::Set{gap.list.path / gap.position / key,
                                      edit::scalar(note + (note.empty() ? "" : " ") + comments)}});
  }
  change.steps.emplace_back(EditFile{step.file, edit::Erase{from}});
  return change;
}

Change weighting(const Snapshot& snapshot, const Address& branch) {
  namespace keys = catalog::branch_keys;
  const yaml::Node& steps = *snapshot.find(branch);
  std::vector<std::pair<std::string, edit::Value>> entries;
  entries.emplace_back(keys::weight.key, edit::number(1));
  entries.emplace_back(keys::steps.key, edit::value_of(steps));
  if (const std::string comments = comments_of_step(steps); !comments.empty()) {
    entries.emplace_back(catalog::note_field.key, edit::scalar(comments));
  }
  return {"Add a weight",
          {EditFile{branch.file, edit::Set{branch.path, edit::map(std::move(entries), false)}}}};
}

std::string_view invoked_name(const yaml::Node* invocation) {
  if (invocation == nullptr || invocation->kind == yaml::Kind::null) return {};
  return invocation->entries.empty() ? invocation->text : invocation->entries.front().key->text;
}

Change rewriting(const Snapshot& snapshot, const Address& entry, const compiler::Shape& map,
                 const std::string& name) {
  const auto type_of = [&](std::string_view written) {
    const std::string_view type = type_name_of(fact_written_as(snapshot, written));
    return takes_range(type) ? std::string_view() : type;
  };
  Change change{"Change step"};
  const std::string_view type = type_of(name);
  if (type != type_of(std::get<std::string>(entry.path.back())) || type == choice_type) {
    change.steps.emplace_back(
        EditFile{entry.file, edit::Set{entry.path, example_entry(snapshot, map, name)}});
  }
  change.steps.emplace_back(EditFile{entry.file, edit::RenameKey{entry.path, name}});
  return change;
}

}  // namespace mien::editor::forms
