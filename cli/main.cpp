// The arguments of every command. This is the only file that includes CLI11.

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <charconv>
#include "cli/commands.hpp"
#include "cli/system.hpp"
#include "cli/terminal.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/text/files.hpp"

namespace mien::cli {
namespace {

constexpr std::string_view exit_statuses = R"(
Exit status:
  0  all is well
  1  the content is at fault
  2  the call, the file system or the server is at fault)";

std::string help_footer(std::string_view examples) {
  return "Examples:" + std::string(examples) + '\n' + std::string(exit_statuses);
}

/// Gives the same help on every release of CLI11. The later ones reflow a footer, and leave out the
/// word "Usage".
class HelpFormatter final : public CLI::Formatter {
 public:
  HelpFormatter() { keep_footers(*this); }

  std::string make_usage(const CLI::App* app, std::string name) const override {
    std::string usage = Formatter::make_usage(app, std::move(name));
    usage.erase(0, usage.find_first_not_of('\n'));
    return usage.starts_with("Usage") ? usage : "Usage: " + usage;
  }

 private:
  static void keep_footers(auto& formatter) {
    if constexpr (requires { formatter.enable_footer_formatting(false); }) {
      formatter.enable_footer_formatting(false);
    }
  }
};

/// The chosen command, bound to its options.
using Invocation = std::function<int()>;

/// A command's parser, and the options that it fills in.
template <class Options>
struct Command {
  CLI::App& app;
  Options& options;
};

template <class Options>
Command<Options> add_command(CLI::App& program, Invocation& invocation, int (*run)(const Options&),
                             const char* name, const char* summary, std::string_view examples) {
  CLI::App& app = *program.add_subcommand(name, summary);
  app.footer(help_footer(examples));
  const auto options = std::make_shared<Options>();
  app.callback([&invocation, run, options] { invocation = [=] { return run(*options); }; });
  return {app, *options};
}

/// An empty path is usually a shell variable that was never set, and `-` is not meant as a name.
CLI::Option* add_path(CLI::App& app, const char* name, std::string& path, const char* help) {
  const auto is_named = [](const std::string& text) -> std::string {
    if (text == "-") return advice_on_pipes();
    return text.empty() ? "the path is empty" : compiler::network_path_fault(text);
  };
  return app.add_option(name, path, help)->type_name("PATH")->check(is_named);
}

/// CLI11 would read `010` as eight, and some of its releases `-1` as a huge number.
CLI::Option* add_whole_number(CLI::App& app, const char* name, auto& number, std::uint64_t least,
                              std::uint64_t most, const char* help) {
  const auto read = [&number, name, least, most](const std::string& text) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || value < least || value > most) {
      throw CLI::ValidationError(name, compiler::cite(text) + " is not a whole number from " +
                                           std::to_string(least) + " to " + std::to_string(most));
    }
    number = value;
  };
  return app.add_option_function<std::string>(name, read, help)->type_name("N");
}

void add_check_flags(CLI::App& app, CheckOptions& options) {
  app.add_flag("--strict", options.strict, "Fail on warnings too");
  const auto choose = [&](const std::string& word) {
    options.format = word == "json"     ? Format::json
                     : word == "github" ? Format::github
                                        : Format::text;
  };
  app.add_option_function<std::string>(
         "--format", choose, "For people (the default), as one JSON array, or for GitHub Actions")
      ->type_name("text|json|github")
      ->check(CLI::IsMember({"text", "json", "github"}).description(""));
}

void add_new(CLI::App& program, Invocation& invocation) {
  const auto [app, options] = add_command(program, invocation, run_new, "new",
                                          "Write a small starter catalog with a scenario", R"(
  mien new inn)");
  add_path(app, "DIR", options.folder, "The folder to write to; no file in it is overwritten")
      ->required();
}

void add_check(CLI::App& program, Invocation& invocation) {
  const auto [app, options] = add_command(program, invocation, run_check, "check",
                                          "Report every fault in a catalog, or verify a blob", R"(
  mien check inn
  mien check inn --strict --format github
  mien check inn.mien)");
  add_path(app, "CATALOG", options.catalog, "A YAML file, a folder of them, or a blob")->required();
  add_check_flags(app, options);
}

