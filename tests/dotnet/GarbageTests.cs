using System;
using System.Collections.Generic;
using System.IO;

namespace Mien.Tests
{
    /// <summary>Tiered compilation is off for the tests, since .NET's JIT allocates when it recompiles.</summary>
    internal sealed class GarbageTests : IDisposable
    {
        private const int FramesInADay = 1440;

        private readonly World _world = new(Files.Village, new WorldOptions { Journal = Stream.Null });
        private readonly double[] _weights = new double[Files.Village.Weights.Count];
        private readonly List<Reason> _reasons = new(100);
        private readonly List<Pair> _pairs = new(100);
        private int _events;

        public void Dispose() => _world.Dispose();

        public void Frames_of_the_village_allocate_nothing_once_their_texts_have_been_seen()
        {
            foreach (string id in "mara farmer wife guard constable tinker companion cat".Split()) _world.Spawn(id, id);
            _world.PlaceObject("bench1", "bench", default);
            _world.Watch(Files.NewPath());
            _world.Crossed += e => _events++;
            _world.ScriptChanged += e => _events++;
            _world.Cued += e => Read(e.Arguments);
            _world.ActionStarted += e => Read(e.Arguments);
            Snapshot morning = _world.TakeSnapshot();
            Assert.True(BytesOf(() => _ = new string('x', 50)) > 0, "that allocations are counted");

            long firstDay = BytesOf(PlayADay);
            _world.RestoreSnapshot(morning);
            _events = 0;
            Assert.Equal(0, BytesOf(PlayADay));
            Assert.True(_events > 300 && firstDay < 100_000, $"{_events} events and {firstDay} bytes");
            Action rollBack = () => _world.RestoreSnapshot(_world.TakeSnapshot(morning));
            Assert.Equal(0, BytesOf(rollBack));
        }

        public static void Frames_that_autosave_to_files_allocate_nothing()
        {
            string folder = Files.NewPath();
            using var world = new World(Files.Inn);
            world.StartAutosave(new FileStore(folder));
            Character mara = world.Spawn("mara", "mara");
            Action frames = () =>
            {
                for (int frame = 0; frame < 30; frame++) world.Update(1);
            };
            frames();
            string before = File.ReadAllText(Path.Combine(folder, "mien-save.mara.json"));
            Assert.Equal(0, BytesOf(frames));
            Assert.True(before != File.ReadAllText(Path.Combine(folder, "mien-save.mara.json")));
        }

        internal static long BytesOf(Action work)
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            work();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        private void Read(Arguments arguments)
        {
            foreach (Argument argument in arguments) _events += argument.Value == arguments[argument.Name] ? 1 : 0;
        }

        private void PlayADay()
        {
            for (int frame = 0; frame < FramesInADay; frame++)
            {
                _world.Update(60 / _world.Catalog.ClockScale);
                _world.SetFact("raining", frame / 100 % 2 == 1);
                if (frame % 200 == 0) _world.SendEventAround(default, 99, "hit", ("source", "wolf"), ("force", 0.5));
                foreach (Character who in _world.Characters)
                {
                    who.SetPosition(new Point3(frame % 7, 0, 1));
                    if (frame % 5 == 0) who.Activity.Handle.Finish();
                    if (who.IsAtLeast("hunger", "hungry")) who.Modify("hunger", -40, reason: "a meal");
                    if (who.Profile != null) who.Present(_weights);
                    if (frame % 60 != 0) continue;
                    who.Describe(language: "ja");
                    who.Explain(_reasons);
                    who.ListPairs(_pairs);
                }
            }
        }
    }
}
