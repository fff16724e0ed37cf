using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace Mien.Tests
{
    internal sealed class SaveTests : AtTheInn
    {
        public void A_world_goes_on_from_its_save_in_a_world_that_is_too_small_for_it()
        {
            for (int number = 0; number < 40; number++)
            {
                World.Spawn($"guest{number}").SetValue("trust", 6, $"x{number}");
            }
            Mara.SendEvent("attacked", ("source", "wolf"));
            Play(1);
            var stream = new MemoryStream();
            World.Export(stream);
            Assert.Equal(World.Export(), Encoding.UTF8.GetString(stream.ToArray()));

            WorldOptions tiny = GrowthTests.Tiny();
            tiny.NameLength = 4;
            using var loaded = new World(Files.Inn, tiny);
            var events = new Transcript(loaded);
            loaded.Import(stream.ToArray());
            loaded.Advance(TimeSpan.Zero);
            Assert.True(events.Take().Contains("01:00:00 mara do run_from(threat: wolf) [] 01:00:00/00:02:00"));
            Assert.Equal(World.Export(), loaded.Export());
        }

        public void A_character_is_loaded_with_what_the_catalog_does_not_know()
        {
            Mara.Import("{\"schemaVersion\": 1, \"values\": {\"hunger\": 70, \"luck\": 2}}");
            Assert.Are(Play(), "00:00:00 mara restored 1 [luck]");
            Assert.Contains("\"luck\":2", Mara.Export());
            Assert.Equal(70, Mara.GetValue("hunger"));
        }

        public void A_damaged_save_is_refused_with_its_place()
        {
            var refusal = Assert.Throws<SaveException>(() => Mara.Import("{\"schemaVersion\": 1,\n \"values\": 3}"));
            Assert.True(refusal is { Status: Status.Damaged, CharacterId: "mara", Line: 2, Column: 12, Key: "values" });
            Assert.Contains("line 2, column 12", refusal.Message);
            Assert.Refused(Status.Damaged, () => World.Import(""));
            Assert.True(Mara.IsAlive);
        }

        public void A_character_that_a_load_removes_is_named_in_its_last_event()
        {
            string save = World.Export();
            World.Spawn("late", "mara").SendEvent("attacked", ("source", "wolf"));
            Play();
            World.Import(save);
            Assert.True(Play().Contains("00:00:00 late cancel run_from"));
        }

        public void A_snapshot_brings_back_the_events_that_waited_however_many()
        {
            for (int write = 0; write < 700; write++)
            {
                Mara.SetValue("hunger", write % 2 == 0 ? 90 : 0, reason: $"{write}");
            }
            World.Spawn("gone", "cat").SetValue("hunger", 90);
            World.FindCharacter("gone").Remove();
            Snapshot snapshot = World.TakeSnapshot();
            string[] first = Play(6);
            Assert.Equal(702, first.Length);
            World.RestoreSnapshot(snapshot);
            Assert.Same(first, Play(6));

            using var other = new World(Files.Village);
            Assert.Refused(Status.EventsWaiting, () => other.RestoreSnapshot(snapshot));
            Assert.Refused(Status.WrongSnapshot, () => other.RestoreSnapshot(World.TakeSnapshot(snapshot)));
        }

        public void Names_characters_and_actions_stay_valid_through_a_reload_that_moves_every_id()
        {
            Mara.SendEvent("attacked", ("source", "wolf"), ("force", 3));
            Play();
            ActionHandle running = Mara.Activity.Handle;
            Mara.SetValue("hunger", 70);
            World.Reload(Catalog.FromFile(Files.EditedInnBlob));
            LifetimeTests.CollectAll();
            Assert.Equal("awe", World.Catalog.Axes[0].Name);
            Assert.Equal((70.0, 3.0), (Mara.GetValue("hunger"), Mara.GetValue("fear")));
            Assert.True(running.Finish());
            Assert.Are(
                Play(),
                "00:00:00 mara hunger() fed>hungry Up ", "00:00:00  restored 0 []", "00:00:00 mara flee Finished []");
        }

        public void A_watched_blob_is_reloaded_and_a_bad_one_is_reported_once()
        {
            string path = Files.NewPath();
            var failures = new List<Status>();
            World.Failed += failure => failures.Add(failure.Status);
            File.Copy(Files.InnBlob, path);
            World.Watch(path);
            World.Update(1);
            Assert.True(World.Catalog == Files.Inn, "that the same blob is not reloaded");
            File.WriteAllText(path, "half written, as it were");
            World.Update(1);
            World.Update(1);
            Assert.Equal(Status.NotABlob, failures.Single());
            File.Copy(Files.EditedInnBlob, path, overwrite: true);
            World.Update(1);
            Assert.Are(Transcript.Take(), "00:03:00  restored 0 []");
            World.Watch(null);
            File.Copy(Files.InnBlob, path, overwrite: true);
            World.Update(1);
            Assert.Equal("awe", World.Catalog.Axes[0].Name);
        }

        public static void A_journal_that_fails_is_reported_once_and_the_game_goes_on()
        {
            var failures = new List<Status>();
            var closed = new MemoryStream();
            closed.Dispose();
            foreach (var options in new WorldOptions[]
                { new() { Journal = closed }, new() { Journal = new MemoryStream(), JournalBytes = 1024 } })
            {
                using var world = new World(Files.Inn, options);
                world.Failed += failure => failures.Add(failure.Status);
                world.Update(1);
                world.Update(1);
                world.StopJournal();
                Assert.Equal(2, world.Now.Minutes);
            }
            Assert.Are(failures.Select(status => status.ToString()), "FileFailed", "JournalFull");
        }
    }
}
