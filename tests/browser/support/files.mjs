// Small files of the kinds that people bring, and a way into those that they take away.

import { execFileSync } from "node:child_process";

const ZIP = `import base64, io, json, sys, zipfile
out = io.BytesIO()
with zipfile.ZipFile(out, "w") as archive:
    for name, content in json.load(sys.stdin):
        archive.writestr(name, base64.b64decode(content))
sys.stdout.buffer.write(out.getvalue())`;

const UNZIP = `import io, sys, zipfile
archive = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read()))
sys.stdout.buffer.write(b"".join(archive.read(name) for name in sorted(archive.namelist())))`;

const GBK = "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read().decode().encode('gbk'))";

const python = (program, input) => execFileSync("python3", ["-c", program], { input });

export const inGbk = (text) => python(GBK, text);

/** A file whose content is null is left out. */
export function zip(files) {
  const entries = Object.entries(files)
    .filter(([, content]) => content !== null)
    .map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
  return python(ZIP, JSON.stringify(entries));
}

/** The rows of a workbook's sheet, each as its cells with commas between. */
export function rowsOfXlsx(bytes) {
  const xml = python(UNZIP, bytes).toString();
  const within = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
  const plain = (text) => text.replace(/<[^>]*>/g, "");
  const shared = within(xml, /<si>(.*?)<\/si>/gs).map(plain);
  const value = (cell) => (cell.includes('t="s"') ? shared[plain(cell)] : plain(cell));
  return within(xml, /<row [^>]*>(.*?)<\/row>/gs).map((row) =>
    within(row, /(<c [^>]*\/>|<c .*?<\/c>)/gs)
      .map(value)
      .join(","),
  );
}

export function rowsOfCsv(bytes) {
  return bytes.toString().replaceAll('"', "").trim().split(/\r?\n/);
}

export function xlsx(rows) {
  const base = "http://schemas.openxmlformats.org";
  const main = `xmlns="${base}/spreadsheetml/2006/main"`;
  const links = `${base}/officeDocument/2006/relationships`;
  const link = (type, target) =>
    `<Relationships xmlns="${base}/package/2006/relationships">
     <Relationship Id="rId1" Type="${links}/${type}" Target="${target}"/></Relationships>`;
  const cells = (row, number) =>
    row.map((text, at) => `<c r="${"ABC"[at]}${number}" t="inlineStr"><is><t>${text}</t></is></c>`);
  const lines = rows.map((row, at) => `<row r="${at + 1}">${cells(row, at + 1).join("")}</row>`);
  return zip({
    "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${links}">
      <sheets><sheet name="Roster" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/worksheets/sheet1.xml": `<worksheet ${main}>
      <sheetData>${lines.join("")}</sheetData></worksheet>`,
  });
}

/** One black pixel. */
export const PICTURE = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==",
  "base64",
);

/** One empty page. */
export const PDF = `%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 200 200]>> endobj
trailer <</Root 1 0 R>>
%%EOF
`;
