using System;
using Mien;
using Studio.Ids;

// tests/dotnet/IdsTests.cs compiles this with what `mien ids` writes for catalog.yaml and for the village.
public static class Game
{
    public static string Names() => string.Join(
        " ", Axes.Axes_, Bands.Hunger.Hunger_, Traits.Class, Traits.ToString_, Traits.id__LINE__, Traits.Wave_1_2,
        Traits.空腹, Traits._u20BB7, Choices.Tool.Default, Lines.Greet.Sore, States.Duty.OffDuty, Events.Name_.Name,
        Actions.TryRead_.Name, Ids.Axes.Fear);

    /// <summary>What the actions and cues were read as, and then the bytes of garbage from sending and reading.</summary>
    public static string Play(World world)
    {
        Character ann = world.Spawn("ann", Characters.Ann);
        string? log = "";
        world.Cued += cue =>
        {
            if (Cues.Chime.TryRead(cue, out var chime) && log != null) log += chime.Loud ? "loud;" : "soft;";
        };
        world.ActionStarted += started =>
        {
            if (Actions.GoTo.TryRead(started, out _) || !Actions.Thank.TryRead(started, out var it)) log += "misread;";
            else if (log != null) log += $"{it.Gift},{it.Name_},{it.New},{it.Worth},{it.From},{it.At?.Z},{it.Kind};";
            started.Handle.Finish();
        };
        void Frames()
        {
            world.Update(0);
            world.Update(0);
        }

        var full = new Events.Gift
        {
            Gift_ = true,
            Name_ = "a pot",
            New = -3,
            Worth = 0.5,
            From = "bob",
            At = new Point3(1, 2, 3),
            Kind = Events.Gift.KindChoice_.Int,
        };
        full.SendTo(ann);
        Frames();
        int reached = new Events.Gift { Worth = 2, From = "cy" }.SendAround(world, default, 1);
        Frames();
        new Events.Name_().SendTo(ann);
        new Invocations.Ring { Loud = true }.InvokeOn(ann);
        Frames();
        reached += new Invocations.Ring().InvokeAround(world, default, 1);
        Frames();

        string heard = log;
        log = null;
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int count = 0; count < 100; count++)
        {
            full.SendTo(ann);
            Frames();
        }
        long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
        return $"{heard} {reached} {garbage}";
    }

#if TYPOS
    public static void Mistype(Character who, CueEvent cue)
    {
        who.SetValue(Axes.Hungre, 1); // wrong
        _ = new Events.Gift { Wroth = 1 }; // wrong
        _ = new Events.Gift { New = 1.5 }; // wrong
        _ = new Events.Gift { Kind = "tea" }; // wrong
        new Actions.Thank().SendTo(who); // wrong
        Actions.Thank.TryRead(cue, out _); // wrong
    }
#endif
}
