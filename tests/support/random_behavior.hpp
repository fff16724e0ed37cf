#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>
#include <string>

namespace mien::test {

/// A valid catalog that uses every construct of behavior, and may well run away. Its character is
/// `c`. Each of its scripts s0 to s4 gives the cue `began` once in a run, and `cleaned` in its
/// `finally`. A bench has one slot, and a table two.
class RandomBehavior {
 public:
  explicit RandomBehavior(std::uint32_t seed) : random_(seed) {}

  std::string yaml() {
    std::string text = R"(
axes:
  hunger: {kind: need, range: [0, 10], rate: 60, rates: [{when: a, rate: -90}], bands: [
    {id: fed, range: [0, 4], mention: never}, {id: starving, range: [4, 10], mention: never}]}
  trust: {kind: relationship, range: [0, 10], rate: 30}
traits: {shy: {axes: {trust: {baseline_shift: 2}, hunger: {rate_scale: {up: 0.5}}}}}
facts: {a: {type: bool}, b: {type: bool}, w: {type: bool, scope: world}, n: {type: number},
  friend: {type: target}, in0: {type: bool}, in1: {type: bool}, in2: {type: bool},
  in3: {type: bool}, in4: {type: bool}, sees: {type: bool, scope: relationship}}
events: {ping: {}, poke: {params: {source: target}}}
cues: {began: {params: {which: number}}, cleaned: {params: {which: number}}}
actions: {short: {takes: 2s}, long: {takes: 40s}, stuck: {}, greet: {params: {whom: target}, takes: 5s}}
characters:
  c: {rules: [r0, r1], scripts: [s0, s1, s2, sub], machines: [m], goals: [g0, g1, g2], values: {x: like, y: need},
    starts: {hunger: 1, trust(c): 4}}
)";
    text += "objects:\n";
    for (const char* kind : {"bench: {slots: 1, when: owner != self or true", "table: {slots: 2"}) {
      text += join({"  ", kind, ", tags: [rest], timeout: 8s, enter: ", steps(1, false),
                    ", run: ", steps(1, false), ", exit: ", steps(1, false), "}\n"});
    }
    text += "rules:\n";
    for (const char* name : {"r0", "r1", "r2"}) {
      text +=
          join({"  ", name, ": {", trigger(), ", steps: [", instant(), ", ", instant(), "]}\n"});
    }
    text += join({"scripts:\n  sub: {params: {who: target}, steps: [{do: {greet: {whom: who}}}]}\n",
                  "  chore: {priority: 2, steps: ", steps(1, true), "}\n",
                  "  lead: {priority: 2, steps: [{choose: {as: pal, among: c}}, ",
                  "{send: ping, to: {within: 50}}, {do: {greet: {whom: second}}}]}\n",
                  "  help: {priority: 2, steps: ", steps(1, true), "}\n"});
    for (const char* number : {"0", "1", "2", "3", "4"}) text += script(number);
    text += join(
        {"machines:\n  m:\n    start: p\n    exits: [{event: poke, to: [q, r]}]\n    states:\n",
         "      p: {scripts: [s3], exits: [{when: ", condition(), ", to: [q, r]}]}\n",
         "      q: {rules: [r2], accept: ", condition(), ", on_enter: [", instant(),
         "], exits: [{when: ", condition(), ", to: [p]}]}\n", "      r: {on_exit: [", instant(),
         "], exits: [{event: ping, to: [p]}]}\n"});
    return text + join({"goals:\n  g0: {serves: {x: hunger / 4}, until: ", condition(),
                        ", takes: 1m, script: chore}\n  g1: {serves: {y: 1}, when: ", condition(),
                        ", by: '00:06', takes: 2m, again: 1m, ", one_of({"after", "requires"}),
                        ": [g0], script: chore}\n  g2: {serves: {y: 2}, when: ", condition(),
                        ", again: 90s, roles: {lead_role: {script: lead}, ",
                        "second: {script: help, within: 50, best: n}}}\n"});
  }

 private:
  /// Braces evaluate their parts in order, so a seed gives one catalog under any compiler.
  static std::string join(std::initializer_list<std::string> parts) {
    std::string text;
    for (const std::string& part : parts) text += part;
    return text;
  }
  std::string one_of(std::initializer_list<const char*> choices) {
    return choices.begin()[random_() % choices.size()];
  }

