using System;
using System.Collections.Generic;
using System.Linq;

namespace Mien.Tests
{
    internal sealed class StateTests : AtTheInn
    {
        public void Values_drift_and_cross_bands_at_the_exact_time()
        {
            Assert.Are(Play(6), "05:00:00 mara hunger() fed>hungry Up drift");
            Assert.Equal((60.0, 0.0), (Mara.GetValue("hunger"), Mara.GetBaseline("hunger")));
            Assert.Equal("hungry", Mara.GetBand("hunger"));
            Assert.True(Mara.IsAtLeast("hunger", "fed") && !Mara.IsAtMost("hunger", "fed"));
            Assert.True(Mara.IsIn("hunger", "hungry") && !Mara.IsIn("hunger", "fed"));
            Mara.SetRate("hunger", -20);
            Assert.Are(Play(1), "06:42:00 mara hunger() hungry>fed Down drift");
            Mara.ClearRate("hunger");
            Assert.Are(Play(1), "08:00:00 mara hunger() fed>hungry Up drift");
            Assert.Equal(null, Mara.GetBand("fear"));
        }

        public void Texts_come_back_as_they_went_in()
        {
            const string Guest = "客\0\"🙂";
            Mara.Modify("trust", 6, toward: Guest, reason: "чай");
            Assert.Are(Play(), $"00:00:00 mara trust({Guest}) cool>warm Up чай");
            Assert.Are(Mara.ListPairs().Select(pair => $"{pair.Axis} {pair.Toward}"), $"trust {Guest}");
            Mara.Forget(Guest);
            Assert.Equal(0, Mara.GetValue("trust", Guest));
        }

        public void A_list_of_any_length_is_whole_and_replaces_what_the_list_held()
        {
            string[] guests = Enumerable.Range(0, 3000).Select(number => $"guest{number}").ToArray();
            foreach (string guest in guests) Mara.SetValue("trust", 1, guest);
            var list = new List<Pair> { default };
            Assert.True(Mara.ListPairs(list) == list);
            Assert.Same(guests.Reverse(), list.Select(pair => pair.Toward));
        }

        public void Traits_change_how_a_character_takes_things()
        {
            Mara.GainTrait("jumpy");
            Mara.Modify("fear", 1);
            Assert.True(Mara.HasTrait("jumpy"));
            Mara.LoseTrait("jumpy");
            Mara.Modify("fear", 1);
            Assert.True(!Mara.HasTrait("jumpy"));
            Assert.Equal(3, Mara.GetValue("fear"));
        }

        public void Facts_of_every_kind_and_scope_round_trip()
        {
            Mara.SetFact("coins", 7);
            Mara.SetFact("friend", "tom");
            Mara.SetFact("home", new Point3(1, -2, 0.1));
            Mara.SetFact("sees", true, toward: "tom");
            World.SetFact("raining", true);
            Assert.Equal((7.0, "tom"), (Mara.GetFact("coins").Number, Mara.GetFact("friend").Text));
            Assert.Equal(new Point3(1, -2, 0.1), Mara.GetFact("home").Point);
            Assert.True(Mara.GetFact("sees", "tom").Boolean && !Mara.GetFact("sees", "ann").Boolean);
            Assert.True(World.GetFact("raining") == true);
            Assert.Are(Mara.ListFactPairs().Select(pair => $"{pair.Fact} {pair.Toward}"), "sees tom");
            Mara.SetFact("friend", null);
            Assert.True(Mara.GetFact("friend") is { Kind: ValueKind.None, Text: null, Point: null });
            Assert.Throws<InvalidOperationException>(() => _ = Mara.GetFact("coins").Boolean);
        }

        public void Thoughts_add_to_values_and_can_be_listed()
        {
            Mara.Remember("treated", about: "tom");
            Mara.Remember("treated", about: "tom");
            Play(1);
            Thought thought = Mara.ListThoughts().Single();
            Assert.Equal("treated tom 2 23:00:00", $"{thought.Name} {thought.About} {thought.Copies} {thought.Left}");
            ThoughtAmount amount = Mara.ListThoughtAmounts("treated", "tom").Single();
            Assert.Equal("trust tom 4 0", $"{amount.Axis} {amount.Toward} {amount.Adds} {amount.Pulls}");
            Assert.Equal((4.0, 0.0), (Mara.GetValue("trust", "tom"), Mara.GetOwnValue("trust", "tom")));
            Assert.Contains("was treated by", Mara.DescribeThought("treated", "tom").Text);
            Mara.ForgetThought("treated");
            Assert.Equal(0, Mara.ListThoughts().Count);
        }

