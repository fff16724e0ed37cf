"""Makes the tarball that Unity's package manager installs.

    python3 bindings/dotnet/pack_unity.py NATIVE_FOLDER OUTPUT_FOLDER

NATIVE_FOLDER is laid out as the NuGet package is: it has runtimes/ and THIRD-PARTY-NOTICES.txt.
"""

import argparse
import io
import json
import re
import tarfile
import uuid
from pathlib import Path, PurePosixPath

HERE = Path(__file__).resolve().parent

# Each plug-in's place in the package, with Unity's names for the editor's system and for the player.
PLUGINS = {
    "Plugins/linux-x64/libmien_c.so": ("Linux", "Linux64"),
    "Plugins/win-x64/mien_c.dll": ("Windows", "Win64"),
}

PLUGIN_SETTINGS = """\
PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: x86_64
        DefaultValueInitialized: true
        OS: {}
  - first:
      Standalone: {}
    second:
      enabled: 1
      settings:
        CPU: x86_64
"""


def meta(path: str, is_folder: bool) -> bytes:
    """Unity passes over a package's file that has no .meta. Scenes refer to a script by the GUID in
    it, which follows from the path: so a released component's file must never move."""
    guid = uuid.uuid5(uuid.NAMESPACE_URL, f"mien:unity/{path}").hex
    settings = PLUGIN_SETTINGS.format(*PLUGINS[path]) if path in PLUGINS else ""
    folder = "folderAsset: yes\n" if is_folder else ""
    return f"fileFormatVersion: 2\nguid: {guid}\n{folder}{settings}".encode()


def package_files(native: Path, manifest: dict[str, str]) -> dict[str, bytes]:
    files = {
        "package.json": json.dumps(manifest, indent=2).encode() + b"\n",
        "README.md": (HERE / "README.md").read_bytes(),
        "THIRD-PARTY-NOTICES.txt": (native / "THIRD-PARTY-NOTICES.txt").read_bytes(),
    }
    for source, folder in (("Mien", "Core"), ("Unity/Runtime", "Runtime"), ("Unity/Editor", "Editor")):
        for path in (HERE / source).rglob("*"):
            if path.suffix in (".cs", ".asmdef"):
                files[f"{folder}/{path.relative_to(HERE / source).as_posix()}"] = path.read_bytes()
        files[f"{folder}/csc.rsp"] = b"-nullable:enable\n"
    for plugin in PLUGINS:
        _, platform, name = plugin.split("/")
        files[plugin] = (native / "runtimes" / platform / "native" / name).read_bytes()
    folders = {str(folder) for path in files for folder in PurePosixPath(path).parents} - {"."}
    return files | {f"{path}.meta": meta(path, path in folders) for path in [*files, *folders]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("native", type=Path)
    parser.add_argument("output", type=Path)
    options = parser.parse_args()
    (version,) = re.findall(r"mien VERSION ([0-9.]+)", (HERE.parents[1] / "CMakeLists.txt").read_text("utf-8"))
    manifest = json.loads((HERE / "Unity/package.json").read_text("utf-8")) | {"version": version}
    files = package_files(options.native, manifest)
    with tarfile.open(options.output / f"{manifest['name']}-{version}.tgz", "w:gz") as tarball:
        for path, content in sorted(files.items()):
            entry = tarfile.TarInfo(f"package/{path}")
            entry.size = len(content)
            tarball.addfile(entry, io.BytesIO(content))


if __name__ == "__main__":
    main()
