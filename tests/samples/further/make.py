#!/usr/bin/python3
"""Writes the samples in this folder with openpyxl and ReportLab. Every vendor and price is invented.

expected.csv is not written here: its totals were worked out from the figures below, without the reader.
"""

import datetime
from pathlib import Path

from openpyxl import Workbook
from reportlab.lib.pagesizes import A4, letter
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer, Table

HERE = Path(__file__).parent


def text(name, contents, encoding="utf-8"):
    (HERE / name).write_bytes(contents.lstrip("\n").encode(encoding))


def workbook(name, sheets, formats=None, merged=()):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for column, code in (formats or {}).items():
            for cell in sheet[column]:
                if not isinstance(cell.value, datetime.date):
                    cell.number_format = code
    for cells in merged:
        book.worksheets[0].merge_cells(cells)
    book.save(HERE / name)


def page(canvas, lines, columns, top=740, font="Helvetica"):
    """Lines of cells at fixed places, as a billing system prints them. A negative place aligns right."""
    canvas.setFont(font, 9)
    for line in lines:
        for x, cell in zip(columns, [line] if isinstance(line, str) else line):
            (canvas.drawString if x > 0 else canvas.drawRightString)(abs(x), top, cell)
        top -= 12


def tables(name, parts, valign):
    style = ParagraphStyle("cell", fontSize=8, leading=10)
    story = []
    for part in parts:
        if isinstance(part, str):
            story.append(Paragraph(part, style))
        else:
            widths, rows = part
            rows = [[Paragraph(c, style) if len(c) > 34 else c for c in row] for row in rows]
            story.append(Table(rows, widths, repeatRows=1, style=[
                ("FONTSIZE", (0, 0), (-1, -1), 8), ("VALIGN", (0, 0), (-1, -1), valign),
                ("ALIGN", (-3, 0), (-1, -1), "RIGHT"), ("ALIGN", (0, 0), (-1, 0), "CENTER")]))
        story.append(Spacer(0, 10))
    SimpleDocTemplate(str(HERE / name), pagesize=A4, leftMargin=36, rightMargin=36, invariant=1).build(story)


text("aurelmist_upfront_calculator.csv", """
Estimate summary
Upfront cost,Monthly cost,Total 12 months cost,Currency
240000,20350.0081,484200.10,USD
,,* Includes upfront cost

Detailed Estimate
Group hierarchy,Region,Description,Service,Upfront,Monthly,First 12 months total,Currency,Status,Configuration summary
Plan for 64 B200,US West (Oregon),,Amazon EC2 ,240000,20000.004,480000.05,USD,,"Operating system (Linux), Workload (Consistent, Number of instances: 2), Advance EC2 instance (p4d.24xlarge), Pricing strategy (1yr Partial Upfront)"
Plan for 64 B200,US West (Oregon),Data,S3 Standard,0,350.0041,4200.05,USD,,S3 Standard storage (15 TB per month)
""")

text("gravenholt_sku_calculator.csv", """
name,quantity,region,service_id,sku,product_description,"unit_price, USD","total_price, USD",notes
Nvidia H100 80GB GPU running in Americas,11680,us-central1,6F00-0000-0001,AA00-0000-0001,CP-COMPUTEENGINE-A3-HIGHGPU-8G,9.8,114464,2 x a3-highgpu-8g
A3 Instance Core running in Americas,303680,us-central1,6F00-0000-0001,AA00-0000-0002,CP-COMPUTEENGINE-A3-HIGHGPU-8G,0.025,7592,2 x a3-highgpu-8g
Storage PD Capacity,175.4794520547945,us-central1,6F00-0000-0001,AA00-0000-0003,CP-STORAGE-PD,0.04,7.019178082191781,
Network tier,30,us-central1,6F00-0000-0001,AA00-0000-0004,CP-NETWORK,0,0,
,,,,,,,,
,,,,,,Total Price:,122063.01917808219,
,,,,,,* Discounts for sustained use are left out,,
"Prices are in US dollars, effective date is 2026-11-24T18:27:36.697Z.",,,,,,,,
Figures from the Gravenholt Cloud Pricing Calculator bind nobody.,,,,,,,,
""")

