using System.Collections.Generic;
using System.Linq;

namespace Mien.Tests
{
    internal sealed class ModelTests : AtTheInn
    {
        private readonly Turn _turn = new() { Toward = "tom", Targets = new List<string> { "tom", "ann" } };

        public void A_description_says_which_language_it_is_in()
        {
            Mara.SetValue("trust", 9, "tom");
            Assert.Equal("", Mara.Describe().Text);
            Assert.Contains("Мара рада гостю", Mara.Describe("tom", "ru").Text);
            Assert.True(Mara.Describe("tom", "fr") is { Language: "en", FellBack: true });
        }

        public void The_offer_follows_the_state()
        {
            Assert.Are(
                Mara.ListVerbs(_turn).Select(verb => $"{verb.Name} {verb.Offer} [{verb.Note}]"),
                "pour On []", "confide GateFalse [shy]");
            ulong before = Mara.GetOfferRevision(_turn);
            Mara.SetValue("trust", 9, "tom");
            Assert.True(before != Mara.GetOfferRevision(_turn));
            Assert.Contains("root ::=", Mara.WriteGrammar(_turn));
            Assert.Contains("\"ann\"", Mara.WriteSchema(_turn));
            Assert.Contains("tell a secret", Mara.WriteInstructions(_turn));
            Assert.Equal("Ты держишь трактир.", Mara.WritePersona(new Turn { Language = "ru" }));
        }

        public void A_long_talk_is_written_whole()
        {
            string[] lines = Enumerable.Range(0, 100).Select(number => number + new string('я', 1500)).ToArray();
            var talk = new Talk("Ale, please.")
            {
                History = lines.Select(line => new PastTurn(line, "{\"say\": \"Hm.\"}")).ToList(),
                Placement = StatePlacement.Nowhere,
                WithoutExamples = true,
            };
            List<TurnMessage> messages = Mara.WriteMessages(talk, _turn);
            Assert.Equal(("system", 202), (messages[0].Role, messages.Count));
            string whole = Mara.WriteTurn(talk, _turn);
            for (int index = 0; index < lines.Length; index++)
            {
                Assert.Contains(lines[index], messages[1 + 2 * index].Text);
                Assert.Contains(lines[index], whole);
            }
        }

        public void A_reply_can_be_kept_and_a_refusal_does_not_throw()
        {
            Reply poured = Mara.AcceptReply(
                "{\"say\": \"Here\\u0021\", \"action\": {\"verb\": \"pour\", \"params\": {\"guest\": \"ann\"}}}",
                _turn);
            Reply gated = Mara.AcceptReply(
                "{\"say\": \"Psst.\", \"action\": {\"verb\": \"confide\", \"params\": {}}}", _turn);
            Assert.Equal("Ok Here! pour guest: ann", $"{poured.Status} {poured.Say} {poured.Verb} {poured.Arguments}");
            Assert.True(gated is { Status: Status.VerbGated, Say: "Psst.", Verb: null });
            Assert.Equal(Status.Malformed, Mara.AcceptReply("").Status);
        }

        public static void Speech_so_far_is_always_a_start_of_the_whole()
        {
            const string Whole = "{\"say\": \"Да 🙂 \\\"ale\\\"\"}", Speech = "Да 🙂 \"ale\"";
            for (int length = 0; length <= Whole.Length; length++)
            {
                string soFar = Reply.SpeechSoFar(Whole[..length]);
                Assert.Equal(Speech[..soFar.Length], soFar);
            }
            Assert.Equal(Speech, Reply.SpeechSoFar(Whole));
        }
    }
}
