using System;
using System.Collections.Generic;
using System.Linq;

namespace Mien.Tests
{
    internal sealed class BehaviorTests : AtTheInn
    {
        public void An_event_starts_an_action_that_the_game_finishes_once()
        {
            Mara.SendEvent("attacked", ("source", "wolf"), ("force", 3));
            Assert.Are(
                Play(),
                "00:00:00 mara cue groan(volume: 3)",
                "00:00:00 mara flee Started []",
                "00:00:00 mara do run_from(threat: wolf) [] 00:00:00/00:02:00");
            ActivityInfo doing = Mara.Activity;
            Assert.True(doing is { Script: "flee", Action: "run_from", Goal: null, ObjectId: null });
            Assert.Equal(Standing.Current, Mara.Explain().Single(reason => reason.Name == "flee").Standing);
            Assert.True(doing.Handle.Finish() && !doing.Handle.Finish() && !default(ActionHandle).Finish());
            Assert.Are(Play(), "00:00:00 mara flee Finished []");
            Assert.Equal(default, Mara.Activity.Handle);
            Assert.Refused(Status.BadParams, () => Mara.SendEvent("attacked", ("forse", 3)), "'attacked'");
        }

        public void A_script_walks_to_an_object_and_fails_with_its_action()
        {
            Mara.SetPosition(new Point3(1, 0, 0));
            World.PlaceObject("bench1", "bench", new Point3(3, 0, 0), owner: "mara");
            Mara.InvokeScript("rest");
            Assert.Contains("do go_to(to: bench1, point: (3, 0, 0)) [bench1]", Play()[1]);
            Mara.Activity.Handle.Finish();
            Assert.Are(Play(), "00:00:00 mara do sit() [bench1] 00:00:00/");
            Mara.Activity.Handle.Finish(Outcome.Failed);
            Assert.Contains("rest Failed", Play().Single());
            World.RemoveObject("bench1");
            World.SetPosition("wolf", new Point3(9, 0, 0));
            Assert.True(World.GetPosition("bench1") == null && World.GetPosition("wolf")?.X == 9);
            World.ClearPosition("wolf");
            Assert.True(World.GetPosition("wolf") == null && Mara.GetPosition().X == 1);
        }

        public void A_message_around_a_point_reaches_those_nearby()
        {
            Character far = World.Spawn("far", "mara");
            far.SetPosition(new Point3(0, 0, 50));
            Assert.Equal(1, World.SendEventAround(default, 10, "attacked", new Argument[] { ("force", 2) }));
            Assert.Equal(1, World.SendEventAround(far.GetPosition(), 10, "attacked", ("force", 5)));
            Assert.Equal(2, World.InvokeScriptAround(default, 100, "rest"));
            Play();
            Assert.Equal((2.0, 5.0), (Mara.GetValue("fear"), far.GetValue("fear")));
        }

        public void Scripts_can_be_switched_off_and_machines_moved()
        {
            Mara.DisableScript("flee");
            Assert.Equal(Standing.Disabled, Mara.Explain().Single(reason => reason.Name == "flee").Standing);
            Mara.EnableScript("flee");
            Assert.Equal(Standing.Idle, Mara.Explain().Single(reason => reason.Name == "flee").Standing);
            Unmet held = Mara.WhyNot().Single(unmet => unmet.Kind == UnmetKind.State);
            Assert.Equal(("shelter", "inside"), (held.Machine, held.Name));
            Assert.Contains("raining", held.Terms);
            World.SetFact("raining", true);
            Assert.Are(Play(), "00:00:00 mara shelter outside>inside");
            World.SetFact("raining", false);
            Mara.ProposeStates("shelter", "outside");
            Play();
            Assert.Equal("outside", Mara.GetState("shelter"));
        }

        public void A_line_is_an_event()
        {
            Assert.Equal("greet.nod", Mara.Say("greet", toward: "tom", language: "ru"));
            World.RaiseEvents();
            Assert.Are(Transcript.Take(), "00:00:00 mara greet.nod to tom: Хм.");
        }

        public void A_step_that_fails_is_a_notice()
        {
            Mara.SendEvent("met");
            Assert.Are(Play(), "00:00:00 mara notice UnknownArgument Ok meet");
        }

        public void Advancing_can_stop_at_an_action()
        {
            Mara.SendEvent("attacked", ("source", "wolf"));
            var hour = new TimeSpan(1, 0, 0);
            Assert.Equal(hour, World.Advance(hour, new AdvanceOptions { StopAtAction = true }));
            Assert.Equal(TimeSpan.Zero, World.Advance(hour, new AdvanceOptions { StopAtAction = true }));
        }

