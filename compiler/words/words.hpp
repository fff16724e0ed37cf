#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/core/expression.hpp"
#include "compiler/core/names.hpp"
#include "compiler/core/section.hpp"
#include "compiler/core/texts.hpp"

// Lines, facts in texts, and names that decline.

namespace mien::compiler::catalog {

struct Line {
  Name name;
  const yaml::Node* node = nullptr;
  Text text;
  StoredCondition when;
  Read<double> priority;
  /// In microseconds.
  Read<std::int64_t> cooldown;
  Read<bool> once;
  Read<std::string_view> note;
};

/// The lines that one `say` chooses from.
struct Remark {
  Name name;
  const yaml::Node* node = nullptr;
  std::vector<Line> lines;
};

void read_remarks(const Slot& section, Model& model);
void check_remarks(Model& model, Report& report);
/// After every text.
void emit_words(const Model& model, Tables& tables);
void dump_remarks(Dump& dump);

/// Finds the fact of each argument that is not built in. False after a fault, which is reported.
bool resolve_facts(Message& message, const yaml::Node& scalar, MessageRole role, const Model& model,
                   Report& report);
/// Does that for every text, and warns of names that lack a form.
void check_texts(Model& model, Report& report);

/// The forms that the texts of one language ask for.
struct UsedForms {
  std::set<std::string> of_subject;
  std::set<std::string> of_target;
};

/// One for each listed language.
[[nodiscard]] std::vector<UsedForms> used_forms(const Model& model);

}  // namespace mien::compiler::catalog
