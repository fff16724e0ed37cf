using System;
using System.IO;

namespace Mien.Tests.V2
{
    /// <summary>A C# program on the .NET library of release 0.2. It runs with that library's tests.</summary>
    internal static class ClientTests
    {
        public static void A_game_of_release_0_2_plays_saves_and_grows()
        {
            string yaml = File.ReadAllText(Path.Combine(Files.Checkout, "tests/release/clients/v2/catalog.yaml"));
            using var world = new World(Catalog.FromFile(Files.Compile(yaml)), new WorldOptions { Characters = 1 });
            string heard = "";
            world.Crossed += e => heard += $"{e.Who.Id}.{e.Axis}: {e.To}; ";
            world.LineSaid += e => heard += $"{e.Text} ";
            world.ActionStarted += e => heard += $"{e.Name} {e.Handle.Finish()}; ";

            Character ada = world.Spawn("ada", "lodger", new SpawnOptions { Subject = "Ada" });
            world.Spawn("bo", "lodger").SetPosition(new Point3(3, 0, 0));
            Assert.Equal(2, world.SendEventAround(default, 5, "shout", ("by", "bo")));
            world.Update(0);
            Assert.Equal("greet.sore", ada.Say("greet", toward: "bo"));
            ada.InvokeScript("wave");
            world.Advance(TimeSpan.FromSeconds(1));
            Assert.Equal("ada.spirits: glum; You again. wave True; ", heard);
            Assert.Contains("Ada is glum", ada.Describe().ToString());

            string save = world.Export();
            ada.Forget("bo");
            ada.SetFact("debt", 9);
            world.Import(save);
            Assert.Equal(-4.0, ada.GetValue("trust", toward: "bo"));
            Assert.True(!ada.HasTrait("shy") && ada.WhyNot().Count > 0);
            Assert.Refused(Status.UnknownAxis, () => ada.Modify("sprits", 1));
        }
    }
}
