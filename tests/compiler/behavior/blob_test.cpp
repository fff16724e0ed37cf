#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>

#include "compiler/catalog/catalog.hpp"
#include "compiler/conditions/operators.hpp"
#include "runtime/catalog/behavior_content.hpp"
#include "runtime/conditions/op_table.hpp"
#include "tests/compiler/behavior/farm.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

using nlohmann::json;
using Lines = std::vector<std::string>;

json dump_of(std::string_view yaml) {
  return json::parse(compiler::dump_json(*Built(yaml).catalog));
}

/// A line for each step, indented by its depth.
Lines steps_of(const json& routine) {
  Lines lines;
  for (const json& step : routine.at("steps")) {
    std::string line(step.at("depth").get<std::size_t>(), ' ');
    line += step.at("op").get<std::string>();
    for (const char* key : {"name", "expression", "text"}) {
      if (step.contains(key)) line += ' ' + step.at(key).get<std::string>();
    }
    for (const json& operand : step.value("operands", json::array())) {
      const json value = operand.value("value", json(""));
      line += " <" + (operand.contains("into") ? operand.value("into", "") + '=' : "");
      line += operand.value("kind", "") + ':';
      line += (value.is_string() ? value.get<std::string>() : value.dump()) + '>';
    }
    lines.push_back(step.contains("timeout") ? line + " timeout " + step.at("timeout").dump()
                                             : line);
  }
  return lines;
}

std::string hash_of(std::string_view yaml, const char* script) {
  return dump_of(yaml).at("scripts").at(script).at("hash");
}

}  // namespace

TEST_CASE("a catalog with all of behavior compiles without a word, to the same bytes each time") {
  CHECK(Built(farm).codes().empty());
  CHECK(Built(farm).compilation.blob == Built(farm).compilation.blob);
}

TEST_CASE("a blob that has chance or the new arithmetic says that it needs `society`") {
  const auto needs_society = [](const std::string& rule) {
    const Built built("{facts: {n: integer}, rules: {r: " + rule + "}}");
    REQUIRE(built.codes().empty());
    return detail::has_feature(*built.catalog, blob::Feature::society);
  };
  CHECK(!needs_society("{every: 1h}"));
  CHECK(needs_society("{average: 1h}"));
  CHECK(needs_society("{every: 1h, cooldown: 2h}"));
  CHECK(needs_society("{when: n % 2 == 0}"));
  CHECK(needs_society("{every: 1h, when: chance(0.5)}"));
  CHECK(needs_society("{every: 1h, steps: [{pick: [[], []]}]}"));
  CHECK(needs_society("{every: 1h, steps: [{first: [[], []]}]}"));
  CHECK(dump_of("scripts: {s: {steps: [{pick: [{weight: 2}]}]}}").at("features").back() ==
        "society");
}

TEST_CASE("a dump shows searches, and who is preferred for a role") {
  const json sending = dump_of(R"yaml(
axes: {liking: {kind: relationship, range: [0, 9]}}
events: {hail: {}}
scripts: {s: {steps: [{send: hail, to: {as: pal, about: liking, where: liking(pal) > 1}}]}}
)yaml");
  CHECK(sending.at("features").back() == "society");
  CHECK(sending.at("scripts").at("s").at("steps").at(0).at("search") ==
        json{{"as", "pal"}, {"about", "liking"}, {"where", "liking(pal) > 1"}});

  const json choosing = dump_of(R"yaml(
scripts: {s: {steps: [{choose: {as: pal, among: guard, within: 5, best: distance(pal)}}]}}
characters: {guard: {}, cook: {}, captain: {is: guard}}
)yaml");
  CHECK(choosing.at("scripts").at("s").at("steps").at(0).at("search") ==
        json{{"as", "pal"},
             {"among", {"guard", "captain"}},
             {"within", 5},
             {"best", "distance(pal)"}});

  const json casting = dump_of(R"yaml(
scripts: {s: {}}
goals: {g: {roles: {host: {script: s}, guest: {script: s, within: 2, best: distance(host)}}}}
)yaml");
  CHECK(casting.at("features").back() == "society");
  CHECK(casting.at("goals").at("g").at("roles").at("guest") ==
        json{{"script", "s"}, {"within", 2}, {"best", "distance(host)"}});
}