        public void Spawn_options_reach_the_character()
        {
            Character ada = World.Spawn("ada", "mara", new SpawnOptions
            {
                Traits = new List<string> { "jumpy" },
                Subject = "Ада",
                Forms = new Dictionary<string, string> { ["dative"] = "Аде" },
                Gender = Gender.Feminine,
                Language = "ru",
            });
            ada.SetValue("hunger", 60);
            Assert.Contains("Ада хочет есть", ada.Describe().Text);
            Assert.True(ada.HasTrait("jumpy") && World.FindCharacter("ada") == ada && ada != Mara);
            foreach (string saved in "Аде feminine".Split()) Assert.Contains(saved, World.Export());
        }

        public void Characters_can_be_removed_while_they_are_walked()
        {
            Character cat = World.Spawn("cat", "cat");
            Assert.True(cat.HasAxis("hunger") && !cat.HasAxis("trust") && Mara.HasAxis("trust"));
            Assert.Are(World.Characters.Select(who => who.Id), "mara", "cat");
            foreach (Character who in World.Characters) who.Remove();
            Assert.True(!World.Characters.Any() && !World.TryFindCharacter("cat", out _) && !cat.IsAlive);
        }

        public void Misuse_throws_and_names_what_is_wrong()
        {
            Assert.Refused(Status.UnknownAxis, () => Mara.Modify("hungr", 1), "'hungr'");
            Assert.Refused(Status.UnknownBand, () => Mara.IsAtLeast("hunger", "warm"), "'warm'");
            Assert.Refused(Status.BadTarget, () => Mara.IsAtLeast("trust", "warm"), "'trust'");
            Assert.Refused(Status.UnknownTrait, () => Mara.HasTrait("calm"), "'calm'");
            Assert.Refused(Status.UnknownCharacter, () => World.Spawn("x", "dog"), "'dog'");
            Assert.Refused(Status.UnknownCharacter, () => World.FindCharacter("dog"), "'dog'");
            Assert.Refused(Status.DuplicateId, () => World.Spawn("mara"), "'mara'");
            Assert.Refused(Status.WrongType, () => Mara.SetFact("coins", "many"), "'coins'");
            Assert.Refused(Status.UnknownFact, () => World.GetFact("coins"), "'coins'");
            Assert.Refused(Status.NotFinite, () => Mara.Modify("fear", double.NaN));
            Assert.Refused(Status.TooLong, () => World.Spawn(new string('a', 5_000_000)));
            Assert.Refused(Status.BadText, () => World.Spawn("half \ud83d"));
            Assert.Refused(Status.BadText, () => World.Spawn(null!));
            Assert.Refused(Status.BadTime, () => World.Advance(new TimeSpan(-1)));
            Assert.Refused(Status.BadTime, () => World.Update(double.NaN));
            Assert.Refused(Status.BadLimits, () => _ = new World(Files.Inn, new WorldOptions { Events = 0 }));
            Assert.Throws<ArgumentNullException>(() => Mara.GetValue(null!));
            Assert.Throws<ArgumentOutOfRangeException>(() => _ = new WorldOptions { Pairs = -1 });
            Assert.Throws<ArgumentOutOfRangeException>(() => World.FrameBudget = -1);
            Assert.Throws<InvalidOperationException>(() => default(Character).GetValue("fear"));
            Assert.Equal((TimeSpan.Zero, TimeSpan.Zero), (World.Now, World.RealTime));
        }

        public void A_removed_character_does_not_reach_one_that_takes_its_id()
        {
            Mara.Remove();
            Character second = World.Spawn("mara", "mara");
            Assert.True(second != Mara && !Mara.IsAlive);
            Assert.Refused(Status.StaleCharacter, () => Mara.Modify("fear", 1), "'mara'");
            Assert.Refused(Status.StaleCharacter, () => Mara.SetPosition(new Point3(1, 1, 1)), "'mara'");
            Assert.Refused(Status.StaleCharacter, () => Mara.HasTrait("jumpy"));
            Assert.Refused(Status.StaleCharacter, () => Mara.IsIn("hunger", "fed"));
            Assert.Refused(Status.StaleCharacter, () => Mara.AcceptReply("{}"));
            Assert.Equal(default, second.GetPosition());
        }

        public void A_frame_goes_by_the_clock_scale_to_the_microsecond()
        {
            for (int frame = 0; frame < 60; frame++) World.Update(1 / 60.0);
            Assert.Equal(new TimeSpan(0, 1, 0), World.Now);
            World.Update(0, realSeconds: 2);
            Assert.Equal((new TimeSpan(0, 1, 0), 3), (World.Now, World.RealTime.Seconds));
        }
    }
}
