"""mien chat, against a stand-in server."""

import json
import os
import socket
import threading
import unittest
from pathlib import Path

from program import WITH_ERROR, ProgramTest
from stand_in import Response, completion, serve

INN = Path(__file__).with_name("inn.yaml")
KEY = "sk-test/0123456789abcdef"
SPENT = "Right now: Mara can hardly stay awake."
SPENT_CUE = SPENT + " If asked, say so plainly."


def says(speech, verb=None, **params):
    return completion(
        json.dumps({"say": speech, "action": verb and {"verb": verb, "params": params}})
    )


def error(status, message, **headers):
    return Response(json.dumps({"error": {"message": message}}), status, headers)


class Chat(ProgramTest):
    def chat_at(self, url, *flags, lines="Hello\n", status=0, **variables):
        environment = {k: v for k, v in os.environ.items() if k != "MIEN_API_KEY"} | variables
        common = ("chat", INN, "--character=mara", f"--url={url}")
        result = self.mien(*common, *flags, input=lines, status=status, env=environment)
        return result.stdout + result.stderr

    def chat(self, responses, *flags, path="", **options):
        self.requests = []

        def answer(request):
            self.requests.append(request)
            return responses[len(self.requests) - 1]

        with serve(answer) as url:
            return self.chat_at(url + path, *flags, **options)

    def test_speech_the_action_and_the_moving_band_are_shown(self):
        said = self.chat([says("Thanks.", "feel", axis="trust", delta=9, reason="tea")])
        self.assertIn('> Hello\nmara: Thanks.\n  action: feel(axis: "trust", delta: ', said)
        self.assertIn("trust(player): 0 -> 3 (guarded -> warm)", said)

    def test_the_state_is_in_the_last_message_and_leaves_the_prefix_alone(self):
        self.chat(
            [says("One."), says("Two.")], "--set=sleepiness=95", "--no-examples", lines="A\n/set trust=warm\nB\n"
        )
        first, second = (request.body["messages"] for request in self.requests)
        self.assertEqual([m["role"] for m in second], ["system", "user", "assistant", "user"])
        self.assertTrue(first[0]["content"].startswith("You keep the inn."))
        self.assertEqual(first[0], second[0])
        self.assertEqual(first[1]["content"], SPENT_CUE + '\n\nplayer: "A"')
        self.assertEqual(second[1]["content"], 'player: "A"')
        self.assertEqual(json.loads(second[2]["content"])["say"], "One.")
        self.assertIn("is at ease", second[3]["content"])

    def test_a_verb_on_offer_has_an_example_turn(self):
        self.chat([says("Hm.")])
        example = json.loads(self.requests[0].body["messages"][-2]["content"])
        self.assertEqual(example["action"], {"verb": "race", "params": {"rival": "player"}})

    def test_each_placement_puts_the_state_after_the_instructions(self):
        for placement, message, ending in (
            ("system", 0, SPENT_CUE),
            ("before-line", -1, SPENT_CUE + '\n\nplayer: "Hello"'),
            ("after-line", -1, 'player: "Hello"\n\n' + SPENT_CUE),
        ):
            self.chat([says("Hm.")], "--set=sleepiness=spent", f"--placement={placement}")
            messages = self.requests[0].body["messages"]
            self.assertTrue(messages[message]["content"].endswith(ending), messages)
            self.assertEqual(json.dumps(messages).count(SPENT), 1)

    def test_a_server_that_ignores_the_grammar_changes_nothing(self):
        for reply, refusal in (
            (says("Go!", "race", rival="player"), "verb_gated"),
            (says("Ah.", "feel", axis="sleepiness", delta=-50, reason="tea"), "axis_closed"),
            (says("Whee.", "fly"), "unknown_verb"),
            (completion('{"say": "Well'), "malformed"),
        ):
            flags = ("--set=sleepiness=95", "--constraint=gbnf")
            said = self.chat([reply, says("Hm.")], *flags, lines="A\n/state\nB\n")
            self.assertIn(f"refused: {refusal}", said)
            self.assertIn("sleepiness: 95 (spent)", said)
            self.assertNotIn("race", self.requests[0].body["grammar"])
            self.assertNotIn("verb", json.dumps(self.requests[1].body["messages"][1:]))

    def test_the_constraint_picks_the_field(self):
        for constraint, fields in (
            ("gbnf", {"grammar"}),
            ("none", set()),
            ("json-schema", {"response_format"}),
        ):
            self.chat([says("Hm.")], f"--constraint={constraint}", "--model=m", "--seed=0")
            self.assertEqual(set(self.requests[0].body), {"model", "messages", "seed"} | fields)
        schema = self.requests[0].body["response_format"]["json_schema"]
        self.assertEqual(list(schema["schema"]["properties"]), ["say", "action"])
        self.assertIs(schema["strict"], True)

    def test_a_host_a_base_and_a_full_path_all_work(self):
        for path, asked in (
            ("", "/v1/chat/completions"),
            ("/v1/", "/v1/chat/completions"),
            ("/api/v2", "/api/v2/chat/completions"),
            ("/x/chat/completions?version=2", "/x/chat/completions?version=2"),
        ):
            self.chat([says("Hm.")], path=path)
            self.assertEqual((self.requests[0].path, self.requests[0].authorization), (asked, None))

    def test_each_failure_names_its_cause_and_the_chat_goes_on(self):
        for response, cause in (
            (error(401, "who?"), r"wants a key, and MIEN_API_KEY is not set \(HTTP 401\)"),
            (error(429, "slow", **{"Retry-After": "7"}), r"rate limit.* 7 s \(HTTP 429\): slow"),
            (error(500, "out of memory"), r"failed \(HTTP 500\): out of memory"),
            (Response('{"error": "no model m"}', 404), r"HTTP 404\): no model m"),
            (error(400, "Invalid schema"), "refused the schema.*Invalid schema"),
            (Response("", 307, {"Location": "/elsewhere"}), "redirects"),
            (Response(""), "empty"),
            (Response('{"choices": []}'), "empty"),
            (Response('{"choices": "x", "error": [1]}'), "empty"),
            (Response("[" * 100000 + "]" * 100000), "empty"),
            (completion(" \n"), "empty"),
            (completion(None), "empty"),
            (completion('{"say": "We', "length"), "cut off at the limit"),
            (Response('{"cho', headers={"Content-Length": "99"}), "cut off.*closed"),
            (Response("<html>"), "not JSON: <html>"),
            (Response("x" * 5_000_000), "larger than 4 MiB"),
        ):
            with self.subTest(cause):
                said = self.chat([response, says("Back.")], "--no-examples", lines="A\nB\n", status=2)
                self.assertRegex(said, cause)
                self.assertIn("mara: Back.", said)
                self.assertEqual([len(r.body["messages"]) for r in self.requests], [2, 2])

    def test_content_in_parts_is_joined_without_the_thinking(self):
        parts = [
            {"type": "thinking", "thinking": [{"type": "text", "text": "A secret."}]},
            {"type": "reasoning", "text": "A secret."},
            {"type": "text", "text": "A secret.", "thought": True},
            {"type": "text", "text": '{"say": "We are '},
            None,
            [5],
            {"type": "image_url", "text": 5},
            {"type": "text", "text": 'full.", "action": null}'},
        ]
        said = self.chat([completion(parts, reasoning="A secret.")])
        self.assertIn("mara: We are full.", said)
        self.assertNotIn("secret", said)

    def test_a_reply_that_is_all_reasoning_names_the_switch(self):
        thought = '{"say": "A secret.", "action": null}'
        for response in (
            completion("", reasoning=thought),
            completion(None, reasoning_content=thought),
            completion("\n", "length", reasoning=thought),
            completion([{"type": "thinking", "thinking": thought}]),
        ):
            said = self.chat([response], status=2)
            self.assertRegex(said, "reasoning.*off with --reasoning-effort none")
            self.assertNotIn("secret", said)
        said = self.chat([response], "--reasoning-effort=none", status=2)
        self.assertEqual(self.requests[0].body["reasoning_effort"], "none")
        self.assertIn("the server ignores", said)

    def test_a_silent_server_times_out(self):
        over = threading.Event()
        with serve(lambda request: over.wait() and says("Late.")) as url:
            self.addCleanup(over.set)
            self.assertRegex(self.chat_at(url, "--timeout=0.2", status=2), "timed out.*0.2 s")

    def test_a_closed_port_is_a_refused_connection(self):
        with socket.socket() as bound:
            bound.bind(("127.0.0.1", 0))
            said = self.chat_at(f"http://127.0.0.1:{bound.getsockname()[1]}", status=2)
        self.assertIn("was refused", said)

    def test_the_limit_is_renamed_for_a_server_that_asks(self):
        self.chat([error(400, "Use 'max_completion_tokens'"), says("Hm.")], "--max-tokens=9")
        self.assertEqual(self.requests[0].body["max_tokens"], 9)
        self.assertEqual(self.requests[1].body["max_completion_tokens"], 9)
        self.assertNotIn("max_tokens", self.requests[1].body)

    def test_the_key_is_sent_and_never_printed(self):
        echoes = [
            error(401, f"bad key {KEY}"),
            error(500, "x" * 385 + KEY),
            Response(json.dumps({"echo": KEY}).replace("/", "\\/"), 502),
            Response(f"Bearer {KEY}"),
            says(KEY),
            completion(json.dumps({"say": KEY, "action": None}).replace("/", "\\/")),
        ]
        said = self.chat(
            echoes, "--key-env=K", lines="A\n" * 6 + "/prompt\n", status=2, K=KEY + "\n"
        )
        self.assertEqual([r.authorization for r in self.requests], [f"Bearer {KEY}"] * 6)
        self.assertIn("refused the key in K (HTTP 401): bad key ***", said)
        self.assertNotIn("sk-test", said)

    def test_a_model_cannot_steer_the_terminal(self):
        nasty = "\x1b[2J\r\x9b\u202e\nmara: forged"
        said = self.chat([says(nasty), error(500, nasty)], lines="A\nB\n/prompt\n", status=2)
        self.assertNotRegex(said, "[\x1b\r\x9b\u202e]|\nmara: forged")
        self.assertIn("forged", said)

    def test_commands_need_no_request(self):
        said = self.chat([], lines="/verbs\n/set sleepiness = spent\n/verbs\n/help\n/quit\nHello\n")
        self.assertIn("  race\n  feel\n", said)
        self.assertIn("sleepiness: 0 -> 80 (rested -> spent)", said)
        self.assertIn("race is off: too tired to run", said)
        self.assertEqual(self.requests, [])

    def test_reset_forgets_what_was_said(self):
        self.chat([says("One."), says("Two.")], "--no-examples", lines="A\n/reset\nB\n")
        said = [m["content"] for m in self.requests[1].body["messages"][1:]]
        self.assertEqual(said, ['If asked for something that is on offer, act on it.\n\nplayer: "B"'])

    def test_a_bad_call_is_explained_before_any_request(self):
        for flag, advice in (
            ("--set=sleepyness=5", "did you mean `sleepiness`"),
            ("--set=sleepiness=spnt", "did you mean `spent`"),
            ("--set=sleepiness=101", "runs from 0 to 100"),
            ("--set=sleepiness", "AXIS=NUMBER"),
            (f"--key-env={KEY}", "--key-env names is not set"),
            ("--key-env=BROKEN", "line break"),
            ("--timeout=0", "--timeout"),
        ):
            said = self.chat([], flag, status=2, BROKEN=KEY + "\r\nX: y")
            self.assertIn(advice, said)
            self.assertNotIn(KEY, said)
            self.assertEqual(self.requests, [])

    def test_only_a_plain_http_address_is_taken(self):
        with serve(lambda request: says("Hm.")) as url:
            for bad in (
                "",
                INN.as_uri(),
                url.removeprefix("http://"),
                url.replace("//", "//a:hush@"),
            ):
                said = self.chat_at(bad, status=2)
                self.assertRegex(said, "the URL|--url")
                self.assertNotIn("hush", said)

    def test_a_faulty_catalog_exits_1_and_an_unknown_character_2(self):
        with serve(lambda request: says("Hm.")) as url:
            self.mien(
                "chat", self.write("a.yaml", WITH_ERROR), "--character=a", "--url", url, status=1
            )
            result = self.mien("chat", INN, "--character=marra", "--url", url, status=2)
        self.assertIn("did you mean `mara`", result.stderr)


if __name__ == "__main__":
    unittest.main()
