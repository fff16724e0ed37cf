using System;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    public sealed unsafe partial class World
    {
        private long _realTime;
        private long _behind;
        private AdvanceOptions _frame;

        /// <summary>Game time since the world's creation.</summary>
        public TimeSpan Now
        {
            get
            {
                using Call call = Enter();
                return Duration(mien_now(call.World));
            }
        }

        /// <summary>
        /// The sum of the real time that <c>Update</c> has been given. Autosave and presence go by it.
        /// </summary>
        public TimeSpan RealTime => Duration(_realTime);

        /// <summary>
        /// The most work that one <c>Update</c> does, so that a busy instant is spread over frames. 0 is no limit. Work
        /// is counted, not timed: a character who reacts to something takes about 30.
        /// </summary>
        public int FrameBudget
        {
            get => _frame.Budget;
            set => _frame.Budget = value;
        }

        /// <summary>
        /// The game time that <c>Update</c> has put off for lack of budget, and adds to the next frame.
        /// </summary>
        public TimeSpan Behind => Duration(_behind);

        /// <summary>
        /// Plays a frame: loads and saves, reloads a watched blob, and advances by these seconds times the catalog's
        /// clock scale.
        /// </summary>
        public void Update(double seconds) => Update(seconds, seconds);

        /// <summary>
        /// The same for a game that is paused or slowed, in which <paramref name="realSeconds"/> go on.
        /// </summary>
        public void Update(double seconds, double realSeconds)
        {
            long step = FromSeconds(seconds * Catalog.ClockScale);
            long realTime = checked(_realTime + FromSeconds(realSeconds));
            BeginRaising();
            try
            {
                _realTime = realTime;
                // Before time passes, so that a new character is loaded before it acts.
                Report(Autosave?.Update(_realTime));
                if (!IsDisposed) Report(ReloadIfChanged());
                (step, _behind) = (checked(step + _behind), 0);
                _behind = Play(step, _frame);
            }
            finally
            {
                _isRaising = false;
            }
            ThrowWhatWasCaught();
        }

        /// <summary>
        /// Moves game time on, to the nearest microsecond, and raises the events on the way. If a handler throws, the
        /// rest of the step is still played, and then the exception is thrown from here.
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
            uint budget = (uint)options.Budget;
            if (!IsDisposed) Report(GrowAhead());
            Status status = Status.EventsFull;
            while (status == Status.EventsFull && (options.Budget == 0 || budget > 0) && !IsDisposed)
            {
                using (Call call = Enter())
                {
                    status = options.Budget == 0
                        ? mien_advance(call.World, step, &native, &step)
                        : mien_advance_with_budget(call.World, step, &native, &budget, &step);
                    if (status is not (Status.EventsFull or Status.BudgetSpent)) MienException.Check(status);
                }
                RaiseWaiting();
            }
            if (!IsDisposed) Report(WriteJournal());
            return step;
        }
    }

    public struct AdvanceOptions
    {
        private int _budget;

        /// <summary>
        /// Stops after an instant in which an action has started. A game that skips hours can then finish each action
        /// at the right time.
        /// </summary>
        public bool StopAtAction { get; set; }

        /// <summary>
        /// Stops after so much work, as <see cref="World.FrameBudget"/> does. Add the rest to the next step.
        /// </summary>
        public int Budget
        {
            readonly get => _budget;
            set => _budget = value >= 0 ? value : throw new ArgumentOutOfRangeException(nameof(value));
        }
    }
}