        public void A_budget_spreads_a_busy_instant_over_frames_and_loses_no_time()
        {
            using var spread = new World(Files.Inn, new WorldOptions { Events = 3 }) { FrameBudget = 100 };
            var events = new Transcript(spread);
            Mara.Remove();
            foreach (World world in new[] { World, spread })
            {
                for (int number = 0; number < 50; number++) world.Spawn($"{number}", "mara");
                world.SendEventAround(default, 1, "attacked", ("source", "wolf"));
                world.Update(1);
            }
            Assert.Equal((TimeSpan.Zero, 1), (World.Behind, spread.Behind.Minutes));
            int frames = 0;
            for (; spread.Behind > TimeSpan.Zero; frames++) spread.Update(0);
            Assert.True(frames > 3 && spread.Now == World.Now);
            Assert.Same(Transcript.Take(), events.Take());
        }

        public void Many_characters_move_in_one_call()
        {
            Character cat = World.Spawn("cat", "cat"), gone = World.Spawn("gone");
            Point3[] points = { new(1, 2, 3), new(4, 5, 6) };
            World.SetPositions(new[] { Mara, cat }, points);
            Assert.Equal((points[0], points[1]), (Mara.GetPosition(), cat.GetPosition()));
            gone.Remove();
            Assert.Refused(Status.StaleCharacter, () => World.SetPositions(new[] { gone, Mara }, points));
            Assert.Equal(points[1], Mara.GetPosition());
            using var other = new World(Files.Inn);
            Assert.Throws<ArgumentException>(() => other.SetPositions(new[] { Mara, cat }, points));
            Assert.Throws<ArgumentException>(() => World.SetPositions(new[] { Mara }, points));
        }

        public void Many_actions_end_in_one_call()
        {
            Mara.SendEvent("attacked", ("source", "wolf"));
            Play();
            ActionHandle[] actions = { default, Mara.Activity.Handle, Mara.Activity.Handle };
            using var other = new World(Files.Inn);
            Assert.Throws<ArgumentException>(() => other.FinishActions(actions));
            Assert.Equal(1, World.FinishActions(actions));
            Assert.Are(Play(), "00:00:00 mara flee Finished []");
        }

        public void The_last_events_of_a_removed_character_still_name_it()
        {
            Mara.SendEvent("attacked", ("source", "wolf"));
            Play();
            ActionHandle running = Mara.Activity.Handle, cancelled = default;
            World.ActionCancelled += e => cancelled = e.Handle;
            Mara.Remove();
            World.Spawn("takes its place");
            Assert.True(Play().Contains("00:00:00 mara cancel run_from"));
            Assert.True(cancelled == running && !running.Finish());
        }

        public void Arguments_that_outlive_their_event_throw_unless_they_were_copied()
        {
            var kept = new List<Arguments>();
            var copied = new List<Arguments>();
            World.Cued += e => kept.Add(e.Arguments);
            World.Cued += e => copied.Add(e.Arguments.Copy());
            Mara.SendEvent("attacked", ("force", 1));
            Mara.SendEvent("attacked", ("force", 2));
            Play();
            Assert.Are(copied.Select(arguments => arguments["volume"].ToString()), "1", "2");
            foreach (Arguments stale in kept) Assert.Throws<InvalidOperationException>(() => _ = stale["volume"]);
            Assert.Refused(Status.BadParams, () => _ = copied[0]["volum"], "'volum'");
        }

        public void A_handler_that_throws_loses_no_event_and_no_time()
        {
            World.Spawn("cat", "cat");
            World.Crossed += e => throw new TimeoutException(e.Who.Id);
            var both = Assert.Throws<AggregateException>(() => Play(6));
            Assert.Are(both.InnerExceptions.Select(each => each.Message), "mara", "cat");
            Assert.Equal((2, 6), (Transcript.Take().Length, World.Now.Hours));
            Mara.SetValue("hunger", 0);
            Assert.Throws<TimeoutException>(() => Play());
            Assert.Equal(1, Play().Length);
        }

        public void A_handler_may_write_and_reload_but_not_advance()
        {
            World.Crossed += e =>
            {
                Assert.Throws<InvalidOperationException>(() => World.Advance(TimeSpan.Zero));
                Assert.Throws<InvalidOperationException>(World.RaiseEvents);
                if (e.To != "hungry") return;
                e.Who.SetValue("hunger", 0, reason: "ate");
                World.Reload(Catalog.FromFile(Files.EditedInnBlob));
            };
            Assert.Are(
                Play(5),
                "05:00:00 mara hunger() fed>hungry Up drift",
                "05:00:00 mara hunger() hungry>fed Down ate",
                "05:00:00  restored 0 []");
        }
    }
}