TEST_CASE("a declared rename of whom a search is among leaves its script's hash") {
  CHECK(hash_of("scripts: {s: {steps: [{choose: {among: guard}}]}}\ncharacters: {guard: {}}",
                "s") == hash_of("scripts: {s: {steps: [{choose: {among: watch}}]}}\n"
                                "characters: {watch: {renamed_from: [guard]}}",
                                "s"));
}

TEST_CASE("a dump shows weights, draws, cooldowns and averages") {
  const json dump = dump_of(R"yaml(
facts: {n: integer}
rules: {r: {every: 1m}}
scripts:
  s:
    average: 1h
    cooldown: 20s
    steps: [{pick: [{weight: "max(n % 2, abs(n))", steps: [{set: {n: "random(1, 6)"}}]}]}]
)yaml");
  CHECK(!dump.at("rules").at("r").contains("cooldown"));
  const json& script = dump.at("scripts").at("s");
  CHECK(script.at("average") == 3600);
  CHECK(script.at("cooldown") == 20);
  CHECK(steps_of(script) ==
        Lines{"pick", " list max((n % 2), abs(n))", "  set <n=number:whole random(1, 6)>"});
}

TEST_CASE("a fault in chance or in a split formula is reported once, with what to do") {
  const auto check_fault = [](const std::string& rule, std::string_view says) {
    INFO(rule);
    const Built built("{facts: {n: integer}, rules: {r: " + rule + "}}");
    REQUIRE(built.compilation.diagnostics.size() == 1);
    const Diagnostic& fault = built.compilation.diagnostics[0];
    const std::string told = fault.message + ' ' + fault.fix.value_or(Fix()).advice;
    INFO(told);
    CHECK(told.find(says) != std::string::npos);
  };
  check_fault("{when: min(n, 2) > 1, once: true}", "in quotes");
  check_fault("{every: 1h, steps: [{set: {n: random(1,6)}}]}", "in quotes");
  check_fault("{every: 1h, steps: [{set: {n: max(0, min(n, 2))}}]}", "in quotes");
  check_fault("{when: chance(0.5)}", "use `average`");
  check_fault("{every: 1h, when: chance(25)}", "from 0 to 1");
  check_fault("{every: 1h, average: 1h}", "two triggers");
  check_fault("{every: 1h, steps: [{pick: [{weight: -1}]}]}", "below 0");
  check_fault("{every: 1h, steps: [{pick: [[{wait: 1m}]]}]}", "`wait` is not one");
  check_fault("{every: 1h, steps: [{pick: [[]], timeout: 1m}]}", "`timeout` is not one");
}

TEST_CASE("a blob has behavior only if its catalog needs it") {
  const auto has_behavior = [](std::string_view yaml) {
    const Built built(yaml);
    REQUIRE(built.codes().empty());
    return detail::behavior_in(*built.catalog) != nullptr;
  };
  CHECK(!has_behavior("{facts: {a: bool}, verbs: {b: {when: a}}, characters: {c: {}}, rules: {}}"));
  CHECK(has_behavior("events: {rang: }"));
  CHECK(has_behavior("verbs: {b: {when: distance(player) < 2}}"));
  CHECK(has_behavior("axes: {a: {kind: need, range: [0, 1], rates: [{when: day > 1, rate: 1}]}}"));
}

TEST_CASE("each function in the table compiles to a blob that opens, and is dumped as written") {
  namespace conditions = compiler::conditions;
  for (const detail::OpRow& row : detail::op_rows) {
    const conditions::Operator& function = conditions::operator_of(row.op);
    if (function.syntax != conditions::Syntax::function) continue;
    const std::map<conditions::Parameter, std::string> arguments{
        {conditions::Parameter::bool_fact, "(lit)"},
        {conditions::Parameter::place, "(player)"},
        {conditions::Parameter::trait, "(shy)"},
        {conditions::Parameter::character, "(guard)"}};
    const std::string call = std::string(function.spelling) + arguments.at(function.parameter);
    const std::string condition = fmt::format("{0} == {0}", call);
    const json dump = dump_of(
        "facts: {lit: bool}\ntraits: {shy: {}}\ncharacters: {guard: {}}\n"
        "scripts: {s: {steps: [{until: " +
        condition + "}]}}");
    CHECK(steps_of(dump["scripts"]["s"]) == Lines{"until " + condition});
  }
}

