using System;
using Mien.Native;
using static Mien.Native.Imports;

namespace Mien
{
    // How a character looks. Each time here is real time, and angles are in degrees.
    public readonly unsafe partial struct Character
    {
        /// <summary>Null if it has none, and then the other calls of presence throw.</summary>
        public string? Profile
        {
            get
            {
                using Call call = World.Enter();
                mien_text profile;
                Status status = mien_profile_of(call.World, Handle, &profile);
                if (status == Status.NoProfile) return null;
                Check(status);
                return call.StringOrNull(profile);
            }
        }

        /// <summary>A character faces +Z at 0, and a positive angle turns it toward +X.</summary>
        public double GetFacing()
        {
            using Call call = World.Enter();
            double yaw;
            Check(mien_facing_of(call.World, Handle, &yaw));
            return yaw;
        }

        public void SetFacing(double yaw)
        {
            using Call call = World.Enter();
            while (Retry(call, mien_set_facing(call.World, Handle, yaw))) { }
        }

        /// <summary>
        /// Call it once a frame, after the world's <c>Update</c>, for each character that can be seen.
        /// <paramref name="weights"/> takes a number for each of <see cref="Catalog.Weights"/>, or is empty.
        /// </summary>
        public Appearance Present(Span<double> weights = default) => Present(World.RealTime, weights);

        /// <summary>The same by a clock of the game's own.</summary>
        public Appearance Present(TimeSpan frameTime, Span<double> weights = default)
        {
            using Call call = World.Enter();
            var appearance = new mien_appearance { struct_size = SizeOf<mien_appearance>() };
            long time = Microseconds(frameTime);
            fixed (double* data = weights)
            {
                Status status;
                do status = mien_present(call.World, Handle, time, data, (nuint)weights.Length, &appearance);
                while (Retry(call, status));
            }
            return new Appearance(call, appearance);
        }

        /// <summary>One of a lower priority than the emote that is playing is dropped.</summary>
        public void PlayEmote(string emote)
        {
            using Call call = World.Enter();
            while (Retry(call, mien_play_emote(call.World, Handle, call.Catalog.EmoteIds[emote]), emote)) { }
        }

        /// <param name="at">A target's id or a point.</param>
        /// <param name="priority">The highest wins.</param>
        /// <param name="length">With none it lasts until <see cref="Unlook"/>.</param>
        /// <param name="overrides">It beats every look that does not.</param>
        public void LookAt(Value at, double priority = 0, TimeSpan? length = null, bool overrides = false)
        {
            // C takes zero for no length, which would make the shortest look an endless one.
            if (length == TimeSpan.Zero) length = new TimeSpan(1);
            using Call call = World.Enter();
            mien_value target = call.Native(at);
            var options = new mien_look_options
            {
                struct_size = SizeOf<mien_look_options>(),
                overrides = Flag(overrides),
                priority = priority,
                length = Microseconds(length ?? TimeSpan.Zero),
            };
            while (Retry(call, mien_look_at(call.World, Handle, &target, &options))) { }
        }

        /// <summary>Withdraws each look at it, if there is any.</summary>
        public void Unlook(Value at)
        {
            using Call call = World.Enter();
            mien_value target = call.Native(at);
            while (Retry(call, mien_unlook(call.World, Handle, &target))) { }
        }

        /// <summary>
        /// Replaces what this provider has in this channel. The payload comes back from <see cref="GetHolder"/>.
        /// </summary>
        public void WriteIntent(string channel, string provider, double priority, Value payload = default)
        {
            using Call call = World.Enter();
            var intent = new mien_intent
            {
                struct_size = SizeOf<mien_intent>(),
                provider = call.Text(provider),
                priority = priority,
                payload = call.Native(payload),
            };
            Status status;
            do status = mien_write_intent(call.World, Handle, call.Catalog.ChannelIds[channel], &intent);
            while (Retry(call, status, channel));
        }

        public void WithdrawIntent(string channel, string provider)
        {
            using Call call = World.Enter();
            uint id = call.Catalog.ChannelIds[channel];
            while (Retry(call, mien_withdraw_intent(call.World, Handle, id, call.Text(provider)), channel)) { }
        }

        /// <summary>The highest priority in a channel, and on a tie the last written.</summary>
        public ChannelHolder GetHolder(string channel)
        {
            using Call call = World.Enter();
            var intent = new mien_intent { struct_size = SizeOf<mien_intent>() };
            Provider kind;
            Check(mien_holder_of(call.World, Handle, call.Catalog.ChannelIds[channel], &kind, &intent), channel);
            return new ChannelHolder(call, kind, intent);
        }
    }
}
