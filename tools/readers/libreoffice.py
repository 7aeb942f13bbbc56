#!/usr/bin/env python3
"""Checks the workbooks with LibreOffice and openpyxl. Usage: libreoffice.py build/bin

LibreOffice recalculates every finance workbook, and must get each formula's cached value and the totals of `compare`.
Each request for quotation is filled in by openpyxl, saved again by LibreOffice, and read back by `quote`.
"""

import json
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import openpyxl

EXAMPLES = ["superpod-h100", "meeting", "nvl72-row", "l40s-serving", "size-serving"]
AWKWARD_NAMES = ["=1+1", "<b>", 'a"b,c', "it's [A/B]"]
SAMPLES = Path(__file__).resolve().parents[2] / "tests" / "samples"
HALF_A_CENT = 0.005

# Without this, LibreOffice trusts the values that a file has cached.
ALWAYS_RECALCULATE = """<?xml version="1.0"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
<prop oor:name="OOXMLRecalcMode" oor:op="fuse"><value>0</value></prop></item>
</oor:items>
"""


class Checker:
    def __init__(self, programs, folder):
        self.program = programs / "rackreckon-cli"
        self.folder = folder
        self.failed = False

    def cli(self, *arguments):
        run = subprocess.run([self.program, *arguments], capture_output=True, text=True, check=False)
        if run.returncode != 0:
            sys.exit(f"rackreckon-cli {arguments[0]} failed: {run.stderr}")
        return run.stdout

    def json(self, *arguments):
        return json.loads(self.cli(*arguments, "--format", "json"))

    def report(self, project, name, *flags):
        path = self.folder / f"{name}.xlsx"
        self.cli("report", project, "-o", path, *flags)
        return path

    def say(self, what, differences):
        print(f"{'FAILED' if differences else 'ok':6} {what}")
        for difference in differences[:10]:
            print(f"       {difference}")
        self.failed = self.failed or bool(differences)

    def recalculate(self, paths):
        profile = self.folder / "profile"
        (profile / "user").mkdir(parents=True, exist_ok=True)
        (profile / "user" / "registrymodifications.xcu").write_text(ALWAYS_RECALCULATE)
        subprocess.run(["soffice", f"-env:UserInstallation={profile.as_uri()}", "--headless", "--convert-to", "xlsx",
                        "--outdir", self.folder / "recalculated", *paths], check=True, capture_output=True)


def recalculated(path):
    return path.parent / "recalculated" / path.name


def values(path):
    return openpyxl.load_workbook(path, data_only=True)


def same(first, second):
    if isinstance(first, (int, float)) and isinstance(second, (int, float)):
        return abs(first - second) < HALF_A_CENT
    return (first or "") == (second or "") and (first == 0) == (second == 0)


def formula_differences(path):
    """The number of formulas, and those for which LibreOffice gets another value than the cached one."""
    cached, worked = values(path), values(recalculated(path))
    places = [(sheet.title, cell.coordinate) for sheet in openpyxl.load_workbook(path)
              for row in sheet.iter_rows() for cell in row if cell.data_type == "f"]
    pairs = [(sheet, cell, cached[sheet][cell].value, worked[sheet][cell].value) for sheet, cell in places]
    return len(places), [f"{sheet}!{cell}: cached {a!r}, recalculated {b!r}" for sheet, cell, a, b in pairs
                         if not same(a, b)]


def summary_row(path, label):
    """By scenario."""
    rows = list(values(recalculated(path))["Summary"].values)
    names, row = (next(row for row in rows if str(row[0]).startswith(start)) for start in ("Amounts in", label))
    return dict(zip(names[1:], row[1:]))


def with_a_wrong_cached_value(path):
    wrong = path.with_name("wrong.xlsx")
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(wrong, "w") as target:
        for name in source.namelist():
            part = source.read(name)
            if name == "xl/worksheets/sheet1.xml":
                part = re.sub(rb"(</f><v>)([\d.]+)", lambda m: b"%s%.2f" % (m[1], float(m[2]) + 0.01), part, count=1)
            target.writestr(name, part)
    return wrong


def with_dearer_servers(path):
    book = openpyxl.load_workbook(path)
    book["Bill of materials"]["D2"].value += 1000
    book.save(path.with_name("edited.xlsx"))
    return path.with_name("edited.xlsx")


