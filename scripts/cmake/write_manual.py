"""Usage: write_manual.py PROGRAM FOLDER   Writes a program's man page and bash completion from its own --help."""

import gzip
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

PROGRAMS = ("minesweeper", "battleships", "mars-rover")
EXIT_CODES = {
    "0": "The job was done.",
    "1": "The system failed, as with a full disk.",
    "2": "Bad usage or input. The message names the cause.",
}
MINESWEEPER_EXIT_CODES = {"3": "There was no answer within the work budget.", "130": "Interrupted."}


@dataclass
class Help:
    """One --help: usage lines, paragraphs of prose, and titled tables of terms with their meanings."""

    usage: list[str]
    prose: list[str]
    tables: dict[str, dict[str, str]]


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def read_table(lines: str) -> dict[str, str]:
    """A term is indented by two spaces. Its meaning follows a wider gap, or is on deeper lines below."""
    entries = [re.split(r"\s{2,}", entry.strip()) for entry in re.split(r"^  (?=\S)", lines, flags=re.MULTILINE)]
    return {term: " ".join(meaning) for term, *meaning in entries if term}


def read_help(text: str) -> Help:
    usage, *blocks = text.strip().split("\n\n")
    page = Help([line.strip() for line in usage.removeprefix("Usage:").splitlines()], [], {})
    for block in blocks:
        title, _, rest = block.partition("\n")
        if re.fullmatch(r"[A-Z][\w ]*:", title):
            page.tables[title[:-1]] = read_table(rest)
        else:
            page.prose.append(block)
    return page


def roff(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq").replace("^", r"\(ha")
    text = re.sub(r"[^\0-\x7f]", lambda match: rf"\[u{ord(match[0]):04X}]", text)
    return re.sub(r"^\.", r"\\&.", text, flags=re.MULTILINE)


def roff_table(table: dict[str, str]) -> list[str]:
    return [f".TP\n\\fB{roff(term)}\\fR\n{roff(meaning)}".rstrip() for term, meaning in table.items()]


def roff_prose(page: Help) -> list[str]:
    return [f".PP\n.nf\n{roff(block)}\n.fi" if "  " in block else f".PP\n{roff(block)}" for block in page.prose]


def man_page(name: str, version: str, main: Help, commands: dict[str, Help]) -> str:
    summary = " ".join(main.prose[0].split()).split(". ")[0].rstrip(".")
    lines = [f'.TH {roff(name.upper())} 6 "" "{roff(version)}" "Games Manual"', ".nh", ".ad l",
             ".SH NAME", f"{roff(name)} \\- {roff(summary)}",
             ".SH SYNOPSIS", "\n.br\n".join(map(roff, main.usage)), ".SH DESCRIPTION", *roff_prose(main)]
    for title, table in main.tables.items():
        lines += [f".SH {title.upper()}", *roff_table(table)]
    for command, page in commands.items():
        lines += [f".SH {roff(f'{name} {command}'.upper())}", *(f"\\fB{roff(line)}\\fR" for line in page.usage)]
        lines += roff_prose(page)
        for title, table in page.tables.items():
            lines += [f".SS {title}", *roff_table(table)]
    lines += [".SH EXIT STATUS", *roff_table(EXIT_CODES | (MINESWEEPER_EXIT_CODES if name == "minesweeper" else {}))]
    others = ", ".join(f"\\fB{roff(other)}\\fR(6)" for other in PROGRAMS if other != name)
    return "\n".join([*lines, ".SH SEE ALSO", others, ".PP", "The full manual is in share/doc/minesweeper.", ""])


def choices_in(meaning: str) -> list[str]:
    """The words of a list such as "fast, strong (the default) or max", at the start or after a colon."""
    plain = re.sub(r" \([^)]*\)", "", meaning)
    listed = re.search(r"(?:^|: )([a-z][\w-]*(?:, [a-z][\w-]*)*,? or [a-z][\w-]*)", plain)
    return re.split(r",? or |, ", listed[1]) if listed else []


def offer_for(value: str, meaning: str) -> str:
    """What `compgen` needs in order to complete an option's value."""
    if value in ("FILE", "COMMAND"):
        return "-f" if value == "FILE" else "-c"
    return f"-W '{' '.join(value.split('|') if '|' in value else choices_in(meaning))}'"


def completion_cases(command: str, page: Help) -> list[str]:
    """The cases for COMMAND:PREVIOUS_WORD:WORD. `command` is a pattern."""
    options = [(match[1], match[2], meaning) for table in page.tables.values() for term, meaning in table.items()
               if (match := re.fullmatch(r"(?:-\w, )?(--[\w-]+)(?: (.+))?", term))]
    cases = [f"{command}:{name}:*) offer=({offer_for(value, meaning)}) ;;" for name, value, meaning in options if value]
    names = " ".join(name for name, _, _ in options)
    operands = "-f" if "FILE" in page.usage[0] else f"-W '{names}'"
    return [*cases, f"{command}:*:-*) offer=(-W '{names}') ;;", f"{command}:*) offer=({operands}) ;;"]


def completion(name: str, main: Help, commands: dict[str, Help]) -> str:
    cases = [case for command, page in commands.items() for case in completion_cases(command, page)]
    if "Commands" in main.tables:
        first_words = [*main.tables["Commands"], *re.findall(r"--[\w-]+", " ".join(main.tables["Options"]))]
        cases.insert(0, f":*) offer=(-W '{' '.join(dict.fromkeys(first_words))}') ;;")
    function = "_" + name.replace("-", "_")
    body = "\n    ".join(cases + completion_cases("*", main))
    return f"""# shellcheck shell=bash
# Bash completion for {name}, made from its --help.
{function}() {{
  local command='' offer=()
  ((COMP_CWORD > 1)) && command=${{COMP_WORDS[1]}}
  case $command:$3:$2 in
    {body}
  esac
  [[ ${{offer[0]}} == -f ]] && compopt -o filenames 2>/dev/null
  mapfile -t COMPREPLY < <(compgen "${{offer[@]}}" -- "$2")
}}
complete -F {function} {name}
"""


def write_manual(program: Path, folder: Path) -> None:
    main = read_help(output_of(str(program), "--help"))
    helps = {word: read_help(output_of(str(program), word, "--help")) for word in main.tables.get("Commands", {})}
    commands = {word: page for word, page in helps.items() if page != main}
    page = man_page(program.name, output_of(str(program), "--version").strip(), main, commands)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{program.name}.6.gz").write_bytes(gzip.compress(page.encode(), mtime=0))
    (folder / f"{program.name}.bash").write_text(completion(program.name, main, commands))


if __name__ == "__main__":
    write_manual(Path(sys.argv[1]), Path(sys.argv[2]))
