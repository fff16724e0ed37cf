using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading.Tasks;

namespace Mien.Tests
{
    internal static class GrowthTests
    {
        public static void A_world_that_starts_with_no_room_plays_as_one_with_plenty() => Parallel.For(1, 21, seed =>
        {
            var plenty = new WorldOptions { Characters = 300, Grows = false };
            Assert.Same(PlayAtRandom(seed, plenty), PlayAtRandom(seed, Tiny()));
        });

        public static void Growing_does_not_disturb_the_village() =>
            Assert.Same(PlayTheVillage(new() { Grows = false }), PlayTheVillage(new() { Characters = 1, Objects = 0 }));

        public static void The_command_line_replays_a_journal_to_the_same_crossings()
        {
            string path = Files.NewPath(".journal");
            WorldOptions options = Tiny();
            string[] played;
            using (options.Journal = File.Create(path)) played = PlayAtRandom(1, options);
            string[] crossings = Matches(played, @"^\S+ (\S+) (\w+)\((\w*)\) (\w+)>(\w+) \w+ (\w+)");
            Assert.True(crossings.Length > 50);
            string[] replayed = Files.Mien("replay", path).Split('\n');
            Assert.Same(Matches(replayed, @" (\S+)\.(\w+)(?:\((\w+)\))?: (\w+) -> (\w+) \((\w+)\)"), crossings);
        }

        public static void A_world_that_may_not_grow_refuses_but_loses_no_event()
        {
            using var world = new World(Files.Inn, new WorldOptions { Characters = 1, Events = 1, Grows = false });
            var events = new Transcript(world);
            Character mara = world.Spawn("mara", "mara");
            Assert.Refused(Status.CharactersFull, () => world.Spawn("cat", "cat"));
            for (int write = 0; write < 9; write++)
            {
                mara.SetValue("hunger", write % 2 == 0 ? 90 : 0, reason: $"{write}");
            }
            world.RaiseEvents();
            Assert.Equal("012345678", string.Concat(events.Take().Select(line => line[^1])));
            Assert.Equal(1, world.ListCapacities().Single(each => each.Name == "events").Limit);
        }

        public static void Limits_that_the_catalogs_steps_use_grow_before_they_are_full()
        {
            using var world = new World(Files.Inn, new WorldOptions { Pairs = 200 });
            var events = new Transcript(world);
            Character mara = world.Spawn("mara", "mara");
            for (int frame = 0; frame < 2000; frame++)
            {
                mara.SendEvent("met", ("who", $"guest{frame}"));
                world.Update(0);
            }
            Assert.Are(events.Take());
            Assert.Equal(2000, mara.ListPairs().Count);
        }

        public static void A_burst_of_steps_that_fills_a_limit_is_noticed_and_raises_it()
        {
            using var world = new World(Files.Inn, new WorldOptions { Pairs = 2 });
            var events = new Transcript(world);
            Character mara = world.Spawn("mara", "mara");
            foreach (string guest in "a b c".Split()) mara.SendEvent("met", ("who", guest));
            world.Update(0);
            mara.SendEvent("met", ("who", "d"));
            world.Update(0);
            Assert.Are(events.Take(), "00:00:00 mara notice Refused PairsFull meet");
            Assert.Equal(1, mara.GetValue("trust", "d"));
        }

        public static void A_handler_can_make_the_world_grow_in_the_middle_of_an_instant()
        {
            using var world = new World(Files.Inn, new WorldOptions { Characters = 8, Events = 2 });
            var fed = new List<string>();
            for (int number = 0; number < 8; number++) world.Spawn($"{number}", "cat");
            world.Crossed += e => fed.Add(world.Spawn($"kitten of {e.Who}", "cat").Id);
            world.Advance(new TimeSpan(6, 0, 0));
            Assert.Same(Enumerable.Range(0, 8).Select(number => $"kitten of {number}"), fed);
            Assert.Equal(6, world.Now.Hours);
        }

        internal static WorldOptions Tiny() => new()
        {
            Characters = 1,
            Pairs = 0,
            Names = 0,
            Rates = 0,
            Events = 1,
            Objects = 0,
            Messages = 1,
            Profiles = 0,
            BehaviorBytes = 0,
            KeptBytes = 0,
        };

        private static string[] Matches(string[] lines, string pattern) => lines
            .Select(line => Regex.Match(line, pattern)).Where(match => match.Success)
            .Select(match => string.Join(" ", match.Groups.Cast<Group>().Skip(1))).ToArray();

        /// <summary>Two days, in which people and benches keep arriving.</summary>
        private static string[] PlayTheVillage(WorldOptions options)
        {
            using var world = new World(Files.Village, options);
            var events = new Transcript(world);
            string[] cast = "mara farmer wife guard constable tinker companion cat".Split();
            for (int minute = 0; minute < 2880; minute++)
            {
                if (minute % 61 == 0) world.Spawn($"v{minute}", cast[minute % cast.Length]);
                if (minute % 23 == 0) world.PlaceObject($"bench{minute}", "bench", new Point3(minute % 9, 0, 0));
                if (minute % 200 == 0) world.SendEventAround(default, 9, "saw_brawl", ("hooligan", "v61"));
                world.Advance(new TimeSpan(0, 1, 0));
                foreach (Character who in world.Characters.Where(_ => minute % 3 == 0)) who.Activity.Handle.Finish();
            }
            return events.Take();
        }

        /// <summary>Gives the events, and then the parts of the save, whose keys have no order.</summary>
        private static string[] PlayAtRandom(int seed, WorldOptions options)
        {
            var random = new Random(seed);
            using var world = new World(Files.Inn, options);
            var events = new Transcript(world);
            var cast = new List<Character>();
            for (int call = 0; call < 600; call++)
            {
                if (cast.Count == 0 || random.Next(12) == 0) cast.Add(world.Spawn($"c{call}", "mara"));
                Character who = cast[random.Next(cast.Count)];
                string other = $"t{random.Next(40)}";
                var point = new Point3(random.Next(9), 0, random.Next(9));
                Action[] calls =
                {
                    () => who.SetValue("trust", random.Next(10), other, "gift"),
                    () => who.Modify("hunger", random.Next(-60, 60), reason: "food"),
                    () => who.SetRate("hunger", random.Next(-30, 30)),
                    () => who.SetFact("sees", random.Next(2) == 0, other),
                    () => who.Remember("treated", other),
                    () => who.SendEvent("attacked", ("source", other), ("force", 1)),
                    () => who.InvokeScript("rest"),
                    () => who.Say("greet", other),
                    () => who.LookAt(other, length: new TimeSpan(0, 0, 1)),
                    () => who.SetPosition(point),
                    () => who.Activity.Handle.Finish(),
                    () => world.PlaceObject($"bench{call}", "bench", point),
                    () => world.SendEventAround(point, 4, "attacked", ("source", other)),
                    () => world.Advance(new TimeSpan(0, random.Next(90), 0)),
                    () => world.Advance(TimeSpan.Zero),
                };
                calls[random.Next(calls.Length)]();
                if (random.Next(40) == 0 && cast.Remove(who)) who.Remove();
            }
            world.Advance(TimeSpan.Zero);
            return events.Take().Concat(world.Export().Split('{', ',', '}').OrderBy(part => part)).ToArray();
        }
    }
}
