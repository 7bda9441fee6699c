"""Writes files as other programs do, and reads ours."""

import datetime
import os
import runpy
import sys
from contextlib import redirect_stdout
from pathlib import Path

from scipy import io, sparse


def write_documents(folder, paragraphs, rows):
    import docx
    import openpyxl
    from reportlab.lib.styles import ParagraphStyle
    from reportlab.pdfgen.canvas import Canvas
    from reportlab.platypus import Paragraph, SimpleDocTemplate

    os.chdir(folder)
    document = docx.Document()
    for text in paragraphs:
        # Word splits a word into runs wherever its formatting changes.
        document.add_paragraph(text[:3]).add_run(text[3:]).bold = True
    document.save("prose.docx")

    def furniture(canvas, page):
        canvas.drawString(280, 30, f"Running head, page {page.page}")

    style = ParagraphStyle("body", fontSize=12, leading=15, spaceAfter=12)
    SimpleDocTemplate("prose.pdf").build([Paragraph(text, style) for text in paragraphs], furniture, furniture)
    scan = Canvas("scan.pdf")
    scan.rect(50, 50, 300, 300, fill=1)
    scan.save()
    locked = Canvas("locked.pdf", encrypt="secret")
    locked.drawString(50, 50, "Secret words")
    locked.save()

    def workbook(name, *lines):
        book = openpyxl.Workbook()
        for line in lines:
            book.active.append(line)
        book.save(name)

    dated = [[number, datetime.date.fromisoformat(date), text] for number, date, text in rows]
    workbook("survey.xlsx", ["Our survey"], [], ["id", "date", "answer"], *dated)
    workbook("long.xlsx", ["id", "answer"], *([at, f"answer number {at} of many"] for at in range(20_000)))
    workbook("counts.xlsx", [None, "large", "data"], ["apricot", 1, None], ["digital", 0, 2.5])


def run_script(folder):
    os.chdir(folder)
    with redirect_stdout(sys.stderr):
        found = runpy.run_path("tesguino.py")
    if "weights" not in found:
        return {"words": found["vectors"].index_to_key}
    matrices = {name: found[name][:40].toarray() for name in ("counts", "weights")}
    return {**matrices, "words": found["words"], "values": found.get("singular_values")}


def printed_by(folder):
    import ast
    from io import StringIO

    os.chdir(folder)
    with redirect_stdout(StringIO()) as printed:
        runpy.run_path("tesguino.py")
    return ast.literal_eval(printed.getvalue())


def print_scripts(folders):
    return [printed_by(folder) for folder in folders]


def run_scripts(folders):
    return [run_script(folder) for folder in folders]


def read_matrix_market(path):
    return sparse.csr_array(io.mmread(path)).toarray()


def read_csv(path):
    import csv

    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def phrases(sentences):
    from gensim.models.phrases import Phrases

    found = Phrases(sentences, min_count=5, threshold=0.5, scoring="npmi").export_phrases()
    return sorted(found)