text("norrvinge_offert.csv", """
Norrvinge Datakraft AB
Offertnummer;2026-114
Offertdatum;2026-12-01
Giltig till;2026-12-31
Leveranstid;6-8 veckor

Artikelnr;Benämning;Antal;À-pris;Rabatt;Belopp
NV-G8;GPU-server 8x NVIDIA H100 SXM;2 st;2 900 000,00 kr;10 %;5 220 000,00 kr
NV-IB;InfiniBand-switch 64 portar;1 st;310 000,00 kr;;310 000,00 kr
NV-SUP;Support 3 år;2 st;;;Ingår
;;;;Delsumma;5 530 000,00 kr
;;;;Frakt;4 500,00 kr
;;;;Moms 25 %;1 383 625,00 kr
;;;;Att betala;6 918 125,00 kr
Alla priser i SEK.
""", "cp1252")

text("solvarena_presupuesto.csv", """
Solvarena Sistemas S.L.
Presupuesto nº 26/0412;Fecha: 3 de diciembre de 2026;Validez: 15 días
Base imponible;190.000,00
IVA 21 %;39.900,00
Total;229.900,00

Concepto;Importe
2 x Servidor con 4x NVIDIA L40S;176.000,00
Conmutador Ethernet 32x 100GbE;18.500,00
Instalación;Incluido
Descuento comercial;4.500,00
Importes en euros.
""")

text("pellowick_no_amounts.tsv", """
Pellowick Compute Ltd
Product\tQty\tPrice
GPU server, 4x NVIDIA A100 80GB\t3\t£61,000
Ethernet switch, 32x 100GbE\t2\t£9,250
Optional: spare power supply\t2\t£400
\tTotal\t£201,500
""")

text("durnmarrow_bundle.csv", """
Line,Part Number,Description,Qty,Unit Net Price,Extended Net Price
1.0,DM-BUNDLE,"GPU server, configured",4,"$200,000.00","$800,000.00"
1.1,DM-CHASSIS,8U chassis,4,"$40,000.00","$160,000.00"
1.2,DM-H100,NVIDIA H100 SXM 80GB GPU,32,"$20,000.00","$640,000.00"
2.0,DM-SW,InfiniBand switch 64x 400Gb/s,1,"$30,000.00","$30,000.00"
2.1,DM-SW-SUP,"Total Care support, 3 years",1,"$2,400.00","$2,400.00"
,,Subtotal,,,"$832,400.00"
,,Less trade-in of 2 servers with 8x V100,,,"$12,000.00"
,,Environmental fee,,,$36.00
,,Total,,,"$820,436.00"
,,You save,,,"$96,000.00"
,,Deposit due with order (30%),,,"$246,130.80"
All prices are in Canadian dollars.,,,,,
""")

text("halvenreach_three_periods.csv", """
Halvenreach GPU Cloud Inc.
Contract term,12 months
Service,Nodes,One-time fee,Monthly cost,Annual cost
Reserved node with 8x NVIDIA H100,4,"$2,000.00","$58,400.00","$702,800.00"
Shared storage 100 TB,1,$0.00,"$5,000.00","$60,000.00"
Onboarding,1,Included,,
Total,,"$2,000.00","$63,400.00","$762,800.00"
""")

text("wexcombe_pasted.txt", """
Wexcombe Servers Inc.
Quote # 88123 Valid for 30 days
Item Part Description Qty Unit Price Total
1 WX-8H200 GPU server with 8x NVIDIA H200 141GB 2 $281,000.00 $562,000.00
Memory: 2 TB DDR5
2 MQM9700-NS2F InfiniBand switch, 64 ports 1 $27,400.00 $27,400.00
3 WX-DAC-2 DAC cable 400G, 2 m 16 $210.50 $3,368.00
Subtotal $592,768.00
Sales tax $47,421.44
Total $640,189.44
""")

text("ombrelune_two_offers.csv", """
Description,Qty,Unit price (EUR),Amount (EUR)
Option A,,,
Server with 8x NVIDIA H100,2,250000.00,500000.00
Total,,,500000.00
Option B,,,
Server with 8x NVIDIA H200,2,280000.00,560000.00
Total,,,560000.00
""")

workbook("zephrane_calculator.xlsx", {"Your Estimate": [
    ["Zephrane Cloud Estimate"], ["Your Estimate"],
    ["Service category", "Service type", "Custom name", "Region", "Description", "Estimated monthly cost", "Estimated upfront cost"],
    ["Compute", "Virtual Machines", None, "West Europe", "3 ND96isr H100 v5 (96 vCPUs, 1900 GB RAM) x 730 Hours (Pay as you go), Linux", 215320.804, 0],
    ["Storage", "Storage Accounts", "Datasets", "West Europe", "Block Blob Storage, 100 TB Capacity, Hot Access Tier", 1925.123, 0],
    ["Support", None, None, "Support", None, 100, 0],
    [None, None, None, "Licensing Program", "Customer Agreement"], [None, None, None, "Billing Account"],
    [None, None, None, "Total", None, 217345.927, 0], [], ["Disclaimer"], ["This is an estimate, not a quote."]]},
    formats={"F": "[$€-407]#,##0.00", "G": "[$€-407]#,##0.00"})

