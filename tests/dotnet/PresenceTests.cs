using System;

namespace Mien.Tests
{
    internal sealed class PresenceTests : AtTheInn
    {
        public void The_face_follows_moods_and_emotes_in_real_time()
        {
            Span<double> weights = stackalloc double[1];
            Mara.SetValue("fear", 4);
            Assert.Equal(null, Mara.Present(weights).Emote);
            Assert.Equal(0.5, weights[0]);
            Mara.PlayEmote("pain");
            World.Update(0, realSeconds: 0.2);
            Assert.Equal(("pain", 1.0), (Mara.Present(weights).Emote, weights[0]));
            Appearance later = Mara.Present(new TimeSpan(0, 1, 0));
            Assert.True(later.Emote == null && later.Blinks > 0);
        }

        public void A_look_lasts_until_it_is_withdrawn_or_its_time_is_up()
        {
            World.SetPosition("wolf", new Point3(5, 0, 0));
            Mara.SetFacing(90);
            Mara.LookAt("wolf", overrides: true);
            Appearance seen = Mara.Present();
            Assert.True(seen is { GazeTier: GazeTier.Overriding, GazeTarget: "wolf", GazeDirection: { X: 1 } });
            Assert.Equal((new Point3(5, 0, 0), 90.0), (seen.GazePoint, Mara.GetFacing()));
            Mara.Unlook("wolf");
            Mara.LookAt(new Point3(0, 0, 1), length: TimeSpan.Zero, overrides: true);
            World.Update(5);
            Assert.True(Mara.Present() is { GazeTier: GazeTier.Idle, GazePoint: null });
        }

        public void An_intent_holds_its_channel_until_it_is_withdrawn()
        {
            Mara.WriteIntent("upper_body", "cutscene", 50, "wave");
            ChannelHolder holder = Mara.GetHolder("upper_body");
            Assert.Equal(
                "Game cutscene 50 wave", $"{holder.Kind} {holder.Provider} {holder.Priority} {holder.Payload}");
            Mara.WithdrawIntent("upper_body", "cutscene");
            Assert.Equal(Provider.None, Mara.GetHolder("upper_body").Kind);
        }

        public void A_character_with_no_profile_has_no_presence()
        {
            Character cat = World.Spawn("cat", "cat");
            Assert.Equal(("human", null), (Mara.Profile, cat.Profile));
            Assert.Refused(Status.NoProfile, () => cat.Present(), "'cat'");
        }
    }
}
