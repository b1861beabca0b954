"""Groups the C++ files that a gate is asked about into units: one parse for each CMake target, not one a file."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build-gates" / "units"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "minesweeper-gates"
BINDING = ROOT / "src" / "python"
JOBS = int(os.environ.get("JOBS") or os.cpu_count() or 1)
PLAIN_FLAGS = ["-std=c++20", "-Wall", "-Wextra", *(f"-I{ROOT / folder}" for folder in ("include", "src", "tests"))]


@dataclass
class Unit:
    """A generated file that includes `sources`. It answers for `judged`: those, and the chosen headers they read."""

    name: str
    path: Path
    flags: list[str]
    sources: list[Path]
    reads: list[Path]
    judged: list[Path]


def project_files() -> list[Path]:
    folders = (ROOT / folder for folder in ("include", "src", "tests", "examples"))
    return sorted(path for folder in folders for path in folder.rglob("*") if is_cpp(path))


def is_cpp(path: Path) -> bool:
    return path.suffix in {".cpp", ".hpp", ".h", ".cc"} and "CMakeFiles" not in path.parts


def files_named(name: str) -> list[Path]:
    """The files of a room (its headers, sources and tests), of a folder, or the one file."""
    places = [Path(name).resolve(), *(ROOT / parent / name for parent in ("include/minesweeper", "src", "tests"))]
    files = [path for path in project_files() if any(path.is_relative_to(place) for place in places)]
    if not files:
        sys.exit(f"{name} is not a room, folder or file with C++ in it")
    return files


def binding_options(chosen: set[Path]) -> list[str]:
    """The binding is parsed with the headers of Python and nanobind, so they are installed if it is to be judged."""
    if not any(path.is_relative_to(BINDING) for path in chosen):
        return ["-DMINESWEEPER_PYTHON=OFF"]
    script = 'source "$0"; need_python || die "$lacking_python"; echo "$package_python"'
    found = subprocess.run(["bash", "-c", script, ROOT / "scripts/lib/common.sh"], stdout=subprocess.PIPE, text=True)
    if found.returncode != 0:
        sys.exit("Name the rooms to judge, and leave out python, to do without it.")
    return ["-DMINESWEEPER_PYTHON=ON", f"-DPython_EXECUTABLE={found.stdout.strip()}"]


def targets(options: list[str]) -> Iterable[tuple[str, list[str], list[Path]]]:
    """The name, compiler flags and sources of each thing that CMake compiles."""
    configure = ["cmake", "-S", str(ROOT), "-B", str(BUILD), "-G", "Ninja", "-DCMAKE_BUILD_TYPE=Lint",
                 "-DCMAKE_CXX_COMPILER=clang++-16", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "--no-warn-unused-cli",
                 *options]
    subprocess.run(configure, check=True, stdout=subprocess.DEVNULL)
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        output = words.index("-o")
        file = Path(entry["file"])
        is_unity = file.parent.name == "Unity"
        sources = re.findall(r'#include "(.*)"', file.read_text()) if is_unity else [file]
        target = re.findall(r"([^/]+)\.dir/", words[output + 1])[0]
        yield target if is_unity else f"{target}-{file.stem}", words[1:output], [Path(path) for path in sources]


def make_unit(name: str, flags: list[str], sources: list[Path], chosen: set[Path]) -> Unit:
    # The static analyser looks into included .cpp files only if the including file has this name.
    path = BUILD / f"UnifiedSource-{name}.cpp"
    path.write_text("".join(f'#include "{source}"\n' for source in sources))
    rule = subprocess.run(["clang++-16", *flags, "-M", str(path)], check=True, stdout=subprocess.PIPE, text=True)
    reads = [Path(os.path.normpath(word)) for word in shlex.split(rule.stdout.replace("\\\n", " "))[1:]]
    return Unit(name, path, flags, sources, reads, sorted(chosen.intersection(reads)))


def units_of(names: list[str]) -> list[Unit]:
    """Units that between them judge every chosen file, even one that no target compiles or includes."""
    chosen = {path for name in names for path in files_named(name)} if names else set(project_files())
    units = []
    flags_in = {}
    for name, flags, sources in targets(binding_options(chosen)):
        flags_in.update({source.parent: flags for source in sources})
        if chosen.intersection(sources):
            units.append(make_unit(name, flags, [source for source in sources if source in chosen], chosen))
    for suffixes in ({".cpp", ".cc"}, {".hpp", ".h"}):
        strays = sorted(path for path in chosen.difference(*(unit.judged for unit in units)) if path.suffix in suffixes)
        for stray in strays:
            name = "-".join(stray.relative_to(ROOT).parts)
            units.append(make_unit(name, flags_in.get(stray.parent, PLAIN_FLAGS), [stray], chosen))
    return units


def receipt(unit: Unit, rules: list[Path]) -> Path:
    """The file that records a pass. Its name hashes all that the verdict depends on, wherever the checkout lies."""
    digest = hashlib.sha256(repr((unit.flags, unit.judged)).replace(str(ROOT), "").encode())
    for path in (Path(__file__), *rules, *unit.reads):
        digest.update(path.read_bytes().replace(bytes(ROOT), b""))
    return CACHE / digest.hexdigest()


def run_gate(gate: str, findings_of: Callable[[Unit], list[str]], rules: list[Path]) -> int:
    """Judges what the command line names, or everything, and returns the exit code. A pass is not judged again."""
    try:
        units = units_of(sys.argv[1:])
    except subprocess.CalledProcessError as error:
        sys.exit(f"{gate}: {error.cmd[0]} failed, so nothing was judged")
    due = [(unit, path) for unit in units if not (path := receipt(unit, rules)).exists()]
    due.sort(key=lambda pair: -sum(source.stat().st_size for source in pair[0].sources))
    CACHE.mkdir(parents=True, exist_ok=True)
    reported: set[str] = set()
    with ProcessPoolExecutor(JOBS) as pool:
        for (_, path), findings in zip(due, pool.map(findings_of, [unit for unit, _ in due])):
            for finding in dict.fromkeys(finding for finding in findings if finding not in reported):
                print(finding.replace(f"{ROOT}/", ""), flush=True)
            reported.update(findings)
            if not findings:
                path.touch()
    files = {path for unit in units for path in unit.judged}
    print(f"{gate}: {len(reported)} findings in {len(files)} files ({len(units) - len(due)} of {len(units)} units "
          "unchanged since they passed)")
    return 1 if reported else 0
