#include "editor/document/draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "editor/document/rename.hpp"
#include "editor/document/validation.hpp"

namespace mien::editor {
namespace {

using compiler::Edit;
using compiler::Encoding;
using edit::Refusal;

/// A file whose text stands for its bytes without loss.
const ParsedFile& editable_file(const std::string& name, const Draft& draft) {
  const auto found = draft.files.find(name);
  if (found == draft.files.end()) {
    throw Refusal(fmt::format("{} is not part of the catalog", draft.location.short_name(name)));
  }
  if (const auto& fault = found->second->source->fault()) {
    throw Refusal(fmt::format("{} cannot be edited here: {}. In a text editor, {}",
                              draft.location.short_name(name), fault->message, fault->advice));
  }
  return *found->second;
}

std::shared_ptr<const ParsedFile> parse_new_text(const std::string& name, std::string_view text,
                                                 Encoding encoding) {
  auto parsed = parse_file(name, compiler::encode(text, encoding));
  if (const auto& fault = parsed->source->fault()) throw Refusal(fault->message);
  return parsed;
}

/// The parser reads on after a slip that spoils only one value, so those count too.
bool reads_worse(const ParsedFile& after, const ParsedFile& before) {
  const auto slips = [](const ParsedFile& file) {
    return std::count_if(file.diagnostics.begin(), file.diagnostics.end(), [](const auto& one) {
      return one.code == compiler::name(compiler::Code::syntax);
    });
  };
  return before.readable() && (!after.readable() || slips(after) > slips(before));
}

void apply_edits(const std::vector<Edit>& edits, Draft& draft) {
  std::map<std::string, std::vector<Edit>> by_file;
  for (const Edit& one : edits) by_file[one.span.source->name()].push_back(one);
  for (const auto& [name, in_file] : by_file) {
    const ParsedFile& file = editable_file(name, draft);
    auto parsed =
        parse_new_text(name, edit::patched(*file.source, in_file), file.source->encoding());
    if (reads_worse(*parsed, file)) {
      throw Refusal(fmt::format("it would leave {} unreadable. Make this change under Source",
                                draft.location.short_name(name)));
    }
    draft.files[name] = std::move(parsed);
  }
}

void require_readable(const std::string& name, const Draft& draft) {
  if (editable_file(name, draft).readable()) return;
  throw Refusal(fmt::format("{} is not readable YAML. Mend it under Source first",
                            draft.location.short_name(name)));
}

void take_step(const EditFile& step, Draft& draft) {
  require_readable(step.file, draft);
  apply_edits(edit::plan(draft.files.at(step.file)->tree.root(), step.operation), draft);
}

void take_step(const ReplaceText& step, Draft& draft) {
  // However it is spelled, a file has the one name that a search of the folder gives it.
  const std::string name = draft.files.contains(step.file)
                               ? step.file
                               : draft.location.full_name(draft.location.short_name(step.file));
  Encoding encoding = Encoding::utf8;
  if (draft.files.contains(name)) {
    encoding = editable_file(name, draft).source->encoding();
  } else if (!draft.location.may_hold(name)) {
    throw Refusal(fmt::format("a new file must be in the catalog's folder and end in {}; {} is not",
                              draft.location.is_folder() ? ".yaml" : ".scenario.yaml", step.file));
  }
  draft.files[name] = parse_new_text(name, step.text, encoding);
}

void take_step(const Rename& step, Draft& draft) {
  // Any file may refer to the thing.
  for (const auto& [name, file] : draft.files) require_readable(name, draft);
  const auto snapshot = draft.files == draft.original
                            ? draft.original_snapshot()
                            : validate(draft.location.path(), draft.files, draft.revision, nullptr);
  apply_edits(plan_rename(*snapshot, step), draft);
}

void take_step(const ApplyFix& step, Draft& draft) {
  constexpr const char* outdated = "the text has changed since this fix was offered. Try again";
  if (step.revision != draft.revision) throw Refusal(outdated);
  std::vector<Edit> edits;
  for (const auto& [at, text] : step.fix.replacements) {
    const ParsedFile& file = editable_file(at.file, draft);
    const auto original = draft.original.find(at.file);
    if (original == draft.original.end() || original->second.get() != &file) {
      throw Refusal(outdated);
    }
    const compiler::Source& source = *file.source;
    edits.push_back(
        {{&source, source.offset(at.line, at.column), source.offset(at.end_line, at.end_column)},
         text});
  }
  apply_edits(edits, draft);
}

}  // namespace

void carry_out(const Step& step, Draft& draft) {
  std::visit([&](const auto& one) { take_step(one, draft); }, step);
}

}  // namespace mien::editor