TEST_CASE("reads of others, starts and relationship facts are dumped, and need `society`") {
  const auto dump_with = [](const std::string& more) {
    json dump = dump_of("axes: {trust: {kind: relationship, range: [0, 9]}}\n" + more);
    CHECK(dump["features"].back() == "society");
    return dump;
  };
  const std::string wait = "scripts: {s: {steps: [{until: player.trust(self) > 1}]}}";
  CHECK(steps_of(dump_with(wait)["scripts"]["s"]) == Lines{"until player.trust(self) > 1"});
  CHECK(dump_with("characters: {c: {starts: {trust(player): 2}}}")["characters"]["c"]["starts"] ==
        json{{"trust(player)", 2}});
  CHECK(dump_with("facts: {sees: {type: bool, scope: relationship}}")["facts"]["sees"]["scope"] ==
        "relationship");
  CHECK(dump_with("facts: {boss: {type: target, default: c}}\ncharacters: {c: {}}")["targets"]
            .contains("c"));
}

TEST_CASE("a choice that is spelled like a character does not make that a target") {
  const json dump = dump_of(
      "facts: {job: {choice: [guard]}}\ncharacters: {guard: {}}\n"
      "scripts: {s: {steps: [{until: job == guard}]}}");
  CHECK(!dump["targets"].contains("guard"));
  CHECK(dump["features"].back() != "society");
}

TEST_CASE("owners, limits of distance and changes of traits are dumped, and need `society`") {
  const auto dump_with = [](const std::string& more) {
    json dump = dump_of(more);
    CHECK(dump["features"].back() == "society");
    return dump;
  };
  CHECK(dump_with("objects: {bed: {when: owner == target}}")["objects"]["bed"]["when"] ==
        "owner == target");
  CHECK(steps_of(dump_with("objects: {bed: {tags: [rest]}}\n"
                           "scripts: {s: {steps: [{use: rest, within: 5}]}}")["scripts"]["s"]) ==
        Lines{"use rest <number:5> <none:>"});
  CHECK(steps_of(
            dump_with("traits: {shy: {}}\nscripts: {s: {steps: [{lose: shy}]}}")["scripts"]["s"]) ==
        Lines{"lose shy"});
  const std::string axis = "axes:\n  a: {kind: need, range: [0, 1]}\n";
  CHECK(dump_with(axis + "traits: {t: {axes: {a: {rate_scale: {down: 2}}}}}")["traits"]["t"]["axes"]
                                                                             ["a"]["rate_scale"] ==
        json{{"up", 1}, {"down", 2}});
  CHECK(dump_with(axis + "  b: {kind: need, range: [0, 1], rates: [{when: a > 0, rate: 1}]}")
            ["axes"]["b"]["rates"][0]["when"] == "a > 0");
}

TEST_CASE("arguments take the type of where they go") {
  const json dump = dump_of(farm);
  CHECK(steps_of(dump["rules"]["fright"]) ==
        Lines{"modify hit <vigor=number:force * 10> <trust(source)=number:-2>",
              "set <foe=target:source> <home=position:source> <tool=text:hoe> <motto=none:> "
              "<asleep=truth:1>",
              "look <target:source> <number:0> <number:3000000> <truth:0>",
              "cue groan <number:force>"});
  CHECK(steps_of(dump["rules"]["ticking"]) ==
        Lines{"send rang <target:foe>", "disable toil", "enable toil"});
  CHECK(steps_of(dump["scripts"]["bank"]) == Lines{"wait 3600000000"});
  CHECK(dump["actions"]["chant"]["takes"] == 120);
}

TEST_CASE("steps that hold steps become trees") {
  const json dump = dump_of(farm);
  CHECK(steps_of(dump["scripts"]["toil"]) == Lines{"errand timeout 7200",
                                                   " act go_to <target:meadow> <none:>",
                                                   " act plough", "call dress", "use comfort"});
  CHECK(steps_of(dump["scripts"]["dress"]) ==
        Lines{"await attacked", "repeat (vigor / 2) > 9 <number:3>", " wait force * 60000000",
              "first timeout 60", " list", "  branch asleep", "   list", "    until not asleep",
              "pick", " list", "  act chant <copy:motto> <copy:tool> <copy:home>", " list",
              "  fail shy", "atomic", " errand", "  act go_to <none:> <copy:home>",
              "  act chant <text:tool> <text:rake> <point:[1,2,3]>"});
  CHECK(steps_of(dump["objects"]["bench"]) ==
        Lines{"act go_to <target:target> <none:> timeout 20", "atomic", "list", " adopt trade",
              " look <target:target> <number:0> <none:> <truth:0>", "atomic"});
}

