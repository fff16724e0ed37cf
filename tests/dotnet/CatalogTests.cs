using System.IO;
using System.Linq;
using System.Text;

namespace Mien.Tests
{
    internal static class CatalogTests
    {
        public static void It_lists_what_the_catalog_declares()
        {
            Catalog inn = Files.Inn;
            Assert.Equal(60, inn.ClockScale);
            Assert.Are(inn.Languages, "en", "ru");
            AxisInfo trust = inn.Axes.Single(axis => axis.Name == "trust");
            Assert.Equal((AxisKind.Relationship, 0.0, 10.0), (trust.Kind, trust.Min, trust.Max));
            Assert.Are(trust.Bands.Select(band => $"{band.Name} {band.Min} {band.Max}"), "cool 0 5", "warm 5 10");
            Assert.Are(
                inn.Facts.Select(fact => $"{fact.Name} {fact.Scope} {fact.Type.Kind} [{fact.Type.Max}] {fact.Default}")
                    .OrderBy(line => line),
                "coins Character Integer [100] 3", "drink Character Choice [] none", "friend Character Target [] none",
                "home Character Point [] none", "raining World Boolean [] false", "sees Relationship Boolean [] false");
            Assert.Are(inn.Facts.Single(fact => fact.Name == "drink").Type.Choices, "tea", "ale");
            Assert.Are(
                inn.Events.Single(each => each.Name == "attacked")
                    .Params.Select(each => $"{each.Name} {each.Type.Kind}"),
                "source Target", "force Number");
            Assert.Equal("go_to", inn.Actions[0].Name);
            Assert.Are(inn.Cues.Concat(inn.Scripts).Select(each => each.Name), "groan", "flee", "rest");
            Assert.Are(
                new[] { inn.Objects, inn.Traits, inn.Thoughts, inn.Remarks, inn.Machines, inn.Emotes, inn.Weights }
                    .Select(names => names.Single()),
                "bench", "jumpy", "treated", "greet", "shelter", "pain", "frown");
            Assert.Are(inn.Characters.Concat(inn.Rules).OrderBy(name => name), "cat", "fright", "mara", "meet");
            Assert.Equal("face", inn.Channels[0]);
            Assert.True(Files.Village.Goals.Contains("sated") && Files.Village.Targets.Contains("well"));
        }

        public static void It_keeps_its_own_copy_of_the_blob()
        {
            byte[] blob = File.ReadAllBytes(Files.InnBlob);
            using var world = new World(Catalog.FromBytes(blob));
            System.Array.Clear(blob, 0, blob.Length);
            LifetimeTests.CollectAll();
            Character mara = world.Spawn("mara", "mara");
            mara.SetValue("hunger", 60);
            Assert.Equal("Right now: Mara is hungry.", mara.Describe().Text);
        }

        public static void A_bad_blob_is_refused_with_the_reason_and_its_path()
        {
            byte[] blob = File.ReadAllBytes(Files.InnBlob);
            Assert.Refused(Status.NotABlob, () => Catalog.FromBytes(Encoding.UTF8.GetBytes(new string('y', 99))));
            Assert.Refused(Status.NotABlob, () => Catalog.FromBytes(default));
            string path = Files.NewPath();
            Assert.Refused(Status.FileNotFound, () => Catalog.FromFile(path), path);
            blob[^20] ^= 1;
            File.WriteAllBytes(path, blob);
            Assert.Refused(Status.Damaged, () => Catalog.FromFile(path), path);
        }

        public static void A_blob_and_a_save_of_the_first_release_open()
        {
            string folder = Path.Combine(Files.Checkout, "tests/fixtures/v1");
            using var world = new World(Catalog.FromFile(Path.Combine(folder, "catalog.mien")));
            world.Import(File.ReadAllBytes(Path.Combine(folder, "world.json")));
            Assert.True(world.Characters.Any() && world.Now.Ticks > 0);
        }
    }
}
