using System;
using Mien.Native;
using static Mien.Native.Imports;

// An event is a plain value that may be kept. Only its Arguments need Copy() for that.
namespace Mien
{
    /// <summary>A character's held band has changed.</summary>
    public readonly struct CrossingEvent
    {
        internal CrossingEvent(in Call call, in mien_event native)
        {
            Who = call.Character(native.who);
            Time = Duration(native.time);
            Axis = call.Catalog.Axes[(int)native.axis].Name;
            From = call.Catalog.BandName(native.axis, native.from_band);
            To = call.Catalog.BandName(native.axis, native.to_band);
            Direction = native.direction;
            Target = call.StringOrNull(native.target);
            Reason = call.String(native.reason);
        }

        public Character Who { get; }

        public TimeSpan Time { get; }

        public string Axis { get; }

        /// <summary>Either band is null where none covers the value.</summary>
        public string? From { get; }

        public string? To { get; }

        public Direction Direction { get; }

        /// <summary>Null unless the axis is a relationship.</summary>
        public string? Target { get; }

        /// <summary>The write's reason, the name of the thought or the trait that caused it, or "drift".</summary>
        public string Reason { get; }
    }

    /// <summary>
    /// A load or a reload has replaced state. Whatever the game derives from bands needs a fresh look.
    /// </summary>
    public readonly struct RestoredEvent
    {
        internal RestoredEvent(in Call call, in mien_event native)
        {
            Who = call.Character(native.who);
            Time = Duration(native.time);
            Kept = (int)native.kept;
            KeptNames = call.String(native.kept_names);
        }

        /// <summary>The default, for an event of the whole world.</summary>
        public Character Who { get; }

        public TimeSpan Time { get; }

        /// <summary>How many values and keys had no place in the catalog. They are kept, and saved back.</summary>
        public int Kept { get; }

        /// <summary>Their names, for a log.</summary>
        public string KeptNames { get; }
    }

    /// <summary>
    /// Something for the game to carry out. It has one end: the game finishes it, or it is cancelled.
    /// </summary>
    public readonly struct ActionStartedEvent
    {
        internal ActionStartedEvent(in Call call, in mien_event native, Arguments arguments)
        {
            Who = call.Character(native.who);
            Time = Duration(native.time);
            Handle = new ActionHandle(Who, native.handle.serial);
            Name = call.String(native.name);
            ObjectId = call.StringOrNull(native.@object);
            Arguments = arguments;
            Takes = native.takes < 0 ? null : Duration(native.takes);
            Elapsed = Duration(native.elapsed);
        }

        public Character Who { get; }

        public TimeSpan Time { get; }

        public ActionHandle Handle { get; }

        public string Name { get; }

        /// <summary>The placed object that it is part of using, if any.</summary>
        public string? ObjectId { get; }

        public Arguments Arguments { get; }

        /// <summary>The catalog's <c>takes</c>, for a game that has no animation to time it by.</summary>
        public TimeSpan? Takes { get; }

        /// <summary>How much of it had passed when it was saved. It is zero unless a load goes on with it.</summary>
        public TimeSpan Elapsed { get; }
    }

    /// <summary>An action has ended before the game finished it.</summary>
    public readonly struct ActionCancelledEvent
    {
        internal ActionCancelledEvent(in Call call, in mien_event native)
        {
            Who = call.Character(native.who);
            Time = Duration(native.time);
            Handle = new ActionHandle(Who, native.handle.serial);
            Name = call.StringOrNull(native.name);
        }

        public Character Who { get; }

        public TimeSpan Time { get; }

        public ActionHandle Handle { get; }

        /// <summary>Null if a reload has dropped the action.</summary>
        public string? Name { get; }
    }

    /// <summary>A script's place on its character's agenda has changed.</summary>
    public readonly struct ScriptEvent
    {
        internal ScriptEvent(in Call call, in mien_event native)
        {
            Who = call.Character(native.who);
            Time = Duration(native.time);
            Change = native.change;
            Name = call.String(native.name);
            Goal = call.StringOrNull(native.goal);
            Reason = call.StringOrNull(native.reason);
        }

        public Character Who { get; }

        public TimeSpan Time { get; }

        public ScriptChange Change { get; }

        public string Name { get; }

        /// <summary>The goal that it runs for, if any.</summary>
        public string? Goal { get; }

        /// <summary>Why it has failed or is paused, if that is known.</summary>
        public string? Reason { get; }
    }

    /// <summary>A machine has entered another state.</summary>
    public readonly struct TransitionEvent
    {
        internal TransitionEvent(in Call call, in mien_event native)
        {
            Who = call.Character(native.who);
            Time = Duration(native.time);
            Machine = call.String(native.name);
            From = call.String(native.from_state);
            To = call.String(native.to_state);
        }

        public Character Who { get; }

        public TimeSpan Time { get; }

        public string Machine { get; }

        public string From { get; }

        public string To { get; }
    }

    /// <summary>Something for the engine to play. Nothing waits for it.</summary>
    public readonly struct CueEvent
    {
        internal CueEvent(in Call call, in mien_event native, Arguments arguments)
        {
            Who = call.Character(native.who);
            Time = Duration(native.time);
            Name = call.String(native.name);
            Arguments = arguments;
        }

        public Character Who { get; }

        public TimeSpan Time { get; }

        public string Name { get; }

        public Arguments Arguments { get; }
    }

    /// <summary>Content has gone wrong in a way that its designer should hear of.</summary>
    public readonly struct NoticeEvent
    {
        internal NoticeEvent(in Call call, in mien_event native)
        {
            Who = call.Character(native.who);
            Time = Duration(native.time);
            Kind = native.notice;
            Status = native.status;
            Source = call.String(native.name);
        }

        /// <summary>The default, for an event of the whole world.</summary>
        public Character Who { get; }

        public TimeSpan Time { get; }

        public Notice Kind { get; }

        /// <summary>Why a step was refused.</summary>
        public Status Status { get; }

        /// <summary>The rule, script, machine or thought.</summary>
        public string Source { get; }
    }

    /// <summary>A character says one of its written lines.</summary>
    public readonly struct LineEvent
    {
        internal LineEvent(in Call call, in mien_event native)
        {
            Who = call.Character(native.who);
            Time = Duration(native.time);
            Id = call.String(native.name);
            To = call.String(native.target);
            Text = call.String(native.text);
        }

        public Character Who { get; }

        public TimeSpan Time { get; }

        /// <summary>Such as "greet.sore". It is the same in every language, for voice-over.</summary>
        public string Id { get; }

        /// <summary>The listener's id.</summary>
        public string To { get; }

        public string Text { get; }
    }
}
