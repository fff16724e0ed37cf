using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Mien.Tests
{
    internal sealed class AutosaveTests : AtTheInn
    {
        private readonly MemoryStore _store = new();

        public static void Disposing_a_world_saves_it_and_the_next_one_goes_on()
        {
            string folder = Files.NewPath();
            for (int visit = 1; visit <= 3; visit++)
            {
                using var world = new World(Files.Inn);
                world.StartAutosave(new FileStore(folder));
                Character mara = world.Spawn("Мара", "mara");
                world.Update(0);
                mara.Modify("trust", 1, toward: "tom");
                Assert.Equal(visit, mara.GetValue("trust", "tom"));
            }
        }

        public void Frames_write_after_the_debounce()
        {
            Autosave autosave = World.StartAutosave(_store, new AutosaveOptions { Debounce = new TimeSpan(0, 0, 5) });
            World.Update(0);
            Mara.SetFact("coins", 42);
            World.Update(0, realSeconds: 4);
            Assert.True(autosave.IsDirty(Mara) && _store.Texts.Count == 0);
            for (int frame = 0; frame < 3; frame++) World.Update(0, realSeconds: 1);
            Assert.Contains("\"coins\":42", _store.Texts["save.mara"]);
            Assert.True(!autosave.IsDirty(Mara));
        }

        public void What_a_store_throws_reaches_the_game_and_the_write_is_tried_again()
        {
            Autosave autosave = World.StartAutosave(_store);
            autosave.Flush(Mara);
            Mara.SetFact("coins", 42);
            var full = new IOException("The disk is full.");
            _store.Before = () => throw full;
            var failure = Assert.Throws<SaveException>(autosave.Flush);
            Assert.True(failure.Status == Status.StoreFailed && failure.InnerException == full);
            Assert.Contains("The disk is full.", failure.Message);
            Assert.Refused(Status.StoreFailed, World.StopAutosave);
            _store.Before = null;
            World.StopAutosave();
            Assert.Contains("\"coins\":42", _store.Texts["save.mara"]);
            Assert.Throws<ObjectDisposedException>(autosave.Flush);
        }

        public void A_failure_in_a_frame_goes_to_the_handler_or_is_thrown_when_the_frame_is_over()
        {
            _store.Before = () => throw new IOException();
            World.StartAutosave(_store);
            Assert.Refused(Status.StoreFailed, () => World.Update(1));
            Assert.Equal(1, World.Now.Minutes);
            var failures = new List<MienException>();
            World.Failed += failures.Add;
            World.Dispose();
            Assert.True(World.IsDisposed && failures.Single().InnerException is IOException);
        }

        public void A_store_that_calls_or_disposes_its_world_is_stopped()
        {
            Autosave autosave = World.StartAutosave(_store);
            foreach (Action misuse in new Action[] { Mara.Remove, World.Dispose })
            {
                _store.Before = misuse;
                Assert.True(Assert.Throws<SaveException>(autosave.Flush).InnerException is InvalidOperationException);
            }
            _store.Before = null;
            Assert.True(Mara.IsAlive);
        }

        public void A_store_may_flush_another_world()
        {
            var second = new MemoryStore();
            using var other = new World(Files.Inn);
            other.Spawn("cat", "cat").SetValue("hunger", 5);
            _store.Before = other.StartAutosave(second).Flush;
            Mara.SetValue("hunger", 5);
            World.StartAutosave(_store).Flush();
            _store.Before = null;
            Assert.Are(_store.Texts.Keys.Concat(second.Texts.Keys), "save.mara", "save.cat");
        }

        public void A_damaged_save_is_copied_aside()
        {
            _store.Texts["save.mara"] = "{broken";
            Autosave autosave = World.StartAutosave(null);
            World.Update(0);
            Assert.Refused(Status.NoStore, autosave.Flush);
            autosave.Install(_store);
            Assert.Equal((SaveState.Damaged, SaveState.Missing), (autosave.Check("mara"), autosave.Check(null)));
            Mara.SetFact("coins", 1);
            autosave.Flush();
            Assert.Equal("{broken", autosave.ReadCopy("mara", autosave.ListCopies("mara").Single()));
            autosave.ClearCopies("mara");
            Assert.Are(_store.Texts.Keys, "save.mara");
            autosave.Clear("mara");
            Assert.Are(_store.Texts.Keys);
        }

        public void A_save_that_is_too_large_says_what_it_needs()
        {
            for (int number = 0; number < 50; number++) Mara.SetValue("trust", 6, $"guest{number}");
            World.Failed += _ => { };
            Autosave autosave = World.StartAutosave(_store, new AutosaveOptions { SaveSize = 200 });
            var failure = Assert.Throws<SaveException>(autosave.Flush);
            Assert.Equal(("mara", "save_size"), (failure.CharacterId, failure.Limit));
            Assert.Equal(Mara.Export().Length, failure.Needed);
        }

        public void A_stored_save_that_needs_more_room_is_loaded_in_the_first_frame()
        {
            for (int number = 0; number < 50; number++) Mara.SetValue("trust", 6, $"guest{number}");
            World.StartAutosave(_store).Flush();
            using var tiny = new World(Files.Inn, new WorldOptions { Pairs = 1, Names = 1, Events = 1 });
            tiny.StartAutosave(_store);
            Character mara = tiny.Spawn("mara", "mara");
            tiny.Update(0);
            Assert.Equal(50, mara.ListPairs().Count(pair => mara.GetValue("trust", pair.Toward) == 6));
        }

        public void Nothing_is_lost_when_the_world_outgrows_its_autosave()
        {
            World.StartAutosave(_store);
            Mara.SendEvent("attacked", ("source", "wolf"), ("force", 3));
            Play();
            ActionHandle running = Mara.Activity.Handle;
            for (int number = 1; number <= 1500; number++)
            {
                Character guest = World.Spawn($"guest{number}", "cat");
                guest.SetValue("hunger", number / 100.0);
                if (number % 100 == 0) World.Update(0);
                if (number % 7 == 0) guest.Remove();
            }
            World.Update(0);
            Assert.Are(Transcript.Take());
            Assert.True(Mara.GetValue("fear") == 3 && running.Finish());
            World.StopAutosave();
            for (int number = 1; number <= 1500; number++)
            {
                Assert.Contains($"\"hunger\":{number / 100.0}}}", _store.Texts[$"save.guest{number}"]);
            }
        }

        public static void A_file_store_reads_what_it_wrote_and_throws_for_a_bad_folder()
        {
            var store = new FileStore(Files.NewPath());
            byte[] text = { 1, 2, 3 }, read = new byte[3];
            store.Write("ключ", text);
            Assert.True(store.TryRead("ключ", default, out int size) && size == 3);
            Assert.True(store.TryRead("ключ", read, out _) && read.SequenceEqual(text));
            store.Remove("ключ");
            Assert.True(!store.TryRead("ключ", read, out _));
            Assert.Throws<IOException>(() => new FileStore(Files.InnBlob).Write("key", text));
        }
    }
}
