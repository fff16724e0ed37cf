using System;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    public sealed unsafe partial class World
    {
        private long _realTime;

        /// <summary>Game time since the world's creation.</summary>
        public TimeSpan Now
        {
            get
            {
                using Call call = Enter();
                return Duration(mien_now(call.World));
            }
        }

        /// <summary>The sum of the real time that <c>Update</c> has been given. Autosave and presence go by it.</summary>
        public TimeSpan RealTime => Duration(_realTime);

        /// <summary>
        /// Plays a frame: loads and saves, reloads a watched blob, and advances by these seconds times the catalog's clock
        /// scale.
        /// </summary>
        public void Update(double seconds) => Update(seconds, seconds);

        /// <summary>The same for a game that is paused or slowed, in which <paramref name="realSeconds"/> go on.</summary>
        public void Update(double seconds, double realSeconds)
        {
            long step = FromSeconds(seconds * Catalog.ClockScale), realTime = checked(_realTime + FromSeconds(realSeconds));
            BeginRaising();
            try
            {
                _realTime = realTime;
                // Before time passes, so that a new character is loaded before it acts.
                Report(Autosave?.Update(_realTime));
                if (!IsDisposed) Report(ReloadIfChanged());
                Play(step, default);
            }
            finally
            {
                _isRaising = false;
            }
            ThrowWhatWasCaught();
        }

        /// <summary>
        /// Moves game time on, to the nearest microsecond, and raises the events on the way. If a handler throws, the rest
        /// of the step is still played, and then the exception is thrown from here.
        /// </summary>
        /// <returns>What is left of the step, if the options have stopped it early.</returns>
        public TimeSpan Advance(TimeSpan step, AdvanceOptions options = default)
        {
            long remaining;
            BeginRaising();
            try
            {
                remaining = Play(Microseconds(step), options);
            }
            finally
            {
                _isRaising = false;
            }
            ThrowWhatWasCaught();
            return Duration(remaining);
        }

        // Not through TimeSpan.FromSeconds, which Mono rounds to whole milliseconds.
        private static long FromSeconds(double seconds) =>
            seconds is >= 0 and < 1e12 ? (long)Math.Round(seconds * 1e6) : throw MienException.Of(Status.BadTime);

        private long Play(long step, AdvanceOptions options)
        {
            var native = new mien_advance_options
            {
                struct_size = SizeOf<mien_advance_options>(),
                stop_at_action = Flag(options.StopAtAction),
            };
            if (!IsDisposed) Report(GrowAhead());
            Status status = Status.EventsFull;
            while (status == Status.EventsFull && !IsDisposed)
            {
                using (Call call = Enter())
                {
                    status = mien_advance(call.World, step, &native, &step);
                    if (status != Status.EventsFull) MienException.Check(status);
                }
                RaiseWaiting();
            }
            if (!IsDisposed) Report(WriteJournal());
            return step;
        }
    }

    public struct AdvanceOptions
    {
        /// <summary>
        /// Stops after an instant in which an action has started. A game that skips hours can then finish each action at
        /// the right time.
        /// </summary>
        public bool StopAtAction { get; set; }
    }
}