void add_build(CLI::App& program, Invocation& invocation) {
  const auto [app, options] = add_command(program, invocation, run_build, "build",
                                          "Compile a catalog to a blob for the game", R"(
  mien build inn -o inn.mien
  mien build inn -o out/inn.mien --strict --depfile out/inn.d)");
  add_path(app, "CATALOG", options.check.catalog, "A YAML file, or a folder of them")->required();
  add_path(app, "-o,--output", options.output, "The blob; a failed build leaves the old one")
      ->required();
  add_check_flags(app, options.check);
  app.add_flag("--keep-going", options.keep_going,
               "Write a blob despite errors, with safe values; still exit 1");
  add_path(app, "--depfile", options.depfile, "List the sources there, for Make or Ninja");
}

void add_ids(CLI::App& program, Invocation& invocation) {
  const auto [app, options] = add_command(program, invocation, run_ids, "ids",
                                          "Write a catalog's names as source code for the game", R"(
  mien ids inn --language cpp -o inn_ids.hpp
  mien ids inn.mien --language csharp --namespace Game.Inn -o InnIds.cs)");
  add_path(app, "CATALOG", options.catalog, "A YAML file, a folder of them, or a blob")->required();
  app.add_option("--language", options.language, "The language to write")
      ->type_name("cpp|csharp")
      ->check(CLI::IsMember({"cpp", "csharp"}).description(""))
      ->required();
  add_path(app, "-o,--output", options.output, "The file; it is left alone if it would not change")
      ->required();
  app.add_option("--namespace", options.space, "Default: ids in C++, Ids in C#")->type_name("NAME");
}

void add_dump(CLI::App& program, Invocation& invocation) {
  const auto [app, options] =
      add_command(program, invocation, run_dump, "dump", "Print a blob's content as JSON", R"(
  mien dump inn.mien
  mien dump inn)");
  add_path(app, "FILE", options.catalog, "A blob, or a catalog to compile first")->required();
}

void add_diff(CLI::App& program, Invocation& invocation) {
  const auto [app, options] = add_command(program, invocation, run_diff, "diff",
                                          "Say what a change of content does to players' saves", R"(
  mien diff released.mien inn)");
  add_path(app, "OLD", options.before, "The catalog or blob that players have")->required();
  add_path(app, "NEW", options.after, "The next one; exit 1 if it loses or misreads saved values")
      ->required();
}

void add_run(CLI::App& program, Invocation& invocation) {
  const auto [app, options] =
      add_command(program, invocation, run_run, "run", "Play a scenario and tell what happens", R"(
  mien run inn/first-day.scenario.yaml
  mien run inn/first-day.scenario.yaml --json --catalog inn.mien)");
  add_path(app, "SCENARIO", options.scenario, "A scenario file")->required();
  app.add_flag("--json", options.json, "Print one JSON record a line");
  add_whole_number(app, "--seed", options.seed, 0, INT64_MAX, "In place of the scenario's own");
  add_path(app, "--catalog", options.catalog, "A catalog or blob in place of the scenario's own");
  add_path(app, "--record", options.record, "Also write a journal there, as a game would");
}

void add_replay(CLI::App& program, Invocation& invocation) {
  const auto [app, options] =
      add_command(program, invocation, run_replay, "replay", "Play a recorded game again", R"(
  mien replay evening.journal --against inn
  mien replay evening.journal --until 'hunger == starving' --scenario starving.scenario.yaml)");
  add_path(app, "JOURNAL", options.journal, "What a game has recorded")->required();
  app.add_flag("--json", options.json, "Print one JSON record a line");
  CLI::Option* against = add_path(app, "--against", options.against,
                                  "Also play it on this catalog; exit 1 if it goes differently");
  app.add_option("--until", options.until, "Stop at the first moment that this holds")
      ->type_name("CONDITION")
      ->excludes(against);
  add_path(app, "--scenario", options.scenario, "Write it there as a scenario")->excludes(against);
}