  std::string condition() {
    return one_of({"a",
                   "not a",
                   "b",
                   "not b",
                   "w",
                   "n > 2",
                   "hunger > 3",
                   "hunger < 2",
                   "hunger == starving",
                   "hunger / 2 > 1",
                   "since(b) < 20s",
                   "m == q",
                   "has(shy)",
                   "a or w",
                   "clock in 00:02..00:05",
                   "distance(friend) < 3",
                   "trust(friend) > 1",
                   "friend.hunger > 3",
                   "friend.is(c) and friend.sees(self)",
                   "true"});
  }

  std::string trigger() {
    const std::string start = one_of({"when: ", "when: ", "event: ping", "event: poke",
                                      "event: crossing", "every: 25s", "once: true, when: "});
    return start.ends_with(": ") ? start + condition() : start;
  }

  std::string instant() {
    return one_of({"{set: {a: not a}}", "{set: {b: true}}", "{set: {b: false, n: 0}}",
                   "{set: {w: not w}}", "{modify: {n: 1}}", "{modify: {hunger: -3}}",
                   "{modify: {trust(friend): 2, hunger: 4}}", "{send: ping}",
                   "{set: {sees(friend): not a}}", "{send: {poke: {source: self}}, to: friend}",
                   "{invoke: {sub: {who: friend}}}", "{disable: s0}", "{enable: s0}", "{adopt: s4}",
                   "{adopt: s2}", "{gain: shy}", "{lose: shy}",
                   "{if: b, then: [{set: {n: 3}}], else: [{set: {a: false}}]}"});
  }

  std::string step(int depth, bool may_use) {
    const std::string timeout = one_of({"}", "}", "}", ", timeout: 15s}"});
    switch (random_() % (depth > 0 ? 14 : 7)) {
      case 0:
      case 1:
        return instant();
      case 2:
        return "{until: " + condition() + timeout;
      case 3:
        return (may_use ? "{use: rest" : "{wait: 3s") + timeout;
      case 4:
      case 5:
        return one_of({"{do: short", "{do: long", "{do: short, at: friend", "{wait: 20s"}) +
               timeout;
      case 6:
        return one_of({"{do: stuck, timeout: 9s}", "{await: ping}", "{fail: tired}",
                       "{call: {sub: {who: friend}}}"});
      case 7:
        return join({"{repeat: ", steps(depth - 1, may_use),
                     one_of({", times: 3", ", until: b", ""}), timeout});
      case 8:
      case 9:
        return join({one_of({"{first: [", "{pick: ["}), steps(depth - 1, may_use), ", ",
                     steps(depth - 1, may_use), "]", timeout});
      case 10:
        return join({"{atomic: ", steps(depth - 1, may_use), timeout});
      case 11:
        return join({"{if: ", condition(), ", then: ", steps(depth - 1, may_use), "}"});
      default:
        return may_use ? "{use: rest, within: 50, distance_cost: 0}" : "{do: short}";
    }
  }

  std::string steps(int depth, bool may_use) {
    std::string text = "[" + step(depth, may_use);
    for (auto more = random_() % 3; more > 0; --more) text += ", " + step(depth, may_use);
    return text + "]";
  }

  std::string script(const std::string& n) {
    return join({"  s",
                 n,
                 ": {",
                 trigger(),
                 ", priority: ",
                 one_of({"1", "2", "2", "3"}),
                 n == "2" || n == "4" ? ", role: job" : "",
                 one_of({"", ", loop: true"}),
                 one_of({"", "", ", resume: restart", ", resume: never"}),
                 one_of({"", "", ", while: not w", ", while: hunger < 6"}),
                 ", steps: [{if: not in",
                 n,
                 ", then: [{set: {in",
                 n,
                 ": true}}, {cue: {began: {which: ",
                 n,
                 "}}}]}, ",
                 steps(2, true).substr(1),
                 ", finally: [{set: {in",
                 n,
                 ": false}}, {cue: {cleaned: {which: ",
                 n,
                 "}}}, ",
                 instant(),
                 "]}\n"});
  }

  std::mt19937 random_;
};

}  // namespace mien::test
