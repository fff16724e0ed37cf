using System;
using System.Collections.Generic;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    // Each call that tells a character something only leaves word. It answers in the next frame, even one of no time.
    public readonly unsafe partial struct Character
    {
        public ActivityInfo Activity
        {
            get
            {
                using Call call = World.Enter();
                var activity = new mien_activity { struct_size = SizeOf<mien_activity>() };
                Check(mien_activity_of(call.World, Handle, &activity));
                return new ActivityInfo(call, this, activity);
            }
        }

        /// <summary>It starts at the origin. With a catalog that has no behavior, none is kept.</summary>
        public Point3 GetPosition()
        {
            Point3? point = World.GetPosition(Id);
            return IsAlive ? point ?? default : throw MienException.Of(Status.StaleCharacter, Id);
        }

        public void SetPosition(Point3 point)
        {
            using Call call = World.Enter();
            while (Retry(call, mien_set_character_position(call.World, Handle, point.Native))) { }
        }

        /// <summary>An argument that is left out is false, 0 or none, and one that is not declared throws.</summary>
        public void SendEvent(string name, ReadOnlySpan<Argument> arguments)
        {
            using Call call = World.Enter();
            mien_argument* native = call.Native(arguments, out nuint count);
            Status status;
            do status = mien_send_event(call.World, Handle, call.Catalog.EventIds[name], native, count);
            while (Retry(call, status, name));
        }

        /// <inheritdoc cref="SendEvent(string, ReadOnlySpan{Argument})"/>
        public void SendEvent(
            string name,
            Argument first = default, Argument second = default, Argument third = default, Argument fourth = default) =>
            SendEvent(name, Argument.List(first, second, third, fourth));

        /// <summary>
        /// An attempt: a <see cref="ScriptEvent"/> tells whether it has started, is waiting or was dropped.
        /// </summary>
        public void InvokeScript(string name, ReadOnlySpan<Argument> arguments)
        {
            using Call call = World.Enter();
            mien_argument* native = call.Native(arguments, out nuint count);
            Status status;
            do status = mien_invoke_script(call.World, Handle, call.Catalog.ScriptIds[name], native, count);
            while (Retry(call, status, name));
        }

        /// <inheritdoc cref="InvokeScript(string, ReadOnlySpan{Argument})"/>
        public void InvokeScript(
            string name,
            Argument first = default, Argument second = default, Argument third = default, Argument fourth = default) =>
            InvokeScript(name, Argument.List(first, second, third, fourth));

        /// <summary>A disabled script does not start, and pauses if it is running.</summary>
        public void DisableScript(string name)
        {
            using Call call = World.Enter();
            while (Retry(call, mien_disable_script(call.World, Handle, call.Catalog.ScriptIds[name]), name)) { }
        }

        public void EnableScript(string name)
        {
            using Call call = World.Enter();
            while (Retry(call, mien_enable_script(call.World, Handle, call.Catalog.ScriptIds[name]), name)) { }
        }

        /// <summary>Queues candidates, of which the first that accepts is entered.</summary>
        public void ProposeStates(string machine, params string[] states)
        {
            using Call call = World.Enter();
            mien_text* native = call.Texts(states, out nuint count);
            while (Retry(call, mien_propose_states(call.World, Handle, call.Text(machine), native, count), machine)) { }
        }

        public string GetState(string machine)
        {
            using Call call = World.Enter();
            mien_text state;
            Check(mien_state_of(call.World, Handle, call.Text(machine), &state), machine);
            return call.String(state);
        }

        /// <summary>
        /// Chooses one of the lines under a remark, for a <see cref="LineEvent"/>. Gives its id, or null if none fits.
        /// </summary>
        public string? Say(string remark, string? toward = null, string? language = null)
        {
            using Call call = World.Enter();
            var options = new mien_say_options
            {
                struct_size = SizeOf<mien_say_options>(),
                toward = call.Text(toward),
                language = call.Text(language),
            };
            mien_text id;
            while (Retry(call, mien_say(call.World, Handle, call.Text(remark), &options, &id), remark)) { }
            return call.StringOrNull(id);
        }

        /// <summary>Why it does what it does.</summary>
        public List<Reason> Explain(List<Reason>? list = null)
        {
            using Call call = World.Enter();
            Room<mien_reason> room = call.ListRoom<mien_reason>();
            Status status;
            do status = mien_explain(call.World, Handle, room.Data, room.Capacity, &room.Count);
            while (call.Enlarge(status, ref room, Id));
            list = Call.Emptied(list);
            foreach (ref readonly mien_reason each in room.Items) list.Add(new Reason(call, each));
            return list;
        }

        /// <summary>
        /// What conditions hold back. In those of verbs and lines, <paramref name="toward"/> is <c>target</c>.
        /// </summary>
        public List<Unmet> WhyNot(string? toward = null, List<Unmet>? list = null)
        {
            using Call call = World.Enter();
            mien_text target = call.Text(toward);
            Room<mien_unmet> room = call.ListRoom<mien_unmet>();
            Room<byte> terms = call.TextRoom();
            Status status;
            do
            {
                status = mien_why_not(
                    call.World, Handle, target, room.Data, room.Capacity, &room.Count,
                    terms.Data, terms.Capacity, &terms.Count);
            }
            while (call.Enlarge(status, ref room, Id) | call.Enlarge(status, ref terms, Id));
            list = Call.Emptied(list);
            foreach (ref readonly mien_unmet each in room.Items) list.Add(new Unmet(call, each));
            return list;
        }
    }
}