def check_finance(checker, projects):
    books = {name: checker.report(project, name, "--kind", "decision") for name, project in projects.items()}
    plan = checker.report(projects["superpod-h100"], "plan", "--kind", "plan")
    wrong, edited = with_a_wrong_cached_value(plan), with_dearer_servers(plan)
    checker.recalculate([*books.values(), plan, wrong, edited])

    for name, path in {**books, "superpod-h100, plan report": plan}.items():
        count, differences = formula_differences(path)
        checker.say(f"{name}: {count} formulas give their cached values", differences if count else ["no formulas"])
    for name, path in books.items():
        scenarios = checker.json("compare", projects[name])["tables"]["scenarios"]
        differences = []
        for key, label in (("cash", "Cash"), ("tco", "TCO")):
            row = summary_row(path, label)
            differences += [f"{each['name']}: {key} is {row.get(each['name'])!r}, not {each[key]}" for each in scenarios
                            if not same(row.get(each["name"]), float(each[key]) if each[key] else "unknown")]
        checker.say(f"{name}: names, cash and TCO of {len(scenarios)} scenario(s) are those of `compare`", differences)

    # 32 servers at 1,000 more; half of that is left after 24 of 48 months.
    rises = {label: next(iter(summary_row(edited, label).values())) - next(iter(summary_row(plan, label).values()))
             for label in ("Cash", "TCO")}
    checker.say("a price that is changed in the bill moves the cash and the TCO",
                [] if same(rises["Cash"], 32000) and same(rises["TCO"], 16000) else [rises])
    checker.say("a cached value that is wrong by a cent is noticed",
                [] if len(formula_differences(wrong)[1]) == 1 else ["it was not"])


def filled_in(path, leave_open):
    """The new file, and by row the quantity and amount of each line that counts."""
    book = openpyxl.load_workbook(path)
    lines, is_option = {}, False
    for number, _, description, _, _, quantity, price, _ in book["Quotation"].iter_rows(max_col=8):
        if isinstance(number.value, str):
            is_option = number.value == "Options"
        if not isinstance(quantity.value, int):
            continue
        if not (leave_open and description.value == "Freight"):
            price.value = 3e6 if "Rack-scale" in description.value else 250000 if "GPU server" in description.value[:10] \
                else 15000.25
        if not is_option:
            lines[number.row] = (quantity.value, price.value and quantity.value * price.value)
    filled = path.with_name(f"{path.stem}-{'partly' if leave_open else 'filled'}.xlsx")
    book.save(filled)
    return filled, lines


def check_requests(checker, projects):
    answers = []
    for name in EXAMPLES:
        for index, scenario in enumerate(checker.json("compare", projects[name])["tables"]["scenarios"]):
            request = checker.report(projects[name], f"request-{name}-{index}", "--kind", "request",
                                     "--scenario", scenario["name"])
            answers += [(*filled_in(request, leave_open), scenario["accelerators"]) for leave_open in (False, True)]
    checker.recalculate([path for path, _, _ in answers])

    for path, lines, accelerators in answers:
        total = sum(amount or 0 for _, amount in lines.values())
        differences = []
        for tool, saved in (("openpyxl", path), ("LibreOffice", recalculated(path))):
            quote = checker.json("quote", saved)
            figures = quote["figures"]
            read = {row["row"]: (row["quantity"], row["amount"] and float(row["amount"]))
                    for row in quote["tables"]["rows"] if row["role"] == "counted"}
            checks = {"lines": read == lines,
                      "total": same(float(figures["quote.net_total"]["value"]), total),
                      "open prices": figures["quote.net_total"].get("incomplete", False)
                      == any(amount is None for _, amount in lines.values()),
                      "accelerators": figures["quote.accelerators"]["value"] == accelerators,
                      "the sheet's own total": tool == "openpyxl"
                      or same(float(figures["quote.stated_total"]["value"] or 0), total)}
            differences += [f"saved by {tool}: {what}" for what, holds in checks.items() if not holds]
        checker.say(f"{path.stem}: {len(lines)} line(s) read back", differences)


def make_projects(checker):
    projects = {name: checker.folder / f"{name}.rackplan" for name in [*EXAMPLES, "awkward"]}
    for name in EXAMPLES:
        checker.cli("new", projects[name], "--example", name)
    # A credit, rent, and a currency with no rate, under names that a spreadsheet could take for something else.
    quotes = ["vexmoor_h100_tradein.tsv", "kaltquell_b200_liquid.csv", "nimbrel_cloud_h200_monthly.csv",
              "ostravix_l40s_clean.csv"]
    for name, quote in zip(AWKWARD_NAMES, quotes):
        checker.cli("quote", SAMPLES / quote, "--into", projects["awkward"], "--name", name)
    return projects


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        checker = Checker(Path(sys.argv[1]).resolve(), Path(folder))
        projects = make_projects(checker)
        check_finance(checker, projects)
        check_requests(checker, projects)
    return int(checker.failed)


if __name__ == "__main__":
    sys.exit(main())