workbook("ivelstrom_uncalculated.xlsx", {"Angebot": [
    ["Ivelstrom Informatik AG"], ["Datum", datetime.date(2026, 12, 4)], ["Gültigkeit", "30 Tage"], [],
    ["Pos.", "Bezeichnung", "Menge", "Preis", None], [None, None, None, "Einzel", "Gesamt"],
    [1, "GPU-Server 8x NVIDIA H200", 2, 255000, "=C7*D7"], [2, "Switch 32x 400 GbE", 2, 19990.5, "=C8*D8"],
    [None, "Summe", None, None, "=SUM(E7:E8)"]]},
    formats={"D": '"CHF" #,##0.00', "E": '"CHF" #,##0.00'}, merged=["D5:E5", "A5:A6", "B5:B6", "C5:C6"])

HEADINGS = ["Product #", "Product Description", "Qty", "Unit Price (USD)", "Extended Price (USD)"]
workbook("marrowgate_several_sheets.xlsx", {
    "Summary": [["Marrowgate Solutions LLC"], ["Description", "Amount"], ["Hardware", 1040000], ["Services", 52000], ["Total", 1092000]],
    "Hardware": [HEADINGS, ["MG-685", "GPU server 8x AMD Instinct MI300X", 4, 250000, 1000000], ["MG-685 ABA", "Factory integrated", 4],
                 ["MG-SW", "Ethernet switch 64x 400GbE", 1, 40000, 40000], [None, "Total", None, None, 1040000]],
    "Services": [HEADINGS, ["MG-SUP", "Support, 3 years", 4, 10000, 40000], ["MG-INST", "Installation", 1, 12000, 12000],
                 [None, "Total", None, None, 52000]]})
WRENHALLOW = {
    "Hardware": [HEADINGS, ["WH-8", "GPU server 8x NVIDIA H200", 2, 250000, 500000], ["WH-SW", "Ethernet switch 64x 400GbE", 1, 40000, 40000]],
    "Services": [["Service", "Qty", "Price (USD)"], ["Support, 3 years", 2, 10000], ["Installation day", 3, 4000]]}
workbook("wrenhallow_doubt_on_second_sheet.xlsx", WRENHALLOW)
workbook("yarrowfen_summary_and_doubt.xlsx", {
    "Summary": [["Description", "Amount (USD)"], ["Hardware", 540000], ["Services", 14000], ["Total", 554000]],
    "Hardware": WRENHALLOW["Hardware"], "Services": WRENHALLOW["Services"]})
workbook("zindlemoor_total_on_last_sheet.xlsx", {
    "Hardware": WRENHALLOW["Hardware"], "Services": WRENHALLOW["Services"] + [["Grand total", None, 572000]]})

# A summary, then each product again with unpriced components, over two pages.
pdf = Canvas(str(HERE / "corvantide_summary_and_details.pdf"), pagesize=letter, invariant=1)
COLUMNS = [40, 300, -430, -490, -570]
TOTALS = [["", "", "", "Subtotal:", "$520,000.00"], ["", "", "", "Shipping:", "$1,200.00"], ["", "", "", "Non-Taxable Amount:", "$0.00"],
          ["", "", "", "Taxable Amount:", "$521,200.00"], ["", "", "", "Estimated Tax:", "$41,696.00"], ["", "", "", "Total:", "$562,896.00"]]
page(pdf, ["Corvantide Marketing L.P.", ["Quote No.", "3000551.2"], ["Total", "$562,896.00"], ["Quoted On", "Dec. 02, 2026"],
           ["Expires by", "Jan. 01, 2027"], "", ["Product", "", "Unit Price", "Quantity", "Subtotal"], "",
           ["CV9680 GPU server", "", "$250,000.00", "2", "$500,000.00"], "", ["CV5232 Ethernet switch", "", "$20,000.00", "1", "$20,000.00"], ""] + TOTALS, COLUMNS)
