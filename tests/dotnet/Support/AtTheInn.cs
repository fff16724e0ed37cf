using System;

namespace Mien.Tests
{
    /// <summary>What most tests start from: a world on inn.yaml, with Mara in it.</summary>
    internal abstract class AtTheInn : IDisposable
    {
        protected AtTheInn()
        {
            Transcript = new Transcript(World);
            Mara = World.Spawn("mara", "mara");
        }

        protected World World { get; } = new(Files.Inn);

        protected Transcript Transcript { get; }

        protected Character Mara { get; }

        public void Dispose() => World.Dispose();

        /// <summary>Gives the events.</summary>
        protected string[] Play(int hours = 0)
        {
            World.Advance(new TimeSpan(hours, 0, 0));
            return Transcript.Take();
        }
    }
}
