"""Compiles a C# program and runs it. Usage: run_csharp.py SOURCE LIBRARY_FOLDER BLOB"""

import os
import subprocess
import sys
import tempfile

source, libraries, blob = sys.argv[1:]
with tempfile.TemporaryDirectory() as scratch:
    subprocess.run(["mcs", "-warnaserror", "-codepage:utf8", f"-out:{scratch}/client.exe", source], check=True)
    variables = os.environ | {"LD_LIBRARY_PATH": libraries}
    subprocess.run(["mono", f"{scratch}/client.exe", blob], env=variables, check=True)