TEST_CASE("a script sees what events, goals and verbs give it") {
  const json dump = dump_of(farm);
  CHECK(dump["scripts"]["fence"]["params"] == json{"stake", "target"});
  CHECK(dump["scripts"]["haul"]["params"] == json{"source", "force", "escort", "jailer"});
  CHECK(steps_of(dump["scripts"]["toil"]["finally"]) == Lines{"invoke fence <number:1> <none:>"});
  CHECK(dump["machines"]["gait"]["states"]["flying"]["accept"] == "force > 1");
  CHECK(dump["rules"]["flagging"]["when"] == "(axis == 1) and (band == 1)");
  CHECK(dump["axes"]["vigor"]["rates"][0]["when"] == "asleep or (gait == 1)");
  CHECK(dump["verbs"]["duel"]["script"] == "fence");
}

TEST_CASE("a character has all that it can come to run, and no more") {
  const json dump = dump_of(farm);
  const json& farmer = dump["characters"]["farmer"];
  CHECK(farmer["scripts"] == json{"toil"});
  CHECK(farmer["brought_in"]["scripts"] == json{"bank", "soar", "trade"});
  CHECK(farmer["brought_in"]["rules"] == json{"ticking"});
  const json& guard = dump["characters"]["guard"];
  CHECK(guard["rules"] == json{"fright"});
  CHECK(guard["scripts"] == json{"fence"});
  CHECK(guard["goals"] == json{"posted", "arrest"});
  CHECK(guard["brought_in"]["goals"] == json{"clothed", "awoken"});
  CHECK(guard["brought_in"]["scripts"] == json{"dress", "haul", "stroll"});
}

TEST_CASE("values merge by topic, and a role takes in heirs") {
  const json dump = dump_of(farm);
  CHECK(dump["characters"]["guard"]["values"] ==
        json::parse(R"({"decency": {"relation": 1}, "duty": {"relation": -4, "when": "asleep"}})"));
  CHECK(dump["goals"]["arrest"]["roles"]["jailer"]["who"] == json{"person", "guard"});
  CHECK(dump["goals"]["posted"]["requires"] == json{"awoken"});
  CHECK(dump["goals"]["posted"]["after"] == json{"clothed"});
  CHECK(dump["goals"]["posted"]["by"] == 8 * 3600);
}

TEST_CASE("a script's hash follows its steps and its callees', and nothing else") {
  const std::string hash = hash_of(farm, "toil");
  CHECK(hash != hash_of(replaced(farm, "timeout: 2h", "timeout: 3h"), "toil"));
  CHECK(hash != hash_of(replaced(farm, "times: 3", "times: 4"), "toil"));
  CHECK(hash == hash_of(replaced(farm, "{call: dress}", "{ call: 'dress', note: Hi }"), "toil"));
  CHECK(hash == hash_of(replaced(farm, "priority: 10", "priority: 11"), "toil"));
  CHECK(hash == hash_of(replaced(farm, "actions:\n", "actions:\n  sow:\n"), "toil"));
  CHECK(hash == hash_of(replaced(farm, "{adopt: trade}", "{wait: 1m, timeout: 2m}"), "toil"));
  const std::string heard = "scripts: {s: {event: e, steps: [{wait: 1m}]}}\nevents: {e: ";
  CHECK(hash_of(heard + "{}}", "s") == hash_of(heard + "{params: {force: number}}}", "s"));
}

TEST_CASE("despite errors, a faulty step fails and a faulty trigger never fires") {
  const json dump = dump_of(R"(
rules:
  a: {event: nothing, steps: [{wait: 1m}]}
  b: {every: 0s}
scripts:
  c: {steps: [{do: nothing}, {call: c}, {wait: 1s}]}
goals:
  d: {script: nothing}
  e: {requires: [d], script: c}
characters: {f: {goals: [d, e]}}
)");
  CHECK(dump["rules"]["a"]["when"] == "0");
  CHECK(dump["rules"]["b"]["when"] == "0");
  CHECK(steps_of(dump["rules"]["a"]) == Lines{"list"});
  CHECK(steps_of(dump["scripts"]["c"]) ==
        Lines{"fail this step has an error", "fail this step has an error", "wait 1000000"});
  CHECK(dump["goals"]["e"]["requires"].empty());
  CHECK(dump["characters"]["f"]["goals"] == json{"e"});
}

}  // namespace mien::test
