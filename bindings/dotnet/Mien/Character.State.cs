using System.Collections.Generic;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    // Values, bands, traits and facts. A relationship needs a target (`toward`), and other axes and facts take none.
    public readonly unsafe partial struct Character
    {
        /// <summary>
        /// Adds a delta times the character's sensitivity, and clamps. A crossing carries the reason.
        /// </summary>
        public void Modify(string axis, double delta, string? toward = null, string? reason = null)
        {
            using Call call = World.Enter();
            mien_write_options options = WriteOptions(call, toward, reason);
            while (Retry(call, mien_modify(call.World, Handle, call.Catalog.AxisIds[axis], delta, &options), axis)) { }
        }

        /// <summary>Replaces the value, and clamps.</summary>
        public void SetValue(string axis, double value, string? toward = null, string? reason = null)
        {
            using Call call = World.Enter();
            mien_write_options options = WriteOptions(call, toward, reason);
            while (Retry(call, mien_set(call.World, Handle, call.Catalog.AxisIds[axis], value, &options), axis)) { }
        }

        public double GetValue(string axis, string? toward = null)
        {
            using Call call = World.Enter();
            double value;
            Check(mien_value_of(call.World, Handle, call.Catalog.AxisIds[axis], call.Text(toward), &value), axis);
            return value;
        }

        /// <summary>The value without what thoughts add.</summary>
        public double GetOwnValue(string axis, string? toward = null)
        {
            using Call call = World.Enter();
            double value;
            Check(mien_own_value_of(call.World, Handle, call.Catalog.AxisIds[axis], call.Text(toward), &value), axis);
            return value;
        }

        public double GetBaseline(string axis)
        {
            using Call call = World.Enter();
            double value;
            Check(mien_baseline_of(call.World, Handle, call.Catalog.AxisIds[axis], &value), axis);
            return value;
        }

        /// <summary>Whether it has this axis of the catalog's.</summary>
        public bool HasAxis(string axis)
        {
            using Call call = World.Enter();
            Status status = mien_baseline_of(call.World, Handle, call.Catalog.AxisIds[axis], null);
            if (status == Status.StaleCharacter) Check(status);
            return status != Status.UnknownAxis;
        }

        /// <summary>Replaces an axis's rate for this character, as while it sleeps.</summary>
        public void SetRate(string axis, double perHour)
        {
            using Call call = World.Enter();
            while (Retry(call, mien_set_rate(call.World, Handle, call.Catalog.AxisIds[axis], perHour), axis)) { }
        }

        public void ClearRate(string axis)
        {
            using Call call = World.Enter();
            while (Retry(call, mien_clear_rate(call.World, Handle, call.Catalog.AxisIds[axis]), axis)) { }
        }

        /// <summary>The band's name. Null if no band covers the value.</summary>
        public string? GetBand(string axis, string? toward = null)
        {
            using Call call = World.Enter();
            uint id = call.Catalog.AxisIds[axis], band;
            Check(mien_band_of(call.World, Handle, id, call.Text(toward), &band), axis);
            return call.Catalog.BandName(id, band);
        }

        /// <summary>
        /// A name that is unknown throws. Where no band covers the value, this and its two kin give false.
        /// </summary>
        public bool IsAtLeast(string axis, string band, string? toward = null)
        {
            using Call call = World.Enter();
            (uint axisId, uint bandId) = FindBand(call, axis, band, toward, out mien_text target);
            return mien_at_least_band(call.World, Handle, axisId, bandId, target).yes != 0;
        }

        public bool IsAtMost(string axis, string band, string? toward = null)
        {
            using Call call = World.Enter();
            (uint axisId, uint bandId) = FindBand(call, axis, band, toward, out mien_text target);
            return mien_at_most_band(call.World, Handle, axisId, bandId, target).yes != 0;
        }

        public bool IsIn(string axis, string band, string? toward = null)
        {
            using Call call = World.Enter();
            (uint axisId, uint bandId) = FindBand(call, axis, band, toward, out mien_text target);
            return mien_in_band(call.World, Handle, axisId, bandId, target).yes != 0;
        }

        /// <summary>The relationship values that have been written, the newest first.</summary>
        public List<Pair> ListPairs(List<Pair>? list = null)
        {
            using Call call = World.Enter();
            Room<mien_pair> room = call.ListRoom<mien_pair>();
            Status status;
            do status = mien_list_pairs(call.World, Handle, room.Data, room.Capacity, &room.Count);
            while (call.Enlarge(status, ref room, Id));
            list = Call.Emptied(list);
            foreach (ref readonly mien_pair each in room.Items) list.Add(new Pair(call, each));
            return list;
        }

        /// <summary>Drops its relationships toward a target, and its thoughts about it.</summary>
        public void Forget(string toward)
        {
            using Call call = World.Enter();
            while (Retry(call, mien_forget(call.World, Handle, call.Text(toward)), toward)) { }
        }

        /// <summary>Values stay where they are, and drift by the new traits from now on.</summary>
        public void GainTrait(string trait)
        {
            using Call call = World.Enter();
            while (Retry(call, mien_gain_trait(call.World, Handle, call.Text(trait)), trait)) { }
        }

        public void LoseTrait(string trait)
        {
            using Call call = World.Enter();
            while (Retry(call, mien_lose_trait(call.World, Handle, call.Text(trait)), trait)) { }
        }

        public bool HasTrait(string trait)
        {
            using Call call = World.Enter();
            mien_answer answer = mien_has_trait(call.World, Handle, call.Text(trait));
            if (answer.yes != 0 || answer.no != 0) return answer.yes != 0;
            throw mien_id_of(call.World, Handle).size == 0
                ? MienException.Of(Status.StaleCharacter, Id)
                : MienException.Of(Status.UnknownTrait, trait);
        }

        public Value GetFact(string fact, string? toward = null)
        {
            using Call call = World.Enter();
            uint id = call.Catalog.FactIds[fact];
            mien_value value;
            Check(
                toward == null
                    ? mien_fact_of(call.World, Handle, id, &value)
                    : mien_fact_toward(call.World, Handle, id, call.Text(toward), &value),
                fact);
            return call.Value(value);
        }

        public void SetFact(string fact, Value value, string? toward = null)
        {
            using Call call = World.Enter();
            uint id = call.Catalog.FactIds[fact];
            mien_value native = call.Native(value);
            Status status;
            do
            {
                status = toward == null
                    ? mien_set_fact(call.World, Handle, id, &native)
                    : mien_set_fact_toward(call.World, Handle, id, call.Text(toward), &native);
            }
            while (Retry(call, status, fact));
        }

        /// <summary>The relationship facts that are not at their defaults, the newest first.</summary>
        public List<FactPair> ListFactPairs(List<FactPair>? list = null)
        {
            using Call call = World.Enter();
            Room<mien_fact_pair> room = call.ListRoom<mien_fact_pair>();
            Status status;
            do status = mien_list_fact_pairs(call.World, Handle, room.Data, room.Capacity, &room.Count);
            while (call.Enlarge(status, ref room, Id));
            list = Call.Emptied(list);
            foreach (ref readonly mien_fact_pair each in room.Items) list.Add(new FactPair(call, each));
            return list;
        }

        private static mien_write_options WriteOptions(in Call call, string? toward, string? reason) =>
            new()
            {
                struct_size = SizeOf<mien_write_options>(),
                toward = call.Text(toward),
                reason = call.Text(reason),
            };

        /// <summary>
        /// It also throws for all else that would make the answer unknown, but for a gap between bands.
        /// </summary>
        private (uint Axis, uint Band) FindBand(
            in Call call, string axis, string band, string? toward, out mien_text target)
        {
            uint id = call.Catalog.AxisIds[axis];
            target = call.Text(toward);
            Check(mien_band_of(call.World, Handle, id, target, null), axis);
            return (id, call.Catalog.BandIds[(int)id][band]);
        }
    }
}
