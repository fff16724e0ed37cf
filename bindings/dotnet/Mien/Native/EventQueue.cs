using System;
using System.Collections.Generic;
using static Mien.Native.Imports;

namespace Mien.Native
{
    /// <summary>
    /// Turns a world's events into typed ones. A call that needs the native queue empty, or room in it, moves them to a
    /// backlog, so that no handler runs in the middle of a write.
    /// </summary>
    internal sealed unsafe class EventQueue
    {
        private readonly Arguments.Buffer _arguments = new();
        private readonly Slot<CrossingEvent> _crossing;
        private readonly Slot<RestoredEvent> _restored;
        private readonly Slot<ActionStartedEvent> _started;
        private readonly Slot<ActionCancelledEvent> _cancelled;
        private readonly Slot<ScriptEvent> _script;
        private readonly Slot<TransitionEvent> _transition;
        private readonly Slot<CueEvent> _cue;
        private readonly Slot<NoticeEvent> _notice;
        private readonly Slot<LineEvent> _line;

        public EventQueue(World world)
        {
            _crossing = new(world.Raise);
            _restored = new(world.Raise);
            _started = new(world.Raise);
            _cancelled = new(world.Raise);
            _script = new(world.Raise);
            _transition = new(world.Raise);
            _cue = new(world.Raise);
            _notice = new(world.Raise);
            _line = new(world.Raise);
        }

        public Queue<Action> Backlog { get; } = new();

        /// <summary>Gives what raises the oldest event, or null. Run it before taking the next.</summary>
        public Action? Take(in Call call) => Backlog.Count > 0 ? Backlog.Dequeue() : TakeNative(call, lasting: false);

        /// <summary>Gives whether there was anything to move.</summary>
        public bool MoveToBacklog(in Call call)
        {
            int before = Backlog.Count;
            while (TakeNative(call, lasting: true) is Action raise) Backlog.Enqueue(raise);
            return Backlog.Count > before;
        }

        public void ExpireArguments() => _arguments.Expire();

        private Action? TakeNative(in Call call, bool lasting)
        {
            var next = new mien_event { struct_size = SizeOf<mien_event>() };
            while (mien_next_event(call.World, &next) == Status.Ok)
            {
                Arguments arguments = next.argument_count == 0
                    ? default
                    : (lasting ? new Arguments.Buffer() : _arguments).Fill(call, next.arguments, next.argument_count);
                Action? raise = next.type switch
                {
                    EventType.Crossing => _crossing.Hold(new(call, next), lasting),
                    EventType.Restored => _restored.Hold(new(call, next), lasting),
                    EventType.ActionStarted => _started.Hold(new(call, next, arguments), lasting),
                    EventType.ActionCancelled => _cancelled.Hold(new(call, next), lasting),
                    EventType.Script => _script.Hold(new(call, next), lasting),
                    EventType.Transition => _transition.Hold(new(call, next), lasting),
                    EventType.Cue => _cue.Hold(new(call, next, arguments), lasting),
                    EventType.Notice => _notice.Hold(new(call, next), lasting),
                    EventType.Line => _line.Hold(new(call, next), lasting),
                    // A later library may have more types.
                    _ => null,
                };
                if (raise != null) return raise;
            }
            return null;
        }

        /// <summary>
        /// Holds the event of one type that is about to be raised, so that it needs no closure of its own.
        /// </summary>
        private sealed class Slot<T> where T : struct
        {
            private readonly Action<T> _raise;
            private readonly Action _raiseHeld;
            private T _held;

            public Slot(Action<T> raise) => (_raise, _raiseHeld) = (raise, () => raise(_held));

            public Action Hold(in T happened, bool lasting)
            {
                if (lasting) return Closure(happened);
                _held = happened;
                return _raiseHeld;
            }

            private Action Closure(T happened) => () => _raise(happened);
        }
    }
}