void add_test(CLI::App& program, Invocation& invocation) {
  const auto [app, options] = add_command(program, invocation, run_test, "test",
                                          "Play scenarios and check what they expect", R"(
  mien test inn
  mien test inn --catalog inn.mien --junit report.xml)");
  app.add_option("PATH", options.paths, "A scenario, or a folder with *.scenario.yaml below it")
      ->type_name("PATH")
      ->required();
  add_path(app, "--junit", options.junit, "Also write the results there, as JUnit XML");
  add_whole_number(app, "--seed", options.seed, 0, INT64_MAX, "In place of each scenario's own");
  add_path(app, "--catalog", options.catalog, "A catalog or blob in place of each scenario's own");
}

void add_simulate(CLI::App& program, Invocation& invocation) {
  const auto [app, options] = add_command(program, invocation, run_simulate, "simulate",
                                          "Play a scenario with many seeds, and sum up", R"(
  mien simulate inn/first-day.scenario.yaml --seeds 50
  mien simulate inn/first-day.scenario.yaml --seeds 50 --html report.html)");
  add_path(app, "SCENARIO", options.scenario, "A scenario file")->required();
  add_whole_number(app, "--seeds", options.seeds, 1, 1'000'000'000, "Play seeds 1 to N")
      ->required();
  app.add_flag("--json", options.json, "Print one JSON object");
  add_path(app, "--html", options.html, "Also write a page of plots there");
  add_whole_number(app, "--threads", options.threads, 1, 1024, "Default: one for each core");
  add_path(app, "--catalog", options.catalog, "A catalog or blob in place of the scenario's own");
}

void add_grammar(CLI::App& program, Invocation& invocation) {
  const auto [app, options] =
      add_command(program, invocation, run_grammar, "grammar",
                  "Print what a language model may answer for a character", R"(
  mien grammar inn --character mara > mara.gbnf
  mien grammar inn.mien --character mara --format json-schema)");
  add_path(app, "CATALOG", options.catalog, "A YAML file, a folder of them, or a blob")->required();
  app.add_option("--character", options.character,
                 "Who answers: newly spawned, and facing `player`")
      ->type_name("NAME")
      ->required();
  app.add_option("--format", options.format, "For llama.cpp (the default), or for other servers")
      ->type_name("gbnf|json-schema")
      ->check(CLI::IsMember({"gbnf", "json-schema"}).description(""));
}

void add_schema(CLI::App& program, Invocation& invocation) {
  const auto [app, options] = add_command(program, invocation, run_schema, "schema",
                                          "Print a JSON Schema for text editors", R"(
  mien schema catalog > inn/.schemas/catalog.schema.json)");
  app.add_option("KIND", options.kind, "The kind of file that it describes")
      ->type_name("catalog|scenario")
      ->check(CLI::IsMember({"catalog", "scenario"}).description(""))
      ->required();
}

void add_l10n(CLI::App& program, Invocation& invocation) {
  CLI::App& group = *program.add_subcommand("l10n", "Exchange texts with translators");
  group.require_subcommand(1);
  group.footer(help_footer(R"(
  mien l10n status inn
  mien l10n export inn --language de -o de.po
  mien l10n import inn de.po)"));
  const auto add = [&](auto run, const char* name, const char* summary, const char* examples) {
    const auto command = add_command(group, invocation, run, name, summary, examples);
    const char* help = run == run_l10n_status ? "A YAML file, a folder of them, or a blob"
                                              : "A YAML file, or a folder of them";
    add_path(command.app, "CATALOG", command.options.catalog, help)->required();
    return command;
  };

  const auto out = add(run_l10n_export, "export", "Write a file for a translator", R"(
  mien l10n export inn --language de -o de.po
  mien l10n export inn --language pt-BR -o pt-BR.csv)");
  out.app.add_option("--language", out.options.language, "The language to translate into")
      ->type_name("TAG")
      ->required();
  add_path(out.app, "-o,--output", out.options.file, "A .po or .csv file")->required();

  const auto in = add(run_l10n_import, "import", "Patch a translator's file into the YAML", R"(
  mien l10n import inn de.po
  mien l10n import inn returned.csv --language pt-BR)");
  add_path(in.app, "FILE", in.options.file, "A .po, .csv, .tsv or .txt file")->required();
  in.app.add_option("--language", in.options.language, "Its language, if the file does not say")
      ->type_name("TAG");
  in.app.add_flag("--overwrite", in.options.overwrite,
                  "Let the file win where the catalog has changed too");

  const auto keep = add(run_l10n_confirm, "confirm", "Say that outdated translations still fit", R"(
  mien l10n confirm inn --language de axes.trust.bands.warm.text
  mien l10n confirm inn)");
  keep.app.add_option("KEY", keep.options.keys, "The texts; default: all that are outdated")
      ->type_name("KEY");
  keep.app.add_option("--language", keep.options.language, "Only this language")->type_name("TAG");

  add(run_l10n_status, "status", "Print how much of each language is translated", R"(
  mien l10n status inn)");
}

/// It takes one value each time that it is given, so that it cannot swallow the catalog's path.
CLI::Option* add_repeatable(CLI::App& app, const char* name, std::vector<std::string>& values,
                            const char* kind, const char* help) {
  return app.add_option(name, values, help)->type_name(kind)->allow_extra_args(false);
}

void add_model_flags(CLI::App& app, ModelOptions& options) {
  add_path(app, "CATALOG", options.catalog, "A YAML file, a folder of them, or a blob")->required();
  app.add_option("--character", options.character, "Who speaks")->type_name("NAME")->required();
  app.add_option("--url", options.url, "An OpenAI-compatible server")->type_name("URL")->required();
  app.add_option("--model", options.model, "The model, if the server has several")
      ->type_name("NAME");
  add_repeatable(app, "--set", options.settings, "AXIS=VALUE", "Start at this number or band");
  add_repeatable(app, "--remember", options.thoughts, "THOUGHT[(TARGET)]",
                 "Start with this thought");
  app.add_option("--language", options.language, "Of the prompt; default: the character's")
      ->type_name("TAG");
  app.add_option("--toward", options.toward, "Whom it talks to; default: player")
      ->type_name("NAME");
  add_repeatable(app, "--target", options.targets, "NAME",
                 "Whom it perceives; default: whom it talks to");
  app.add_option("--constraint", options.constraint, "What binds the reply; default: json-schema")
      ->type_name("gbnf|json-schema|none")
      ->check(CLI::IsMember({"gbnf", "json-schema", "none"}).description(""));
  app.add_option("--placement", options.placement, "Of the state sentence; default: before-line")
      ->type_name("before-line|after-line|system")
      ->check(CLI::IsMember({"after-line", "before-line", "system"}).description(""));
  app.add_flag("--no-examples", options.without_examples, "Leave the example turns out");
  app.add_option("--timeout", options.timeout, "For each request; default: 120")
      ->type_name("SECONDS")
      ->check(CLI::Range(0.001, 86400.0).description(""));
  app.add_option("--key-env", options.key_variable, "What holds the key; default: MIEN_API_KEY")
      ->type_name("VARIABLE");
  app.add_option("--reasoning-effort", options.reasoning_effort,
                 "For the server; none switches reasoning off")
      ->type_name("LEVEL");
  app.add_option("--max-tokens", options.max_tokens, "Cut a reply off there")
      ->type_name("N")
      ->check(CLI::Range(1, 1000000).description(""));
  app.add_option("--seed", options.seed, "For the server's sampling")->type_name("N");
}

void add_chat(CLI::App& program, Invocation& invocation) {
  const auto [app, options] = add_command(program, invocation, run_chat, "chat",
                                          "Talk to a character through a language model", R"(
  mien chat village --character mara --url http://localhost:8080 --set sleepiness=95)");
  add_model_flags(app, options);
}

void add_probe(CLI::App& program, Invocation& invocation) {
  const auto [app, options] =
      add_command(program, invocation, run_probe, "probe",
                  "Count how often a model shows a state, or uses a verb", R"(
  mien probe village --character mara --url http://localhost:8080 --set sleepiness=95 \
    --question 'How are you?' --judge 'is tired'
  mien probe village --character mara --url http://localhost:8080 \
    --question 'One ale, please.' --verb pour_ale)");
  add_model_flags(app, options.session);
  add_repeatable(app, "--question", options.questions, "TEXT", "Several are asked in turn")
      ->required();
  add_repeatable(app, "--words", options.words, "WORD,...",
                 "Count replies with one of these; a final * matches any ending");
  CLI::Option* judge =
      app.add_option("--judge", options.claim, "Count replies that show that the speaker...")
          ->type_name("CLAIM");
  app.add_option("--verb", options.verb, "Count replies that use this verb")->type_name("NAME");
  app.add_option("--judge-url", options.judge_url, "The judge's server; default: --url")
      ->type_name("URL")
      ->needs(judge);
  app.add_option("--judge-model", options.judge_model, "The judge's model")
      ->type_name("NAME")
      ->needs(judge);
  app.add_option("--judge-key-env", options.judge_key_variable,
                 "What holds the key for --judge-url")
      ->type_name("VARIABLE")
      ->needs(judge);
  app.add_flag("--no-control", options.without_control, "Send no requests without the state");
  app.add_option("-n,--count", options.count,
                 "Requests with the state, and as many without; default: 30")
      ->type_name("N")
      ->check(CLI::Range(1, 100000).description(""));
  add_path(app, "-o,--output", options.output, "Also write the rates and replies there, as JSON");
}

/// The command's flags, or the commands below it.
std::vector<std::string> words_known_to(const CLI::App& app) {
  std::vector<std::string> known;
  for (const CLI::App* command : app.get_subcommands({})) known.push_back(command->get_name());
  for (const CLI::Option* option : app.get_options()) {
    for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
  }
  return known;
}

int refuse_usage(const CLI::App& program, const CLI::ParseError& error) {
  const CLI::App* app = &program;
  std::string command = "mien";
  while (!app->get_subcommands().empty()) {
    app = app->get_subcommands().front();
    command += ' ' + app->get_name();
  }
  const std::string see_help = "see `" + command + " --help`";
  const std::vector<std::string> words = app->remaining();
  if (words.empty() && app == &program) {
    print(stderr, program.help());
    return exit_bad_call;
  }
  // A slip in a word also leaves something missing, and the slip is the better news.
  const bool is_flag = !words.empty() && words.front().starts_with('-');
  if (words.empty() || (!is_flag && app->get_subcommands({}).empty())) {
    return refuse(error.what() + ("; " + see_help));
  }
  const std::vector<std::string> known = words_known_to(*app);
  const std::vector<std::string_view> names(known.begin(), known.end());
  const std::string word = words.front().substr(0, words.front().find('='));
  const auto meant = compiler::nearest(word, names);
  return refuse(compiler::cite(word) +
                (is_flag ? " is not a flag of `" : " is not a command of `") + command + "`; " +
                (meant ? "did you mean " + compiler::cite(*meant) + "?" : see_help));
}

/// In the order in which CLI11 takes them, the last first. `mien help build` is `mien build
/// --help`.
std::vector<std::string> arguments_of(int argc, char** argv) {
  std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  return {words.rbegin(), words.rend()};
}

int run_program(int argc, char** argv) {
  CLI::App program("Mien: the inner life of game characters, as data", "mien");
  program.formatter(std::make_shared<HelpFormatter>());
  program.set_version_flag("--version", "mien " MIEN_VERSION, "Print the version and exit");
  program.require_subcommand(1);
  program.footer(help_footer(R"(
  mien new inn
  mien check inn
  mien test inn
  mien build inn -o inn.mien
  mien build --help)"));

  Invocation invocation;
  add_new(program, invocation);
  add_check(program, invocation);
  add_build(program, invocation);
  add_ids(program, invocation);
  add_dump(program, invocation);
  add_diff(program, invocation);
  add_run(program, invocation);
  add_test(program, invocation);
  add_simulate(program, invocation);
  add_replay(program, invocation);
  add_grammar(program, invocation);
  add_chat(program, invocation);
  add_probe(program, invocation);
  add_schema(program, invocation);
  add_l10n(program, invocation);

  try {
    program.parse(arguments_of(argc, argv));
    return invocation();
  } catch (const CLI::Success& request) {
    return program.exit(request);
  } catch (const CLI::ParseError& error) {
    return refuse_usage(program, error);
  } catch (const std::filesystem::filesystem_error& error) {
    return refuse(describe_file_error(error));
  } catch (const std::exception& error) {
    return refuse(error.what());
  }
}

}  // namespace
}  // namespace mien::cli

int main(int argc, char** argv) {
  mien::cli::prepare_process();
  const int status = mien::cli::run_program(argc, argv);
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
  return mien::cli::refuse(std::string("cannot write to standard output: ") + std::strerror(errno));
}
