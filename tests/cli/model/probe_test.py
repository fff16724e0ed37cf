"""mien probe, against a stand-in server."""

import json
import signal
import subprocess
import threading
import unittest

from chat_test import INN, SPENT, SPENT_CUE, error, says
from program import MIEN, ProgramTest
from stand_in import completion, serve

COMMON = ("probe", INN, "--character=mara", "--question=How are you?", "--output=report.json")


class Probe(ProgramTest):
    def probe(self, responses, *flags, words="tired", state="sleepiness=95", status=0):
        """The responses go by turns to a request with the state and to one without."""
        self.bodies = []

        def answer(request):
            self.bodies.append(request.body)
            return responses[len(self.bodies) - 1]

        with serve(answer) as url:
            flags += (f"--url={url}", f"--words={words}", f"--set={state}")
            return self.mien(*COMMON, *flags, f"-n{max(1, len(responses) // 2)}", status=status)

    def report(self):
        return json.loads((self.folder / "report.json").read_text(encoding="utf-8"))

    def test_both_rates_come_with_wilson_intervals(self):
        result = self.probe([says("So tired."), says("Fine.")] * 6 + [says("Fine.")] * 8)
        self.assertIn("with the state: 6 of 10, 60% (95% interval 31% to 83%)", result.stdout)
        self.assertIn("without it:     0 of 10, 0% (95% interval 0% to 28%)", result.stdout)
        self.assertIn('+ How are you?  "So tired."', result.stdout)
        self.assertIn("20/20 without: no mention", result.stderr)
        report = self.report()
        self.assertAlmostEqual(report["with"]["interval"][0], 0.3127, places=4)
        self.assertEqual((report["model"], report["sentence"]), ("stand-in", SPENT))
        self.assertEqual(report["trials"][0]["mentioned"], ["tired"])

    def test_a_pair_differs_only_in_the_sentence_and_no_reply_leaks_into_the_next(self):
        warming = says("Hm.", "feel", axis="trust", delta=3, reason="asked")
        self.probe([warming] * 6, "--question=Well?", "--seed=7")
        self.assertEqual([body.pop("seed") for body in self.bodies], [7, 7, 8, 8, 9, 9])
        lines = [body["messages"].pop()["content"] for body in self.bodies]
        asked = ("How are you?", "Well?", "How are you?")
        self.assertEqual(lines, [f'{state}player: "{q}"' for q in asked for state in (SPENT_CUE + "\n\n", "")])
        self.assertEqual(self.bodies, [self.bodies[0]] * 6)

    def test_failed_requests_are_counted_apart(self):
        failures = [
            error(429, "tired"),
            error(500, "tired"),
            completion(""),
            completion('{"say": "tired'),
        ]
        failures.append(completion("tired", "length"))
        result = self.probe(
            [r for first in [*failures, says("tired")] for r in (first, says("No."))]
        )
        self.assertRegex(result.stdout, "with the state: 1 of 1, 100%.*; 5 failed, not counted")
        self.assertEqual([self.report()["without"][key] for key in ("replies", "failed")], [6, 0])

    def test_words_match_in_any_case_and_script(self):
        for speech, words, found in (
            ("So TIRED.", "tired", ["tired"]),
            ("I retired; tiredness; then tired", "tired, retire", ["tired"]),
            ("Sleepy, never asleep", "sleep*,sleep,lee*", ["sleep*"]),
            ("I’m worn\nout", "i'm,worn out", ["i'm", "worn out"]),
            ("GROSSE MU\u0308DIGKEIT", "große,müdigkeit,mu", ["große", "müdigkeit"]),
            ("Я УСТАЛА", "устал*,устал", ["устал*"]),
            ("とても眠いです。ﾈﾑｲ", "眠い、ネムイ、疲れ", ["眠い", "ネムイ"]),
            ("我很困了很tired啊", "困，tired", ["困", "tired"]),
            ("ฉันง่วงมาก", "ง่วง", ["ง่วง"]),
            ("너무 피곤해요", "피곤", ["피곤"]),
        ):
            self.probe([says(speech)] * 2, words=words)
            self.assertEqual(self.report()["trials"][0]["mentioned"], found, speech)

    def test_only_speech_counts(self):
        self.probe([says("Hm.", "feel", axis="trust", delta=1, reason="tired")] * 2)
        self.assertEqual([self.report()["with"][key] for key in ("mentions", "replies")], [0, 1])

    def test_a_judge_sees_only_the_speech_and_may_be_another_server(self):
        judged = []

        def judge(request):
            judged.append(request)
            return completion("yes" if "fumes" in request.body["messages"][-1]["content"] else "no")

        replies = iter([says("Running on fumes."), says("Fine.")] * 2)
        with serve(lambda _: next(replies)) as url, serve(judge) as other:
            flags = (f"--url={url}", f"--judge-url={other}", "--judge=is tired", "--constraint=gbnf")
            result = self.mien(*COMMON, *flags, "--set=sleepiness=95", "-n2")
        self.assertIn("with the state: 2 of 2", result.stdout)
        self.assertIn("without it:     0 of 2", result.stdout)
        self.assertEqual(len(judged), 4)
        for request in judged:
            self.assertNotIn("awake", json.dumps(request.body))
            self.assertEqual(request.body["grammar"], 'root ::= "yes" | "no"')

    def test_a_verdict_that_is_neither_yes_nor_no_is_a_failure(self):
        replies = iter([says("A"), completion("Perhaps no."), says("B"), completion("No.")]
                       + [says("C"), completion('{"answer": "yes"}'), says("D"), completion("no")])
        with serve(lambda _: next(replies)) as url:
            self.mien(*COMMON, f"--url={url}", "--judge=is tired", "--set=sleepiness=95", "-n2")
        self.assertEqual([self.report()["with"][key] for key in ("mentions", "replies", "failed")], [1, 1, 1])

    def test_a_verb_counts_only_when_it_is_accepted(self):
        replies = iter([says("Go!", "race", rival="player"), says("I will race."), says("Go!", "race")])
        with serve(lambda _: next(replies)) as url:
            self.mien(*COMMON, f"--url={url}", "--verb=race", "--no-control", "-n3")
        self.assertEqual([trial["hit"] for trial in self.report()["trials"]], [True, False, False])

    def test_it_stops_when_the_server_keeps_failing(self):
        for response, requests in ((error(401, "who?"), 1), (error(500, "oops"), 5)):
            result = self.probe([response] * 20, status=2)
            self.assertIn("stopped early", result.stderr)
            self.assertEqual(len(self.bodies), requests)
            self.assertIsNone(self.report()["with"]["rate"])

    def test_no_reply_on_one_side_is_no_result(self):
        self.assertIn("too many", self.probe([says("Hm."), completion("")], status=2).stderr)

    def test_nothing_is_asked_without_a_sentence_or_a_word(self):
        self.assertIn("empty", self.probe([], state="sleepiness=rested", status=1).stderr)
        self.assertIn("no word", self.probe([], words=" ,*", status=2).stderr)

    def test_an_interrupt_cancels_the_request_and_keeps_the_replies(self):
        responses, waiting, over = [says("tired")], threading.Event(), threading.Event()
        self.addCleanup(over.set)

        def answer(request):
            if responses:
                return responses.pop()
            waiting.set()
            over.wait()
            return says("Late.")

        with serve(answer) as url:
            command = [MIEN, *COMMON, f"--url={url}", "--words=tired", "--set=sleepiness=95"]
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            with subprocess.Popen(command, cwd=self.folder, **quiet) as process:
                self.assertTrue(waiting.wait(120))
                process.send_signal(signal.SIGINT)
        self.assertEqual(process.returncode, 2)
        self.assertIn("cancelled", self.report()["stopped"])
        self.assertEqual(self.report()["with"]["mentions"], 1)


if __name__ == "__main__":
    unittest.main()
