"""Uses the NuGet package and the Unity package outside the checkout, with the examples of docs/dotnet.md on
the village. `./dev dotnet package` runs it. Usage: package_test.py PACKAGE_FOLDER MIEN_PROGRAM DOTNET_EXE"""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGES, MIEN, WINDOWS_DOTNET = (Path(argument).resolve() for argument in sys.argv[1:4])
(VERSION,) = re.findall(r"mien VERSION ([0-9.]+)", (ROOT / "CMakeLists.txt").read_text())
PAGE = (ROOT / "docs/dotnet.md").read_text()
SDK = Path(os.environ["DOTNET_ROOT"])

# A scene with a world, and the farmer with the page's script on him. It is played until he has walked to the field.
SCENE = """
using System;
using System.IO;
using Mien.Unity;
using UnityEngine;

using var player = new Player(".", isEditor: false);
var world = player.Add<MienWorld>("World");
world.Catalog = MienCatalog.FromBytes(File.ReadAllBytes("village.mien"));
world.StartHour = 6;
world.World.SetPosition("field", new Vector3(20, 0, 5).ToMien());
var farmer = player.Add<MienCharacter>("Tobin", it => it.Kind = "farmer");
player.Add<Villager>("Tobin", beside: farmer);
for (int frame = 0; frame < 9000; frame++) player.Frame(0.02f);
Console.WriteLine($"{farmer.transform.position.x} {farmer.Character.Activity.Script} [{string.Concat(Player.Log)}]");
"""


def example(name):
    """The page's file of that name, and the output that it shows next."""
    return re.search(rf"^```csharp file={name}\n(.*?)^```\n(?:\n```text\n(.*?)^```)?", PAGE, re.M | re.S).groups()


class Outside(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="моя игра ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.call(MIEN, "build", ROOT / "samples/village", "-o", "village.mien")

    def call(self, *command, **variables):
        inherited = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
        result = subprocess.run(command, cwd=self.folder, env=inherited | variables, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def test_a_new_project_adds_the_nuget_package_and_runs_on_linux_and_under_wine(self):
        package = Path(shutil.copy(PACKAGES / f"Mien.{VERSION}.nupkg", self.folder))
        (self.folder / "nuget.config").write_text(
            '<configuration><packageSources><clear/><add key="mien" value="."/></packageSources></configuration>')
        cache = {"NUGET_PACKAGES": str(self.folder / ".cache")}
        self.call("dotnet", "new", "console", "--name", "Game", "--output", ".", "--no-restore", "--no-update-check")
        self.call("dotnet", "add", "package", "Mien", **cache)
        program, output = example("Program.cs")
        (self.folder / "Program.cs").write_text(program)
        self.call("dotnet", "build", "-warnaserror", "--output", "game", **cache)
        self.assertEqual(self.call("dotnet", "game/Game.dll"), output)
        # A Wine of its own, which asks for no downloads.
        wine = {"WINEPREFIX": str(WINDOWS_DOTNET.parents[1] / "wine"), "WINEDEBUG": "-all"}
        self.call("wine", "wineboot", "--init", WINEDLLOVERRIDES="mscoree,mshtml=", **wine)
        self.assertEqual(self.call("wine", WINDOWS_DOTNET, "game/Game.dll", WINEDLLOVERRIDES="mshtml=", **wine), output)
        with zipfile.ZipFile(package) as archive:
            self.assertIn(b"MinGW-w64", archive.read("THIRD-PARTY-NOTICES.txt"))
            self.assertIn("lib/netstandard2.1/Mien.xml", archive.namelist())

    def unpack_unity(self):
        with tarfile.open(PACKAGES / f"com.mien.runtime-{VERSION}.tgz") as tarball:
            tarball.extractall(self.folder)
        return self.folder / "package"

    def compile(self, name, sources, references, *options):
        (compiler,) = SDK.glob("sdk/*/Roslyn/bincore/csc.dll")
        (standard,) = SDK.glob("packs/NETStandard.Library.Ref/*/ref/netstandard2.1/netstandard.dll")
        self.call("dotnet", compiler, "-nologo", "-langversion:9", "-warnaserror", "-target:library", f"-r:{standard}",
                  *(f"-r:{each}.dll" for each in references), f"-out:{name}.dll", *options, *sources)

    def compile_asmdef(self, folder, engine, *options):
        """As Unity would: each assembly sees only what its .asmdef names."""
        (asmdef,) = (json.loads(path.read_text()) for path in folder.glob("*.asmdef"))
        references = asmdef.get("references", []) + ([] if asmdef.get("noEngineReferences") else engine)
        unsafe = ["-unsafe"] if asmdef.get("allowUnsafeCode") else []
        self.compile(asmdef["name"], folder.rglob("*.cs"), references, f"@{folder}/csc.rsp", *unsafe, *options)

    def test_the_unity_package_compiles_for_editor_and_player_and_runs_on_a_stand_in(self):
        package, stand_in = self.unpack_unity(), ROOT / "tests/dotnet/Unity/StandIn"
        self.compile("UnityEngine", [stand_in / "UnityEngine.cs", stand_in / "Player.cs"], [])
        self.compile("UnityEditor", [stand_in / "UnityEditor.cs"], ["UnityEngine"])
        for folder in ("Core", "Runtime", "Editor"):
            self.compile_asmdef(package / folder, ["UnityEngine", "UnityEditor"], "-define:UNITY_EDITOR")
        self.compile_asmdef(package / "Runtime", ["UnityEngine"])
        (self.folder / "Villager.cs").write_text(example("Villager.cs")[0])
        (self.folder / "Scene.cs").write_text(SCENE)
        self.compile("Game", ["Villager.cs", "Scene.cs"], ["UnityEngine", "Mien", "Mien.Unity"], "-target:exe")
        self.assertEqual(self.call("mono", "Game.dll", LD_LIBRARY_PATH=package / "Plugins/linux-x64"), "20 farm []\n")

    def test_each_asset_of_the_unity_package_has_a_guid_and_those_in_scenes_never_change(self):
        package = self.unpack_unity()
        metas = {path.relative_to(package).as_posix(): Path(f"{path}.meta").read_text()
                 for path in package.rglob("*") if path.suffix != ".meta"}
        guids = {path: re.search(r"^guid: ([0-9a-f]{32})$", meta, re.M)[1] for path, meta in metas.items()}
        self.assertEqual(len(set(guids.values())), len(list(package.rglob("*.meta"))))
        released = {
            "Runtime/MienCatalog.cs": "379d92effca653659e73b563f3c7026a",
            "Runtime/MienCharacter.cs": "07f88a11cfa1562bab033218b282e651",
            "Runtime/MienWorld.cs": "ba00b71ac0da5315abd4302b0a5e7eb1",
            "Editor/BlobImporter.cs": "f14bf5edc4ca594dbb887ba6f505fb56",
            "Core/Mien.asmdef": "e01673cc46ba54528b6af4c6f53cbe63",
            "Runtime/Mien.Unity.asmdef": "ab66a4b812605a568af65aff04cb298c",
        }
        self.assertEqual({path: guids[path] for path in released}, released)
        self.assertEqual(json.loads((package / "package.json").read_text())["version"], VERSION)
        self.assertRegex(metas["Plugins/win-x64/mien_c.dll"], r"OS: Windows\n.*\n +Standalone: Win64\n")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[4:])