pdf.drawString(280, 30, "Page 1")
pdf.showPage()
page(pdf, ["Shipping Group Details", "", ["", "", "Unit Price", "Quantity", "Subtotal"], ["CV9680 GPU server", "", "$250,000.00", "2", "$500,000.00"],
           "Estimated delivery if purchased today:", "Jan. 20, 2027", "", ["Description", "SKU", "Unit Price", "Quantity", "Subtotal"], "",
           ["CV9680 6U chassis", "210-AAAA", "-", "2", "-"], "", ["NVIDIA HGX H100 8-GPU SXM 80GB 700W", "490-BBBB", "-", "2", "-"], "GPU assembly", "",
           ["Next business day service, 36 months", "709-CCCC", "-", "2", "-"], "",
           ["", "", "Unit Price", "Quantity", "Subtotal"], ["CV5232 Ethernet switch", "", "$20,000.00", "1", "$20,000.00"], "",
           ["Description", "SKU", "Unit Price", "Quantity", "Subtotal"], "", ["32x 100GbE QSFP28 switch", "210-DDDD", "-", "1", "-"], ""]
     + [TOTALS[i] for i in (0, 1, 4, 5)], COLUMNS)
pdf.drawString(280, 30, "Page 2")
pdf.save()

# Lying on its side, in a typewriter font, with no space between the rows.
pdf = Canvas(str(HERE / "fennorbit_rotated.pdf"), pagesize=letter, invariant=1)
pdf.translate(612, 0)
pdf.rotate(90)
page(pdf, ["FENNORBIT SYSTEMS INC", "", ["QTY", "DESCRIPTION", "EACH", "EXTENSION"], ["3", "GPU WORKSTATION", "31,500.00", "94,500.00"],
           ["", "GPU 1: NVIDIA L40S 48GB"], ["", "GPU 2: NVIDIA L40S 48GB"], ["6", "REBATE ON NVIDIA L40S", "150.00-", "900.00-"],
           ["1", "FREIGHT", "640.00", "640.00"], "", ["", "", "TOTAL", "94,240.00"], "", "* ALL AMOUNTS IN USD"], [40, 90, -560, -680], 560, "Courier")
pdf.save()

tables("lanterwick_reseller.pdf", [
    "Lanterwick Direct LLC",
    ([90] * 5, [["QUOTE #", "QUOTE DATE", "QUOTE REFERENCE", "CUSTOMER #", "GRAND TOTAL"], ["NPQR482", "12/18/2026", "AI LAB", "1200345", "$82,770.00"]]),
    ([250, 40, 60, 70, 80], [
        ["ITEM", "QTY", "LW#", "UNIT PRICE", "EXT. PRICE"],
        ["NVIDIA H100 NVL - GPU computing processor - 94 GB - PCIe 5.0<br/>Mfg. Part#: 900-00000-0020<br/>Contract: Standard Pricing", "2", "7712345", "$29,000.00", "$58,000.00"],
        ["2U rack server without accelerators, 2x 32 cores, 512 GB<br/>Mfg. Part#: LW-2U-0042", "1", "7754321", "$19,000.00", "$19,000.00"],
        ["", "", "", "SUBTOTAL", "$77,000.00"], ["", "", "", "SHIPPING", "$380.00"], ["", "", "", "SALES TAX", "$5,390.00"], ["", "", "", "GRAND TOTAL", "$82,770.00"]]),
    ([150, 100, 100, 100], [["Lease options", "Total", "Term", "Payment"], ["Fair market value", "$77,000.00", "36 months", "$2,170.63/Month"]]),
    "This quote is valid for 14 days."], "TOP")

tables("brumevaux_devis.pdf", [
    "Brumevaux Calcul SARL", "Devis n° 2026-77", "Date : 07/12/2026",
    ([80, 230, 40, 80, 90], [["Référence", "Désignation", "Qté", "Prix unitaire\nHT", "Montant\nHT"],
                             ["BV-G4", "Serveur 4U avec 4x NVIDIA H100 NVL, deux processeurs, 1 To de mémoire et quatre alimentations redondantes", "2", "131 250,00 €", "262 500,00 €"]]
     + [[f"BV-C{n}", f"Cordon optique multimode de {n} m, avec étiquettes aux deux extrémités et rapport de mesure", "10", "115,00 €", "1 150,00 €"] for n in range(1, 41)]
     + [["", "", "", "Total HT", "308 500,00 €"], ["", "", "", "TVA 20 %", "61 700,00 €"], ["", "", "", "Total TTC", "370 200,00 €"]])], "BOTTOM")

# Files that must be refused.
pdf = Canvas(str(HERE / "scanned.pdf"), invariant=1)
pdf.rect(50, 500, 400, 200, fill=1)
pdf.save()
pdf = Canvas(str(HERE / "locked.pdf"), encrypt="sample", invariant=1)
pdf.drawString(50, 700, "Server 1 100.00")
pdf.save()
