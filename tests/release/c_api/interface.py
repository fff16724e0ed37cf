"""Lists all that a compiled program relies on in <mien/mien.h>, a line for each thing.

Run by itself, it adds what is new to baseline.txt. It never changes or drops a line there.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parents[2] / "runtime/include"
BASELINE = HERE / "baseline.txt"


def headers():
    """The declarations, with no comments and single spaces."""
    text = "".join(path.read_text() for path in sorted((INCLUDE / "mien/c").glob("*.h")))
    return re.sub(r"[ \n]+", " ", re.sub(r"//.*|^#.*", "", text, flags=re.M))


def types_of(parameters):
    return [] if parameters == "void" else [p.strip().rsplit(" ", 1)[0] for p in parameters.split(",")]


def functions():
    found = re.findall(r"MIEN_API (.+?) (\w+)\((.*?)\);", headers())
    return [(name, result, types_of(parameters)) for result, name, parameters in found]


def run_c(body, compiler=("cc",)):
    """Runs statements as a C99 program. `compiler` is its command, and then flags or libraries."""
    with tempfile.TemporaryDirectory() as scratch:
        source, program = Path(scratch) / "main.c", Path(scratch) / "main"
        source.write_text(f"#include <mien/mien.h>\n#include <stdio.h>\nint main(void) {{\n{body}\n}}\n")
        strict = ["-std=c99", "-pedantic-errors", f"-I{INCLUDE}"]
        subprocess.run([compiler[0], *strict, source, *compiler[1:], "-o", program], check=True)
        return subprocess.run([program], check=True, stdout=subprocess.PIPE, text=True).stdout


def interface(compiler=("cc",)):
    text = headers()
    lines = [f"function {name} {result}({', '.join(types)})" for name, result, types in functions()]
    lines += [f"type {name} {meaning}" for meaning, name in re.findall(r"typedef (\w+) (\w+);", text)]
    for result, name, parameters in re.findall(r"typedef (\w+) \(\*(\w+)\)\((.*?)\);", text):
        lines.append(f"type {name} {result}(*)({', '.join(types_of(parameters))})")

    numbers = re.findall(r"(MIEN_\w+) = ", text) + ["MIEN_NO_ID", "MIEN_GO_TO", "MIEN_MAX_LIST"]
    body = [f'printf("number {name} %lld\\n", (long long){name});' for name in numbers]
    for struct, fields in re.findall(r"typedef struct (\w+) \{(.*?)\}", text):
        kind = "growing" if "struct_size" in fields else "fixed"
        body.append(f'printf("{kind} {struct} %zu\\n", sizeof({struct}));')
        for meaning, field in re.findall(r" (.+?) (\w+);", fields):
            body.append(f'printf("field {struct}.{field} %zu {meaning}\\n", offsetof({struct}, {field}));')
    return lines + run_c("\n".join(body), compiler).splitlines()


def broken_promises(baseline, current):
    """The baseline has a `growing` line for each size that a struct has ever had."""
    def sizes(lines):
        words = [line.split() for line in lines if line.startswith(("growing ", "fixed "))]
        return dict(sorted((name, int(size)) for _, name, size in words))

    before, now = sizes(baseline), sizes(current)
    faults = []
    for line in baseline:
        kind, name, *_ = line.split()
        grown = kind == "growing" and now.get(name, 0) >= before[name]
        if line not in current and not grown:
            faults.append(f"changed or gone: {line}")
    for line in current:
        kind, name, offset, *_ = line.split()
        # An older program's struct_size covers its padding, which holds anything.
        if kind == "field" and line not in baseline and int(offset) < before.get(name.split(".")[0], 0):
            faults.append(f"not after the struct's old end: {line}")
    return faults


if __name__ == "__main__":
    old = BASELINE.read_text().splitlines()
    new = interface()
    if found := broken_promises(old, new):
        sys.exit("\n".join(found))
    BASELINE.write_text("".join(f"{line}\n" for line in old + [line for line in new if line not in old]))
