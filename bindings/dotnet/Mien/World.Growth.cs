using System;
using System.Collections.Generic;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    // A world grows as it reloads: it is built anew in other memory. Handles stay valid, and so do ids while the
    // catalog is the same.
    public sealed unsafe partial class World
    {
        // Listing the capacities visits every character, so it is not done in each frame.
        private const int FramesBetweenChecks = 64;

        private readonly bool _grows;
        private mien_world_options _limits;
        private int _framesToCheck;

        /// <summary>The limit that a step of the catalog has run into, if any.</summary>
        private string? _lacking;

        /// <summary>
        /// The limits that the catalog makes use of. It fills <paramref name="list"/> anew, or a new one.
        /// </summary>
        public List<Capacity> ListCapacities(List<Capacity>? list = null)
        {
            using Call call = Enter();
            list = Call.Emptied(list);
            foreach (ref readonly mien_capacity each in Capacities(call)) list.Add(new Capacity(call, each));
            return list;
        }

        /// <summary>Gives whether a call that has failed so is worth another try.</summary>
        internal bool MakeRoom(Status status)
        {
            var call = new Call(this);
            if (status == Status.EventsFull && _events.MoveToBacklog(call)) return true;
            if (status == Status.MidInstant) return FinishInstant(call);
            return LimitFor(status) is string limit && Grow(call, limit, 0);
        }

        /// <summary>Doubles a limit, or more if that is needed. Gives false if it is no limit that may grow.</summary>
        internal bool Grow(in Call call, string limit, ulong needed)
        {
            mien_world_options limits = _limits;
            if (!_grows || !Raise(call, ref limits, limit, needed)) return false;
            Rebuild(call, Catalog, limits);
            // The new world starts with a `restored` event, but nothing that the game can see has changed.
            MienException.Check(mien_next_event(Handle, null));
            return true;
        }

        private static string? LimitFor(Status status) => status switch
        {
            Status.CharactersFull => "characters",
            Status.PairsFull => "pairs",
            Status.NamesFull => "names",
            Status.RatesFull => "rates",
            Status.EventsFull => "events",
            Status.KeptFull or Status.AutosaveFull => "kept_bytes",
            Status.ObjectsFull => "objects",
            Status.MessagesFull => "messages",
            Status.ProfilesFull => "profiles",
            Status.BehaviorFull => "behavior_bytes",
            _ => null,
        };

        private static ReadOnlySpan<mien_capacity> Capacities(in Call call)
        {
            Room<mien_capacity> room = call.ListRoom<mien_capacity>();
            while (call.Enlarge(mien_list_capacities(call.World, room.Data, room.Capacity, &room.Count), ref room)) { }
            return room.Items;
        }

        private static bool Raise(in Call call, ref mien_world_options limits, string limit, ulong needed)
        {
            mien_world_options raised = limits;
            uint* field = limit switch
            {
                "characters" => &raised.characters,
                "pairs" => &raised.pairs,
                "names" => &raised.names,
                "rates" => &raised.rates,
                "events" => &raised.events,
                "kept_bytes" => &raised.kept_bytes,
                "objects" => &raised.objects,
                "messages" => &raised.messages,
                "profiles" => &raised.profiles,
                "thoughts" => &raised.thoughts,
                // Its low half, since the runtime is little-endian.
                "behavior_bytes" => (uint*)&raised.behavior_bytes,
                "name_length" => &raised.name_length,
                "reason_length" => &raised.reason_length,
                _ => null,
            };
            if (field == null) return false;
            // A limit that is at its default is higher in the world than in its options.
            ulong present = *field;
            foreach (ref readonly mien_capacity each in Capacities(call))
            {
                if (call.String(each.name) == limit) present = Math.Max(present, each.limit);
            }
            bool isForEachCharacter = limit is "thoughts" or "name_length" or "reason_length";
            ulong wanted = Math.Max(needed, isForEachCharacter ? present + 1 : Math.Max(2 * present, 16));
            if (wanted > int.MaxValue) return false;
            *field = (uint)wanted;
            limits = raised;
            return true;
        }

        /// <summary>
        /// A step that lacks room can't be tried again, so the limits that steps use grow before they are full.
        /// </summary>
        private MienException? GrowAhead()
        {
            if (!_grows || (--_framesToCheck > 0 && _lacking == null)) return null;
            using Call call = Enter();
            string? lacking = _lacking;
            (_lacking, _framesToCheck) = (null, FramesBetweenChecks);
            try
            {
                foreach (ref readonly mien_capacity each in Capacities(call))
                {
                    string limit = call.String(each.name);
                    bool isTight = limit is "pairs" or "names" or "rates" or "messages" && each.peak > each.limit / 2;
                    if (isTight || limit == lacking) Grow(call, limit, 0);
                }
                return null;
            }
            catch (MienException failure)
            {
                return failure;
            }
        }

        private bool FinishInstant(in Call call)
        {
            Status status;
            do
            {
                _events.MoveToBacklog(call);
                status = mien_advance(Handle, 0, null, null);
            }
            while (status == Status.EventsFull);
            return status == Status.Ok;
        }

        private void Rebuild(in Call call, Catalog catalog, mien_world_options limits)
        {
            bool outgrowsAutosave = Autosave != null && limits.characters > Autosave.MostCharacters;
            if (outgrowsAutosave) Autosave!.Flush(call);
            while (true)
            {
                _events.MoveToBacklog(call);
                nuint size;
                MienException.Check(mien_bytes_needed_to_reload_with(Handle, catalog.Handle, &limits, &size));
                var memory = new NativeBuffer(size);
                mien_world* world;
                Status status = mien_reload_with(Handle, catalog.Handle, &limits, memory.Data, size, &world);
                if (status == Status.Ok)
                {
                    _memory.Dispose();
                    (_memory, Catalog) = (memory, catalog);
                    Adopt(world, limits);
                    break;
                }
                memory.Dispose();
                bool isMended = status == Status.MidInstant
                    ? FinishInstant(call)
                    : _grows && LimitFor(status) is string limit && Raise(call, ref limits, limit, 0);
                if (!isMended) throw MienException.Of(status);
            }
            if (outgrowsAutosave) Autosave!.Renew(call, limits.characters);
        }

        private void Adopt(mien_world* world, in mien_world_options limits)
        {
            Handle = world;
            _limits = limits;
            Strings.Budget = (1 << 20) + 512L * limits.characters;
        }
    }
}
