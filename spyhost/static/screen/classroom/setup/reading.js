// Finding the pupils' names in whatever a teacher pastes.

const UNPRINTED = /[^\P{Cc}\t\n]|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]/gu;
const ADDRESS = /[<(]?[^\s,;<>()"]+@[^\s,;<>()"]+[>)]?/g;
const BULLET = /^ *(?:[-–—*•·●○◦▪■□☐✓\uf0a7\uf0b7]|[#(]?\p{Nd}+(?:[.):、．）]| (?!,))) */u;
const SUFFIX = /, *((?:Jr|Sr)\.?|II|III|IV)(?= *(?:,|$))/g;
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]+$/u;
const SEPARATORS = [/\t/, /[;；؛]/, /\|/, /[,，、،]/];

/** @param {string} words */
const anyOf = (words) => new RegExp(`^(?:${words})(?: ?\\(?s\\)?)?:?$`, "i");
// The headings of columns. "Nom", "Name" and "Nome" are whichever part the other column is not.
const GIVEN = anyOf(
  "(?:first|given|preferred)[ _]?name|forename|first|prénom|prenom|vorname|nama depan|名|名字|الاسم الأول",
);
const FAMILY = anyOf(
  "(?:last|family)[ _]?name|surname|last|nom de famille|apellido|nachname|familienname|cognome|" +
    "sobrenome|apelido|nama belakang|姓|성|اسم العائلة|اللقب",
);
const NAME = anyOf(
  "(?:(?:full|student|pupil|display)[ _]?)?name|student|pupil|nom(?: complet| prénom| de l.élève)?|" +
    "élève|nombre(?: completo)?|alumno|estudiante|namen|schüler|nome(?: completo)?|alunn[oi]|" +
    "student[ei]|aluno|nama(?: lengkap| siswa)?|siswa|姓名|学生|學生|氏名|名前|이름|성명|الاسم|اسم الطالب",
);

/** @param {string} text */
const tidied = (text) => text.replace(/\s+/g, " ").trim();
/** @param {string} text */
const hasLetters = (text) => /\p{L}/u.test(text);

/** @type {(row: string[], above: string[][]) => boolean} Only a title may stand above them. */
const areHeadings = (row, above) =>
  row.some((cell) => GIVEN.test(cell) || NAME.test(cell)) &&
  above.every(
    (title) => title.length < row.length || (/\p{Nd}/u.test(title[0]) && row.length === 1),
  );

/** @type {(text: string) => string[]} It reads its own result, a name to a line, unchanged. */
export function namesIn(text) {
  const lines = text
    .normalize("NFC")
    .replace(/\r\n?|[\v\u2028\u2029]/g, "\n")
    .replace(UNPRINTED, "")
    .replace(ADDRESS, "")
    .split("\n")
    .map((line) => line.replace(BULLET, "").replace(SUFFIX, " $1"))
    .filter((line) => hasLetters(line) && !/[:：]\s*$/.test(line));
  const rows = lines.map(cellsOf);
  const at = rows.slice(0, 5).findIndex((row, index) => areHeadings(row, rows.slice(0, index)));
  const names =
    at < 0 ? withoutHeadings(lines, rows) : underHeadings(rows[at], lines.slice(at + 1));
  return names.map(givenNameFirst).filter(hasLetters);
}

/** @type {(line: string, separator?: RegExp) => string[]} */
function split(line, separator) {
  const cells = [""];
  for (const [index, part] of line.split('"').entries()) {
    const [first, ...others] = index % 2 || !separator ? [part] : part.split(separator);
    cells[cells.length - 1] += first;
    cells.push(...others);
  }
  return cells.map(tidied);
}

/** @param {string} line */
const separatorOf = (line) => SEPARATORS.find((each) => split(line, each).length > 1);
/** @param {string} line */
const cellsOf = (line) => split(line, separatorOf(line));

/** @type {(headings: string[], lines: string[]) => string[]} */
function underHeadings(headings, lines) {
  if (headings.length === 1) return withoutHeadings(lines, lines.map(cellsOf));
  const [given, family, name] = [GIVEN, FAMILY, NAME].map((kind) =>
    headings.findIndex((each) => kind.test(each)),
  );
  const columns = [given < 0 ? name : given, family < 0 && given >= 0 ? name : family];
  return lines.map(cellsOf).map((row) => {
    const parts = columns.map((column) => row[column] ?? "");
    return parts.every((part) => UNSPACED.test(part)) ? parts[1] + parts[0] : parts.join(" ");
  });
}

/** @type {(lines: string[], rows: string[][]) => string[]} */
function withoutHeadings(lines, rows) {
  const filled = rows.map((row) => row.filter(hasLetters));
  if (lines.length === 1 && filled[0].length > 2) return filled[0];
  const isColumns = lines.map((line) => /\t|[;|]|,\S/.test(line));
  const columns = columnsOfNames(rows.filter((_, index) => isColumns[index]));
  return filled.flatMap((cells, index) => {
    if (isColumns[index] && lines.length > 1 && cells.length > 1)
      return columns.map((column) => rows[index][column] ?? "").join(" ");
    return cells.length === 2 && /,/.test(lines[index]) && !isColumns[index]
      ? cells.join(", ")
      : cells;
  });
}

/** @type {(rows: string[][]) => number[]} The first two, or one that has whole names. */
function columnsOfNames(rows) {
  const width = Math.max(0, ...rows.map((row) => row.length));
  /** @type {(column: number, test: (cell: string) => boolean) => boolean} */
  const isMostly = (column, test) =>
    rows.filter((row) => test(row[column] ?? "")).length > rows.length / 2;
  /** @param {string} cell Not a number, a form such as 7B, or a letter for the sex. */
  const isAName = (cell) => !/\p{Nd}|^\p{sc=Latin}$|^[男女남여]$/u.test(cell) && hasLetters(cell);
  /** @param {number} column */
  const varies = (column) => rows.length < 4 || rows.some((row) => row[column] !== rows[0][column]);
  const all = Array.from({ length: width }, (_, column) => column);
  const [first = all.find((column) => isMostly(column, hasLetters)) ?? 0, second] = all.filter(
    (column) => isMostly(column, isAName) && varies(column),
  );
  const isWhole = isMostly(first, (cell) => cell.includes(" "));
  return isWhole || second === undefined ? [first] : [first, second];
}

/** @param {string} name "Smith, John" is John Smith. No separator is left in it. */
function givenNameFirst(name) {
  const [family, ...given] = name.split(",");
  return tidied([...given, family].join(" ").replace(/[;；؛|，、،]/g, " "));
}

/** @type {(names: string[], known: string[]) => string[]} A second Sam is new in a list of two. */
export function newcomers(names, known) {
  const left = known.map((name) => name.toLowerCase());
  return names.filter((name) => {
    const at = left.indexOf(name.toLowerCase());
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}
