using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using Mien.Unity;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Mien.Tests
{
    /// <summary>The Unity package's scripts, on a stand-in for the engine.</summary>
    internal sealed class UnityTests : IDisposable
    {
        private readonly string _blob = Files.NewPath(".mien");
        private readonly Player _player = new(Files.NewPath(), isEditor: true);

        public UnityTests() => File.Copy(Files.InnBlob, _blob);

        public void Dispose()
        {
            _player.Dispose();
            Assert.Are(Player.Log);
        }

        public void Each_character_gets_its_own_events()
        {
            AddWorld().StartHour = 7.5f;
            MienCharacter mara = AddCharacter("mara"), other = AddCharacter("other");
            var heard = new List<string>();
            other.ActionStarted.AddListener(e => heard.Add("other"));
            mara.ActionStarted.AddListener(e => heard.Add(e.Name));
            mara.ActionCancelled.AddListener(e => heard.Add($"no {e.Name}"));
            mara.ScriptChanged.AddListener(e => heard.Add($"{e.Change}"));
            mara.Cued.AddListener(e => heard.Add(e.Name));
            mara.LineSaid.AddListener(e => heard.Add(e.Text));
            mara.Transitioned.AddListener(e => heard.Add(e.To));
            mara.Crossed.AddListener(e => heard.Add(e.Axis));
            mara.Character.SendEvent("attacked", ("source", "wolf"));
            _player.Frame(0);
            mara.Character.Say("greet");
            mara.Character.DisableScript("flee");
            mara.Character.World.SetFact("raining", true);
            _player.Frame(600, timeScale: 0.5f);
            Assert.Same(
                "groan,Started,run_from,Hm.,inside,no run_from,Paused,hunger".Split(',').OrderBy(each => each),
                heard.OrderBy(each => each));
            World world = MienWorld.Main!.World;
            Assert.Equal((5, 10), (world.Now.Hours, world.RealTime.Minutes));
            Assert.Contains("\"start\":27000000000", world.Export());
            Assert.Throws<InvalidOperationException>(() => MienWorld.Main.Seed = 2);
        }

        public void A_character_that_is_turned_toward_a_point_in_Unity_looks_at_it_in_Mien()
        {
            AddWorld();
            MienCharacter mara = AddCharacter("mara");
            _player.Frame(0);
            // In Unity, a quarter turn about Y faces +X.
            (mara.transform.position, mara.transform.eulerAngles) = (new Vector3(1, 2, 3), new Vector3(0, 90, 0));
            _player.Frame(0);
            Assert.Equal(new Point3(-1, 2, 3), mara.Character.GetPosition());
            Assert.True(mara.Character.Present().GazeDirection.ToUnity().x > 0.99);
            Assert.Equal(0, GarbageTests.BytesOf(() => _player.Frame(0.02f)));
        }

        public void Destroying_a_component_removes_its_character_and_frees_its_id()
        {
            MienWorld world = AddWorld();
            MienCharacter first = AddCharacter("mara"), twin = AddCharacter("mara");
            first.Character.SendEvent("attacked", ("source", "wolf"));
            _player.Frame(0);
            TakeLog("Two MienCharacter components have the id 'mara'");
            _player.Destroy(twin);
            Assert.True(first.IsAlive && world.FindCharacter("mara") == first);
            _player.Destroy(first);
            Assert.True(!world.World.Characters.Any() && world.FindCharacter("mara") == null);
            AddCharacter("mara").ActionCancelled.AddListener(_ => Debug.Log("the event of another"));
            _player.Frame(0);
        }

        public void A_component_follows_its_character_through_loads()
        {
            World world = AddWorld().World;
            string without = world.Export();
            MienCharacter mara = AddCharacter("mara");
            int restored = 0;
            mara.Restored.AddListener(_ => restored++);
            mara.Character.SetValue("hunger", 30);
            _player.Frame(0);
            string with = world.Export();
            world.Import(without);
            _player.Frame(0);
            Assert.True(!mara.IsAlive);
            world.Import(with);
            _player.Frame(0);
            Assert.Equal((30.0, 2), (mara.Character.GetValue("hunger"), restored));
        }

        public void A_game_goes_on_with_its_action_however_it_ended()
        {
            foreach (AutosavePlace place in new[] { AutosavePlace.Files, AutosavePlace.PlayerPrefs })
            {
                int ended = 0;
                foreach (string ending in "quit unload suspend quit".Split())
                {
                    var player = new Player(Application.persistentDataPath, isEditor: false);
                    var world = player.Add<MienWorld>("world", it => (it.Catalog, it.Autosave) = (Import(), place));
                    var mara = player.Add<MienCharacter>("mara", it => (it.Kind, it.World) = ("mara", world));
                    player.Frame(0);
                    if (ended == 0) mara.Character.SendEvent("attacked", ("source", "wolf"));
                    player.BeginToQuit();
                    player.Frame(1);
                    mara.Character.Modify("trust", 1, "tom");
                    Assert.Equal("run_from", mara.Character.Activity.Action);
                    Assert.Equal(++ended, mara.Character.GetValue("trust", "tom"));
                    if (ending == "quit") player.Quit();
                    if (ending == "unload") player.Dispose();
                    if (ending == "suspend") player.Suspend();
                    // The process ends, and what was not saved is gone.
                    world.IsDestroyed = true;
                    PlayerPrefs.InMemory = new(PlayerPrefs.OnDisk);
                    Assert.Are(Player.Log);
                }
            }
        }

        public void A_world_outlasts_a_reload_of_scripts()
        {
            MienWorld world = AddWorld();
            MienCharacter mara = AddCharacter("mara");
            mara.Character.SendEvent("attacked", ("source", "wolf"), ("force", 3));
            _player.Frame(1);
            World before = world.World;
            _player.ReloadScripts();
            TimeSpan elapsed = default;
            mara.ActionStarted.AddListener(e => elapsed = e.Elapsed);
            _player.Frame(0);
            Assert.True(world.World != before && MienWorld.Main == world);
            Assert.Equal((3.0, 1), (mara.Character.GetValue("fear"), elapsed.Minutes));
        }

        public void In_the_editor_a_rebuilt_blob_reaches_the_running_world()
        {
            AddWorld();
            MienCharacter mara = AddCharacter("mara");
            _player.Frame(1);
            File.Copy(Files.EditedInnBlob, _blob, overwrite: true);
            _player.Frame(1);
            Assert.Equal("awe", mara.Character.World.Catalog.Axes[0].Name);
        }

        public void A_bad_blob_is_logged_by_the_importer_and_once_by_the_world()
        {
            File.WriteAllText(_blob, "axes: {}");
            MienWorld world = AddWorld();
            TakeLog($"{_blob}: This is not a Mien blob");
            _player.Frame(1);
            _player.Frame(1);
            TakeLog("This is not a Mien blob");
            Assert.True(!world.enabled && !world.IsRunning);
        }

        public void A_notice_is_logged()
        {
            AddWorld();
            AddCharacter("mara").Character.SendEvent("met");
            _player.Frame(0);
            TakeLog("'meet' of 'mara': UnknownArgument");
        }

        public void The_inspectors_show_live_values_and_start_nothing()
        {
            MienWorld world = AddWorld();
            MienCharacter mara = AddCharacter("mara");
            Assert.Are(Draw(new CharacterInspector { target = mara }));
            Assert.Are(Draw(new WorldInspector { target = world }));
            Assert.True(!world.IsRunning);
            mara.Character.SendEvent("attacked", ("source", "wolf"), ("force", 2));
            mara.Character.SetFact("sees", true, "wolf");
            mara.Character.SetValue("trust", 3, "tom");
            mara.Character.Remember("treated", "tom");
            _player.Frame(360);
            string[] drawn = Draw(new CharacterInspector { target = mara });
            string[] expected =
            {
                "Doing: flee > run_from", "shelter: outside", "hunger: 0.6 60 hungry", "trust(tom): 0.5 5 warm",
                "coins: 3", "sees(wolf): true", "treated(tom): ×1", mara.Character.Describe().Text,
            };
            Assert.Are(expected.Except(drawn));
            expected = new[] { "Played: 0d 06:00:00", "raining: false", "characters: 1 of 64, at most 1" };
            Assert.Are(expected.Except(Draw(new WorldInspector { target = world })));
        }

        public static void Slots_and_keys_of_PlayerPrefs_stay_apart_whatever_their_text()
        {
            (string Slot, string Key)[] names = { ("a", "b/c"), ("a/b", "c"), ("a", "b%2Fc"), ("<é>", "\0\n") };
            byte[] read = new byte[99];
            foreach (var (slot, key) in names)
            {
                new PlayerPrefsStore(slot).Write(key, Encoding.UTF8.GetBytes($"я {slot} {key}"));
            }
            foreach (var (slot, key) in names)
            {
                var store = new PlayerPrefsStore(slot);
                Assert.True(store.TryRead(key, default, out int size) && store.TryRead(key, read, out _));
                Assert.Equal($"я {slot} {key}", Encoding.UTF8.GetString(read, 0, size));
                store.Remove(key);
                Assert.True(!store.TryRead(key, read, out _));
            }
        }

        private static string[] Draw(Editor inspector)
        {
            Editor.Drawn.Clear();
            inspector.OnInspectorGUI();
            return Editor.Drawn.ToArray();
        }

        private static void TakeLog(string part)
        {
            Assert.Contains(part, Player.Log.Single());
            Player.Log.Clear();
        }

        private MienCatalog Import()
        {
            var context = new AssetImportContext { assetPath = _blob };
            new BlobImporter().OnImportAsset(context);
            return (MienCatalog)context.mainObject;
        }

        private MienWorld AddWorld() => _player.Add<MienWorld>("world", it => it.Catalog = Import());

        private MienCharacter AddCharacter(string name) => _player.Add<MienCharacter>(name, it => it.Kind = "mara");
    }
}
