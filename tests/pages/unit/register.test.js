import assert from "node:assert/strict";
import { test } from "node:test";

import { JSDOM } from "jsdom";

import { openPage } from "./blank-page.js";

const { namesIn, newcomers } = await openPage(new JSDOM().window).load(
  "screen/classroom/setup/reading.js",
);

const THREE = ["Ana Silva", "Bo Li", "Lê Van"];
const PASTES = [
  ["a name to a line", "Ana Silva\r\n\r\n  Bo   Li \r\nLe\u0302 Van\r\n", THREE],
  ["bullets", "Class 7B:\n• Ana Silva\n- Bo Li\n\uf0b7\tLê Van", THREE],
  ["numbers", "1. Ana Silva\n2) Bo Li\n10 Lê Van", THREE],
  ["surnames first", "Silva, Ana\nLi, Bo\nVan, Lê", THREE],
  ["one surname first", "Silva, Ana", ["Ana Silva"]],
  ["one line", "Ana Silva, Bo Li, Lê Van", THREE],
  ["one line without spaces", "Ana,Bo,Cy", ["Ana", "Bo", "Cy"]],
  ["several such lines", "Ana, Bo, Cy,\nDee, Eli, Fay", ["Ana", "Bo", "Cy", "Dee", "Eli", "Fay"]],
  ["a mail's recipients", "Silva, Ana <a@x.org>; Li, Bo <b@x.org>; Van, Lê <l@x.org>", THREE],
  ["two recipients", "Ana Silva <a@x.org>; Bo Li <b@x.org>", ["Ana Silva", "Bo Li"]],
  ["a heading", "Name\nAna Silva\nBo Li\nLê Van", THREE],
  [
    "a title and headings",
    "Autumn term\nNo.\tSurname\tFirst name\tEmail\n1\tSilva\tAna\ta@x.org\n2\tLi\tBo\t\n3\tVan\tLê",
    THREE,
  ],
  ["French headings", "Nom;Prénom;Classe\nSilva;Ana;5e\nLi;Bo;5e\nVan;Lê;5e", THREE],
  ["Spanish headings", "Apellidos\tNombre\nSilva\tAna\nLi\tBo\nVan\tLê", THREE],
  ["quoted cells", 'Student,ID\n"Silva, Ana",7\n"Li, Bo",8\n"Van, Lê",9', THREE],
  ["no headings", "17\tAna\tSilva\tF\t7B\n18\tBo\tLi\tM\t7B\n19\tLê\tVan\tF\t7B", THREE],
  ["a name beside an address", "Ana Silva\ta@x.org\nBo Li\tb@x.org\nLê Van\tl@x.org", THREE],
  ["a name beside a tutor", "Ana Silva\tMs Day\nBo Li\tMr Fox\nLê Van\tMs Day", THREE],
  ["Chinese columns", "学号\t姓\t名\n1\t王\t小明\n2\t李\t华", ["王小明", "李华"]],
  ["a Chinese line", "王小明、李华", ["王小明", "李华"]],
  ["Arabic", "الاسم\n١. \u202bسارة علي\u202c\n٢. عمر", ["سارة علي", "عمر"]],
  ["a suffix", "Davis, Jr., Sam\nAl Ray, III", ["Sam Davis Jr.", "Al Ray III"]],
  ["namesakes", "Sam\nSam\nSam 2\nO'Neil-Fox", ["Sam", "Sam", "Sam 2", "O'Neil-Fox"]],
  ["a pupil whose name is a heading", "Ana\nNama\nBo", ["Ana", "Nama", "Bo"]],
  ["a surname that is a heading", "Last, Jo\nLi, Bo", ["Jo Last", "Bo Li"]],
  ["no name", "1\n2\na@x.org\n---", []],
];

for (const [kind, pasted, names] of PASTES) {
  test(`a register is read from ${kind}, and its names are read again unchanged`, () => {
    assert.deepEqual([...namesIn(pasted)], names);
    assert.deepEqual([...namesIn(names.join("\n"))], names);
  });
}

test("a second Sam is a newcomer only in a list that has two", () => {
  assert.deepEqual([...newcomers(["sam", "Le", "Sam"], ["Sam", "Lê"])], ["Le", "Sam"]);
});
