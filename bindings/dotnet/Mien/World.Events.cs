using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using Mien.Native;

namespace Mien
{
    // Events are raised only by Update, Advance and RaiseEvents, and never from native code. So a handler may make any
    // call but those three.
    public sealed partial class World
    {
        private readonly EventQueue _events;
        private readonly List<Exception> _caught = new();
        private bool _isRaising;

        /// <summary>A held band has changed.</summary>
        public event Action<CrossingEvent>? Crossed;

        /// <summary>A load or a reload has replaced state, with no crossings.</summary>
        public event Action<RestoredEvent>? Restored;

        /// <summary>Carry it out, and then finish its handle.</summary>
        public event Action<ActionStartedEvent>? ActionStarted;

        public event Action<ActionCancelledEvent>? ActionCancelled;

        public event Action<ScriptEvent>? ScriptChanged;

        /// <summary>A machine has entered another state.</summary>
        public event Action<TransitionEvent>? Transitioned;

        /// <summary>Something for the engine to play. Nothing waits for it.</summary>
        public event Action<CueEvent>? Cued;

        /// <summary>Content has gone wrong in a way that its designer should hear of.</summary>
        public event Action<NoticeEvent>? Noticed;

        /// <summary>A character says one of its written lines.</summary>
        public event Action<LineEvent>? LineSaid;

        /// <summary>
        /// What the world does by itself has failed: an autosave, the reload of a watched blob, growth or the journal.
        /// The world plays on. With no handler, the exception is thrown once the frame is over.
        /// </summary>
        public event Action<MienException>? Failed;

        /// <summary>Raises the events that wait, and lets no time pass.</summary>
        public void RaiseEvents()
        {
            BeginRaising();
            try
            {
                RaiseWaiting();
            }
            finally
            {
                _isRaising = false;
            }
            ThrowWhatWasCaught();
        }

        internal void Raise(CrossingEvent happened) => Crossed?.Invoke(happened);

        internal void Raise(RestoredEvent happened) => Restored?.Invoke(happened);

        internal void Raise(ActionStartedEvent happened) => ActionStarted?.Invoke(happened);

        internal void Raise(ActionCancelledEvent happened) => ActionCancelled?.Invoke(happened);

        internal void Raise(ScriptEvent happened) => ScriptChanged?.Invoke(happened);

        internal void Raise(TransitionEvent happened) => Transitioned?.Invoke(happened);

        internal void Raise(CueEvent happened) => Cued?.Invoke(happened);

        internal void Raise(LineEvent happened) => LineSaid?.Invoke(happened);

        internal void Raise(NoticeEvent happened)
        {
            _lacking ??= LimitFor(happened.Status);
            Noticed?.Invoke(happened);
        }

        private void BeginRaising()
        {
            using Call call = Enter();
            if (_isRaising)
            {
                throw new InvalidOperationException("An event's handler can't advance the world or raise events.");
            }
            _isRaising = true;
        }

        private void RaiseWaiting()
        {
            while (!IsDisposed)
            {
                Action? raise;
                using (Call call = Enter()) raise = _events.Take(call);
                if (raise == null) break;
                try
                {
                    raise();
                }
                catch (Exception thrown)
                {
                    _caught.Add(thrown);
                }
                _events.ExpireArguments();
            }
            _departed.Clear();
        }

        private void Report(MienException? failure)
        {
            if (failure == null) return;
            try
            {
                if (Failed == null) _caught.Add(failure);
                else Failed(failure);
            }
            catch (Exception thrown)
            {
                _caught.Add(thrown);
            }
        }

        private void ThrowWhatWasCaught()
        {
            if (_caught.Count == 0) return;
            Exception[] caught = _caught.ToArray();
            _caught.Clear();
            if (caught.Length > 1) throw new AggregateException(caught);
            ExceptionDispatchInfo.Throw(caught[0]);
        }
    }
}
