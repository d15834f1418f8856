"""Sheets and archives, made in memory."""

import io
import zipfile

import openpyxl
import xlwt
from odf import opendocument, table, text


def xlsx(*sheets, hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        sheet.sheet_state = "hidden" if rows in hidden else "visible"
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return zipped(parts_of(saved.getvalue()))


def xls(*sheets):
    book = xlwt.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.add_sheet(f"Sheet{number or ''}")
        for line, row in enumerate(rows):
            for column, value in enumerate(row):
                sheet.write(line, column, value)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def ods(*sheets):
    """As LibreOffice does, it pads each sheet with empty rows that repeat."""
    book = opendocument.OpenDocumentSpreadsheet()
    for number, rows in enumerate(sheets):
        book.spreadsheet.addElement(sheet := table.Table(name=f"Sheet{number or ''}"))
        for row in rows:
            sheet.addElement(line := table.TableRow())
            for value in row or [None]:
                line.addElement(_ods_cell(value))
        sheet.addElement(rest := table.TableRow(numberrowsrepeated=1_000_000))
        rest.addElement(table.TableCell(numbercolumnsrepeated=1024))
    book.write(saved := io.BytesIO())
    return zipped(parts_of(saved.getvalue()))


def _ods_cell(value):
    if isinstance(value, str):
        (cell := table.TableCell(valuetype="string")).addElement(text.P(text=value))
        return cell
    return table.TableCell() if value is None else table.TableCell(valuetype="float", value=value)


WORKBOOKS = {"xlsx": xlsx, "xls": xls, "ods": ods}


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    return saved.getvalue()
