#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Each command returns the program's exit status, or throws if the call or the file system is at
// fault.

namespace mien::cli {

enum class Format : std::uint8_t { text, json, github };

struct NewOptions {
  std::string folder;
};
int run_new(const NewOptions& options);

struct CheckOptions {
  std::string catalog;
  bool strict = false;
  Format format = Format::text;
};
int run_check(const CheckOptions& options);

struct BuildOptions {
  CheckOptions check;
  std::string output;
  std::string depfile;
  bool keep_going = false;
};
int run_build(const BuildOptions& options);

struct DumpOptions {
  std::string catalog;
};
int run_dump(const DumpOptions& options);

struct IdsOptions {
  std::string catalog;
  /// "cpp" or "csharp".
  std::string language;
  std::string output;
  std::optional<std::string> space;
};
int run_ids(const IdsOptions& options);

struct DiffOptions {
  std::string before;
  std::string after;
};
int run_diff(const DiffOptions& options);

struct RunOptions {
  std::string scenario;
  /// Empty for the scenario's own.
  std::string catalog;
  bool json = false;
  std::optional<std::uint64_t> seed;
  /// Where to write a journal, if anywhere.
  std::string record;
};
int run_run(const RunOptions& options);

struct ReplayOptions {
  std::string journal;
  bool json = false;
  /// Each of these is empty if it is not asked for.
  std::string against;
  std::string until;
  std::string scenario;
};
int run_replay(const ReplayOptions& options);

struct TestOptions {
  std::vector<std::string> paths;
  /// Empty for each scenario's own.
  std::string catalog;
  std::string junit;
  std::optional<std::uint64_t> seed;
};
int run_test(const TestOptions& options);

struct SimulateOptions {
  std::string scenario;
  /// Empty for the scenario's own.
  std::string catalog;
  std::uint64_t seeds = 0;
  /// 0 for all cores.
  std::uint64_t threads = 0;
  bool json = false;
  std::string html;
};
int run_simulate(const SimulateOptions& options);

struct GrammarOptions {
  std::string catalog;
  std::string character;
  /// "gbnf" or "json-schema".
  std::string format = "gbnf";
};
int run_grammar(const GrammarOptions& options);

struct SchemaOptions {
  /// "catalog" or "scenario".
  std::string kind;
};
int run_schema(const SchemaOptions& options);

struct L10nOptions {
  std::string catalog;
  std::string file;
  /// Only an export needs it.
  std::string language;
  bool overwrite = false;
  /// What to confirm. None for all that is outdated.
  std::vector<std::string> keys;
};
int run_l10n_export(const L10nOptions& options);
int run_l10n_import(const L10nOptions& options);
int run_l10n_confirm(const L10nOptions& options);
int run_l10n_status(const L10nOptions& options);

struct ModelOptions {
  std::string catalog;
  std::string character;
  std::vector<std::string> settings;
  /// Such as `insulted(player)`.
  std::vector<std::string> thoughts;
  std::string toward = "player";
  /// Empty for `toward` alone.
  std::vector<std::string> targets;
  std::string url;
  /// In seconds.
  double timeout = 120;
  /// Each of these is empty for its default.
  std::string language;
  std::string model;
  std::string key_variable;
  std::string constraint;
  std::string placement;
  std::string reasoning_effort;
  std::optional<std::uint32_t> max_tokens;
  std::optional<std::uint32_t> seed;
  bool without_examples = false;
};
int run_chat(const ModelOptions& options);

struct ProbeOptions {
  ModelOptions session;
  std::vector<std::string> questions;
  /// Each is a list with commas.
  std::vector<std::string> words;
  std::string claim;
  std::string verb;
  /// Each of these is empty for that of the session.
  std::string judge_url;
  std::string judge_model;
  std::string judge_key_variable;
  bool without_control = false;
  std::uint32_t count = 30;
  std::string output;
};
int run_probe(const ProbeOptions& options);

}  // namespace mien::cli
